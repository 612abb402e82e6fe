#!/usr/bin/env bash
# Usage: checker-4x4.sh INPUT ANSWER
# Accepts any completion of the 4x4 puzzle in INPUT. Otherwise says why not, and exits 1.
set -u
export LC_ALL=C

reject() {
	echo "$1"
	exit 1
}

clues=$(tr -cd '0-4.' <"$1" | tr 0 .)
[ ${#clues} -eq 16 ] || reject "the input does not have 16 cells"

# One visible character for each byte, so that the shell drops none.
layout=$(head -n 5 "$2" | tr -c '1-4\n' '?' | tr 1-4 '[d*]' | tr '\n' /)
[ "$layout" = dddd/dddd/dddd/dddd/ ] ||
	reject "not four lines of four digits from 1 to 4, each with its line end"

cells=$(tr -d '\n' <"$2")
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
