# The harness's own structure: a part uses only the parts before it, and says which variables it takes.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# faults_in SCRIPTS: logs what layers.awk finds in the parts, in the order in which check.sh loads them.
faults_in() {
	local loaded=() name
	while read -r name; do loaded+=("$1/check/$name"); done <<<"$(sed -n 's|^\. "$parts/\(.*\)"$|\1|p' "$1/check.sh")"
	[ ${#loaded[@]} -eq "$(find "$1/check" -name '*.sh' | wc -l)" ] || echo "a part is not in the list"
	awk -f "$scripts/tests/check/layers.awk" "${loaded[@]}" || echo "awk failed"
} >"$work/log"

# finds PATTERN PART SED_COMMAND: that change to the part is a fault.
finds() {
	sed "$3" "$scripts/check/$2" >"$checkout/scripts/check/$2"
	faults_in "$checkout/scripts"
	cp "$scripts/check/$2" "$checkout/scripts/check/$2"
	logged "$1"
}

faults_in "$scripts"
record "the layers hold, and each Takes line is true" [ ! -s "$work/log" ]
record "a call upwards would be found" finds 'run.sh calls report_totals' run/run.sh 's/^\(.\)take_files$/\1true \&\& report_totals/'
record "a variable from a later part is found" finds 'run.sh uses evidence_view, of a later part' run/run.sh 's/"$run_cpu_ms"/"$evidence_view"/'
record "a variable that is not listed is found" finds 'run.sh does not list option_csv' run/run.sh 's/"$run_cpu_ms"/"$option_csv"/'
record "an unlisted variable in arithmetic is found" finds 'fill_blanks.sh does not list limit_kib' stress/fill_blanks.sh 's/_runs + 1/_runs + limit_kib/'
record "a variable that is listed in vain is found" finds 'run.sh lists option_csv but' run/run.sh 's/^# Takes: /&option_csv, /'
record "a look at the settings' sources is found" finds 'case.sh reads package_format' judging/case.sh 's/$build_caveat/$package_format/'
record "a look at an option among the settings is found" finds 'case.sh reads has_option' judging/case.sh 's/! has_verifier/has_option checker/'
for change in 'case_input=x' 'local case_input' 'read -r case_input' 'printf -v case_input x' 'cases_names+=(x)'; do
	record "a change to another part's variable: $change" finds 'reference.sh changes case' stress/reference.sh "s/^.sort_cases_by_size$/&\\
	$change/"
done
record "a look at a caller's variable" finds 'uses index in try_reference, where' stress/reference.sh 's/require_right_answer "$1"/& "$index"/'
record "a change to a caller's variable is found" finds 'uses slow in try_reference, where' stress/reference.sh 's/require_right_answer "$1"/slow=0/'
record "a line that mixes its operators" finds 'run.sh mixes' run/run.sh 's/^\(.\)take_files$/\1true \&\& true || true/'
record "a function that takes another's name is found" finds 'defines compile again' stress/batch.sh 's/^is_made()/compile()/'
record "a work file with two owners is found" finds 'names the work file clock' stress/stress.sh 's|$work/seeded|$work/clock|'
record "a question that sets a verdict is found" finds 'verdict in is_made, which' stress/batch.sh 's/^.\[ -e "$1.made/load_case; &/'
record "a report that sets a verdict is found" finds 'details.sh sets a verdict' report/details.sh 's/^.show_stderr$/load_answer/'
record "a report that runs the attempt is found" finds 'details.sh runs the attempt' report/details.sh 's/^.show_stderr$/run_on_case/'
for question in is_interactive '[ $problem_method = lines ]'; do
	record "a report that asks $question is found" finds 'details.sh asks for the method' report/details.sh "s/^.show_stderr$/$question/"
done

finish
