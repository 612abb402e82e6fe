# Prints the table of attempts, for the terminal and as CSV.
# Takes: attempts_are_class, option_csv, tally_columns, tally_rows.
# shellcheck shell=bash

# A file that cannot be written should not cost a whole run to find.
prepare_csv() {
	! find_language "${option_csv##*/}" || misuse "--csv would overwrite what looks like a source: '$option_csv'"
	{ : >>"$option_csv"; } 2>/dev/null || misuse "cannot write '$option_csv'"
}

report_table() {
	[ -z "$attempts_are_class" ] || print_table "${tally_columns[@]}" "${tally_rows[@]}"
	[ -z "$option_csv" ] || print_csv "${tally_columns[@]}" "${tally_rows[@]}" >"$option_csv" || misuse "cannot write '$option_csv'"
}

# print_table WORD...
print_table() {
	local widths=(0 0 0 0 0 0) column=0 word letters line=''
	for word; do
		# The later bytes of a UTF-8 character take no room.
		letters=${word//[$'\200'-$'\277']/}
		[ ${#letters} -le "${widths[column]}" ] || widths[column]=${#letters}
		column=$(((column + 1) % 6))
	done
	say ''
	for word; do
		letters=${word//[$'\200'-$'\277']/}
		printf -v line '%s%s%*s' "$line" "$word" $((widths[column] - ${#letters} + 2)) ''
		column=$(((column + 1) % 6))
		[ "$column" -gt 0 ] || { say "${line%"${line##*[! ]}"}" && line=''; }
	done
}

# print_csv WORD...
print_csv() {
	local column=0 word end
	for word; do
		# A spreadsheet would run such a name as a formula, quoted or not.
		case $word in [=+@-]* | [[:space:]]*) word=\'$word ;; esac
		case $word in *[!A-Za-z0-9\ _./-]*) word=\"${word//\"/\"\"}\" ;; esac
		column=$(((column + 1) % 6)) end=,
		[ "$column" -gt 0 ] || end=$'\n'
		printf '%s%s' "$word" "$end" || return
	done
}
