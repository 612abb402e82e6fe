# Tries the reference of a stress run on the cases that there are, before its answers are trusted.
# Takes: case_input, cases_*, helper_errors, helper_reference_compiled, helper_was_stopped, hints,
#        language_out_of_memory, language_stack_overflow, problem_*, text_size, text_words, verdict, verdict_reason.
# shellcheck shell=bash

# A brute force gets this long for a case. After so many slow cases in a row, the larger ones are not tried.
reference_seconds=1 reference_most_slow=3
# The indices of the sound cases, the smallest input first.
reference_cases=()

check_reference() {
	local index total passed=0 slow=0
	if ! can_compare_outputs; then
		note "$problem_reference_title is not checked, since the problem is interactive"
		return
	fi
	sort_cases_by_size
	total=${#reference_cases[@]}
	for index in ${reference_cases[@]+"${reference_cases[@]}"}; do
		[ "$slow" -lt "$reference_most_slow" ] || break
		settle_case "${cases_inputs[index]}"
		if ! prepare_stored_case "${cases_inputs[index]}" "${cases_answers[index]}"; then
			note "$problem_reference_title is not tried on ${cases_names[index]}: $verdict_reason"
			total=$((total - 1))
		elif try_reference "${cases_names[index]}"; then
			passed=$((passed + 1)) slow=0
		else
			slow=$((slow + 1))
		fi
	done
	report_reference "$passed" "$total"
}

# report_reference PASSED TOTAL
report_reference() {
	if [ "$2" -eq 0 ]; then
		note "$problem_reference_title is not checked, since there is no case to try it on"
	elif [ "$1" -eq 0 ]; then
		note "$problem_reference_title is not checked, since every case is too large for it"
	elif [ "$1" -eq "$2" ]; then
		say "stress: $problem_reference_title is right on $1 of $(counted "$2" case)"
	else
		say "stress: $problem_reference_title is right on $1 of $2 cases, and the rest are too large for it"
	fi
}

sort_cases_by_size() {
	local index sizes='' indices
	for ((index = 0; index < ${#cases_names[@]}; index++)); do
		if [ -z "${cases_faults[index]}" ]; then
			measure "${cases_inputs[index]}"
			sizes="$sizes$text_size $index"$'\n'
		fi
	done
	indices=$(printf %s "$sizes" | sort -k 1,1n -k 2,2n | cut -d ' ' -f 2) || break_off "sort or cut failed"
	split_words "$indices"
	reference_cases=(${text_words[@]+"${text_words[@]}"})
}

# try_reference NAME: tries it on the loaded case, and fails if that is too large. A wrong answer ends the run.
try_reference() {
	if run_reference "$reference_seconds" "$case_input" "$work/reference-output"; then
		require_right_answer "$1"
	elif was_too_large; then
		return 1
	else
		show_reference_errors >&2
		refuse_reference "fails on the case $1: $(describe_helper_status)"
	fi
}

# Whether the reference ran out of time, memory or stack.
was_too_large() {
	[ -n "$helper_was_stopped" ] || grep -Eq "$language_out_of_memory|$language_stack_overflow" "$helper_errors"
}

# require_right_answer NAME
require_right_answer() {
	compare_output "$work/reference-output"
	if is_accepted; then
		return 0
	elif [ "$verdict" = BAD ]; then
		misuse "cannot try $problem_reference_title on $1: $verdict_reason"
	fi
	{
		show_input 10
		show_expected 10
		show "$problem_answer_title" "$work/reference-output" 10
	} >&2
	find_reference_hints
	refuse_reference "is wrong on the case $1${verdict_reason:+: $verdict_reason}${hints:+; $hints}"
}

show_reference_errors() {
	show_errors "$helper_errors" "$helper_reference_compiled" "$(as_typed "$problem_reference")"
}

# refuse_reference WHY
refuse_reference() {
	if [ -z "$problem_name" ]; then
		note "if that case is too large for a brute force, name the small ones as arguments"
	fi
	misuse "$problem_reference_title, $(as_typed "$problem_reference"), $1"
}
