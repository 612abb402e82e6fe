# The method of --ignore and --tolerance: the output must match the answer word by word.
# Takes: outputs_ample_kib, problem_ignores_case, problem_spacing, texts_difference.
# shellcheck shell=bash

tokens_prove() {
	: # There is no helper to distrust.
}

tokens_prepare() {
	vet_answer_text
}

tokens_judge() {
	judge_output tokens_compare "$outputs_ample_kib" "$@"
}

tokens_compare() {
	compare_texts "$1" reason compare_tokens
}

compare_tokens() {
	if has_same_tokens "$problem_spacing" "$problem_ignores_case"; then
		set_verdict AC
	else
		set_verdict WA "$texts_difference"
	fi
}
