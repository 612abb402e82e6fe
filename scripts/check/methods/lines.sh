# The default method: the output must match the answer line by line.
# shellcheck shell=bash

lines_prove() {
	: # There is no helper to distrust.
}

lines_prepare() {
	vet_answer_text
}

lines_judge() {
	judge_output lines_compare 0 "$@"
}

lines_compare() {
	compare_texts "$1" difference reject_lines
}

# The report shows the difference, so the verdict needs no reason.
reject_lines() {
	set_verdict WA
}
