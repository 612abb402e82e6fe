#!/usr/bin/env bash
# Runs the examples of the manuals in a copy of the checkout.
# A `console` block must print what it shows. In an `sh` block, each call of check.sh must reach a verdict.
set -u
unset RUSTFLAGS CFLAGS CXXFLAGS EMULATOR

root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=$work/target
passed=0
failed=0

# Writes each block of a page as N.sh, and what it should print as N.expected.
extract_blocks() {
	awk -v folder="$work/blocks" '
		/^```/ { kind = substr($0, 4); name = folder "/" (++count); next }
		kind == "console" && /^\$ / { print substr($0, 3) >(name ".sh"); next }
		kind == "console" { print >(name ".expected") }
		kind == "sh" && /^cd / { print >(name ".sh") }
		kind == "sh" && /^[a-z.]*\/check\.sh/ {
			sub(/ +# .*/, "")
			print $0 " | tail -n 1 | grep -o \" passed, \"" >(name ".sh")
			print " passed, " >(name ".expected")
		}' "$1"
}

# Times and memory differ from run to run.
without_figures() {
	sed -e 's/([0-9]* ms[^)]*)/(cost)/' -e 's/  [0-9][0-9]*$/  ms/' "$1"
}

for page in README.md scripts/{README,PROBLEMS}.md crates/z-sudoku3/README.md crates/gcpc11d-magic-star/README.md; do
	rm -rf "$work/blocks" && mkdir "$work/blocks" && extract_blocks "$root/$page" || exit 2
	for expected in "$work"/blocks/*.expected; do
		block=${expected%.expected}.sh
		rm -rf "$work/checkout" && mkdir "$work/checkout" || exit 2
		cp -R "$root"/{Cargo.toml,Cargo.lock,crates,judge-io,scripts} "$work/checkout" || exit 2
		(cd "$work/checkout" && "$BASH" "$block") >"$work/actual" 2>"$work/errors" </dev/null
		if [ -s "$expected" ] && [ "$(without_figures "$expected")" = "$(without_figures "$work/actual")" ]; then
			passed=$((passed + 1))
		else
			failed=$((failed + 1))
			echo "FAILED: an example in $page:"
			cat "$block" "$work/actual" "$work/errors"
		fi
	done
done

echo "manuals.sh: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
