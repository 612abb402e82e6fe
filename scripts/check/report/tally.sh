# Counts the verdicts, for each attempt's row of the table and for the totals.
# Takes: attempts_skipped, evidence_has_run, run_cpu_ms, verdict.
# Gives: row_* for the attempt that is being judged, and tally_*.
# shellcheck shell=bash

row_attempt='' row_passed=0 row_cases=0 row_verdict='' row_case='' row_slowest=0
tally_passed=0 tally_failed=0
tally_columns=(attempt passed cases verdict 'first failing case' 'slowest ms')
# Six words for each finished row, in that order.
tally_rows=()

# begin_row ATTEMPT CASES: those that never run count against it too.
begin_row() {
	row_attempt=$1 row_passed=0 row_cases=$2 row_verdict=AC row_case='' row_slowest=0
}

# add_to_row VERDICT CASE MILLISECONDS: with no case, the verdict is that of the build.
add_to_row() {
	if [ "$3" -gt "$row_slowest" ]; then
		row_slowest=$3
	fi
	if [ "$1" = AC ]; then
		row_passed=$((row_passed + 1)) tally_passed=$((tally_passed + 1))
		return
	fi
	tally_failed=$((tally_failed + 1))
	if [ "$row_verdict" = AC ]; then
		row_verdict=$1 row_case=$2
	fi
}

# add_case_to_row NAME: the case that was judged last.
add_case_to_row() {
	if [ -n "$evidence_has_run" ]; then
		add_to_row "$verdict" "$1" "$run_cpu_ms"
	else
		add_to_row "$verdict" "$1" 0
	fi
}

end_row() {
	tally_rows+=("$row_attempt" "$row_passed" "$row_cases" "$row_verdict" "$row_case" "$row_slowest")
}

add_skipped_rows() {
	set -- ${attempts_skipped[@]+"${attempts_skipped[@]}"}
	while [ $# -gt 0 ]; do
		if [ "$3" = fails ]; then
			tally_rows+=("$1" 0 "$row_cases" 'not judged' "$2" '')
			tally_failed=$((tally_failed + 1))
		else
			tally_rows+=("$1" '' '' 'not judged' "$2" '')
		fi
		shift 3
	done
}
