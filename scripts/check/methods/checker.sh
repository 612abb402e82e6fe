# The method of a checker of testlib's kind, which is called with INPUT OUTPUT ANSWER.
# Takes: case_answer, case_input, case_stored_answer, helper_checker, outputs_ample_kib, problem_checker,
#        problem_trims_for_checker, score_found, verdict, verdict_reason.
# shellcheck shell=bash

checker_prove() {
	prove checker "$problem_checker" ask_checker "it must exit 1" "$@"
}

# The checker has to accept the answer itself. That is why `checker_compare` need not ask it about a copy of the answer.
checker_prepare() {
	load_checker_answer || return
	ask_checker "$case_answer"
	if [ "$verdict" = WA ]; then
		set_verdict BAD "invalid expected file: ${verdict_reason:-the checker rejects it} (or else the checker is at fault)"
	fi
	is_accepted
}

checker_judge() {
	judge_output checker_compare "$outputs_ample_kib" "$@"
}

checker_compare() {
	if [ -n "$problem_trims_for_checker" ]; then
		compare_texts "$1" whole ask_checker
		return
	fi
	mark_as_compared "$1" whole
	if is_same "$1" "$case_answer" || is_same "$1" "$case_stored_answer"; then
		set_verdict AC
	elif ! is_text "$1"; then
		reject_nul_byte
	else
		ask_checker "$1"
	fi
}

# ask_checker OUTPUT_FILE
ask_checker() {
	local score message
	load_checker_answer || return 0
	run_checker "$1"
	has_score || return 0
	score=$score_found message=$verdict_reason
	run_checker "$case_answer"
	if is_accepted && ! has_score; then
		set_verdict WA "its score is $score, but the answer file is accepted outright${message:+: $message}"
	else
		weigh_against_answer "$score" "$message"
	fi
}

# run_checker OUTPUT_FILE
run_checker() {
	ask_helper "${helper_checker[@]}" "$case_input" "$1" "$case_answer"
	read_testlib_reply checker
}

load_checker_answer() {
	if [ -n "$problem_trims_for_checker" ]; then
		load_answer clean
	else
		load_answer ended
	fi
}
