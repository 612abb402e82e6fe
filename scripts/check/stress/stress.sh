# Runs a stress test: the reference and then the attempt answer one generated input after another.
# Takes: argument_names, batch_folder, evidence_has_run, evidence_is_conversation, explainer_has_named_rule,
#        fill_blanks, fill_summary, fixture_names, language_variables, named_paths, option_*, problem_*, report_cost,
#        run_cpu_ms, run_kib, run_output, seed_current, shortest_has_run, shortest_summary, verdict.
# Gives: stress_problem, which is empty for a problem that is not one of ours.
# shellcheck shell=bash

stress_problem=''
# The first seed, which is the same for every attempt.
stress_seed=0
# The last round whose case is complete. The later attempts of a class find it there.
stress_complete_round=0

prepare_stress() {
	stress_problem=${fixture_names[0]:-}
	select_problem "$stress_problem"
	if [ -z "$problem_generator" ]; then
		misuse "$stress_problem declares no generator in its Cargo.toml: name one with --generator"
	fi
	refuse_own_reference
	if [ -n "$option_save" ]; then
		refuse_overwrite
	fi
	prepare_generator
	if [ -n "$problem_reference" ]; then
		prepare_reference
		check_reference
	fi
	prepare_batches
	stress_seed=${option_seed:-$((RANDOM * 32768 + RANDOM))}
}

# stress ATTEMPT
stress() {
	local round slowest=0 largest=0
	set_seed "$stress_seed"
	say "stress: $(counted "$option_stress" input) from seed $stress_seed"
	for ((round = 1; round <= option_stress; round++)); do
		show_progress "input $round of $option_stress"
		reach_round "$round"
		if ! passes_round "${problem_name:+$problem_name, }input $round" "$batch_folder/$round" "$round"; then
			say_how_to_repeat "$1" "$work/seeded.in"
			return
		fi
		slowest=$((run_cpu_ms > slowest ? run_cpu_ms : slowest))
		largest=$((run_kib > largest ? run_kib : largest))
		if [ "$round" -eq 2 ]; then
			require_varied_inputs
		fi
		next_seed
	done
	if [ "$option_stress" -gt 1 ]; then
		require_some_answer
	fi
	refuse_clock_seed
	find_cost "$slowest" "$largest"
	say "at most $report_cost"
}

# passes_round NAME PATH ROUND: judges the case of the next seed, in PATH.in and PATH.out, and reports a failure.
# The input of the seed that repeats a failure is then in $work/seeded.in.
# With no reference, as an interactive problem may have, the case has no answer.
passes_round() {
	local answer=${problem_reference:+$2.out}
	local failing_answer=${problem_reference:+$work/failing.out}
	if ! complete_case "$2" "$3"; then
		rewrite "$2.in" "$work/seeded.in" cat
		report_no_answer "$1" "$2.in"
		return 1
	fi
	judge_generated "$2.in" "$answer"
	if [ "$verdict" != AC ]; then
		copy_case "$2.in" "$answer" "$work/failing.in" "$failing_answer"
		report_failure "$1" "$work/failing.in" "$failing_answer"
		return 1
	fi
	add_case_to_row "$1"
	if [ -n "$option_verbose" ]; then
		forget_hints
		report_case "$1"
		show_case 200
		replay_and_show
	fi
}

# complete_case PATH ROUND: fails if the reference does.
complete_case() {
	[ "$2" -gt "$stress_complete_round" ] || return 0
	generate_case "$1" || return
	stress_complete_round=$2
}

# report_no_answer NAME INPUT_FILE
report_no_answer() {
	add_to_row BAD "$1" 0
	report BAD "$1" "$problem_reference_title gave no answer: $(describe_helper_status)"
	show_reference_errors
	show input "$2" 200
}

# report_failure NAME INPUT_FILE ANSWER_FILE
report_failure() {
	local failure=$verdict slowest=$run_cpu_ms
	find_shortest_seed "$2" "$3"
	rewrite "$2" "$work/seeded.in" cat
	if judge_again "$2" "$3" "$failure" && fill_blanks "$2" "$3"; then
		explain_case thoroughly
		failure=$verdict
		show_failure "$@"
	else
		# It is still a failure, but the run that would have shown it is gone.
		report "$failure" "$1" "it did not fail alike when it was run again"
		show_generated "$2" "$3"
	fi
	add_to_row "$failure" "$1" "$slowest"
	if [[ -n $option_save && $failure != BAD ]]; then
		save_case "$2" "$3"
	fi
}

# judge_again INPUT_FILE ANSWER_FILE VERDICT: brings back the run on that case, and fails if it gets another verdict.
judge_again() {
	if [ -n "$shortest_has_run" ]; then
		judge_generated "$1" "$2"
	fi
	[ "$verdict" = "$3" ]
}

# show_generated INPUT_FILE ANSWER_FILE
show_generated() {
	show input "$1" 200
	if [ -n "$2" ]; then
		show "$problem_answer_title" "$2" 200
	fi
}

# show_failure NAME INPUT_FILE ANSWER_FILE
show_failure() {
	local summary
	if [ -n "$explainer_has_named_rule" ]; then
		report_case "$1"
	else
		report_with_difference "$1"
	fi
	for summary in "$shortest_summary" "$fill_summary"; do
		if [ -n "$summary" ]; then
			say "    $summary"
		fi
	done
	show_stderr
	show_generated "$2" "$3"
	if [ -z "$evidence_has_run" ]; then
		return
	elif [ -n "$evidence_is_conversation" ]; then
		show_interactor_result
		replay_and_show
	else
		show "the attempt's answer" "$run_output" 200
	fi
}

# say_how_to_repeat ATTEMPT INPUT_FILE
say_how_to_repeat() {
	if is_repeatable "$2"; then
		say "repeat it with: $(describe_variables)$(describe_command "$1")"
	else
		say "the generator gives another input for the same seed, so no command repeats this: seed it with its first argument, or use --save"
	fi
}

# Prints the variables of the environment that affect a build, as they would stand before a command.
describe_variables() {
	local variable
	for variable in $language_variables EMULATOR; do
		if [ -n "${!variable+set}" ]; then
			printf '%s=%s ' "$variable" "$(quoted "${!variable}")"
		fi
	done
}

# describe_command ATTEMPT
describe_command() {
	local option=--solution name
	if [ -n "$option_command" ]; then
		option=--command
	fi
	if [[ $0 != */* ]]; then
		printf ./
	fi
	printf %s "$(quoted "$0") $option $(quoted "$1")$option_repeat --stress 1 --seed $seed_current"
	for name in ${argument_names[@]+"${argument_names[@]}"} ${named_paths[@]+"${named_paths[@]}"}; do
		printf ' %s' "$(quoted "$name")"
	done
}
