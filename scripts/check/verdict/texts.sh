# Compares an output with the answer as text. Only a positive result counts as right: equal bytes, or the word `same`
# from tokens.awk.
# Takes: case_answer, case_stored_answer, evidence_compared, number_pattern, option_has_attempt, problem_*.
# Gives: texts_difference, which is what the last `has_same_tokens` found wrong.
# shellcheck shell=bash

texts_difference=''

# Fails, and makes the case BAD, if comparing with its answer would prove nothing.
vet_answer_text() {
	if [ -n "$problem_lacks_checker" ] && is_blank "$case_stored_answer"; then
		# A program that prints nothing would match it.
		load_answer_text || return
		set_verdict BAD "its answer file is empty, so only the package's own checker can judge it"
		return 1
	fi
	vet_by_stock_checker
}

# A stock checker reads only one kind of word. If the answer is of that kind, so is any output that matches it.
vet_by_stock_checker() {
	local fault
	[ -n "$problem_stock_checker" ] || return 0
	load_answer_text || return
	fault=$(awk -v checker="$problem_stock_checker" -v number_pattern="$number_pattern" \
		-f "$parts/verdict/stock.awk" <"$case_answer") || break_off "awk failed"
	[ -n "$fault" ] || break_off "awk failed"
	if [ "$fault" != suits ]; then
		set_verdict BAD "invalid expected file: the package's checker, $problem_stock_checker, $fault"
		return 1
	fi
}

load_answer_text() {
	if minds_ends_of_lines; then
		load_answer as_sent
	else
		load_answer clean
	fi
}

# compare_texts OUTPUT_FILE VIEW DECIDE: if the two still differ once they are trimmed, the function DECIDE gets the
# trimmed output. evidence.sh describes the views.
compare_texts() {
	mark_as_compared "$1" "$2"
	if is_same "$1" "$case_stored_answer"; then
		set_verdict AC
		return
	fi
	load_answer_text || return 0
	if is_same "$1" "$case_answer"; then
		set_verdict AC
	elif ! is_text "$1"; then
		reject_nul_byte
	else
		compare_trimmed "$@"
	fi
}

reject_nul_byte() {
	set_verdict WA "the output has a NUL byte"
}

# compare_trimmed OUTPUT_FILE VIEW DECIDE: our own submissions get no such help.
compare_trimmed() {
	if [ -n "$option_has_attempt" ] && ! minds_ends_of_lines; then
		rewrite "$1" "$work/trimmed" trimmed
		mark_as_compared "$work/trimmed" "$2"
	fi
	if is_same "$evidence_compared" "$case_answer"; then
		set_verdict AC
	else
		"$3" "$evidence_compared"
	fi
}

# has_same_tokens SPACING IGNORES_CASE: with the problem's tolerance.
has_same_tokens() {
	run_tokens -v spacing="$1" -v ignores_case="$2" \
		-v absolute="$problem_absolute_tolerance" -v relative="$problem_relative_tolerance" || return
	# awk cannot see whether the last line has its end.
	if [ "$1" = exact ] && ! has_as_many_lines; then
		texts_difference="the last line ends differently"
		return 1
	fi
}

# has_near_fractions TOLERANCE: whether that tolerance would make the output right, and is worth suggesting.
has_near_fractions() {
	run_tokens -v spacing=any -v ignores_case="$problem_ignores_case" -v absolute="$1" -v relative="$1" -v is_for_hint=yes
}

# run_tokens AWK_ARGUMENT...: fails if tokens.awk finds a difference.
run_tokens() {
	texts_difference=$(ACTUAL=$evidence_compared EXPECTED=$case_answer awk "$@" -v number_pattern="$number_pattern" \
		-f "$parts/verdict/tokens.awk") || break_off "awk failed"
	[ -n "$texts_difference" ] || break_off "awk failed"
	[ "$texts_difference" = same ]
}

has_as_many_lines() {
	local actual_lines expected_lines
	actual_lines=$(wc -l <"$evidence_compared") || break_off "wc failed"
	expected_lines=$(wc -l <"$case_answer") || break_off "wc failed"
	[ "$actual_lines" = "$expected_lines" ]
}
