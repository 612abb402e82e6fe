# In a terminal, a report has colours and shows its progress.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

has python3 || { finish && exit; }
unset NO_COLOR
export TERM=xterm
escape=$'\033'

# watch ARGUMENT...: logs all that is written to the terminal, with E for the start of each escape sequence and R for each
# return to the start of the line.
watch() {
	python3 "$scripts/tests/check/terminal.py" "$BASH" "$harness" "$@" </dev/null >written
	sed "s/$(printf '\r')\$//; s/$escape\[/E/g" written | tr '\r' R >"$work/log"
}

# looks_as_in_a_file ARGUMENT...: what is left on the screen, without its colours and its figures.
looks_as_in_a_file() {
	[ "$(sed 's/.*REK//; s/E[0-9]*m//g' "$work/log" | tr -d '0-9 ')" = "$("$BASH" "$harness" "$@" 2>&1 | tr -d '0-9 ')" ]
}

put 1.in 'a\n' && put 1.out 'a\n' && put 2.in 'a\n' && put 2.out 'b\n' && put 3.in 'c\n'
watch --command cat
for line in 'E32mACE0m  1 ' 'E31mWAE0m  2 ' 'E33mBADE0m 3.in ' 'E31m1 passed, 2 failedE0m$'; do
	record "a colour for $line" logged "^$line"
done
watch --command cat 1
record "the totals of a run that passes" logged '^E32m1 passed, 0 failedE0m$'

echo 'print(input())' >echo.py && echo 'print("b")' >b.py
watch echo.py b.py
record "a class shows its progress" logged 'Rattempt 2 of 2, case 1 of 3EK.*'
record "its table has colours" logged '^echo.py .* E31mWAE0m  *2 '
record "its progress is gone from the report" looks_as_in_a_file echo.py b.py

echo 'echo "$1"' >gen.sh && echo cat >cat.sh
stress=(--stress 5 --seed 7 --generator gen.sh --reference cat.sh --command 'sed /^.....*$/d')
watch "${stress[@]}"
record "a stress run shows its progress, and that of its search" logged '^Rinput 1 of 5EKRinput 2 of 5EKRshortening, seed 1 of 200EK'
record "that progress is gone from the report" looks_as_in_a_file "${stress[@]}"
NO_COLOR=1 watch "${stress[@]}"
record "NO_COLOR takes the colours away" not logged 'E3[0-9]m'
record "NO_COLOR leaves the progress" logged 'input 2 of 5'
TERM=dumb watch "${stress[@]}"
record "a dumb terminal gets neither" not grep -q "$escape" written
"$BASH" "$harness" "${stress[@]}" >"$work/log" 2>&1
record "a file gets neither" not logged "$escape"
echo 'echo why >&2; false' >gen.sh
watch "${stress[@]}"
record "an error clears the progress first" looks_as_in_a_file "${stress[@]}"

finish
