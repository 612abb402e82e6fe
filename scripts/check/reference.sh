# Tries the reference of a stress run on the cases that there are, before its answers are trusted.
# Takes: case_detail, case_hint, case_verdict, cases_*, compare_verdict, compare_why, helper_reference_compiled,
#        helper_was_stopped, language_out_of_memory, language_stack_overflow, loaded_expected, loaded_input,
#        problem_*, text_size, text_words.
# shellcheck shell=bash

# A brute force gets this long for a case. After so many slow cases in a row, the larger ones are not tried.
reference_seconds=1 reference_most_slow=3

check_reference() {
	local words=() index total passed=0 slow=0
	list_cases_by_size
	total=${#words[@]}
	for index in ${words[@]+"${words[@]}"}; do
		[ "$slow" -lt "$reference_most_slow" ] || break
		if ! load_sound_case "$index"; then
			note "$problem_reference_title is not tried on ${cases_names[index]}: $case_detail"
			total=$((total - 1))
		elif try_reference "${cases_names[index]}"; then
			passed=$((passed + 1)) slow=0
		else
			slow=$((slow + 1))
		fi
	done
	if [ "$total" -eq 0 ]; then
		note "$problem_reference_title is not checked, since there is no case to try it on"
	elif [ "$passed" -eq 0 ]; then
		note "$problem_reference_title is not checked, since every case is too large for it"
	elif [ "$passed" -eq "$total" ]; then
		say "stress: $problem_reference_title is right on $passed of $total cases"
	else
		say "stress: $problem_reference_title is right on $passed of $total cases, and the rest are too large for it"
	fi
}

# Sets its caller's `words` to the indices of the sound cases, the smallest input first.
list_cases_by_size() {
	local index sizes=''
	for ((index = 0; index < ${#cases_names[@]}; index++)); do
		[ -z "${cases_faults[index]}" ] || continue
		measure "${cases_inputs[index]}"
		sizes="$sizes$text_size $index"$'\n'
	done
	sizes=$(printf %s "$sizes" | sort -k 1,1n -k 2,2n | cut -d ' ' -f 2) || break_off "sort or cut failed"
	split_words "$sizes"
	words=(${text_words[@]+"${text_words[@]}"})
}

# load_sound_case INDEX
load_sound_case() {
	[ -n "$problem_name" ] || settle_problem '' "${cases_inputs[$1]}"
	prepare_case "${cases_inputs[$1]}" "${cases_answers[$1]}" verify
}

# try_reference NAME: tries it on the loaded case, and fails if that is too large. A wrong answer ends the run.
try_reference() {
	local name=$1
	if ! run_reference "$reference_seconds" "$loaded_input" "$work/actual"; then
		[ -z "$helper_was_stopped" ] && ! grep -Eq "$language_out_of_memory|$language_stack_overflow" "$work/helper-errors" || return 1
		show_reference_errors >&2
		refuse_reference "fails on the case $name: $(describe_helper_status)"
	fi
	compare_output
	case $compare_verdict in
	AC) return 0 ;;
	BAD) misuse "cannot try $problem_reference_title on $name: $compare_why" ;;
	esac
	{ show input "$loaded_input" 10 && show expected "$loaded_expected" 10 && show "$problem_answer_title" "$work/actual" 10; } >&2
	case_verdict=WA case_detail=$compare_why
	point_to_own_checker
	point_to_ignore
	refuse_reference "is wrong on the case $name${case_detail:+: $case_detail}${case_hint:+; $case_hint}"
}

show_reference_errors() {
	show_errors "$work/helper-errors" "$helper_reference_compiled" "$(as_typed "$problem_reference")"
}

refuse_reference() {
	[ -n "$problem_name" ] || note "if that case is too large for a brute force, name the small ones as arguments"
	misuse "$problem_reference_title, $(as_typed "$problem_reference"), $1"
}
