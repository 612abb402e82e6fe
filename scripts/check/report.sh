# Prints the verdicts, with the inputs and outputs that go with them. It decides nothing.
# Takes: attempts_are_class, build_*, case_*, compare_actual, loaded_expected, loaded_input, option_*,
#        problem_checker, problem_name, row_attempt, run_cpu_ms, run_kib, tally_failed, tally_passed.
# shellcheck shell=bash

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
	[ -z "$build_has_messages" ] || show_compiler "$build_compiled" "$build_source_name"
	# These print no line for each AC.
	[ -z "$build_caveat" ] || [ -z "$attempts_are_class$option_stress" ] || say "it runs, but $build_caveat"
}

# report_case NAME [HOW_IT_DIFFERS]
report_case() {
	local cost='' detail=$case_detail
	[ -z "$option_times" ] || [ -z "$case_has_run" ] || describe_cost "$run_cpu_ms" "$run_kib"
	[ -z "${2:-}" ] || detail=$detail${detail:+; }$2
	[ -z "$case_hint" ] || detail=$detail${detail:+; }$case_hint
	report "$case_verdict" "$1${cost:+ ($cost)}" "$detail"
}

# describe_cost MILLISECONDS KIB: sets its caller's `cost`, to spare a process.
describe_cost() {
	cost="$1 ms"
	[ "$2" -eq 0 ] || cost="$cost, $(($2 / 1024)).$(($2 % 1024 * 10 / 1024)) MB"
}

# A checker may accept other answers, so how an answer differs from the expected one says nothing.
has_difference() {
	[ "$case_verdict$case_was_compared" = WAyes ] && [ -z "$problem_checker" ] && ! is_lenient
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
	has_difference || { report_case "$1" && return; }
	report_case "$1" "expected (<) and actual (>) differ"
	if read_text "$loaded_expected" && read_text "$compare_actual" &&
		! grep -q '.\{115\}' "$loaded_expected" "$compare_actual"; then
		# Busybox prints only unified diffs, so those are turned into the plain kind.
		diff "$loaded_expected" "$compare_actual" |
			sed -e '/^--- /d' -e '/^+++ /d' -e '/^ /d' -e '/^---$/b' -e 's/^-/< /' -e 's/^+/> /' | excerpt
	else
		first_difference | indented 3 120
	fi
} 2>/dev/null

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
	show input "$loaded_input" "$1"
	if [ -z "$case_has_run" ]; then
		show expected "$loaded_expected"
	elif [ "$case_verdict$case_was_compared" = BAD ]; then
		show output "$work/actual" 200
	elif [ -z "$case_was_compared" ]; then
		[ ! -s "$work/actual" ] || show "output so far" "$work/actual"
	elif [ "$case_verdict" = WA ] && [ -n "$problem_checker" ]; then
		show output "$work/actual" 200
	elif [ -n "$option_verbose" ]; then
		show output "$work/actual"
	fi
}

show_stderr() {
	[ -n "$case_has_run" ] && [ -s "$work/errors" ] || return 0
	say "    stderr:"
	show_errors "$work/errors" "$build_compiled" "$build_source_name"
}

# show_errors FILE COMPILED_FILE NAME: a crash is explained at the start of stderr, or at its end if debug
# output came first.
show_errors() {
	if [ "$(wc -l <"$1")" -le 20 ]; then
		cat "$1"
	else
		head -n 10 "$1" && echo ... && tail -n 10 "$1"
	fi 2>/dev/null | with_name "$2" "$3" | indented 21 200 '$'
}

# Prints the last line, and ends the run.
report_totals() {
	say "$tally_passed passed, $tally_failed failed"
	leave $((tally_failed > 0 || tally_passed == 0))
}
