#!/usr/bin/env bash
# Usage: scripts/test.sh [--full]
# Runs the cargo tests, the harness on our submissions, and the quicker tests of the harness.
# --full adds the exhaustive tests and all those of the scripts, which take many minutes.
set -eu
self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
CDPATH='' cd -P -- "$(dirname -- "$self")/.."

case $* in
'')
	cargo test --quiet --tests
	"$BASH" scripts/tests/check.sh attempts verdicts folder contest inputs packages yaml validators scores proof polygon interactors class fixtures stress batches checkers signals layers
	;;
--full)
	cargo test --quiet -- --include-ignored
	for test in check wrong; do "$BASH" "scripts/tests/$test.sh"; done
	# Each of these keeps only one core busy. xargs fails if any of them does.
	printf 'scripts/tests/%s.sh\n' manuals install bench | xargs -P 2 -n 1 "$BASH"
	;;
*) echo "Usage: scripts/test.sh [--full]" >&2 && exit 2 ;;
esac
"$BASH" scripts/check.sh
