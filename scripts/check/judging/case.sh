# Gives one verdict for one case, by the steps of the problem's method. It prints nothing.
#
# Each file in methods/ has these steps, after its own name:
#
#     prove INPUT_FILE ANSWER_FILE    ends the run unless its helper, if it has one, can reject a wrong program
#     prepare                         loads the answer of the loaded case, and fails if the case is BAD
#     judge COMMAND...                runs the program, and sets the verdict
#     compare OUTPUT_FILE             sets the verdict of an output. The interactive methods lack this step
# Takes: build_caveat, build_command, case_answer, case_input, case_stored_input, helper_verifier, problem_method,
#        run_errors, verdict, verdict_reason.
# Gives: judged_outcome.
# shellcheck shell=bash

# The verdict and the reason that the method gave last, before anything was added to them.
judged_outcome=''
# The inputs that the verifier has passed, each on a line, so that a class asks only once.
judged_verified=$'\n'

# judge_stored INPUT_FILE ANSWER_FILE: a fixture, or a case of a folder.
judge_stored() {
	if prepare_stored_case "$1" "$2"; then
		judge_program
	fi
}

# judge_generated INPUT_FILE ANSWER_FILE: such a case is not shown to the verifier.
judge_generated() {
	if open_case "$1" "$2" && "${problem_method}_prepare"; then
		judge_program
	fi
}

# judge_faulty FAULT [INPUT_FILE]: people type an input to see what happens, so a lone one is still run.
judge_faulty() {
	local outcome=''
	forget_evidence
	if [ -n "$2" ] && load_case "$2" ''; then
		mark_as_loaded
		judge_run_alone "${build_command[@]}"
		is_accepted || outcome="; the program got $verdict: $verdict_reason"
	fi
	set_verdict BAD "$1$outcome"
}

# prepare_stored_case INPUT_FILE ANSWER_FILE: loads the case, and fails if it is BAD.
prepare_stored_case() {
	open_case "$1" "$2" && verify_case && "${problem_method}_prepare"
}

# open_case INPUT_FILE ANSWER_FILE: a case is BAD until it has earned another verdict.
open_case() {
	"${problem_method}_prove" "$1" "$2"
	forget_evidence
	set_verdict BAD
	load_case "$1" "$2" || return
	mark_as_loaded
}

# Fails, and makes the case BAD, if the problem's verifier rejects it.
verify_case() {
	if [[ $judged_verified == *$'\n'"$case_stored_input"$'\n'* ]] || ! has_verifier; then
		return 0
	fi
	load_answer clean || return
	ask_helper "${helper_verifier[@]}" "$case_input" "$case_answer"
	read_testlib_reply verifier
	if ! is_accepted; then
		set_verdict BAD "${verdict_reason:-no judge could send it}"
		return 1
	fi
	judged_verified=$judged_verified$case_stored_input$'\n'
}

judge_program() {
	"${problem_method}_judge" "${build_command[@]}"
	judged_outcome=$verdict${verdict_reason:+: $verdict_reason}
	if is_accepted; then
		add_caveats
	fi
}

# They replace what a checker had to say of a right answer.
add_caveats() {
	set_verdict AC
	if [ -n "$build_caveat" ]; then
		add_reason "but $build_caveat"
	fi
	if [ -s "$run_errors" ]; then
		add_reason "but it wrote to stderr, which some judges refuse"
	fi
}

# Whether the method can judge an output that comes from elsewhere, such as the reference's.
can_compare_outputs() {
	is_function "${problem_method}_compare"
}

# compare_output FILE: on the case that was prepared last.
compare_output() {
	"${problem_method}_compare" "$1"
}
