# Reads the command line.
# Takes: language_list.
# Gives: option_*, each empty unless it was given.
# shellcheck shell=bash

option_solutions=() option_command=''
# The other arguments: the paths of files that exist, and the names of problems or cases.
option_files=() option_names=()
# Whether there is a solution or a command.
option_has_attempt=''
option_times='' option_verbose='' option_debug='' option_fail_fast='' option_csv='' option_help=''
option_tests='' option_stress='' option_seed='' option_save=''
# The first of our problems that is named, unless there is a folder of tests.
option_problem=''
# The options that describe the problem, in the form that settings.sh takes.
option_settings=()
# The options that a command needs to repeat a failure, quoted for a shell.
option_repeat=''

parse_options() {
	local arguments=() argument
	while [ $# -gt 0 ]; do
		case $1 in
		-h | --help)
			option_help=yes
			return
			;;
		--times) option_times=yes ;;
		--verbose) option_verbose=yes ;;
		--debug) option_debug=yes option_repeat="$option_repeat --debug" ;;
		--fail-fast) option_fail_fast=yes ;;
		--)
			# No problem's name starts with `--`, so an option may still follow.
			while [[ ${2:-} == -[!-]* ]]; do
				arguments+=("$2")
				shift
			done
			;;
		--*=*) set_option "${1%%=*}" "${1#*=}" ;;
		-*)
			set_option "$1" "${2:-}"
			shift
			;;
		*) arguments+=("$1") ;;
		esac
		shift
	done
	for argument in ${arguments[@]+"${arguments[@]}"}; do
		take_argument "$argument"
	done
	if [[ -n $option_has_attempt && -z $option_tests ]]; then
		take_folder_of_tests
	fi
	if [ -n "$option_has_attempt" ]; then
		take_files_from_names
	fi
	if [ -z "$option_tests" ]; then
		find_named_problem
	fi
	refuse_conflicts
}

take_argument() {
	if find_language "$1" && ! is_fixture_name "$1"; then
		set_option --solution "$1"
	else
		option_names+=("$1")
	fi
}

# A fixture such as `sudoku-9x9.c` also has the suffix of a source. It is one unless only the source exists.
is_fixture_name() {
	[ -z "$option_tests" ] || return
	is_crate "${1%%.*}" || return
	is_fixture "$1" || [ ! -e "$1" ]
}

is_crate() {
	[[ $1 != */* && -e $root/crates/$1/src/main.rs ]]
}

is_fixture() {
	[ -e "$root/judge-io/$1.in" ]
}

# Without --tests, one of the names may be the folder of tests.
take_folder_of_tests() {
	local name others=()
	for name in ${option_names[@]+"${option_names[@]}"}; do
		if is_folder_name "$name"; then
			set_option --tests "$name"
		else
			others+=("$name")
		fi
	done
	option_names=(${others[@]+"${others[@]}"})
}

# The file of a fixture stands for that fixture, so that it has its problem's settings.
take_files_from_names() {
	local name base names=(${option_names[@]+"${option_names[@]}"})
	option_names=()
	for name in ${names[@]+"${names[@]}"}; do
		base=${name##*/}
		if [ ! -f "$name" ] || is_crate "$name" || is_fixture "$name"; then
			add_name "$name"
		elif [[ -z $option_tests && $name -ef $root/judge-io/$base ]] && is_fixture "${base%.*}"; then
			add_name "${base%.*}"
		else
			option_files+=("$name")
		fi
	done
}

add_name() {
	option_names+=("$1")
}

find_named_problem() {
	local name
	for name in ${option_names[@]+"${option_names[@]}"}; do
		if is_crate "${name%%.*}"; then
			option_problem=${name%%.*}
			return
		fi
	done
}

# The name of a problem or of a fixture wins over a folder of that name.
is_folder_name() {
	[ -d "$1" ] && ! is_fixture "$1" && ! is_crate "$1"
}

# refuse_unknown_name NAME: for an argument that is no problem and no case.
refuse_unknown_name() {
	refuse_if_source "$1"
	if ! is_there "$1"; then
		misuse "there is no file, folder or problem named '$1'"
	fi
	if [ -z "$option_has_attempt" ]; then
		misuse "'$1' is no source and no problem: name a source to judge"
	fi
	misuse "'$1' is no source, no input and no problem"
}

# refuse_if_source NAME: a file that is no test was probably meant as an attempt.
refuse_if_source() {
	if [ -f "$1" ] && ! is_crate "$1" && ! is_test_file "$1"; then
		refuse_unknown_language "$1"
	fi
}

is_test_file() {
	if [[ -n $option_tests && $1 == "${option_tests%/}"/* ]]; then
		return 0
	elif [[ $1 == *a.out && -x $1 ]]; then
		return 1
	fi
	has_suffix "$1" '.in .out .ans .txt' || is_fixture "$1"
}

refuse_unknown_language() {
	local advice="build it yourself if need be, and run it with --command"
	local example
	example="--command $(quoted "INTERPRETER $1") or --command ./PROGRAM"
	misuse "'$1' is in none of the known languages, which are $language_list: $advice, as in $example"
}

# set_option NAME VALUE
set_option() {
	case $1 in
	--solution | --command) add_attempt "$@" ;;
	--time-limit) add_setting time-limit-seconds "$@" ;;
	--memory-limit) add_setting memory-limit-megabytes "$@" ;;
	--tolerance | --ignore | --files) add_setting "${1#--}" "$@" ;;
	--checker | --interactor | --generator | --reference) add_setting "${1#--}" "$@" ;;
	--stress)
		is_positive "$2" || misuse "$1 needs a whole number from 1 up, not '$2'"
		option_stress=$((10#$2))
		;;
	--seed)
		is_number "$2" || misuse "$1 needs a whole number of up to 18 digits, not '$2'"
		option_seed=$((10#$2))
		;;
	--save)
		is_case_name "$2" || misuse "$1 needs the name of a case, not '$2'"
		option_save=$2
		;;
	--csv) option_csv=$2 ;;
	--tests)
		[ -z "$option_tests" ] || misuse "give one folder of tests: it may have others in it"
		option_tests=$2 option_repeat="$option_repeat --tests $(quoted "$2")"
		;;
	*) misuse "unknown option '$1' (try --help)" ;;
	esac
	if [[ -z $2 || $2 == --* ]]; then
		misuse "$1 needs a value (try --help)"
	fi
}

is_case_name() {
	[[ $1 != .* && $1 != */* && $1 != *[[:cntrl:]]* ]]
}

# add_attempt OPTION VALUE
add_attempt() {
	if [[ $1 == --command && -z $option_has_attempt ]]; then
		option_command=$2
	elif [[ $1 == --solution && -z $option_command ]]; then
		option_solutions+=("$2")
	else
		misuse "give one attempt with --command, or any number with --solution"
	fi
	option_has_attempt=yes option_times=yes
}

# add_setting KEY OPTION VALUE
add_setting() {
	option_settings+=("$1" "$3" "$2")
	option_repeat="$option_repeat $2 $(quoted "$3")"
}

# has_option KEY [VALUE]: whether an option gives that setting, or gives it that value.
has_option() {
	local at
	for ((at = 0; at < ${#option_settings[@]}; at += 3)); do
		[ "${option_settings[at]}" = "$1" ] || continue
		if [[ $# -eq 1 || ${option_settings[at + 1]} == "$2" ]]; then
			return 0
		fi
	done
	return 1
}

# Whether the run is on problems of crates/, and not on a folder of tests or on a generator alone.
is_about_crates() {
	[[ -n $option_problem || -z $option_has_attempt ]]
}

has_one_source() {
	[[ ${#option_solutions[@]} -eq 1 && ! -d ${option_solutions[0]} ]]
}

# Prints the folder of the first source, as it was typed.
source_folder() {
	case ${option_solutions[0]} in
	*/*) printf '%s/\n' "${option_solutions[0]%/*}" ;;
	*) echo ./ ;;
	esac
}

refuse_conflicts() {
	if [ -z "$option_has_attempt" ]; then
		refuse_options_for_attempts
	fi
	require_solutions
	if [[ -n $option_debug && -n $option_command ]]; then
		misuse "--debug needs a source to build, not --command"
	fi
	if [ -z "$option_stress" ]; then
		refuse_options_for_stress
	elif ! is_about_crates; then
		require_stress_helpers
	fi
}

refuse_options_for_attempts() {
	local name folder=''
	for name in ${option_names[@]+"${option_names[@]}"}; do
		if is_folder_name "$name"; then
			folder=$name
		elif is_crate "${name%%.*}"; then
			refuse_if_source "$name"
		else
			refuse_unknown_name "$name"
		fi
	done
	if [ -n "$folder" ]; then
		misuse "name a source to judge. A folder of sources is a class, which needs --solution, as in --solution SOURCES --tests TESTS"
	elif [ -n "$option_stress" ]; then
		misuse "--stress needs --solution or --command: our submission would only agree with itself"
	elif [ -n "$option_csv" ]; then
		misuse "--csv needs --solution or --command"
	elif [ -n "$option_tests" ]; then
		misuse "--tests needs --solution or --command"
	fi
}

# This comes before the search for their tests, which would only find that they have none.
require_solutions() {
	local path
	for path in ${option_solutions[@]+"${option_solutions[@]}"}; do
		if [ ! -e "$path" ]; then
			misuse "cannot read the solution '$path': there is no such file"
		elif [ ! -d "$path" ] && ! find_language "$path"; then
			refuse_unknown_language "$path"
		fi
	done
}

refuse_options_for_stress() {
	if [[ -n $option_seed || -n $option_save ]]; then
		misuse "--seed and --save need --stress"
	elif has_option generator || has_option reference; then
		misuse "--generator and --reference need --stress"
	fi
}

require_stress_helpers() {
	local name
	if ! has_option generator || ! has_judge_of_answers; then
		for name in ${option_files[@]+"${option_files[@]}"}; do
			refuse_if_source "$name"
		done
		if [[ -z $option_tests && ${#option_names[@]} -gt 0 ]]; then
			refuse_unknown_name "${option_names[0]}"
		fi
		misuse "--stress needs a problem that has a generator, or else both --generator and --reference or --interactor"
	fi
}

has_judge_of_answers() {
	has_option reference || has_option interactor
}
