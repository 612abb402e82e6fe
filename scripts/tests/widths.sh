#!/usr/bin/env bash
# `sudoku-9x9 --any` must choose the same solutions at 16 lanes and at 32.
# Usage: widths.sh [FEATURE], for an AVX-512 feature that this CPU has.
set -eu

wide=+${1:-avx512bw}
crate=$(CDPATH='' cd -- "$(dirname -- "$0")/../../crates/sudoku-9x9" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The engine's tests hold the sparse and the stubborn grids.
grep -Eo '"[.1-9]{81}"' "$crate/tests/suite/engine.rs" >grids
for feature in -avx512bw "$wide"; do
	rustc -O -C "target-feature=$feature" -o solver "$crate/src/main.rs"
	./solver --any grids >"answers$feature" 2>/dev/null || [ $? -eq 1 ]
done
cmp answers-avx512bw "answers$wide"
echo "widths.sh: the same $(grep -c '^[1-9]' "answers$wide") solutions at both widths"
grep -q '^[1-9]' "answers$wide"
