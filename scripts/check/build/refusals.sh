# Ends the run, before any verdict, if it would prove nothing or its package wants something that is not followed.
# Takes: attempts, attempts_are_class, cases_inputs, language_name, language_suffix, option_command, option_stress,
#        problem_*.
# shellcheck shell=bash

# Only the chosen cases and the languages of the attempts count.
refuse_obstacles() {
	local input attempt
	is_package || return 0
	require_interactor
	for input in ${cases_inputs[@]+"${cases_inputs[@]}"}; do
		if [ -n "$input" ]; then
			refuse_case_obstacles "$input"
		fi
	done
	if [ -n "$option_stress" ]; then
		refuse_case_obstacles ''
	fi
	# Whoever gives a command has built the program already.
	if [ -z "$option_command" ]; then
		for attempt in "${attempts[@]}"; do
			refuse_source_obstacles "$attempt"
		done
	fi
}

# A package's code is not run unasked, and nothing can stand in for its interactor or for the checker after that.
require_interactor() {
	local options=''
	[ -n "$problem_wants_interactor" ] || return 0
	if ! is_interactive; then
		options=" --interactor $(describe_own_program "$problem_own_interactor")"
	fi
	if [ -n "$problem_lacks_checker" ]; then
		options="$options --checker $(describe_own_program "$problem_own_checker")"
	fi
	if [ -n "$options" ]; then
		misuse "$(as_typed "$problem_package_root") is an interactive problem, which needs its own code: if you trust that, add$options"
	fi
}

# describe_own_program PATH: the path is empty if the package does not hold the program.
describe_own_program() {
	if [ -n "$1" ]; then
		describe_program "$1"
	else
		echo "FILE (the package lacks it)"
	fi
}

# refuse_case_obstacles INPUT_FILE: with an empty path, those of a generated case.
refuse_case_obstacles() {
	settle_problem '' "$1"
	if [ -n "$problem_obstacle" ]; then
		misuse "$problem_obstacle"
	elif follows_icpc && [ -n "$problem_validator_obstacle" ]; then
		misuse "$problem_validator_obstacle"
	fi
}

refuse_source_obstacles() {
	find_language "$1"
	# Judges take this suffix for C++.
	if [ "$language_suffix" = .C ]; then
		refuse_language cpp "$1"
	else
		refuse_language "$language_name" "$1"
	fi
}

# With a checker that still tests something, and a class or one of our problems may well include the reference.
refuse_own_reference() {
	if [[ -z $problem_name && -z $problem_checker && -z $attempts_are_class && ${attempts[0]} -ef $problem_reference ]]; then
		misuse "the attempt is also the reference, so it would only agree with itself"
	fi
}
