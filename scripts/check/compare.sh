# Decides whether the output in $work/actual is right, and if not, why. Only a positive result counts as
# right: equal bytes, a checker's yes, or the word `same` from tokens.awk.
# Takes: checker_message, loaded_expected, option_has_attempt, problem_*.
# Gives: compare_actual, the output as it was compared, and compare_why.
# shellcheck shell=bash

compare_actual='' compare_why=''
compare_nul_fault="it has NUL bytes, as UTF-16 does: save it as UTF-8"

# Returns 0 for right, 1 for wrong, and 2 if the case or the checker is at fault.
compare_output() {
	compare_actual=$work/actual compare_why=''
	# A validator's answer file need not be a right output, so matching it proves nothing.
	[ -z "$problem_has_validator" ] || { compare_by_checker && return || return; }
	is_same "$compare_actual" "$loaded_expected" && return
	clean_expected || { compare_why=$compare_nul_fault && return 2; }
	is_text "$compare_actual" || { compare_why="the output has a NUL byte" && return 1; }
	if [ -n "$option_has_attempt" ] && [ "$problem_spacing" != exact ]; then
		rewrite "$compare_actual" "$work/trimmed" trimmed
		compare_actual=$work/trimmed
		is_same "$compare_actual" "$loaded_expected" && return
	fi
	if [ -n "$problem_checker" ]; then
		compare_by_checker
	else
		is_lenient && compare_tokens "$problem_spacing" "$problem_ignores_case"
	fi
}

compare_by_checker() {
	local ruling=0
	ask_checker "$compare_actual" || ruling=$?
	compare_why=$checker_message
	[ "$ruling" -ne 2 ] || compare_why="the checker failed: $checker_message"
	return "$ruling"
}

# compare_tokens SPACING IGNORES_CASE
compare_tokens() {
	compare_why=$(ACTUAL=$compare_actual EXPECTED=$loaded_expected awk -v spacing="$1" -v ignores_case="$2" \
		-v absolute="$problem_absolute_tolerance" -v relative="$problem_relative_tolerance" -f "$parts/tokens.awk") ||
		compare_why=''
	[ -n "$compare_why" ] || break_off "awk failed"
	[ "$compare_why" = same ] || return 1
	compare_why=''
	[ "$1" = exact ] || return 0
	# awk cannot see whether the last line has its end.
	local actual_lines expected_lines
	actual_lines=$(wc -l <"$compare_actual") || break_off "wc failed"
	expected_lines=$(wc -l <"$loaded_expected") || break_off "wc failed"
	[ "$actual_lines" = "$expected_lines" ] || { compare_why="the last line ends differently" && return 1; }
}
