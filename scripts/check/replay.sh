# Shows the conversation of an interactive case. That takes a second run, which a report may not start by itself.
# Takes: evidence_is_conversation.
# shellcheck shell=bash

replay_and_show() {
	if [ -n "$evidence_is_conversation" ]; then
		replay_conversation
		show_replay
	fi
}
