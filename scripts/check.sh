#!/usr/bin/env bash
# The local judge. It builds our submission or your attempt, and runs it on fixtures, on a folder of tests
# or on generated inputs. README.md is the manual, and MAINTAINING.md has a map of the parts in check/.
# Keep all of it to bash 3.2 and POSIX tools, because that is all that macOS has.
set -u -o pipefail
# The judge and the sources that it builds have a fixed locale. A --command gets the user's back.
user_locale=${LC_ALL:-}
export LC_ALL=C

self=$0
if [ -L "$self" ]; then
	self=$(readlink -f -- "$self") || exit 2
elif [[ $self != */* ]]; then
	self=./$self
fi
root=$(CDPATH='' cd -P -- "${self%/*}/.." && pwd) || exit 2
parts=$root/scripts/check

# The parts are loaded in layers. Each calls only the parts before it, and lists in a `Takes:` line the
# variables of theirs that it uses. `root`, `parts`, `user_locale` and `work` are for all.
trap 'echo "check.sh: the run broke off: cannot load its parts" >&2; exit 2' EXIT
set -e
# Printing, files and texts
. "$parts/base/terminal.sh"
. "$parts/base/output.sh"
. "$parts/base/numbers.sh"
. "$parts/base/work_folder.sh"
. "$parts/base/fresh_folders.sh"
. "$parts/base/text.sh"
. "$parts/base/excerpt.sh"
. "$parts/base/suffixes.sh"
. "$parts/base/language_table.sh"
. "$parts/base/verdict.sh"
# The command line
. "$parts/options/options.sh"
. "$parts/options/arguments.sh"
. "$parts/options/command_line.sh"
# What a problem package says
. "$parts/packages/package.sh"
. "$parts/packages/yaml.sh"
. "$parts/packages/domjudge.sh"
. "$parts/packages/icpc_keys.sh"
. "$parts/packages/icpc_scores.sh"
. "$parts/packages/icpc_cases.sh"
. "$parts/packages/icpc.sh"
. "$parts/packages/polygon.sh"
. "$parts/packages/cms.sh"
# The problem's settings
. "$parts/settings/manifest.sh"
. "$parts/settings/setting_rules.sh"
. "$parts/settings/settings.sh"
. "$parts/settings/problems.sh"
. "$parts/settings/package_line.sh"
# The cases of the run
. "$parts/cases/cases.sh"
. "$parts/cases/listing.sh"
. "$parts/cases/selection.sh"
. "$parts/cases/owners.sh"
. "$parts/cases/folder.sh"
. "$parts/cases/named_inputs.sh"
. "$parts/cases/fixtures.sh"
. "$parts/cases/search.sh"
# Running a program under its limits
. "$parts/run/group_usage.sh"
. "$parts/run/watchdog.sh"
. "$parts/run/limits.sh"
. "$parts/run/meter.sh"
. "$parts/run/keeper.sh"
. "$parts/run/run.sh"
# Turning a source into a command
. "$parts/build/attempts.sh"
. "$parts/build/compile.sh"
. "$parts/build/cache.sh"
. "$parts/build/languages/rust.sh"
. "$parts/build/languages/precompiled.sh"
. "$parts/build/languages/user_flags.sh"
. "$parts/build/languages/c.sh"
. "$parts/build/languages/java.sh"
. "$parts/build/languages/python.sh"
. "$parts/build/languages/go.sh"
. "$parts/build/languages/javascript.sh"
. "$parts/build/helper_folders.sh"
. "$parts/build/helpers.sh"
. "$parts/build/build.sh"
. "$parts/build/refusals.sh"
# The pieces from which a verdict is made
. "$parts/verdict/evidence.sh"
. "$parts/verdict/case_files.sh"
. "$parts/verdict/run_verdict.sh"
. "$parts/verdict/outputs.sh"
. "$parts/verdict/texts.sh"
. "$parts/verdict/helper_reply.sh"
. "$parts/verdict/score.sh"
. "$parts/verdict/testlib_reply.sh"
. "$parts/verdict/validator_reply.sh"
. "$parts/verdict/proof.sh"
# Talking to an interactor
. "$parts/conversation/recording.sh"
. "$parts/conversation/pipes.sh"
. "$parts/conversation/conversation.sh"
# The methods of judging
. "$parts/methods/lines.sh"
. "$parts/methods/tokens.sh"
. "$parts/methods/checker.sh"
. "$parts/methods/validator.sh"
. "$parts/methods/testlib_interactor.sh"
. "$parts/methods/icpc_interactor.sh"
# One case, from its files to its verdict and the cause
. "$parts/judging/case.sh"
. "$parts/judging/second_look.sh"
. "$parts/judging/hints.sh"
. "$parts/judging/explainer.sh"
# Printing the verdicts
. "$parts/report/tally.sh"
. "$parts/report/difference.sh"
. "$parts/report/details.sh"
. "$parts/report/report.sh"
. "$parts/report/table.sh"
# Showing a conversation, which takes both a run and a report
. "$parts/replay.sh"
# Judging on generated inputs
. "$parts/stress/reference.sh"
. "$parts/stress/seeds.sh"
. "$parts/stress/batch.sh"
. "$parts/stress/generate.sh"
. "$parts/stress/shortest_seed.sh"
. "$parts/stress/fill_blanks.sh"
. "$parts/stress/save.sh"
. "$parts/stress/stress.sh"
# The loop over attempts and cases
. "$parts/judge.sh"
set +e

print_usage() {
	printf '%s\n' "Usage: scripts/check.sh [OPTION]... [SOURCE]... [FOLDER|INPUT|PROBLEM[.CASE]]
Judges a SOURCE ($language_suffixes) on the tests in test/, in tests/
or beside it, or on those that you name. With no SOURCE, judges our own solvers.
  --solution PATH   the same as a SOURCE; several, or a folder, are a class
  --command CMD     judge a shell command
  --tests DIR       the same as a FOLDER, or a package; a name picks cases
  --time-limit S, --memory-limit MB   replace the problem's limits
  --files IN,OUT    the program reads and writes files of these names
Compare its output
  --ignore WHAT     space, case, space,case or none
  --tolerance E     accept a number within E, absolutely or relatively
  --checker FILE    let this program say which answers are right
  --interactor FILE the program talks to this one, which then judges it
Find a bug
  --stress N        judge on N generated inputs; --seed S repeats a run
  --generator FILE, --reference FILE   make an input from a seed, and answer it
  --save CASE       store the failing input as a case
  --debug           build with sanitizers or overflow checks
Report
  --verbose         show compiler warnings, and every case in detail
  --times           show time and memory (always on for an attempt)
  --fail-fast       stop at a program's first failing case
  --csv FILE        write the table of a class for a spreadsheet
No sandbox is used. Exit status: 0 all passed, 1 some failed, 2 no verdict."
}

main() {
	guard_exit
	parse_options "$@"
	if [ -n "$option_help" ]; then
		print_usage
		leave 0
	fi
	make_work_folder
	select_cases
	settle_problem ''
	find_attempts
	refuse_obstacles
	settle_problem ''
	report_package
	if [ -n "$option_csv" ]; then
		prepare_csv
	fi
	prepare_runs
	if [ -n "$option_stress" ]; then
		prepare_stress
	fi
	judge_attempts
	add_skipped_rows
	report_table
	report_totals
}

# After an error in an expansion, bash skips the rest of the top-level command and goes on with the next.
# The whole run is one command, so it can never skip some cases and still print its totals.
main "$@"
