# Decides the verdict of an interactive case, from how the attempt and its interactor ended.
# Takes: build_language, build_stop_kib, build_stop_ms, compare_verdict, compare_why, failure_detail, failure_verdict,
#        helper_allowed_seconds, helper_errors, helper_folder, helper_interactor, loaded_answer, loaded_has_answer,
#        loaded_input, pipes_interactor_was_first, problem_*, ruling_message, ruling_verdict, run_output, score_found,
#        text_bytes.
# Gives: interactive_*, for the last conversation.
# shellcheck shell=bash

interactive_verdict='' interactive_detail=''
# All that the interactor had to say, and whether its result file was judged, as $run_output.
interactive_message='' interactive_has_compared=''
# The last interactor that has shown that it can reject a program.
interactive_proven=''

# decide VERDICT [DETAIL]
decide() {
	interactive_verdict=$1 interactive_detail=${2:-}
}

# converse plainly|recorded COMMAND...: judges the command as the attempt, on the loaded case.
converse() {
	local has_failed=''
	start_case_interactor "$1"
	run_on_pipes "$build_stop_ms" "$build_stop_kib" "${@:2}"
	if has_failed_run 0; then
		has_failed=yes
		let_interactor_catch_up
		# The verdict no longer depends on the interactor, so it gets only a moment to write its message.
		release_pipes 1
	else
		release_pipes "$helper_allowed_seconds"
	fi
	read_interactor_ruling

	interactive_has_compared=''
	if [[ -n $pipes_interactor_was_first && $ruling_verdict != AC ]]; then
		decide "$ruling_verdict" "$ruling_message"
	elif [ -n "$has_failed" ]; then
		decide "$failure_verdict" "$failure_detail$(describe_deadlock)"
	elif [ "$ruling_verdict" != AC ]; then
		decide "$ruling_verdict" "$ruling_message"
	elif [ -n "$problem_has_icpc_interactor" ]; then
		weigh_interactor_score
	else
		judge_result_file
	fi
}

# start_case_interactor plainly|recorded
start_case_interactor() {
	if [ -n "$problem_has_icpc_interactor" ]; then
		start_interactor "$1" 42 "${helper_interactor[@]}" "$loaded_input" "$loaded_answer" "$helper_folder/" \
			${problem_validator_flags[@]+"${problem_validator_flags[@]}"}
	else
		empty "$work/result"
		start_interactor "$1" 0 "${helper_interactor[@]}" "$loaded_input" "$work/result" "$loaded_answer"
	fi
}

read_interactor_ruling() {
	local file
	if [ -n "$problem_has_icpc_interactor" ]; then
		read_icpc_ruling
	else
		read_testlib_ruling
	fi
	blame_helper interactor
	interactive_message=''
	for file in "$helper_folder"/{teammessage,judgemessage,judgeerror}.txt "$helper_errors"; do
		read_text "$file"
		interactive_message=$interactive_message$text_bytes
	done
}

# Prints the likely cause if the attempt was stopped while both sides waited.
describe_deadlock() {
	if [[ $failure_verdict != TLE || -n $pipes_interactor_was_first ]] || ! has_waited_too_long; then
		return
	fi
	printf '; both sides were waiting, and the usual cause is output that was not flushed: '
	if is_function "flush_$build_language"; then
		"flush_$build_language"
	else
		echo "flush it after each line"
	fi
}

# The interactor cannot be run on the answer file, so nothing says what the full score is.
weigh_interactor_score() {
	weigh_multiplier
	if has_accepted_with_score; then
		lack_full_score "$score_found" "the problem is interactive"
	fi
	if [ "$ruling_verdict" = AC ]; then
		decide AC
	else
		decide "$ruling_verdict" "$ruling_message"
	fi
}

# An interactor of testlib's kind may leave part of the judging to a checker.
judge_result_file() {
	if [ -n "$problem_checker" ] || is_result_to_compare; then
		rewrite "$work/result" "$run_output" cat
		compare_result
		interactive_has_compared=yes
		decide "$compare_verdict" "$compare_why"
	elif [ -s "$work/result" ]; then
		decide BAD "the interactor wrote a result file, but the case has no answer to compare it with: add one, or a checker"
	else
		decide AC
	fi
}

# A package's stock checker judges even an empty result.
is_result_to_compare() {
	[ -n "$loaded_has_answer" ] || return
	[[ -s $work/result || -n $problem_stock_checker ]]
}

# require_strict_interactor INPUT_FILE ANSWER_FILE: together, it and the checker must be able to reject a program.
require_strict_interactor() {
	if [ "$problem_interactor" = "$interactive_proven" ] || ! load_case "$1" "$2"; then
		return
	fi
	if ! holds_on_some_case rejects_nonsense "$1"; then
		misuse "the interactor $(as_typed "$problem_interactor") accepts a program that only prints nonsense, so it cannot reject one: $(describe_rejection)"
	fi
	interactive_proven=$problem_interactor
}

rejects_nonsense() {
	converse plainly "$BASH" -c 'echo "this is not the answer"'
	[ "$interactive_verdict" != AC ]
}

describe_rejection() {
	if [ -n "$problem_has_icpc_interactor" ]; then
		echo "it must exit 43 for that"
	else
		echo "it must exit 1 for that, or write a result file that is then found wrong"
	fi
}
