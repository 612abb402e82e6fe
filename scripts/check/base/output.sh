# Prints messages, and ends the run. Text from a file or an argument passes through `escape`.
# Takes: terminal_painted.
# Gives: output_is_leaving, which tells an intended exit from a crash of the harness.
# shellcheck shell=bash

output_notes=$'\n' output_is_leaving=''
# Many functions silence stderr, so a copy is kept for the message of a run that breaks off.
exec 9>&2

# leave STATUS: every intended exit goes through this function.
leave() {
	output_is_leaving=yes
	exit "$1"
}

# break_off WHY: the harness itself cannot go on, so no verdict would be safe. Call it from the main
# shell. In a subshell or a pipe, return a failing status for the main shell to check.
break_off() {
	clear_progress
	printf '%s: the run broke off: %s\n' "${0##*/}" "$1" >&9
	leave 2
}

# must COMMAND...: breaks off if the command fails.
must() {
	"$@" || break_off "$1 failed"
}

# escape [LINE_END] [WIDTH]: spells out control bytes and a byte-order mark, and leaves other text
# as it is. A line past the width ends in dots.
# It goes through od, because no other POSIX tool is sure to pass a NUL byte.
escape() {
	od -An -v -tu1 | awk -v line_end="${1:-}" -v width="${2:-0}" '
		BEGIN { split("a b t n v f r", letters) }
		function flush() {
			gsub("\357\273\277", "\\uFEFF", line)
			print line (width && column > width ? "..." : line_end)
			line = ""; column = 0
		}
		{
			for (field = 1; field <= NF; field++) {
				byte = $field + 0
				# UTF-8 writes the control characters 128 to 159 as 194 and then their own number.
				is_wide_control = before == 194 && byte >= 128 && byte < 160
				before = byte
				if (byte == 10) { flush(); continue }
				# The later bytes of a character take no column.
				if (byte < 128 || byte >= 192) column++
				if (width && column > width) continue
				if (is_wide_control) line = substr(line, 1, length(line) - 1) sprintf("\\302\\%03o", byte)
				else if (byte >= 7 && byte <= 13) line = line "\\" letters[byte - 6]
				else if (byte < 32 || byte == 127) line = line sprintf("\\%03o", byte)
				else line = line sprintf("%c", byte)
			}
		}
		END { if (line != "") flush() }'
}

say() {
	say_painted "$1" '' '' ''
}

# say_painted START COLOUR WORD END: prints one line of three parts, of which the second is our own text and may get a
# colour. Most lines need no escaping, and so no process. A closed pipe ends the run quietly.
say_painted() {
	local start=$1 end=$4
	if [[ $start$end == *[[:cntrl:]]* || $start$end == *$'\302'* ]]; then
		start=$(escape_line "$start") || break_off "od or awk failed"
		end=$(escape_line "$end") || break_off "od or awk failed"
	fi
	paint "$2" "$3"
	clear_progress
	if printf '%s\n' "$start$terminal_painted$end" 2>/dev/null; then
		return 0
	elif [[ -p /dev/stdout || -S /dev/stdout ]]; then
		leave 141
	else
		break_off "cannot write the report"
	fi
}

escape_line() {
	[ -z "$1" ] || printf '%s\n' "${1//$'\n'/\\n}" | escape
}

# Says a thing once, however many cases it holds for.
note() {
	if [[ $output_notes != *$'\n'"$1"$'\n'* ]]; then
		output_notes=$output_notes$1$'\n'
		say "note: $1" >&2
	fi
}

misuse() {
	say "${0##*/}: $1" >&2
	leave 2
}

# Prints a word so that a shell reads it back unchanged.
quoted() {
	case $1 in
	*[[:cntrl:]\']*) printf '%q' "$1" ;;
	'' | *[!A-Za-z0-9_.,/=-]*) printf "'%s'" "$1" ;;
	*) printf '%s' "$1" ;;
	esac
}

# Prints a full path as the user would type it.
as_typed() {
	case $1 in
	"$PWD") echo . ;;
	*) printf '%s\n' "${1#"$PWD/"}" ;;
	esac
}

# counted NUMBER NOUN: prints them as `1 input` or `2 inputs`.
counted() {
	if [ "$1" -eq 1 ]; then
		echo "1 $2"
	else
		echo "$1 ${2}s"
	fi
}

# listed WORD...: prints them as `a, b and c`. Of a long list, it prints the start and says how many more there are.
listed() {
	local most=5 start
	if [ $# -gt "$most" ]; then
		set -- "${@:1:most}" "$(($# - most)) more"
	fi
	if [ $# -gt 1 ]; then
		printf -v start '%s, ' "${@:1:$#-1}"
		printf '%s and ' "${start%, }"
	fi
	printf '%s\n' "${!#}"
}
