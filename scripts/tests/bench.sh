#!/usr/bin/env bash
# Tests what scripts/bench.sh prints, with a right peer and a wrong one. No time is judged.
set -eu
export BENCH_ROUNDS=2

bench=$(dirname -- "$0")/../bench.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect FILE PATTERN
expect() {
	grep -q -- "$2" "$work/$1" || { cat "$work/$1" && echo "FAILED: expected $2" && exit 1; }
}

puzzle=$(tr -d '\r\n' <"$(dirname -- "$0")/../../judge-io/sudoku-9x9.sample-2.in")
printf '# a comment\r\n%s 10.7\r\n\r\n' "$puzzle" >"$work/my list.txt"
# shellcheck disable=SC2016 # The benchmark's shell expands $SUDOKU.
"$bench" --shuffle --peer '"$SUDOKU"' --peer '"$SUDOKU" | sed 2s/1/2/' "$work/my list.txt" \
	>"$work/table" 2>"$work/messages"
expect table '^CPU: .'
expect table '^Back end: [A-Z]'
expect table '^| my list | [0-9]\{3,\} | [0-9]* | [0-9.]* | [0-9.]* (~*[0-9.]*x) | wrong |$'
expect messages '^my list: dropped .*sed.*answer 2 differs'

"$bench" --forms "$work/my list.txt" >"$work/table"
for form in quizzes,solutions 'nine rows' 'JSON Lines' 'nine arrays' titled keyed CSV JSON; do
	expect table "^| my list, $form | [0-9]* | [0-9]* | [0-9.]* |$"
	expect table "^| my list, $form | ~*[0-9.]*x | ~*[0-9.]*x |$"
done

echo "${puzzle:1}" >"$work/short.txt"
"$bench" "$work/short.txt" 2>"$work/messages" || echo "status $?" >>"$work/messages"
expect messages 'line 1: expected 81'
expect messages 'status 2'
echo "bench.sh times a right peer, drops a wrong one and refuses a damaged list"
