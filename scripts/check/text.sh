# Text files as people save them. A small, clean one starts no process.
# Gives: text_bytes, for the last `read_text`.
# shellcheck shell=bash

text_bytes='' text_mark=$'\357\273\277'

is_readable() {
	[ -f "$1" ] && [ -r "$1" ]
}

# Sets `text_bytes` to a file's. Fails if it has 64 KiB or more, or a NUL, which bash cannot hold.
read_text() {
	text_bytes=''
	[ -r "$1" ] && ! IFS= read -r -d '' -n 65536 text_bytes <"$1"
}

# shellcheck disable=SC2094 # Both only read it.
is_text() {
	read_text "$1" || tr -d '\000' <"$1" | cmp -s - "$1"
}

# Drops a byte-order mark and a DOS end-of-file byte, and ends every line in LF.
as_unix_text() {
	awk -v mark="$text_mark" '
		NR == 1 && index($0, mark) == 1 { $0 = substr($0, 4) }
		sub(/\032$/, "") && $0 == "" { next }
		{ sub(/\r+$/, ""); gsub(/\r/, "\n"); print }'
}

# Drops the white space at the end of each line and of the text, and ends the last line.
trimmed() {
	awk '
		{ sub(/[ \t\r]+$/, "") }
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
	read_text "$1" || { cmp -s "$1" "$2" && return || return; }
	first=$text_bytes
	read_text "$2" && [ "$text_bytes" = "$first" ]
}
