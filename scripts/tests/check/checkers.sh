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
expect "one that dies" 1 '^BAD .*signal SEGV' --command 'echo no'
checker 'echo wrong line >&2; exit 1'
expect "a reason on stderr" 1 '^WA .*wrong line' --command 'echo no'
for status in 42 43; do
	echo "exit $status" >"$crate/checker.sh"
	expect "exit $status" 1 "^BAD .*$status is Kattis's convention: here 0 is right" --command cat
done
echo 'exit 1' >"$crate/checker.sh"
expect "one that rejects everything" 1 '^BAD .*invalid expected file.*the checker is at fault' --command cat
settings 'checker = "missing.sh"'
expect "a missing checker" 2 'cannot read the checker'
if has python3; then
	settings 'checker = "checker.py"'
	printf '%s\n' 'import sys' 'sys.exit({"yes\n": 0, "no\n": 1}[open(sys.argv[2]).read()])' >"$crate/checker.py"
	expect "Python's wrong answer" 1 '^WA' --command 'echo no'
	expect "Python's traceback" 1 '^BAD .*the checker failed: KeyError' --command 'echo maybe'
fi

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

finish
