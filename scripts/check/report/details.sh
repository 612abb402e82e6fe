# Shows what goes with a verdict: the case's files, and what the program and its interactor had to say.
# Takes: build_compiled, build_source_name, case_answer, case_input, case_stored_answer, case_stored_input,
#        conversation_message, evidence_*, judged_outcome, keeper_bytes, option_verbose, run_errors, run_output,
#        second_outcome, text_size, verdict, verdict_reason.
# shellcheck shell=bash

# show_case INPUT_LINES: what the program was given, and what it had to say.
show_case() {
	[ -n "$evidence_is_loaded" ] || return 0
	show_stderr
	show_input "$1"
	if [ -z "$evidence_has_run" ]; then
		show_expected 20
	elif [ -n "$evidence_is_conversation" ]; then
		show_interactor_result
	elif is_lone_input; then
		show output "$run_output" 200
	elif [ -z "$evidence_output" ]; then
		show_output_so_far
	elif [[ $verdict == WA && $evidence_view == whole ]]; then
		show output "$run_output" 200
	elif [ -n "$option_verbose" ]; then
		show output "$run_output"
	fi
}

# show_input LINES
show_input() {
	show input "$case_input" "$1" "$case_stored_input"
}

# show_expected LINES
show_expected() {
	show expected "$case_answer" "$1" "$case_stored_answer"
}

show_interactor_result() {
	if [ -n "$evidence_output" ]; then
		show "the interactor's result" "$evidence_output"
	fi
	show_interactor_message
}

# For the conversation that was just replayed. After TLE that run is cut short, so its end means nothing.
show_replay() {
	show_conversation
	if [[ $verdict != TLE && $second_outcome != "$judged_outcome" ]]; then
		say "    the second run ended differently, with $second_outcome"
	fi
}

# A message of one line is on the verdict's line already.
show_interactor_message() {
	if [[ $verdict_reason != *"${conversation_message%$'\n'}"* ]]; then
		empty "$work/message"
		printf %s "$conversation_message" >>"$work/message" || lack_room
		say "    the interactor's message:"
		show_errors "$work/message" '' ''
	fi
}

show_output_so_far() {
	if [ -s "$run_output" ]; then
		show "output so far" "$run_output"
	fi
}

show_stderr() {
	if [[ -n $evidence_has_run && -s $run_errors ]]; then
		say "    stderr:"
		show_errors "$run_errors" "$build_compiled" "$build_source_name"
	fi
}

# show_errors FILE COMPILED_FILE NAME: a crash is explained at the start of stderr, or at its end if debug
# output came first.
show_errors() {
	local lines at_least=''
	lines=$(count_lines <"$1")
	if ! is_number "$lines" || [ "$lines" -le 20 ]; then
		with_name "$2" "$3" <"$1" | indented 20 200 '$'
		return
	fi
	measure "$1"
	if [ "$text_size" -gt "$keeper_bytes" ]; then
		at_least='at least '
	fi
	head -n 10 "$1" | with_name "$2" "$3" | indented 10 200 '$'
	say "      ($at_least$(describe_left_out $((lines - 20))))"
	tail -n 10 "$1" | with_name "$2" "$3" | indented 10 200 '$'
} 2>/dev/null
