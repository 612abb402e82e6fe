#!/usr/bin/env bash
# Usage: scripts/test.sh [--full]
# Runs the cargo tests, the harness, and the tests of the scripts.
# --full adds the exhaustive tests and those of installation and the benchmark, which take minutes.
set -eu
self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
CDPATH='' cd -P -- "$(dirname -- "$self")/.."

case $* in
'') cargo test --quiet ;;
--full)
	cargo test --quiet -- --include-ignored
	"$BASH" scripts/tests/install.sh
	"$BASH" scripts/tests/bench.sh
	;;
*) echo "Usage: scripts/test.sh [--full]" >&2 && exit 2 ;;
esac
"$BASH" scripts/tests/check.sh
"$BASH" scripts/tests/wrong.sh
"$BASH" scripts/check.sh
