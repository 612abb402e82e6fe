# Runs a stress test: the reference and then the attempt answer one generated input after another.
# Takes: attempts, attempts_are_class, case_has_run, case_is_explained, case_verdict, cases_new_answer,
#        cases_new_input, fixture_names, generate_seed, language_variables, option_*, problem_*, run_cpu_ms,
#        run_kib, shrink_summary.
# Gives: stress_problem, which is empty for a problem that is not one of ours.
# shellcheck shell=bash

stress_problem=''
# The first seed, which is the same for every attempt.
stress_seed=0

prepare_stress() {
	stress_problem=${fixture_names[0]:-}
	select_problem "$stress_problem"
	[ -n "$problem_generator" ] || misuse "$stress_problem declares no generator in its Cargo.toml: name one with --generator"
	if [[ -z $stress_problem$problem_checker$attempts_are_class && ${attempts[0]} -ef $problem_reference ]]; then
		misuse "the attempt is also the reference, so it would only agree with itself"
	fi
	[ -z "$option_save" ] || refuse_overwrite
	prepare_generator
	prepare_reference
	check_reference
	stress_seed=${option_seed:-$((RANDOM * 32768 + RANDOM))}
}

# stress ATTEMPT
stress() {
	local round slowest=0 largest=0 cost path
	set_seed "$stress_seed"
	say "stress: $option_stress inputs from seed $stress_seed"
	for ((round = 1; round <= option_stress; round++)); do
		# A class keeps its inputs, so that all get the same whatever the generator does.
		path=$work/generated${attempts_are_class:+.$round}
		judge_generated "${problem_name:+$problem_name, }input $round" "$path" || { say_how_to_repeat "$1" "$path.in" && return; }
		[ "$run_cpu_ms" -le "$slowest" ] || slowest=$run_cpu_ms
		[ "$run_kib" -le "$largest" ] || largest=$run_kib
		[ "$round" -ne 2 ] || require_varied_inputs
		next_seed
	done
	[ "$option_stress" -eq 1 ] || require_some_answer
	refuse_clock_seed
	describe_cost "$slowest" "$largest"
	say "at most $cost"
}

# judge_generated NAME PATH
judge_generated() {
	if { [ -z "$attempts_are_class" ] || [ ! -e "$2.out" ]; } && ! generate_case "$2"; then
		add_to_row BAD "$1" 0
		report BAD "$1" "$problem_reference_title gave no answer: $(describe_helper_status)"
		show_reference_errors
		show input "$2.in" 200
		return 1
	fi
	judge "$2.in" "$2.out"
	if [ "$case_verdict" = AC ]; then
		add_case_to_row "$1"
		[ -z "$option_verbose" ] || { report_case "$1" && show_case 200; }
		return 0
	fi
	rewrite "$2.in" "$work/failing.in" cat
	report_failure "$1" "$work/failing.in" "$2.out"
	return 1
}

# report_failure NAME INPUT_FILE ANSWER_FILE
report_failure() {
	local verdict=$case_verdict slowest=$run_cpu_ms
	if ! shrink "$2" "$3"; then
		# It is still a failure, but the run that would have shown it is gone.
		add_to_row "$verdict" "$1" "$slowest"
		report "$verdict" "$1" "$shrink_summary"
		show input "$2" 200
	else
		explain_case thoroughly
		add_to_row "$case_verdict" "$1" "$slowest"
		show_failure "$@"
	fi
	[ "$case_verdict" = BAD ] || [ -z "$option_save" ] || save_case "$2" "$3"
}

show_failure() {
	if [ -n "$case_is_explained" ]; then report_case "$1"; else report_with_difference "$1"; fi
	[ -z "$shrink_summary" ] || say "    $shrink_summary"
	show_stderr
	show input "$2" 200
	show "$problem_answer_title" "$3" 200
	[ -z "$case_has_run" ] || show "the attempt's answer" "$work/actual" 200
}

# say_how_to_repeat ATTEMPT INPUT_FILE
say_how_to_repeat() {
	local line='' variable word option=--solution
	if ! is_repeatable "$2"; then
		say "the generator gives another input for the same seed, so no command repeats this: seed it with its first argument, or use --save"
		return
	fi
	for variable in $language_variables EMULATOR; do
		[ -z "${!variable+set}" ] || line="$line$variable=$(quoted "${!variable}") "
	done
	[ -z "$option_command" ] || option=--command
	[[ $0 == */* ]] || line="${line}./"
	line="$line$(quoted "$0") $option $(quoted "$1")$option_repeat --stress 1 --seed $generate_seed"
	for word in ${option_names[@]+"${option_names[@]}"}; do line="$line $(quoted "$word")"; done
	say "repeat it with: $line"
}

refuse_overwrite() {
	local file
	for file in "$cases_new_input" "$cases_new_answer"; do
		if [ -e "$file" ] || [ -L "$file" ]; then misuse "$(as_typed "$file") exists already: --save never overwrites"; fi
	done
}

# save_case INPUT_FILE ANSWER_FILE
save_case() {
	local names
	names="$(as_typed "$cases_new_input") and ${cases_new_answer##*/}"
	refuse_overwrite
	# Half a case would fail every later run, so no signal comes between the two files.
	(
		trap '' HUP INT QUIT TERM
		set -C
		mkdir -p "${cases_new_input%/*}" && cat "$1" >"$cases_new_input" && cat "$2" >"$cases_new_answer"
	) || misuse "cannot write $names"
	say "saved as $names"
}
