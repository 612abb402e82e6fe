# A case is AC only with the full score, which the package may state.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# This validator accepts any output but `no`, and copies it into the file that its flag names.
# scores VERDICT PATTERN OUTPUT ANSWER [YAML [FILE]]
scores() {
	local status=1
	[ "$1" != AC ] || status=0
	icpc_package "validation: custom score\nvalidator_flags: ${6:-score.txt}\n${5:-}"
	put output_validators/v.sh 'read -r word; case $word in no | this*) exit 43 ;; plain) ;; *) echo "$word" >"$3$4" ;; esac; exit 42'
	put data/secret/1.ans "$4\n"
	judges "$*" "$status" "^$1 .*$2" --command "echo $3" --checker tests/output_validators/v.sh secret
}
scores AC '' 10 10
scores AC '' 1.1e1 10
scores AC '' plain 10
scores WA 'score is 9.99, and the full score is 10' 9.99 10
scores WA 'score is 0, ' 0 10
scores WA 'score is 999999999999999998, ' 999999999999999998 999999999999999999
scores AC '' 9 10 'grading:\n  objective: min'
scores AC '' 0 0 'scoring: {objective: min}'
scores WA 'score is 11, and the full score is 10' 11 10 'grading:\n  objective: min'
scores BAD 'score is 7, .*unknown.*does not accept' 7 no
scores BAD 'score is 7, .*unknown.*a score of 0' 7 0.0
scores BAD 'score is 7, .*unknown.*no score' 7 plain
scores BAD "score.txt needs a number, not 'nan'" nan 10
scores AC '' 1.0 no '' score_multiplier.txt
scores WA 'multiplier is 0.5, and the full one is 1' 0.5 0.5 '' score_multiplier.txt
scores BAD 'more than 1' 2 1 '' score_multiplier.txt
put problem.yaml 'grading: {objective: least}\n'
judges "an objective that is not known" 2 'objective needs min or max' --command cat


# states VERDICT PATTERN OUTPUT ANSWER [FILE YAML]...: the files are below data/, and the case is secret/a/1.
states() {
	local status=1 name="$*" pattern="^$1 .*$2" output=$3
	[ "$1" != AC ] || status=0
	rm -rf tests/data && put data/secret/a/1.in '' && put data/secret/a/1.ans "$4\n"
	shift 4
	while [ $# -gt 0 ]; do put "data/$1" "$2\n" && shift 2; done
	judges "$name" "$status" "$pattern" --command "echo $output" "${helper[@]}" a/1
}
helper=(--checker tests/output_validators/v.sh)
put problem.yaml 'validation: custom score\nvalidator_flags: score.txt\n'
own=secret/a/testdata.yaml second=(secret/a/2.in 2)
states WA 'score is 4, and the full score is 10$' 4 4 "$own" 'range: 0 10'
states AC '' 10 no "$own" 'range: 0 10'
states WA 'full score is 12$' 10 12 "$own" 'range: 0 10'
states AC '' 4 4 "$own" 'range: 0 inf'
states AC '' 4 4 secret/testdata.yaml 'range: 0 10'
states AC '' 4 4 "$own" 'range: 0 10' secret/testdata.yaml 'grading: custom'
states AC '' 4 4 "$own" 'range: 0 10' "${second[@]}"
states AC '' 4 4 "$own" 'range: 0 10' secret/a/inner/1.ans 1
states AC '' 0 0 "$own" 'range: 0 0' "${second[@]}"
for mode in min max 'first_error avg'; do
	states WA 'full score is 10$' 4 4 "$own" 'range: 0 10' "${second[@]}" testdata.yaml "grader_flags: $mode"
done
states AC '' 4 4 "$own" 'range: 0 10\ngrader_flags: sum' "${second[@]}" testdata.yaml 'grader_flags: min'
states BAD 'unknown.*cannot read range' 4 4 "$own" 'range: *wide'

group=secret/a/test_group.yaml
states WA 'full score is 10$' 4 4 "$group" 'max_score: 10\nscore_aggregation: min' "${second[@]}"
states WA 'full score is 5$' 4 4 "$group" 'max_score: 10\nscore_aggregation: sum' "${second[@]}"
states AC '' 6.6666666 4 secret/test_group.yaml 'max_score: 20' "${second[@]}" secret/b/3.in 3
states AC '' 4 4 "$group" 'max_score: unbounded\nscore_aggregation: min'
states AC '' 4 4
put problem.yaml 'problem_format_version: 2025-09\ntype: scoring\nvalidator_flags: score.txt\n'
states WA 'full score is 50$' 4 4 "${second[@]}"
put problem.yaml 'validation: custom score\nvalidator_flags: score.txt\ngrading: {objective: min}\n'
states AC '' 12 12 "$own" 'range: 0 10'

helper=(--interactor tests/output_validators/v.sh)
put problem.yaml 'validation: custom interactive score\nvalidator_flags: score.txt\n'
states AC '' 10 '' "$own" 'range: 0 10'
states WA 'score is 4, and the full score is 10$' 4 '' "$own" 'range: 0 10'

# points VERDICT PATTERN OUTPUT ANSWER [OPTION]: this helper of testlib's kind gives a digit as many points.
source_file points.sh '[ -s "$2" ] && exec <"$2"; read -r word' \
	'case $word in [0-9] | many) echo "points $word so so" >&2; exit 7 ;; plain) exit 0 ;; *) exit 1 ;; esac'
points() {
	local status=1
	[ "$1" != AC ] || status=0
	rm -rf tests && put 1.in '' && put 1.out "$4\n"
	judges "points: $*" "$status" "^$1 .*$2" --command "echo $3" "${5:---checker}" points.sh
}
points AC '' 7 7
points AC '' 8 7
points AC '' plain 7
points WA 'score is 3, and the full score is 7: so so$' 3 7
points WA 'score is 9, but the answer file is accepted outright' 9 plain
points BAD 'unknown.*a score of 0' 0 0
points BAD 'exit status 7 .*points many' many 7
points BAD 'unknown.*interactive' 7 7 --interactor

finish
