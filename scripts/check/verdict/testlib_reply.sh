# Gives the verdict of a helper that follows testlib's convention: it exits with 0 for right, 1 for wrong, 2 for a
# presentation error and 7 for a score. A score counts as AC until it has been weighed.
# Takes: helper_errors, helper_reply, helper_status, helper_was_stopped, reply_message, text_words.
# shellcheck shell=bash

# read_testlib_reply ROLE
read_testlib_reply() {
	read_first_line
	set_score ''
	if [ -n "$helper_was_stopped" ]; then
		blame_helper "$1" "$(describe_helper_status)"
	elif find_line 'partially correct' "$helper_errors" "$helper_reply"; then
		# testlib's _pc(N) exits with N, which may be 0, so only its words tell.
		set_verdict WA "$reply_message"
	else
		read_testlib_status "$1"
	fi
}

# read_testlib_status ROLE
read_testlib_status() {
	local kattis="Kattis's convention: here 0 is right, and 1 is wrong, unless it is in a folder named output_validator"
	case $helper_status in
	0) set_verdict AC "$reply_message" ;;
	1 | 2)
		# Some languages exit with these when they crash, and many programs do when they cannot take their arguments.
		if find_exception || find_line '[Uu][Ss][Aa][Gg][Ee]:' "$helper_errors"; then
			blame_helper "$1" "$reply_message"
		else
			set_verdict WA "$reply_message"
		fi
		;;
	7) read_points "$1" ;;
	42 | 43) blame_helper "$1" "exit status $helper_status is $kattis" ;;
	*) blame_helper "$1" "${reply_message:-$(describe_helper_status)}" ;;
	esac
}

# read_points ROLE: the message is such as `points 3.5 nearly`.
read_points() {
	find_line 'points ' "$helper_errors" "$helper_reply"
	split_words "${reply_message%$'\r'}"
	if [[ ${text_words[0]:-} == points && $1 != verifier ]] && is_decimal "${text_words[1]:-}"; then
		set_score "${text_words[1]}"
		set_verdict AC "${text_words[*]:2}"
	else
		blame_helper "$1" "exit status 7 is testlib's for a checker's score, as in 'points 3.5': $reply_message"
	fi
}
