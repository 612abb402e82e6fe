# Sorts the arguments that are no options into sources, the folder of tests, files and names.
# Takes: language_list, option_has_attempt, option_tests.
# Gives: argument_files, argument_names and argument_problem.
# shellcheck shell=bash

# The paths of files that exist and are no sources, and the names of problems or cases.
argument_files=() argument_names=()
# The first of our problems that is named, unless there is a folder of tests.
argument_problem=''

sort_arguments() {
	local argument
	for argument; do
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
}

take_argument() {
	if find_language "$1" && ! is_fixture_name "$1"; then
		set_option --solution "$1"
	else
		argument_names+=("$1")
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
	for name in ${argument_names[@]+"${argument_names[@]}"}; do
		if is_folder_name "$name"; then
			set_option --tests "$name"
		else
			others+=("$name")
		fi
	done
	argument_names=(${others[@]+"${others[@]}"})
}

# The name of a problem or of a fixture wins over a folder of that name.
is_folder_name() {
	[ -d "$1" ] && ! is_fixture "$1" && ! is_crate "$1"
}

# The file of a fixture stands for that fixture, so that it has its problem's settings.
take_files_from_names() {
	local name base names=(${argument_names[@]+"${argument_names[@]}"})
	argument_names=()
	for name in ${names[@]+"${names[@]}"}; do
		base=${name##*/}
		if [ ! -f "$name" ] || is_crate "$name" || is_fixture "$name"; then
			add_name "$name"
		elif [[ -z $option_tests && $name -ef $root/judge-io/$base ]] && is_fixture "${base%.*}"; then
			add_name "${base%.*}"
		else
			argument_files+=("$name")
		fi
	done
}

add_name() {
	argument_names+=("$1")
}

find_named_problem() {
	local name
	for name in ${argument_names[@]+"${argument_names[@]}"}; do
		if is_crate "${name%%.*}"; then
			argument_problem=${name%%.*}
			return
		fi
	done
}

# Whether the run is on problems of crates/, and not on a folder of tests or on a generator alone.
is_about_crates() {
	[[ -n $argument_problem || -z $option_has_attempt ]]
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
