# Gives the verdict of a conversation, from how the attempt and its interactor ended.
# Takes: build_language, build_stop_kib, build_stop_ms, helper_allowed_seconds, helper_errors, helper_folder,
#        pipes_interactor_was_first, text_bytes, verdict, verdict_reason.
# Gives: conversation_message, which is all that the last interactor had to say.
# shellcheck shell=bash

conversation_message=''

# converse READ_REPLY COMMAND...: runs the command against the interactor that was just started. The function
# READ_REPLY gives the interactor's verdict.
converse() {
	local attempt_verdict attempt_reason
	run_on_pipes "$build_stop_ms" "$build_stop_kib" "${@:2}"
	mark_as_conversation
	judge_run 0
	attempt_verdict=$verdict attempt_reason=$verdict_reason
	if is_accepted; then
		release_pipes "$helper_allowed_seconds"
	else
		let_interactor_catch_up
		# The verdict no longer depends on the interactor, so it gets only a moment to write its message.
		release_pipes 1
	fi
	"$1" interactor
	read_whole_message
	if [ "$attempt_verdict" != AC ] && ! has_interactor_objected_first; then
		set_verdict "$attempt_verdict" "$attempt_reason"
		explain_deadlock
	fi
}

has_interactor_objected_first() {
	[ -n "$pipes_interactor_was_first" ] && ! is_accepted
}

read_whole_message() {
	local file
	conversation_message=''
	for file in "$helper_folder"/{teammessage,judgemessage,judgeerror}.txt "$helper_errors"; do
		read_text "$file"
		conversation_message=$conversation_message$text_bytes
	done
}

# If the attempt was stopped while both sides waited, that is all that the user needs to know. What the interactor has
# said since is only about an end that it did not expect.
explain_deadlock() {
	if [[ $verdict == TLE && -z $pipes_interactor_was_first ]] && has_only_waited; then
		set_verdict TLE "both sides were waiting, probably for output that was not flushed: $(describe_flush)"
		mark_as_deadlock
		conversation_message=''
	fi
}

describe_flush() {
	if is_function "flush_$build_language"; then
		"flush_$build_language"
	else
		echo "flush it after each line"
	fi
}
