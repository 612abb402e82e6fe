# Reads the ruling of the helper that ended last: a checker, a validator or a verifier.
# Takes: helper_errors, helper_folder, helper_status, helper_was_stopped, language_exception, text_bytes, text_words.
# Gives: ruling_verdict, which is AC, WA, or BAD if the helper broke, and ruling_message.
# shellcheck shell=bash

ruling_verdict='' ruling_message=''
ruling_longest_message=300

# rule VERDICT MESSAGE
rule() {
	ruling_verdict=$1 ruling_message=$2
}

# take_message TEXT: a long one is cut, and ends in dots.
take_message() {
	ruling_message=$1
	if [ ${#1} -gt "$ruling_longest_message" ]; then
		ruling_message=${1:0:ruling_longest_message}...
	fi
}

# The message is the helper's first line, on standard output or else on stderr. It has no verdict yet.
read_first_line() {
	local line=''
	if ! read -r line <"$work/why" && [ -z "$line" ]; then
		read -r line <"$helper_errors"
	fi
	ruling_verdict=BAD
	take_message "${line%$'\r'}"
}

# testlib exits with 0 for right, 1 for wrong and 2 for a presentation error.
read_testlib_ruling() {
	read_first_line
	if [ -n "$helper_was_stopped" ]; then
		rule BAD "$(describe_helper_status)"
	elif find_partial_score; then
		ruling_verdict=WA
	else
		read_testlib_status
	fi
}

read_testlib_status() {
	local kattis="Kattis's convention: here 0 is right, and 1 is wrong, unless it is in a folder named output_validator"
	case $helper_status in
	0) ruling_verdict=AC ;;
	1 | 2)
		# Some languages exit with these when they crash.
		if ! find_exception; then
			ruling_verdict=WA
		fi
		;;
	7) rule BAD "exit status 7 is testlib's for a score, and such scores are not judged: $ruling_message" ;;
	42 | 43) rule BAD "exit status $helper_status is $kattis" ;;
	*) rule BAD "${ruling_message:-$(describe_helper_status)}" ;;
	esac
}

# testlib's _pc(N) exits with N, which may be 0, so only its words tell. They become the message.
find_partial_score() {
	local file line
	for file in "$helper_errors" "$work/why"; do
		# Most checkers say little, and so this starts no process.
		if read_text "$file" && [[ $text_bytes != *'partially correct'* ]]; then
			continue
		fi
		line=$(awk '/^partially correct/ { print; exit }' "$file") || break_off "awk failed"
		if [ -n "$line" ]; then
			take_message "$line"
			return 0
		fi
	done
	return 1
}

# The validator of an ICPC package exits with 42 for right and 43 for wrong, and says why in its folder.
read_icpc_ruling() {
	read_first_line
	read_feedback teammessage.txt
	read_feedback judgemessage.txt
	if [ "$helper_status" -eq 42 ]; then
		ruling_verdict=AC
	elif [ "$helper_status" -eq 43 ]; then
		ruling_verdict=WA
	elif read_feedback judgeerror.txt || ! find_exception; then
		rule BAD "$(describe_helper_status), but a validator must exit 42 or 43${ruling_message:+: $ruling_message}"
	fi
}

# read_feedback NAME: takes the words of that file for the message, or fails if it has none.
read_feedback() {
	read_text "$helper_folder/$1"
	split_words "${text_bytes:0:4*ruling_longest_message}"
	[ ${#text_words[@]} -gt 0 ] || return
	take_message "${text_words[*]}"
}

# Whether the helper died of an exception. If so, the message is the line that names it. That is the first one
# from the sign on that is no heading and is not indented, but Node.js has it elsewhere, as a kind of Error.
find_exception() {
	local line
	[ -s "$helper_errors" ] || return
	line=$(PATTERN=$language_exception awk '
		$0 ~ ENVIRON["PATTERN"] { has_begun = 1 }
		first == "" && has_begun && /^[^ \t]/ && !/:$/ { first = $0 }
		error == "" && /^[A-Za-z]*Error/ { error = $0 }
		END { print (first ~ /js( v[0-9.]*|:[0-9]*)$/ && error != "" ? error : first) }' "$helper_errors"
	) || break_off "awk failed"
	[ -n "$line" ] || return
	take_message "$line"
}
