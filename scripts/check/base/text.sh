# Reads and cleans text files as people save them. A small, clean file starts no process.
# Gives: text_bytes, text_size and text_words, from the last `read_text`, `measure` and `split_words`.
# shellcheck shell=bash

text_bytes='' text_size=0 text_words=() text_mark=$'\357\273\277'
# A file of this size is too slow to read in bash.
text_large=65536

is_readable() {
	[[ -f $1 && -r $1 ]]
}

# Sets `text_bytes` to a file's contents. It fails, with only their start, if the file is large or has
# a NUL byte, which bash cannot hold.
read_text() {
	text_bytes=''
	is_readable "$1" || return
	# `read` fails when it reaches the end of the file, and here that is success.
	if IFS= read -r -d '' -n "$text_large" text_bytes; then
		return 1
	fi <"$1"
}

# Whether the last `read_text` stopped because the file is large.
was_large() {
	[ ${#text_bytes} -eq "$text_large" ]
}

# Sets `text_size` to a file's size in bytes.
measure() {
	if read_text "$1"; then
		text_size=${#text_bytes}
	else
		text_size=$(wc -c <"$1") || break_off "wc failed"
		text_size=$((text_size))
	fi
}

# Whether a file has no NUL byte.
is_text() {
	local nuls
	if read_text "$1"; then
		return 0
	fi
	was_large || return
	nuls=$(tr -cd '\000' <"$1" | wc -c) || break_off "tr or wc failed"
	[ $((nuls)) -eq 0 ]
}

# Whether a file holds nothing but white space.
is_blank() {
	read_text "$1" || return
	text_bytes=${text_bytes#"$text_mark"}
	[[ ${text_bytes%$'\032'} != *[![:space:]]* ]]
}

# has_line FILE GREP_ARGUMENT...: whether a line matches. The count tells "no" from a grep that failed.
has_line() {
	case $(grep -c "${@:2}" <"$1") in
	'') break_off "grep failed" ;;
	0) return 1 ;;
	esac
}

# rewrite FILE NEW_FILE FILTER...
rewrite() {
	empty "$2"
	"${@:3}" <"$1" >>"$2" || break_off "a tool failed while it copied a text, or the disk is full"
	require_room
}

# An awk function that drops a run of bytes from a text's end. `other` matches any byte that is to stay.
# It goes back in steps that double, because sub(/ +$/, "") takes quadratic time on a long gap.
text_without_end='
	function without_end(text, other,    size, step) {
		size = length(text)
		for (step = 1; step >= 1; ) {
			if (step <= size && substr(text, size - step + 1, step) !~ other) { size -= step; step *= 2 }
			else step = int(step / 2)
		}
		return substr(text, 1, size)
	}'

# Drops a byte-order mark and a DOS end-of-file byte, and ends every line in LF.
as_unix_text() {
	awk -v mark="$text_mark" "$text_without_end"'
		NR == 1 && index($0, mark) == 1 { $0 = substr($0, 4) }
		sub(/\032$/, "") && $0 == "" { next }
		index($0, "\r") { $0 = without_end($0, "[^\r]"); gsub(/\r/, "\n") }
		{ print }'
}

# Drops the white space at the end of each line and of the text, and ends the last line.
trimmed() {
	awk "$text_without_end"'
		/[ \t\r]$/ { $0 = without_end($0, "[^ \t\r]") }
		$0 == "" { blank_lines++; next }
		{ for (; blank_lines > 0; blank_lines--) print ""; print }'
}

# An expected file as if it had been saved clean.
as_clean_answer() {
	as_unix_text | trimmed
}

# is_same FILE FILE
is_same() {
	local first
	if read_text "$1"; then
		first=$text_bytes
		read_text "$2" && [ "$text_bytes" = "$first" ]
	else
		cmp -s "$1" "$2"
		case $? in
		0) return 0 ;;
		1) return 1 ;;
		*) break_off "cmp failed" ;;
		esac
	fi
}

# Sets `text_words` to the words of a text. Unlike `read -a <<<`, it needs no temporary file.
split_words() {
	set -f
	# shellcheck disable=SC2206 # The splitting is wanted, and globbing is off.
	text_words=($1)
	set +f
}

# The same, for a text whose words may hold spaces.
split_at_tabs() {
	local IFS=$'\t'
	split_words "$1"
}
