# Reads the command line, and refuses one whose parts do not fit together.
# Takes: argument_files, argument_names, option_command, option_csv, option_debug, option_has_attempt, option_save,
#        option_seed, option_solutions, option_stress, option_tests.
# shellcheck shell=bash

parse_options() {
	local arguments=()
	while [ $# -gt 0 ]; do
		case $1 in
		-h | --help)
			set_flag --help
			return
			;;
		--times | --verbose | --debug | --fail-fast) set_flag "$1" ;;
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
	sort_arguments ${arguments[@]+"${arguments[@]}"}
	refuse_conflicts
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
	for name in ${argument_names[@]+"${argument_names[@]}"}; do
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
		for name in ${argument_files[@]+"${argument_files[@]}"}; do
			refuse_if_source "$name"
		done
		if [[ -z $option_tests && ${#argument_names[@]} -gt 0 ]]; then
			refuse_unknown_name "${argument_names[0]}"
		fi
		misuse "--stress needs a problem that has a generator, or else both --generator and --reference or --interactor"
	fi
}

has_judge_of_answers() {
	has_option reference || has_option interactor
}
