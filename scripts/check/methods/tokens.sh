# Decides whether the output in $run_output is right, and if not, why. Only a positive result counts as
# right: equal bytes, a checker's yes, or the word `same` from tokens.awk.
# Takes: loaded_answer, loaded_expected, loaded_original_answer, option_has_attempt, problem_*, ruling_message,
#        ruling_verdict, run_output.
# Gives: compare_*.
# shellcheck shell=bash

# AC, WA, or BAD if the case or the checker is at fault. The reason may be empty.
compare_verdict='' compare_why=''
# The output as it was compared.
compare_actual=''
# What the last `has_same_tokens` found wrong.
compare_difference=''
compare_nul_fault="it has NUL bytes, as UTF-16 does: save it as UTF-8"

# conclude VERDICT [WHY]
conclude() {
	compare_verdict=$1 compare_why=${2:-}
}

compare_output() {
	compare_actual=$run_output
	if [ -n "$problem_has_validator" ]; then
		# A validator's answer file need not be a right output, so matching it proves nothing.
		compare_by_checker "$run_output"
	elif is_copy_of_answer; then
		conclude AC
	elif ! clean_expected; then
		conclude BAD "$compare_nul_fault"
	elif ! is_text "$run_output"; then
		conclude WA "the output has a NUL byte"
	else
		trim_output
		compare_text
	fi
}

# The same for the result file of an interactor. No checker has seen the answer file, so a match proves nothing to one.
compare_result() {
	if [ -n "$problem_checker" ]; then
		compare_actual=$run_output
		compare_by_checker "$run_output"
	elif [ -z "$problem_stock_checker" ] || suits_stock_checker; then
		compare_output
	fi
}

# Any checker has accepted the answer before the run.
is_copy_of_answer() {
	if is_same "$run_output" "$loaded_answer"; then
		return 0
	fi
	has_untrimmed_checker && is_same "$run_output" "$loaded_original_answer"
}

# Our own submissions get no such help.
trim_output() {
	if [[ -n $option_has_attempt && $problem_spacing != exact ]]; then
		rewrite "$run_output" "$work/trimmed" trimmed
		compare_actual=$work/trimmed
	fi
}

compare_text() {
	if has_untrimmed_checker; then
		compare_by_checker "$run_output"
	elif is_same "$compare_actual" "$loaded_expected"; then
		conclude AC
	elif [ -n "$problem_checker" ]; then
		compare_by_checker "$compare_actual"
	elif ! is_lenient; then
		conclude WA
	elif has_same_tokens "$problem_spacing" "$problem_ignores_case"; then
		conclude AC
	else
		conclude WA "$compare_difference"
	fi
}

# compare_by_checker OUTPUT_FILE
compare_by_checker() {
	ask_checker "$1"
	conclude "$ruling_verdict" "$ruling_message"
}

# has_same_tokens SPACING IGNORES_CASE: with the problem's tolerance.
has_same_tokens() {
	run_tokens -v spacing="$1" -v ignores_case="$2" \
		-v absolute="$problem_absolute_tolerance" -v relative="$problem_relative_tolerance" || return
	# awk cannot see whether the last line has its end.
	if [ "$1" = exact ] && ! has_as_many_lines; then
		compare_difference="the last line ends differently"
		return 1
	fi
}

# has_near_fractions TOLERANCE: whether that tolerance would make the output right, and is worth suggesting.
has_near_fractions() {
	local spacing=any
	if [ "$problem_spacing" = exact ]; then
		spacing=exact
	fi
	run_tokens -v spacing="$spacing" -v ignores_case="$problem_ignores_case" -v absolute="$1" -v relative="$1" -v is_for_hint=yes
}

# run_tokens AWK_ARGUMENT...: fails if tokens.awk finds a difference.
run_tokens() {
	compare_difference=$(ACTUAL=$compare_actual EXPECTED=$loaded_expected awk "$@" -f "$parts/methods/tokens.awk") || break_off "awk failed"
	[ -n "$compare_difference" ] || break_off "awk failed"
	[ "$compare_difference" = same ]
}

has_as_many_lines() {
	local actual_lines expected_lines
	actual_lines=$(wc -l <"$compare_actual") || break_off "wc failed"
	expected_lines=$(wc -l <"$loaded_expected") || break_off "wc failed"
	[ "$actual_lines" = "$expected_lines" ]
}

# A stock checker reads only one kind of word. If the answer is of that kind, so is any output that matches it.
suits_stock_checker() {
	local ruling
	ruling=$(awk -v checker="$problem_stock_checker" -f "$parts/methods/stock.awk" <"$loaded_expected") || break_off "awk failed"
	[ -n "$ruling" ] || break_off "awk failed"
	if [ "$ruling" != suits ]; then
		conclude BAD "invalid expected file: the package's checker, $problem_stock_checker, $ruling"
		return 1
	fi
}
