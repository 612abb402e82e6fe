# Reads what the helper that ended last had to say. testlib_reply.sh and validator_reply.sh make a verdict of it.
# Takes: helper_errors, helper_reply, language_exception, text_bytes.
# Gives: reply_message.
# shellcheck shell=bash

reply_message='' reply_longest_message=300

# set_message TEXT: a long one is cut, and ends in dots.
set_message() {
	reply_message=$1
	if [ ${#1} -gt "$reply_longest_message" ]; then
		reply_message=${1:0:reply_longest_message}...
	fi
}

# The message is the helper's first line, on standard output or else on stderr.
read_first_line() {
	local line=''
	if ! read -r line <"$helper_reply" && [ -z "$line" ]; then
		read -r line <"$helper_errors"
	fi
	set_message "${line%$'\r'}"
}

# find_line PATTERN FILE...: takes the first line that starts with that pattern for the message.
find_line() {
	local file line
	for file in "${@:2}"; do
		# Most helpers say little, and so this starts no process.
		if read_text "$file" && ! [[ $text_bytes =~ $1 ]]; then
			continue
		fi
		line=$(PATTERN="^$1" awk '$0 ~ ENVIRON["PATTERN"] { print; exit }' "$file") || break_off "awk failed"
		if [ -n "$line" ]; then
			set_message "$line"
			return 0
		fi
	done
	return 1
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
	set_message "$line"
}

# blame_helper ROLE WHY
blame_helper() {
	set_verdict BAD "the $1 failed: $2"
}
