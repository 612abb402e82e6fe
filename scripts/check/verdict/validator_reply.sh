# Calls the validator of an ICPC package, which may be a checker or an interactor, and gives its verdict. It exits with
# 42 for right and 43 for wrong, and says why in its folder.
# Takes: case_answer, case_input, helper_folder, helper_status, problem_validator_flags, reply_longest_message,
#        reply_message, text_bytes, text_words.
# shellcheck shell=bash

# with_validator_arguments COMMAND...: adds them to the command. The folder in which a validator runs is also that for
# its feedback.
with_validator_arguments() {
	"$@" "$case_input" "$case_answer" "$helper_folder/" ${problem_validator_flags[@]+"${problem_validator_flags[@]}"}
}

# read_validator_reply ROLE
read_validator_reply() {
	read_first_line
	read_feedback teammessage.txt
	read_feedback judgemessage.txt
	if [ "$helper_status" -eq 42 ]; then
		set_verdict AC "$reply_message"
	elif [ "$helper_status" -eq 43 ]; then
		set_verdict WA "$reply_message"
	elif ! read_feedback judgeerror.txt && find_exception; then
		blame_helper "$1" "$reply_message"
	else
		blame_helper "$1" "$(describe_helper_status), but a validator must exit 42 or 43${reply_message:+: $reply_message}"
	fi
}

# read_feedback NAME: takes the words of that file for the message, or fails if it has none.
read_feedback() {
	read_text "$helper_folder/$1"
	split_words "${text_bytes:0:4*reply_longest_message}"
	[ ${#text_words[@]} -gt 0 ] || return
	set_message "${text_words[*]}"
}
