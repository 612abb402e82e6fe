#!/usr/bin/env bash
# The local judge: builds a submission or an attempt, and runs it on fixtures, on a folder of tests
# or on generated inputs. Keep this and check/ to bash 3.2 and POSIX tools: that is all that macOS has.
set -u
export LC_ALL=C

self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd) || exit 2
parts=$root/scripts/check

# The parts, in layers. Each calls only those before it, and says at its top what it takes and gives.
set -e
# Text and files
. "$parts/output.sh"
. "$parts/numbers.sh"
. "$parts/text.sh"
. "$parts/work.sh"
# What was asked for
. "$parts/options.sh"
. "$parts/manifest.sh"
. "$parts/problems.sh"
. "$parts/cases.sh"
. "$parts/fixtures.sh"
. "$parts/folder.sh"
# Running a program
. "$parts/watchdog.sh"
. "$parts/limits.sh"
. "$parts/run.sh"
# Building one
. "$parts/compile.sh"
. "$parts/cache.sh"
. "$parts/languages.sh"
. "$parts/languages/rust.sh"
. "$parts/languages/c.sh"
. "$parts/languages/java.sh"
. "$parts/languages/python.sh"
. "$parts/attempts.sh"
. "$parts/helpers.sh"
. "$parts/build.sh"
# Deciding a verdict
. "$parts/compare.sh"
. "$parts/verdict.sh"
. "$parts/explain.sh"
. "$parts/shrink.sh"
. "$parts/tally.sh"
# Printing it
. "$parts/report.sh"
. "$parts/table.sh"
# The whole run
. "$parts/stress.sh"
. "$parts/judge.sh"
set +e

print_usage() {
	cat <<EOF
Usage: scripts/check.sh [OPTION]... [PROBLEM | PROBLEM.CASE]...
Judges each problem in crates/, or those named, on its fixtures in judge-io/.

  --solution PATH    judge your own file: $language_suffixes.
                     Repeat it, or name a folder, to judge a whole class
  --command CMD      judge a shell command in place of our main.rs
  --tests DIR        judge on any folder of tests, in place of a problem
  --checker FILE     let this program say which answers to those are right
  --tolerance E      accept a number within E, absolutely or relatively
  --time-limit S     allow S seconds of CPU time, in place of the problem's
  --memory-limit MB  allow MB megabytes, in place of the problem's
  --stress N         judge on N generated inputs, and shrink the first failure
  --seed S           make a stress run repeatable
  --save CASE        store the failing input of a stress run as a fixture
  --debug            build with sanitizers or overflow checks: a report is RE
  --verbose          show compiler warnings, and every case in full
  --times            show each case's time and peak memory (on for an attempt)
  --fail-fast        stop at a program's first failing case
  --csv FILE         write the table of attempts for a spreadsheet

Variables: ${language_variables}EMULATOR
Attempts run with your own rights, in no sandbox.
Exit status: 0 all passed, 1 a case failed, 2 misuse.
EOF
}

# An error in an expansion abandons the command at the top level, and bash goes on with the next. As
# one command, a run that broke off never prints its totals.
main() {
	parse_options "$@"
	[ -z "$option_help" ] || { print_usage && exit; }
	make_work_folder
	if [ -n "$option_tests" ]; then
		select_folder
	else
		find_problems
		select_fixtures
	fi
	find_attempts
	[ -z "$option_csv" ] || prepare_csv
	prepare_runs
	[ -z "$option_stress" ] || prepare_stress

	for attempt in "${attempts[@]}"; do judge_attempt "$attempt"; done
	add_skipped_rows
	report_table
	report_totals
}

main "$@"
