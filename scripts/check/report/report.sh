# Prints the line of each verdict, and the totals. Nothing in this folder decides a verdict or runs a program.
# Takes: attempts_are_class, build_*, evidence_has_run, hints, option_*, problem_name, row_attempt, run_cpu_ms,
#        run_kib, tally_failed, tally_passed, verdict, verdict_reason.
# Gives: report_cost, from the last `find_cost`.
# shellcheck shell=bash

report_cost=''

# report VERDICT NAME [DETAIL]
report() {
	local gap=' '
	if [ ${#1} -lt 3 ]; then
		gap='  '
	fi
	say_verdict '' "$1" "$gap$2${3:+: $3}"
}

# say_verdict START VERDICT END: yellow is for what is not the program's fault.
say_verdict() {
	local colour=''
	case $2 in
	AC) colour=green ;;
	WA | RE | TLE | MLE | CE) colour=red ;;
	BAD | 'not judged') colour=yellow ;;
	esac
	say_painted "$1" "$colour" "$2" "$3"
}

report_build() {
	if [ -z "$build_is_ready" ]; then
		report "$verdict" "${problem_name:-$row_attempt}" "$verdict_reason"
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
	local name=$1 detail=$verdict_reason addition
	if [[ -n $option_times && -n $evidence_has_run ]]; then
		find_cost "$run_cpu_ms" "$run_kib"
		name="$name ($report_cost)"
	fi
	for addition in "${2:-}" "$hints"; do
		if [ -n "$addition" ]; then
			detail=${detail:+$detail; }$addition
		fi
	done
	report "$verdict" "$name" "$detail"
}

# find_cost MILLISECONDS KIB: sets `report_cost`. It prints nothing, because that would take a process for each case.
find_cost() {
	report_cost="$1 ms"
	if [ "$2" -gt 0 ]; then
		report_cost="$report_cost, $(($2 / 1024)).$(($2 % 1024 * 10 / 1024)) MB"
	fi
}

# report_briefly NAME
report_briefly() {
	if has_difference && [ -z "$verdict_reason" ]; then
		report_case "$1" "$(first_difference | sed -n '1s/,.*//; 1s/$/ differs/p')"
	else
		report_case "$1"
	fi
}

# report_with_difference NAME
report_with_difference() {
	if has_difference; then
		report_case "$1" "expected (<) and actual (>) differ"
		show_difference
	else
		report_case "$1"
	fi
}

# Prints the last line, and ends the run. A run in which nothing passed is no success.
report_totals() {
	local colour=red status=1
	if [[ $tally_failed -eq 0 && $tally_passed -gt 0 ]]; then
		colour=green status=0
	fi
	say_painted '' "$colour" "$tally_passed passed, $tally_failed failed" ''
	leave "$status"
}
