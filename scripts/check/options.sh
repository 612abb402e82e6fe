# The command line.
# Gives: option_*, each empty unless it was given.
# shellcheck shell=bash

option_names=() option_solutions=() option_command=''
# Whether either of those two was given.
option_has_attempt=''
option_times='' option_verbose='' option_debug='' option_fail_fast='' option_csv=''
option_tests='' option_checker='' option_tolerance='' option_help=''
option_seconds='' option_megabytes='' option_stress='' option_seed='' option_save=''

parse_options() {
	while [ $# -gt 0 ]; do
		case $1 in
		-h | --help) option_help=yes && return ;;
		--times) option_times=yes ;;
		--verbose) option_verbose=yes ;;
		--debug) option_debug=yes ;;
		--fail-fast) option_fail_fast=yes ;;
		--)
			# No problem's name starts with `--`, so an option may still follow.
			while [[ ${2:-} == -[!-]* ]]; do option_names+=("$2") && shift; done
			;;
		--*=*) set_option "${1%%=*}" "${1#*=}" ;;
		-*) set_option "$1" "${2:-}" && shift ;;
		*) option_names+=("$1") ;;
		esac
		shift
	done
	[ -n "$option_stress" ] || [ -z "$option_seed$option_save" ] || misuse "--seed and --save need --stress"
	[ -z "$option_stress" ] || [ -n "$option_has_attempt" ] ||
		misuse "--stress needs --solution or --command: our submission would only agree with itself"
	[ -z "$option_csv" ] || [ -n "$option_has_attempt" ] || misuse "--csv needs --solution or --command"
	[ -z "$option_debug" ] || [ -z "$option_command" ] || misuse "--debug needs a source to build, not --command"
	[ -z "$option_checker" ] || [ -n "$option_tests" ] || misuse "--checker needs --tests: a problem names its own"
	[ -n "$option_tests" ] || return 0
	[ -n "$option_has_attempt" ] || misuse "--tests needs --solution or --command"
	[ -z "$option_stress" ] || misuse "--stress needs a problem with a generator, not --tests"
	[ ${#option_names[@]} -eq 0 ] || misuse "--tests takes no problem or case, such as '${option_names[0]}'"
}

# set_option NAME VALUE
set_option() {
	case $1 in
	--solution | --command | --time-limit | --memory-limit | --stress | --seed | --save | --csv) ;;
	--tests | --checker | --tolerance) ;;
	*) misuse "unknown option '$1' (try --help)" ;;
	esac
	case $2 in '' | --*) misuse "$1 needs a value (try --help)" ;; esac
	case $1 in
	--solution | --command)
		if [ -n "$option_command" ] || [ "$1$option_has_attempt" = --commandyes ]; then
			misuse "give one attempt with --command, or any number with --solution"
		fi
		if [ "$1" = --command ]; then option_command=$2; else option_solutions+=("$2"); fi
		option_has_attempt=yes option_times=yes
		;;
	--time-limit)
		{ is_seconds "$2" && [ "$(as_milliseconds "$2")" -gt 0 ]; } || misuse "$1 needs seconds, such as 2 or 0.5, not '$2'"
		option_seconds=$2
		;;
	--memory-limit)
		{ is_positive "$2" && [ ${#2} -le 9 ]; } || misuse "$1 needs a whole number of megabytes, not '$2'"
		option_megabytes=$((10#$2))
		;;
	--stress)
		is_positive "$2" || misuse "$1 needs a whole number from 1 up, not '$2'"
		option_stress=$((10#$2))
		;;
	--seed)
		is_number "$2" || misuse "$1 needs a whole number of up to 18 digits, not '$2'"
		option_seed=$((10#$2))
		;;
	--save)
		case $2 in */* | *[[:cntrl:]]*) misuse "$1 needs the name of a case, not '$2'" ;; esac
		option_save=$2
		;;
	--csv) option_csv=$2 ;;
	--tests)
		[ -z "$option_tests" ] || misuse "give one folder with --tests: it may have others in it"
		option_tests=$2
		;;
	--checker) option_checker=$2 ;;
	--tolerance)
		is_tolerance "$2" || misuse "$1 needs a number, such as 0.001 or 1e-6, not '$2'"
		option_tolerance=$2
		;;
	esac
}
