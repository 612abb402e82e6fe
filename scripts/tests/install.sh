#!/usr/bin/env bash
# Installs each program outside the checkout, from its package and from git, and runs it.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export CARGO_TARGET_DIR=$work/target

for problem in z-sudoku3 sudoku-9x9 gcpc11d-magic-star; do
	cargo package --quiet --allow-dirty --no-verify --manifest-path "$root/crates/$problem/Cargo.toml"
	tar -xzf "target/package/$problem"-*.crate
	cargo install --quiet --root from-package --path "$problem"-*/
	cargo install --quiet --root from-git --git "file://$root" "$problem"
	sample=$root/judge-io/$problem.sample-1
	for origin in package git; do
		"from-$origin/bin/$problem" <"$sample.in" >answer
		cmp answer "$sample.out"
		echo "$problem installs from $origin and answers its sample"
	done
done
