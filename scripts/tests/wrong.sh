#!/usr/bin/env bash
# Every wrong solution in crates/*/judge/wrong.rs must get WA on a fixture. Without its mistake, it
# must pass the fixtures and a stress run, which also tries each generator. So must row-order.java.
set -u
unset RUSTFLAGS EMULATOR

root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
export WRONG=$work/wrong
passed=0
failed=0

# expect PATTERN MISTAKE [OPTION...]
expect() {
	"$BASH" "$root/scripts/check.sh" "$problem" --command "\"\$WRONG\" $2" "${@:3}" >"$work/log" 2>&1
	if grep -q "$1" "$work/log"; then
		passed=$((passed + 1))
	else
		failed=$((failed + 1))
		echo "FAILED: $problem with the mistake $2 ${*:3}: expected $1"
		grep -v '^AC ' "$work/log" | head -n 40
	fi
}

for source in "$root"/crates/*/judge/wrong.rs; do
	problem=${source%/judge/*}
	problem=${problem##*/}
	rustc -O --edition 2018 -o "$WRONG" "$source" && mistakes=$("$WRONG" --list) || exit 2
	for mistake in $mistakes; do expect '^WA ' "$mistake" --fail-fast; done
	expect ' 0 failed$' none
	expect '^100 passed, 0 failed$' none --stress 100 --seed 1
done
problem=gcpc11d-magic-star
rustc -O --edition 2018 -o "$WRONG" "$root/crates/$problem/judge/wrong.rs" || exit 2
expect '^WA ' field-6-before-5 --stress 1000 --seed 1

# The statement's own method, in the slowest language that it names.
if command -v javac >/dev/null; then
	for stress in '' --stress=30; do
		"$BASH" "$root/scripts/check.sh" sudoku-9x9 --solution "$root/scripts/tests/row-order.java" ${stress:+"$stress" --seed 1} >"$work/log"
		if grep -q ' 0 failed$' "$work/log"; then passed=$((passed + 1)); else failed=$((failed + 1)) && cat "$work/log"; fi
	done
fi

echo "wrong.sh: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
