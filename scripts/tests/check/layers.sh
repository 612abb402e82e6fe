# The harness's own structure: its parts call only downwards, and a fault in one is no pass.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# Prints each use of a function in a part that check.sh loads before the one that defines it.
upward_calls() {
	local loaded=() name
	while read -r name; do loaded+=("$1/check/$name"); done <<<"$(sed -n 's|^\. "$parts/\(.*\)"$|\1|p' "$1/check.sh")"
	[ ${#loaded[@]} -eq "$(find "$1/check" -name '*.sh' | wc -l)" ] || echo "a part is not in the list"
	awk '
		FNR == 1 { part++ }
		/^[a-z_]+\(\) / { sub(/\(.*/, ""); home[$0] = part; next }
		/^[ \t]*#/ { next }
		{
			# A call is a word where a command may start.
			count = split($0, commands, /[;&|({]|(^|[ \t])(if|elif|then|do|else|while|until|!|start) /)
			for (at = 1; at <= count; at++) {
				if (split(commands[at], words, " ") && !(words[1] in first_use)) first_use[words[1]] = part " " FILENAME
			}
		}
		END { for (name in home) if (name in first_use && first_use[name] + 0 < home[name]) print name, first_use[name] }
	' "${loaded[@]}" "$1/check.sh"
}

upward_calls "$scripts" >"$work/log"
record "no part calls one above it" [ ! -s "$work/log" ]
echo 'probe() { true && report_totals; }' | sed 's/{ /{\
/' >>"$checkout/scripts/check/run.sh"
upward_calls "$checkout/scripts" >"$work/log"
record "such a call would be found" logged '^report_totals .*run.sh'

make_checkout
fixture 'no\n' 'no\n' b
echo 'add_case_to_row() { add_to_row AC "$1" $((1 / (1 - row_passed))); }' >>"$checkout/scripts/check/tally.sh"
expect "a fault in the harness itself" 1 '^AC' --command cat
record "gives no totals" not logged ' failed$'

finish
