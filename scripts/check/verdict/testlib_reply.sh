# Gives the verdict of a helper that follows testlib's convention: it exits with 0 for right, 1 for wrong and 2 for a
# presentation error.
# Takes: helper_errors, helper_reply, helper_status, helper_was_stopped, reply_message.
# shellcheck shell=bash

# read_testlib_reply ROLE
read_testlib_reply() {
	read_first_line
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
	7) blame_helper "$1" "exit status 7 is testlib's for a score, and such scores are not judged: $reply_message" ;;
	42 | 43) blame_helper "$1" "exit status $helper_status is $kattis" ;;
	*) blame_helper "$1" "${reply_message:-$(describe_helper_status)}" ;;
	esac
}
