# Checkers, and who is blamed.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# checker BODY: for an answer other than the expected one.
checker() {
	echo "cmp -s \"\$2\" \"\$3\" || { $1; }" >"$crate/checker.sh"
}

settings 'checker = "checker.sh"'
checker 'echo too short; exit 2'
expect "a presentation error" 1 '^WA .*too short' --command 'echo no'
checker 'echo broken; exit 3'
expect "a checker that breaks" 1 '^BAD .*the checker failed: broken' --command 'echo no'
checker 'kill -SEGV $$'
expect "a checker that dies is BAD" 1 '^BAD .*signal SEGV' --command 'echo no'
checker 'echo wrong line >&2; exit 1'
expect "a reason on stderr" 1 '^WA .*wrong line' --command 'echo no'
for status in 42 43; do
	echo "exit $status" >"$crate/checker.sh"
	expect "exit $status" 1 "^BAD .*$status is Kattis's convention: here 0 is right" --command cat
done
echo 'exit 1' >"$crate/checker.sh"
expect "a checker that rejects everything is BAD" 1 '^BAD .*invalid expected file.*the checker is at fault' --command cat
settings 'checker = "missing.sh"'
expect "a missing checker" 2 'cannot read the checker'
settings 'checker = "checker.sh"'
echo 'cmp -s "$2" "$3" && echo 1.0 || echo 0.0' >"$crate/checker.sh"
expect "a checker that only prints a score is refused" 2 'accepts answers that are plainly wrong' --command 'echo no'
record "a refused checker gives no verdict" not logged '^AC\|passed'
fixture 'anything\n' 'anything\n' 0
echo 'grep -q anything "$1" || cmp -s "$2" "$3"' >"$crate/checker.sh"
expect "a case on which any answer is right does not condemn it" 1 '^1 passed, 1 failed' --command 'echo no'
rm "$fixtures"/echo.0.*
echo 'echo "$2" >>"$CALLS"; touch litter; cmp -s "$2" "$3"' >"$crate/checker.sh"
fixture 'yes\n' 'yes\n' b
CALLS=$work/calls expect "a sound checker" 0 '^2 passed' --command cat
record "a sound checker is tried only once on a wrong answer, and once on none" [ "$(grep -c wrong calls)" -eq 2 ]
record "a checker leaves no file behind" [ -z "$(find . -name litter)" ]
rm "$fixtures"/echo.b.*
echo 'echo "the other says no"; cmp -s "$2" "$3"' >other.sh
expect "an option replaces the manifest's checker" 1 '^WA .*the other says no' --command 'echo no' --checker other.sh
echo '[ "$(head -n 1 "$2")" = yes ]' >"$crate/checker.sh"
expect "a manifest's checker may accept a long answer" 0 '^AC' --command 'awk "BEGIN { for (n = 0; n < 900000; n++) print \"yes\" }"'

checker 'grep -q no "$2" || exit 1; echo debug; echo "partially correct (0) half of it" >&2'
expect "testlib's _pc(0), which exits with 0" 1 '^WA .*: partially correct (0) half of it$' --command 'echo no'

put 1.in '' && put 1.out '0 \r\n\r\n'
echo 'cmp -s "$2" "$3" || { od -An -c "$2" "$3" | tr -d " "; exit 1; }' >exact.sh
judges "a checker of the user's gets both files untrimmed" 1 '^WA .*: 0\\r\\n0\\n\\n$' --command 'printf "0\r\n"' --checker exact.sh
judges "a checker of the user's sees the answer's spaces" 1 '^WA' --command 'printf "0\n\n"' --checker exact.sh
put 1.out '0'
for output in '0\n' 0; do
	judges "an answer with no last line end, and $output" 0 '^AC' --command "printf '$output'" --checker exact.sh
done

# The real limit would make this test slow.
sed 's/^helper_seconds=20 /helper_seconds=1 /' "$scripts/check/build/helpers.sh" >"$checkout/scripts/check/build/helpers.sh"
checker 'grep -q no "$2" || exit 1; echo thinking; while :; do :; done'
expect "a checker that never ends is stopped" 1 '^BAD .*the checker failed: it was stopped at 1 s' --command 'echo no'

settings 'checker = "checker.rs"'
source_file "$crate/checker.rs" 'fn main() { let text = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();' \
	'if let Some(word) = text.lines().next() && word == "yes" {} else { std::process::exit(1) } }'
expect "a Rust checker in a newer edition than the problem's" 1 '^WA' --command 'echo no'

if has python3; then
	settings 'checker = "checker.py"'
	echo 'import sys' >"$crate/common.py"
	source_file "$crate/checker.py" 'from common import sys' 'print(int(open(sys.argv[2]).read()) == 7)'
	fixture '7\n' '7\n'
	expect "a score from a checker that crashes on nonsense" 2 'plainly wrong' --command 'echo 5'
	record "Python leaves no cache" [ ! -e "$crate/__pycache__" ]
	fixture 'yes\n' 'yes\n'
	printf '%s\n' 'import sys' 'sys.exit({"yes\n": 0, "no\n": 1}[open(sys.argv[2]).read()])' >"$crate/checker.py"
	expect "Python's wrong answer" 1 '^WA' --command 'echo no'
	expect "Python's traceback" 1 '^BAD .*the checker failed: KeyError' --command 'echo maybe'
fi

# Stored problems name the 4x4's checker by its path in format 1.
mkdir -p "$checkout/crates/z-sudoku3/judge"
cp "$scripts/../crates/z-sudoku3/judge/checker.sh" "$checkout/crates/z-sudoku3/judge"
new_problem grid 'checker = "../../scripts/checker-4x4.sh"'
fixture '..14\n....\n....\n....\n' '3214\n1423\n2341\n4132\n'
program 'print!("2314\n1423\n3142\n4231\n");'
expect "another valid completion" 0 '^AC'
program 'print!("2314\n1423\n3142\n4231\n\n");'
expect "a line too many" 1 '^WA .*not four lines'
for row in '1234 3412 2143 4321:clue in row 1, column 3' '2314 3142 1423 4231:quarter 1 has two 3s' \
	'2314 1423 2314 1423:column 1 has two 2s' '2314 1423 3142 4235:not four lines'; do
	expect "${row#*:}" 1 "^WA .*${row#*:}" --command "printf '%s\n' ${row%:*}"
done
record "the whole answer is shown, and no diff" [ "$(sed -n '/^    output:/,$p; /^      [<>]/p' "$work/log" | tr -cd '0-9<>' | cut -c 1-16)" = 2314142331424235 ]
expect "the checker gets an attempt's output trimmed" 0 '^AC' --command "printf '%s \r\n' 2314 1423 3142 4231"
fixture '..14\n....\n....\n....\n' '3314\n1423\n2341\n4132\n'
expect "invalid expected file" 1 '^BAD .*invalid expected file: row 1 has two 3s'

new_problem verified 'verifier = "verifier.sh"'
fixture 'yes\n' 'yes\n'
echo 'echo "not $(cat "$1")"; exit 1' >"$crate/verifier.sh"
expect "a case that the verifier rejects" 1 '^BAD .*: not yes$'
echo 'exit 9' >"$crate/verifier.sh"
expect "a verifier that breaks" 1 '^BAD .*the verifier failed: exit status 9'
rm "$crate/verifier.sh"
expect "a missing verifier" 2 'cannot read the verifier'

new_problem near 'tolerance = 1e-3'
fixture '0.5004\n' '0.5\n'
expect "a tolerance in the manifest" 0 '^AC'
expect "the option replaces it" 1 '^WA' --command cat --tolerance 1e-6
expect "a checker replaces the manifest's tolerance" 1 '^WA .*the other says no' --command cat --checker other.sh

finish
