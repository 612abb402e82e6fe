# Ends the run, before any verdict, if the package wants something for it that the judge does not follow.
# Takes: attempts, cases_inputs, language_name, language_suffix, option_command, option_stress,
#        problem_has_validator, problem_obstacle, problem_validator_obstacle.
# shellcheck shell=bash

# Only the chosen cases and the languages of the attempts count.
refuse_obstacles() {
	local input attempt
	is_package || return 0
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

# refuse_case_obstacles INPUT_FILE: with an empty path, those of a generated case.
refuse_case_obstacles() {
	settle_problem '' "$1"
	if [ -n "$problem_obstacle" ]; then
		misuse "$problem_obstacle"
	elif [[ -n $problem_has_validator && -n $problem_validator_obstacle ]]; then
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
