# Interactive problems: the two conventions, packages, stress runs, and what the report shows.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# The interactor asks for the double of its input.
ask='read -r number <"$1"; echo "$number"; read -r reply'
source_file double.sh "$ask" '[ "$reply" = $((2 * number)) ] || { echo "$reply is not it" >&2; exit 1; }'
right='read -r number; echo $((2 * number))'
wrong='read -r number; echo $((number + 2))'
put 1.in '2\n' && put 2.in '2\n' && put 10.in '3\n'
judges "a case needs only an input" 0 '^3 passed, 0 failed$' --interactor double.sh --command "$right"
record "an interactive case has its usual name" names_are AC 1 2 10
judges "a wrong attempt" 1 '^WA  10 .*: 5 is not it$' --interactor double.sh --command "$wrong"
record "a wrong attempt is shown with the conversation" [ "$(sed -n '/conversation/,$p' "$work/log" | tr -d ' \n')" = \
	'theconversation,fromasecondrun:interactor:3$attempt:5$2passed,1failed' ]
judges "--fail-fast" 1 '^0 passed, 1 failed$' --interactor double.sh --command 'echo 1' --fail-fast
judges "a last line with no end" 1 '^      attempt:    5$' --interactor double.sh --command 'read -r number; printf 5' 10
judges "an attempt that varies" 1 'the second run ended differently, with AC$' --interactor double.sh 10 \
	--command "if [ -e seen ]; then $right; else : >seen; echo 0; fi"
record "an attempt that varies keeps its first verdict" logged '^0 passed, 1 failed$'
source_file chatty.sh 'for ((n = 1; n <= 3000; n++)); do printf "$n? "; read -r reply || exit 1; done' \
	'printf "first\nlast\n" >&2; exit 2'
judges "a long conversation" 1 '^      (2981 earlier lines are left out)$' --interactor chatty.sh 1 \
	--command 'while read -r -d " " question; do echo "$question"; done'
record "a long conversation is shown by its end" logged '^      attempt:    3000?\$$'
record "all of the interactor's message is shown" logged '^      last\$$'
record "a prompt gets through when it is recorded" not logged differently

program 'println!("{}", 2 * line.trim().parse::<u8>().unwrap());' right.rs
program 'println!("{}", (line.trim().parse::<u8>().unwrap() + 254).wrapping_add(2) * 2);' overflow.rs
judges "a class" 1 '^overflow.rs  *0  *3  *RE  *1 ' --interactor double.sh right.rs overflow.rs --debug
record "--debug names the line in an interactive case" logged '^RE .*, at overflow.rs:4$'
record "a class on an interactive problem gets its table" row 'right.rs 3 3 AC [0-9]*'
judges "named files" 2 'no named files' --interactor double.sh --command "$right" --files a,b

echo 'echo $(($1 % 100))' >seed.sh
stress=(--stress 30 --seed 2 --generator seed.sh --interactor double.sh)
record "--stress needs no reference" gives 0 '^30 passed' "${stress[@]}" --command "$right"
judges "an interactive stress run finds a mistake" 1 '^saved as tests/found.in$' "${stress[@]}" --command "$wrong" --save found
record "a stress run's failure is shown with its conversation" logged '^      interactor: '
repeat=$(sed -n 's/^repeat it with: //p' "$work/log")
"$BASH" -c "$repeat" >"$work/log"
record "the printed line repeats an interactive failure" logged '^WA  input 1 '
judges "the saved case runs" 1 '^WA  found ' --interactor double.sh --command "$wrong" found
rm tests/found.in

echo 'read -r reply; exit 0' >lenient.sh
judges "an interactor that accepts anything" 2 'plainly wrong' --interactor lenient.sh --command "$right"

source_file result.sh "$ask" 'echo "$reply" >"$2"'
judges "a result file, and no answer" 1 '^BAD 10 .*no answer to compare' --interactor result.sh --command "$right" 10
put 10.ans '6\n'
judges "a result file that is the answer" 0 '^AC' --interactor result.sh --command "$right" 10
judges "a result file that is not the answer is WA" 1 '^      > 5\$$' --interactor result.sh --command "$wrong" 10
echo 'read -r number; echo $((2 * number))' >brute.sh
record "a reference may give that answer" gives 0 '^30 passed' "${stress[@]}" --interactor result.sh --reference brute.sh --command "$right"
echo '[ "$(cat "$2")" = $((2 * $(cat "$1"))) ] || { echo no double; exit 1; }' >checker.sh
judges "a checker judges the result" 1 '^WA  10 .*: no double$' --interactor result.sh --checker checker.sh --command "$wrong"
record "a checker of the result needs no answer" names_are AC 1 2
judges "a checker judges even an empty result" 1 '^0 passed, 3 failed$' --interactor double.sh --checker checker.sh --command "$right"
echo 'exit 0' >any.sh
judges "a checker may accept anything, if the interactor judges" 0 '^3 passed' --interactor double.sh --checker any.sh --command "$right"
judges "an interactor and a checker that both accept anything are refused" 2 'plainly wrong' --interactor result.sh --checker any.sh --command "$right"

put problem.xml '<problem><testset name="tests"/><checker name="mine"><source path="checker.sh"/></checker>
	<interactor><source path="result.sh"/></interactor></problem>'
cp checker.sh result.sh tests && put tests/01 '3\n'
judges "a Polygon package names both its programs" 2 'add --interactor tests/result.sh --checker tests/checker.sh$' --command "$right"
judges "a Polygon package needs its checker beside its interactor" 2 'add --checker tests/checker.sh$' --interactor tests/result.sh --command "$right"
judges "a Polygon package is judged by its interactor and checker" 0 '^1 passed' --interactor tests/result.sh --checker tests/checker.sh --command "$right"
sed 's/"mine"/"std::ncmp.cpp"/' tests/problem.xml >xml && mv xml tests/problem.xml && put tests/01.a '6\n'
judges "a stock checker needs no option" 0 '^1 passed' --interactor tests/result.sh --command "$right"
judges "a stock checker judges even an empty result" 1 '^WA ' --interactor double.sh --command "$right"

icpc_package 'type: interactive' && rm -r tests/data/*/1.* && put data/secret/1.in '3\n'
put data/secret/test_group.yaml 'output_validator_args: [2]\n'
put output_validator/run "$ask"'\n[ "$reply" = $(($4 * number)) ] || { echo no double >"$3judgemessage.txt"; exit 43; }
	[ -z "${SCORE:-}" ] || echo 0.5 >"$3$SCORE"; exit 42'
judges "an ICPC package names its interactor" 2 'an interactive problem.*add --interactor tests/output_validator$' --command "$right"
icpc=(--interactor tests/output_validator)
judges "an ICPC interactor gets the flags" 0 '^1 passed' "${icpc[@]}" --command "$right"
judges "an ICPC interactor's message is reported" 1 '^WA .*: no double$' "${icpc[@]}" --command "$wrong"
SCORE=score.txt judges "a score" 1 '^BAD .*score is 0.5, but the full score is unknown' "${icpc[@]}" --command "$right"
SCORE=score_multiplier.txt judges "a share of the score" 1 '^WA .*multiplier is 0.5' "${icpc[@]}" --command "$right"
judges "a checker would have nothing to judge" 2 'gives the verdict alone' "${icpc[@]}" --command "$right" --checker any.sh
put problem.yaml '' && put domjudge-problem.ini 'special_run = talk\n'
judges "DOMjudge's special_run" 0 '^1 passed' "${icpc[@]}" --command "$right"
put problem.yaml 'type: [interactive, multi-pass]\n'
judges "multi-pass stays refused" 2 'a multi-pass problem' "${icpc[@]}" --command "$right"

new_problem double 'interactor = "double.sh"' 'generator = "seed.sh"'
cp double.sh seed.sh "$crate" && cp right.rs "$crate/src/main.rs" && echo 3 >"$fixtures/double.three.in"
expect "a crate's manifest" 0 '^AC  double.three$'
expect "a stress run uses the manifest's interactor" 1 '^saved as .*double.found.in$' --command "$wrong" --stress 30 --seed 1 --save found

finish
