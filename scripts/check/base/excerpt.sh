# Prints the start of a text, indented and escaped. Wherever it leaves something out, it says so.
# shellcheck shell=bash

# A line is cut after so many characters, and then ends in dots.
excerpt_width=120

# show HEADING FILE [LINES [ORIGINAL]]: a $ shows where each line ends. If the text is cut, the reader is sent to
# the original, which is a file of the user's.
show() {
	say "    $1:"
	print_excerpt "$2" "${3:-20}" "$excerpt_width" '$' "${4:-}"
}

# indented LINES WIDTH [LINE_END [ORIGINAL]]: the same for standard input, with no heading.
indented() {
	cat >"$work/shown"
	print_excerpt "$work/shown" "$1" "$2" "${3:-}" "${4:-}"
}

# print_excerpt FILE LINES WIDTH LINE_END ORIGINAL
print_excerpt() {
	local file=$1 lines=$2 width=$3 original=$5 left_out remark=''
	# The temporary folder will be gone when the report is read.
	if [[ $original == "$work"/* ]]; then
		original=''
	fi
	clear_progress
	# A character has at most four bytes, and one more than the width shows that a line is cut.
	head -n "$lines" "$file" | cut -b "1-$((4 * (width + 1)))" | escape "$4" "$width" | sed 's/^/      /'
	left_out=$(tail -n "+$((lines + 1))" "$file" | count_lines)
	if is_positive "$left_out"; then
		remark=$(describe_left_out "$left_out")
	elif [ -z "$original" ] || ! has_long_line "$file" "$width"; then
		return 0
	fi
	if [ -n "$original" ]; then
		remark="${remark:+$remark; }see $(as_typed "$original")"
	fi
	say "      ($remark)"
} 2>/dev/null

# The last line counts even if it has no end.
count_lines() {
	tr '\000' x | grep -c ''
}

# has_long_line FILE WIDTH
has_long_line() {
	[ "$(cut -b "$(($2 + 1))" <"$1" | tr -d '\n' | wc -c)" -gt 0 ]
}

describe_left_out() {
	if [ "$1" -eq 1 ]; then
		echo "1 line is left out"
	else
		echo "$1 lines are left out"
	fi
}
