# Judges each attempt on the cases, and chooses how much of each case to report.
# Takes: attempts, attempts_are_class, build_is_ready, cases_*, option_*, problem_name, row_verdict, stress_problem,
#        verdict.
# shellcheck shell=bash

# Whether this attempt's report has shown one of its mistakes in detail, and one BAD case.
judge_has_shown_mistake='' judge_has_shown_bad_case=''

judge_attempts() {
	local index
	for ((index = 0; index < ${#attempts[@]}; index++)); do
		if [ -n "$attempts_are_class" ]; then
			say "== ${attempts[index]}"
			set_progress_prefix "attempt $((index + 1)) of ${#attempts[@]}, "
			show_progress building
		fi
		judge_attempt "${attempts[index]}"
	done
}

# judge_attempt ATTEMPT: on the cases, or on generated inputs.
judge_attempt() {
	begin_row "$1" "${option_stress:-${#cases_names[@]}}"
	if [ -z "$option_stress" ]; then
		judge_cases "$1"
	elif prepare_program "$stress_problem" "$1"; then
		stress "$1"
	fi
	end_row
}

# prepare_program PROBLEM ATTEMPT: makes them ready to judge, or reports why not and fails.
prepare_program() {
	select_problem "$1"
	build_program "$2"
	if [ -z "$build_is_ready" ]; then
		add_to_row "$verdict" '' 0
	fi
	report_build
	[ -n "$build_is_ready" ]
}

# judge_cases ATTEMPT
judge_cases() {
	local index
	judge_has_shown_mistake='' judge_has_shown_bad_case=''
	for ((index = 0; index < ${#cases_names[@]}; index++)); do
		if [[ -n $option_fail_fast && $row_verdict != AC ]]; then
			break
		fi
		if begins_problem "$index"; then
			prepare_program "${cases_problems[index]}" "$1"
		fi
		if [ -n "$build_is_ready" ]; then
			judge_case "$index"
			report_verdict "${cases_names[index]}"
			add_case_to_row "${cases_names[index]}"
		fi
	done
}

# begins_problem INDEX
begins_problem() {
	[[ $1 -eq 0 || ${cases_problems[$1]} != "$problem_name" ]]
}

# judge_case INDEX
judge_case() {
	if [ -n "$attempts_are_class" ]; then
		show_progress "case $(($1 + 1)) of ${#cases_names[@]}"
	fi
	if [ -n "${cases_faults[$1]}" ]; then
		judge_faulty "${cases_faults[$1]}" "${cases_inputs[$1]}"
	else
		settle_case "${cases_inputs[$1]}"
		judge_stored "${cases_inputs[$1]}" "${cases_answers[$1]}"
	fi
}

# report_verdict NAME: a class gets no line for a case that is not shown in detail.
report_verdict() {
	if deserves_detail; then
		remember_detail
		explain_case thoroughly
		report_with_difference "$1"
		show_case 10
		replay_and_show
	elif [ -z "$attempts_are_class" ]; then
		explain_case briefly
		report_briefly "$1"
	fi
}

# One mistake often fails every case, so an attempt gets only its first one in detail, and its first BAD case.
deserves_detail() {
	if [ -n "$option_verbose" ]; then
		return 0
	elif [ "$verdict" = AC ]; then
		return 1
	elif [ -z "$option_has_attempt" ] || is_there_for_its_output; then
		return 0
	elif [ "$verdict" = BAD ]; then
		[ -z "$judge_has_shown_bad_case" ]
	else
		[ -z "$judge_has_shown_mistake" ]
	fi
}

is_there_for_its_output() {
	is_lone_input && [ -z "$attempts_are_class" ]
}

remember_detail() {
	if [ "$verdict" != BAD ]; then
		judge_has_shown_mistake=yes
	elif ! is_there_for_its_output; then
		judge_has_shown_bad_case=yes
	fi
}
