# Stress runs: generated inputs, answered by our submission and then by the attempt.
# Takes: option_stress, option_seed, option_save, fixture_names.
# Gives: stress_seed, the first seed, which is the same for every attempt.
# shellcheck shell=bash

stress_seed=0

prepare_stress() {
	local name=${fixture_names[0]}
	if [ ${#fixture_names[@]} -ne 1 ] || ! is_problem "$name"; then misuse "--stress takes one problem, and no case"; fi
	load_problem "$name"
	[ -n "$problem_generator" ] || misuse "$name declares no generator in its Cargo.toml"
	[ -z "$option_save" ] || refuse_overwrite
	prepare_generator
	stress_seed=${option_seed:-$((RANDOM * 32768 + RANDOM))}
}

# stress ATTEMPT
stress() {
	local round seed=$stress_seed slowest=0 largest=0 cost path
	say "stress: $option_stress inputs from seed $seed"
	for ((round = 1; round <= option_stress; round++)); do
		# A class keeps its inputs, so that all get the same whatever the generator does.
		path=$work/generated${attempts_are_class:+.$round}
		if ! judge_generated "$problem_name, input $round" "$path" "$seed"; then
			say "repeat it with: $(repeat_command "$1" "$seed")"
			return
		fi
		[ "$run_cpu_ms" -le "$slowest" ] || slowest=$run_cpu_ms
		[ "$run_kib" -le "$largest" ] || largest=$run_kib
		# Each seed gives the next, so any input can be run alone, and nearby seeds share no input.
		seed=$(((seed % 4294967296 * 1664525 + 1013904223) % 4294967296))
	done
	describe_cost "$slowest" "$largest"
	say "at most $cost"
}

# generate PATH SEED: writes PATH.in and PATH.out. Fails if our submission does.
generate() {
	if ! run_helper /dev/null "$1.in" "${helper_generator[@]}" "$2" || [ ! -s "$1.in" ]; then
		show_errors "$work/helper-errors" >&2
		misuse "the generator of $problem_name gave no input for seed $2: $(describe_status "$helper_status")"
	fi
	run_helper "$1.in" "$1.out" "${helper_submission[@]}" || { rm -f "$1.out" && return 1; }
}

# judge_generated NAME PATH SEED
judge_generated() {
	if { [ -z "$attempts_are_class" ] || [ ! -e "$2.out" ]; } && ! generate "$2" "$3"; then
		add_to_row BAD "$1" 0
		report BAD "$1" "our submission gave no answer: $(describe_status "$helper_status")"
		show_errors "$work/helper-errors"
		show input "$2.in" 200
		return 1
	fi
	judge "$2.in" "$2.out"
	if [ "$case_verdict" = AC ]; then
		add_case_to_row "$1"
		[ -z "$option_verbose" ] || { report_case "$1" && show_case 200; }
		return 0
	fi
	cp "$2.in" "$work/failing.in"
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
	[ "$case_verdict" = BAD ] || [ -z "$option_save" ] || save_fixture "$2" "$3"
}

show_failure() {
	if [ -n "$case_is_explained" ]; then report_case "$1"; else report_with_difference "$1"; fi
	[ -z "$shrink_summary" ] || say "    $shrink_summary"
	show_stderr
	show input "$2" 200
	show "our answer" "$3" 200
	[ -z "$case_has_run" ] || show "the attempt's answer" "$work/actual" 200
}

# repeat_command ATTEMPT SEED
repeat_command() {
	local variable option=--solution
	for variable in $language_variables EMULATOR; do
		[ -z "${!variable+set}" ] || printf '%s=%s ' "$variable" "$(quoted "${!variable}")"
	done
	[ -z "$option_command" ] || option=--command
	printf '%s %s %s' "$(quoted "$0")" "$option" "$(quoted "$1")"
	printf '%s' "${option_debug:+ --debug}${option_seconds:+ --time-limit $option_seconds}"
	printf '%s' "${option_megabytes:+ --memory-limit $option_megabytes}${option_tolerance:+ --tolerance $option_tolerance}"
	printf ' --stress 1 --seed %s %s' "$2" "$problem_name"
}

refuse_overwrite() {
	local file
	for file in "$fixture_folder/$problem_name.$option_save".{in,out}; do
		if [ -e "$file" ] || [ -L "$file" ]; then
			misuse "judge-io/${file##*/} exists already: --save never overwrites"
		fi
	done
}

# save_fixture INPUT_FILE ANSWER_FILE
save_fixture() {
	local path=$fixture_folder/$problem_name.$option_save
	refuse_overwrite
	# Half a fixture would stop every later run, so no signal comes between the two files.
	if ! (trap '' HUP INT QUIT TERM && set -C && cat "$1" >"$path.in" && cat "$2" >"$path.out"); then
		misuse "cannot write judge-io/${path##*/}.in and .out"
	fi
	say "saved as judge-io/${path##*/}.in and .out"
}
