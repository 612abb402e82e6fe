# The method of an interactor of testlib's kind, which is called with INPUT RESULT_FILE ANSWER. It may leave part of
# the judging to whatever compares its result file.
# Takes: case_answer, case_has_answer, case_input, helper_folder, helper_interactor, problem_checker,
#        problem_comparison, problem_interactor, problem_stock_checker.
# shellcheck shell=bash

# Together, it and that comparison must be able to reject a program.
testlib_interactor_prove() {
	prove interactor "$problem_interactor" try_talker "it must exit 1, or write a result file that is then found wrong" "$@"
}

# The answer is for the interactor, and need not be anyone's output.
testlib_interactor_prepare() {
	load_answer ended
}

testlib_interactor_judge() {
	local result
	load_answer ended || return 0
	begin_helper
	result=$helper_folder.result
	empty "$result"
	start_interactor 0 "${helper_interactor[@]}" "$case_input" "$result" "$case_answer"
	converse read_testlib_reply "$@"
	weigh_interactor_score
	if is_accepted; then
		judge_result "$result"
	fi
}

# judge_result FILE
judge_result() {
	if [ -n "$problem_checker" ]; then
		# The checker has not seen the answer file, so even a copy of that has to be shown to it.
		mark_as_compared "$1" whole
		"ask_$problem_comparison" "$1"
		mark_as_judged "$1"
	elif is_result_to_compare "$1"; then
		vet_by_stock_checker && "${problem_comparison}_compare" "$1"
		mark_as_judged "$1"
	elif [ -s "$1" ]; then
		set_verdict BAD "the interactor wrote a result file, but the case has no answer to compare it with: add one, or a checker"
	else
		set_verdict AC
	fi
}

# is_result_to_compare FILE: a package's stock checker judges even an empty result.
is_result_to_compare() {
	[ -n "$case_has_answer" ] || return
	[[ -s $1 || -n $problem_stock_checker ]]
}
