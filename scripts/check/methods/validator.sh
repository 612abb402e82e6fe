# The method of an ICPC package's output validator. Its answer file need not be a right output, so matching that
# proves nothing, and the validator is asked about every output.
# Takes: case_answer, helper_checker, helper_reply, outputs_ample_kib, problem_checker, score_found, verdict_reason.
# shellcheck shell=bash

validator_prove() {
	prove checker "$problem_checker" ask_validator "it must exit 43" "$@"
}

validator_prepare() {
	load_answer as_sent
}

validator_judge() {
	judge_output validator_compare "$outputs_ample_kib" "$@"
}

validator_compare() {
	mark_as_compared "$1" whole
	ask_validator "$1"
}

# ask_validator OUTPUT_FILE
ask_validator() {
	local score message
	load_answer as_sent || return 0
	run_validator "$1"
	weigh_multiplier
	read_score score.txt
	if has_score; then
		score=$score_found message=$verdict_reason
		run_validator "$case_answer"
		read_score score.txt
		weigh_against_answer "$score" "$message"
	fi
}

# run_validator OUTPUT_FILE
run_validator() {
	begin_helper
	with_validator_arguments run_helper "$1" "$helper_reply" "${helper_checker[@]}"
	read_validator_reply checker
}
