#!/usr/bin/env bash
# Usage: check.sh [PART...]
# Tests scripts/check.sh on faulty programs and fixtures. Each part in check/ gets a new mock checkout.
set -u

parts=$(dirname -- "$0")/check
logs=$(mktemp -d) || exit 2
trap 'rm -rf "$logs"' EXIT
if [ $# -eq 0 ]; then
	for part in "$parts"/*.sh; do
		part=${part##*/}
		[ "$part" = mock.sh ] || set -- "$@" "${part%.sh}"
	done
fi
# They spend much of their time waiting, so three at once suit even two cores.
# shellcheck disable=SC2016 # The inner shell expands them.
printf '%s\n' "$@" | xargs -P 3 -n 1 "$BASH" -c '"$BASH" "$1/$3.sh" >"$2/$3" 2>&1; exit 0' part "$parts" "$logs"

passed=0 failed=0
for part; do
	sed '$d' "$logs/$part"
	last=$(tail -n 1 "$logs/$part")
	case $last in
	"totals: "*)
		read -r _ part_passed part_failed <<<"$last"
		passed=$((passed + part_passed)) failed=$((failed + part_failed))
		;;
	*) echo "FAILED: $part did not run to its end: $last" && failed=$((failed + 1)) ;;
	esac
done

echo "check.sh: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
