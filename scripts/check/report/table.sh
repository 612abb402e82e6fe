# Prints the table of attempts, for the terminal and as CSV.
# Takes: attempts_are_class, option_csv, tally_columns, tally_rows.
# shellcheck shell=bash

# The width of each column of the table, and the width that `find_width` found last.
table_widths=() table_width=0

# A file that cannot be written should not cost a whole run to find.
prepare_csv() {
	if find_language "$option_csv"; then
		misuse "--csv would overwrite what looks like a source: '$option_csv'"
	fi
	{ : >>"$option_csv"; } 2>/dev/null || misuse "cannot write '$option_csv'"
}

report_table() {
	if [ -n "$attempts_are_class" ]; then
		print_table "${tally_columns[@]}" "${tally_rows[@]}"
	fi
	if [ -n "$option_csv" ]; then
		print_csv "${tally_columns[@]}" "${tally_rows[@]}" >"$option_csv" || misuse "cannot write '$option_csv'"
	fi
}

# The later bytes of a UTF-8 character take no room.
find_width() {
	local first_bytes=${1//[$'\200'-$'\277']/}
	table_width=${#first_bytes}
}

# print_table WORD...
print_table() {
	local columns=${#tally_columns[@]} column=0 word
	for word; do
		find_width "$word"
		if [ "$table_width" -ge "${table_widths[column]:-0}" ]; then
			table_widths[column]=$table_width
		fi
		column=$(((column + 1) % columns))
	done
	say ''
	while [ $# -gt 0 ]; do
		print_row "${@:1:columns}"
		shift "$columns"
	done
}

# print_row ATTEMPT PASSED CASES VERDICT FAILING_CASE SLOWEST
print_row() {
	local column=0 word cells=() cell end spaces_at_end
	for word; do
		find_width "$word"
		printf -v cell '%s%*s' "$word" $((table_widths[column] - table_width + 2)) ''
		cells+=("$cell")
		column=$((column + 1))
	done
	end=${cells[3]#"$4"}${cells[4]}${cells[5]}
	spaces_at_end=${end##*[! ]}
	say_verdict "${cells[0]}${cells[1]}${cells[2]}" "$4" "${end%"$spaces_at_end"}"
}

# print_csv WORD...
print_csv() {
	local column=0 word end
	for word; do
		# A spreadsheet would run such a name as a formula, quoted or not.
		if [[ $word == [=+@-]* || $word == [[:space:]]* ]]; then
			word=\'$word
		fi
		if [[ $word == *[!A-Za-z0-9\ _./-]* ]]; then
			word=\"${word//\"/\"\"}\"
		fi
		column=$(((column + 1) % ${#tally_columns[@]}))
		if [ "$column" -eq 0 ]; then
			end=$'\n'
		else
			end=,
		fi
		printf '%s%s' "$word" "$end" || return
	done
}
