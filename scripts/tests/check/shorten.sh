# After a failure, a stress run looks for a shorter input that fails.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# An input is a line of 1 to 50 zeros. The attempt is wrong from 10 on, and crashes on 5.
source_file gen.sh 'echo "$1" >>"$SEEDS"; printf "%0$(($1 / 1000 % 50 + 1))d\n" 0'
echo 'read -r line; echo ${#line}' >brute.sh
attempt='read -r line; echo ${#line} >>"$RUNS"; [ ${#line} -ne 5 ] && echo $((${#line} % 10))'
export SEEDS=$work/seeds RUNS=$work/runs
put 1.in '0\n' && put 1.out '1\n'

# shortens NAME PATTERN OPTION...: the seed 39000 gives 40 zeros.
shortens() {
	: >seeds && : >runs
	judges "$1" 1 "$2" --generator gen.sh --reference brute.sh --stress 9 --seed 39000 --command "$attempt" "${@:3}"
}

shortens "a failure" 'of 200 further seeds has 11 bytes, and the first had 41$' --save short
record "a failure is shown on the shortest input with its verdict" [ "$(under input) $(under "the attempt's answer")" = '0000000000$ 0$' ]
record "a shortened failure counts once" logged '^0 passed, 1 failed$'
record "the shortest input is saved" [ "$(cat tests/short.in tests/short.out | tr '\n' ' ')" = '0000000000 10 ' ]
record "a longer input is never run" awk 'NR > 1 && $1 >= best && $1 != 10 { exit 1 } $1 >= 10 { best = $1 }' runs
repeat=$(sed -n 's/^repeat it with: //p' "$work/log")
: >seeds
"$BASH" -c "$repeat" >"$work/log"
record "the command repeats that one" [ "$(under input)" = '0000000000$' ]
record "the printed command tries no other seed" [ "$(sort -u seeds | wc -l)" -eq 1 ]

echo 'read -r line; [ ${#line} -ne 10 ] && echo ${#line}' >brute.sh
rm tests/short.*
shortens "an input on which the reference fails is passed over" 'has 12 bytes'
attempt='[ -e failed ] && read -r line && echo ${#line}; : >failed'
shortens "an attempt that fails only once has still failed" '^WA .*did not fail alike'
record "an attempt that fails only once is shown on its first input" [ "$(under input | wc -c)" -eq 42 ]

# The real limit would make this test slow.
sed 's/ shortest_seconds=10$/ shortest_seconds=0/' "$scripts/check/stress/shortest_seed.sh" >"$checkout/scripts/check/stress/shortest_seed.sh"
echo 'sleep 0.1' >>gen.sh
attempt='echo no'
shortens "a slow generator" '^WA '
record "a slow generator gets fewer seeds" [ "$(wc -l <seeds)" -lt 50 ]

finish
