# Holds the options, and checks the value of each.
# Gives: option_*, each empty unless it was given.
# shellcheck shell=bash

option_solutions=() option_command=''
# Whether there is a solution or a command.
option_has_attempt=''
option_times='' option_verbose='' option_debug='' option_fail_fast='' option_csv='' option_help=''
option_tests='' option_stress='' option_seed='' option_save=''
# The options that describe the problem, in the form that settings.sh takes.
option_settings=()
# The options that a command needs to repeat a failure, quoted for a shell.
option_repeat=''

# set_flag NAME: for an option that takes no value.
set_flag() {
	case $1 in
	--help) option_help=yes ;;
	--times) option_times=yes ;;
	--verbose) option_verbose=yes ;;
	--debug) option_debug=yes option_repeat="$option_repeat --debug" ;;
	--fail-fast) option_fail_fast=yes ;;
	esac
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

has_one_source() {
	[[ ${#option_solutions[@]} -eq 1 && ! -d ${option_solutions[0]} ]]
}

# Prints the folder of the first source.
source_folder() {
	folder_of "${option_solutions[0]}"
}
