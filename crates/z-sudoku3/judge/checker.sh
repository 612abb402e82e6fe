#!/usr/bin/env bash
# Usage: checker.sh INPUT ANSWER
# Accepts any completion of the 4x4 puzzle in INPUT. Otherwise says why not, and exits 1.
# It starts no process, because a stress run calls it thousands of times.
set -u
export LC_ALL=C

reject() {
	echo "$1"
	exit 1
}

clues='' answer=''
IFS= read -r -d '' clues <"$1"
clues=${clues//[!0-4.]/}
clues=${clues//0/.}
[ ${#clues} -eq 16 ] || reject "the input does not have 16 cells"

# `read` succeeds only if it stops early: at a NUL byte, or one byte past the right length.
line=$'[1-4][1-4][1-4][1-4]\n'
if IFS= read -r -d '' -n 21 answer <"$2" || [[ $answer != $line$line$line$line ]]; then
	reject "not four lines of four digits from 1 to 4, each with its line end"
fi

cells=${answer//$'\n'/}
seen=
for ((cell = 0; cell < 16; cell++)); do
	digit=${cells:cell:1} row=$((cell / 4)) column=$((cell % 4))
	case ${clues:cell:1} in
	. | "$digit") ;;
	*) reject "the clue in row $((row + 1)), column $((column + 1)) has changed" ;;
	esac
	quarter=$(((row & 2) + column / 2))
	for unit in "row $((row + 1))" "column $((column + 1))" "quarter $((quarter + 1))"; do
		case $seen in *"<$unit:$digit>"*) reject "$unit has two ${digit}s" ;; esac
		seen="$seen<$unit:$digit>"
	done
done
