# Judges each attempt on the cases, and chooses how much of each case to report.
# Takes: attempts_are_class, build_verdict, case_has_run, case_verdict, case_was_compared, cases_*, option_*,
#        problem_name, row_verdict, stress_problem.
# shellcheck shell=bash

# judge_attempt ATTEMPT: on the cases, or on generated inputs.
judge_attempt() {
	begin_row "$1" "${option_stress:-${#cases_names[@]}}"
	[ -z "$attempts_are_class" ] || say "== $1"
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
	build_program "$2" || add_to_row "$build_verdict" '' 0
	report_build
	[ -z "$build_verdict" ]
}

judge_cases() {
	local index has_shown=''
	for ((index = 0; index < ${#cases_names[@]}; index++)); do
		[ -z "$option_fail_fast" ] || [ "$row_verdict" = AC ] || break
		if [ "$index" -eq 0 ] || [ "${cases_problems[index]}" != "$problem_name" ]; then
			prepare_program "${cases_problems[index]}" "$1"
		fi
		[ -z "$build_verdict" ] || continue
		if [ -n "${cases_faults[index]}" ]; then
			judge_faulty "${cases_faults[index]}" "${cases_inputs[index]}"
		else
			! is_package || settle_problem '' "${cases_inputs[index]}"
			judge "${cases_inputs[index]}" "${cases_answers[index]}" verify
		fi
		report_verdict "${cases_names[index]}"
		add_case_to_row "${cases_names[index]}"
	done
}

# One mistake often fails every case, so an attempt gets only its first failure in full, and in a
# class no other. A case that is BAD shows no mistake, but a lone input is there to show its output.
# It sets its caller's `has_shown`.
report_verdict() {
	local kind=mistake
	[ "$case_verdict" != BAD ] || kind=BAD
	[[ $case_verdict$case_has_run$case_was_compared != BADyes || -n $attempts_are_class ]] || kind="<$1>"
	if [[ -n $option_verbose || $case_verdict != AC && (-z $option_has_attempt || $has_shown != *"$kind"*) ]]; then
		explain_case thoroughly
		report_with_difference "$1"
		show_case 10
		has_shown=$has_shown$kind
	elif [ -z "$attempts_are_class" ]; then
		explain_case
		report_briefly "$1"
	fi
}
