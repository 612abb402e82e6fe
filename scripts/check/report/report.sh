# Prints the verdicts, with the inputs and outputs that go with them. It decides nothing.
# Takes: attempts_are_class, build_*, case_*, compare_actual, excerpt_width, explain_hint, interactive_detail,
#        interactive_message, interactive_verdict, loaded_*, option_*, problem_checker, problem_name, row_attempt,
#        run_*, tally_failed, tally_passed, text_size.
# Gives: report_cost, from the last `find_cost`.
# shellcheck shell=bash

report_cost=''

# report VERDICT NAME [DETAIL]
report() {
	local line
	printf -v line '%-3s %s%s' "$1" "$2" "${3:+: $3}"
	say "$line"
}

report_build() {
	if [ -n "$build_verdict" ]; then
		report "$build_verdict" "${problem_name:-${option_tests:-$row_attempt}}" "$build_detail"
	elif [ -n "$build_has_messages" ]; then
		say "compiler warnings:"
	fi
	if [ -n "$build_has_messages" ]; then
		show_compiler "$build_compiled" "$build_source_name"
	fi
	if [ -n "$build_caveat" ] && ! lists_each_pass; then
		say "it runs, but $build_caveat"
	fi
}

lists_each_pass() {
	[[ -z $attempts_are_class && -z $option_stress ]]
}

# report_case NAME [HOW_IT_DIFFERS]
report_case() {
	local name=$1 detail=$case_detail addition
	if [[ -n $option_times && -n $case_has_run ]]; then
		find_cost "$run_cpu_ms" "$run_kib"
		name="$name ($report_cost)"
	fi
	for addition in "${2:-}" "$explain_hint"; do
		if [ -n "$addition" ]; then
			detail=${detail:+$detail; }$addition
		fi
	done
	report "$case_verdict" "$name" "$detail"
}

# find_cost MILLISECONDS KIB: sets `report_cost`. It prints nothing, because that would take a process for each case.
find_cost() {
	report_cost="$1 ms"
	if [ "$2" -gt 0 ]; then
		report_cost="$report_cost, $(($2 / 1024)).$(($2 % 1024 * 10 / 1024)) MB"
	fi
}

# A checker may accept other answers, so how an answer differs from the expected one says nothing.
has_difference() {
	has_wrong_output && [ -z "$problem_checker" ] && ! is_lenient
}

# report_briefly NAME
report_briefly() {
	if has_difference && [ -z "$case_detail" ]; then
		report_case "$1" "$(first_difference | sed -n '1s/,.*//; 1s/$/ differs/p')"
	else
		report_case "$1"
	fi
}

# report_with_difference NAME
report_with_difference() {
	if ! has_difference; then
		report_case "$1"
		return
	fi
	report_case "$1" "expected (<) and actual (>) differ"
	if fits_a_diff "$loaded_expected" && fits_a_diff "$compare_actual"; then
		diff "$loaded_expected" "$compare_actual" | as_plain_diff | indented 20 "$excerpt_width" '$' "$loaded_original_answer"
	else
		first_difference | indented 3 120
	fi
} 2>/dev/null

# Whether a file is small, and each of its lines fits a screen.
fits_a_diff() {
	read_text "$1" && ! grep -q '.\{115\}' "$1"
}

# Busybox prints only unified diffs, so those are turned into the plain kind.
as_plain_diff() {
	sed -e '/^--- /d' -e '/^+++ /d' -e '/^ /d' -e '/^---$/b' -e 's/^-/< /' -e 's/^+/> /'
}

# The place where the files first differ, and that much of both lines as fits a screen.
first_difference() {
	EXPECTED=$loaded_expected ACTUAL=$compare_actual awk '
		function around(has_line, text) {
			if (has_line <= 0) return "(no such line)"
			return (from > 1 ? "..." : "") substr(text, from, 70) (length(text) >= from + 70 ? "..." : "$")
		}
		BEGIN {
			do {
				line++; wanted = found = ""
				has_wanted = (getline wanted <ENVIRON["EXPECTED"]); has_found = (getline found <ENVIRON["ACTUAL"])
			} while (has_wanted > 0 && has_found > 0 && wanted "" == found "")
			# A line may have megabytes, so the length that agrees is found by halving.
			same = 0; most = length(wanted)
			while (same < most) {
				middle = int((same + most + 1) / 2)
				if (substr(wanted, 1, middle) == substr(found, 1, middle)) same = middle; else most = middle - 1
			}
			from = same > 50 ? same - 30 : 1
			printf "line %d, column %d:\n< %s\n> %s\n", line, same + 1, around(has_wanted, wanted), around(has_found, found)
		}'
}

# show_case INPUT_LINES: what the program was given, and what it had to say.
show_case() {
	[ -n "$case_is_loaded" ] || return 0
	show_stderr
	show_input "$1"
	if [ -z "$case_has_run" ]; then
		show_expected 20
	elif is_interactive; then
		show_interaction
	elif is_lone_input; then
		show output "$run_output" 200
	elif [ -z "$case_was_compared" ]; then
		show_output_so_far
	elif [[ $case_verdict == WA && -n $problem_checker ]]; then
		show output "$run_output" 200
	elif [ -n "$option_verbose" ]; then
		show output "$run_output"
	fi
}

# show_input LINES
show_input() {
	show input "$loaded_input" "$1" "$loaded_original_input"
}

# show_expected LINES
show_expected() {
	show expected "$loaded_expected" "$1" "$loaded_original_answer"
}

# What the interactor had to say, and the conversation. That takes a second run, so nothing else of the first
# can be shown after it.
show_interaction() {
	local verdict=$interactive_verdict detail=$interactive_detail
	if [ -n "$case_was_compared" ]; then
		show "the interactor's result" "$run_output"
	fi
	show_interactor_message
	keeping_figures converse recorded "${build_command[@]}"
	show_conversation
	if [[ $interactive_verdict != "$verdict" || $interactive_detail != "$detail" ]]; then
		say "    the second run ended differently, with $interactive_verdict${interactive_detail:+: $interactive_detail}"
	fi
}

# A message of one line is on the verdict's line already.
show_interactor_message() {
	if [[ $case_detail != *"${interactive_message%$'\n'}"* ]]; then
		empty "$work/message"
		printf %s "$interactive_message" >>"$work/message" || lack_room
		say "    the interactor's message:"
		show_errors "$work/message" '' ''
	fi
}

show_output_so_far() {
	if [ -s "$run_output" ]; then
		show "output so far" "$run_output"
	fi
}

show_stderr() {
	if [[ -n $case_has_run && -s $run_errors ]]; then
		say "    stderr:"
		show_errors "$run_errors" "$build_compiled" "$build_source_name"
	fi
}

# show_errors FILE COMPILED_FILE NAME: a crash is explained at the start of stderr, or at its end if debug
# output came first.
show_errors() {
	local lines at_least=''
	lines=$(count_lines <"$1")
	if ! is_number "$lines" || [ "$lines" -le 20 ]; then
		with_name "$2" "$3" <"$1" | indented 20 200 '$'
		return
	fi
	measure "$1"
	if [ "$text_size" -gt "$run_kept_error_bytes" ]; then
		at_least='at least '
	fi
	head -n 10 "$1" | with_name "$2" "$3" | indented 10 200 '$'
	say "      ($at_least$(describe_left_out $((lines - 20))))"
	tail -n 10 "$1" | with_name "$2" "$3" | indented 10 200 '$'
} 2>/dev/null

# Prints the last line, and ends the run. A run in which nothing passed is no success.
report_totals() {
	say "$tally_passed passed, $tally_failed failed"
	if [[ $tally_failed -eq 0 && $tally_passed -gt 0 ]]; then
		leave 0
	fi
	leave 1
}
