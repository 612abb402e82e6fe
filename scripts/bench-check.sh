#!/usr/bin/env bash
# Usage: scripts/bench-check.sh [ROUNDS]
# Times the jobs of check.sh, each beside the plain job that a contestant would run by hand in its place.
# Each round runs every job once, so that a noisy machine slows them all alike. It prints the medians.
set -eu
export LC_ALL=C

rounds=${1:-9}
check=$(CDPATH='' cd -P -- "$(dirname -- "$0")" && pwd)/check.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache

mkdir small large spaces
for number in 1 2 3; do echo "$number 10" >"small/$number.in" && echo $((number + 10)) >"small/$number.out"; done
printf '%s\n' '#include <bits/stdc++.h>' 'using namespace std;' 'int main() {' \
	'long long a, b; cin >> a >> b;' 'cout << a + b << "\n"; }' >right.cpp
sed 's/b; cin/b cin/' right.cpp >typo.cpp
awk 'BEGIN { for (line = 0; line < 1000000; line++) printf "%047d\n", line }' | tee large/1.in >large/1.out
printf 'a%100000sb \n' '' >spaces/1.in && printf 'a%100000sb\n' '' >spaces/1.out

# The interactor sends as many numbers as its input says, and the attempt sends each one back.
mkdir talk && echo 100000 >talk/1.in && mkfifo there back
printf '%s\n' '#include <stdio.h>' 'int main(int count, char **files) { int trips, reply;' \
	'if (count < 2 || fscanf(fopen(files[1], "r"), "%d", &trips) != 1) return 3;' \
	'while (trips--) { printf("%d\n", trips); fflush(stdout); if (scanf("%d", &reply) != 1 || reply != trips) return 1; } }' >asker.c
printf '%s\n' '#include <stdio.h>' \
	'int main(void) { for (int number; scanf("%d", &number) == 1; fflush(stdout)) printf("%d\n", number); }' >echoer.c
cc -O2 -o asker asker.c && cc -O2 -o echoer echoer.c

# The attempt and the brute force add two numbers.
cases=500 c_inputs=1000 python_inputs=100 nap_seconds=5
printf '%s\n' '#include <stdio.h>' \
	'int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); }' | tee sum.c >brute.c
printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' \
	'int main(int count, char **words) { srand(atoi(words[1])); printf("%d %d\n", rand() % 999, rand() % 999); }' >gen.c
printf '%s\n' 'import random, sys' 'random.seed(int(sys.argv[1]))' 'print(random.randrange(999), random.randrange(999))' >gen.py
echo 'print(sum(map(int, input().split())))' >brute.py
for program in sum brute gen; do cc -O2 -o "$program" "$program.c"; done
python=$(python3 -c 'import sys; print(sys.executable)')
mkdir many one
for ((number = 1; number <= cases; number++)); do echo "$number 1" >"many/$number.in" && echo $((number + 1)) >"many/$number.out"; done
cp many/1.* one

case_loop() {
	local input
	for input in many/*.in; do
		timeout 2 time -o figures -f '%U %M' ./sum <"$input" >output && cmp output "${input%.in}.out" || return
	done
}

# stress_loop INPUTS SUFFIX [INTERPRETER]
stress_loop() {
	local seed
	for ((seed = 1; seed <= $1; seed++)); do
		"${@:3}" "./gen$2" "$seed" >input && "${@:3}" "./brute$2" <input >answer || return
		timeout 2 ./sum <input >output && cmp output answer || return
	done
}

judge() {
	"$BASH" "$check" "$@"
}

bare_pipes() {
	./echoer <there >back &
	./asker talk/1.in >there <back
	wait $!
}

# measure JOB STATUS COMMAND...: adds its seconds by the clock and of CPU time to the job's file. A run with another
# status times nothing useful.
measure() {
	local status=0 TIMEFORMAT='%3R %3U %3S'
	{ time "${@:3}" >log 2>&1 || status=$?; } 2>>"$1.times"
	[ "$status" -eq "$2" ] || { cat log && exit 1; }
}

# median JOB [cpu]
median() {
	awk -v is_cpu="${2:-}" '{ print is_cpu ? $2 + $3 : $1 }' "$1.times" | sort -n | sed -n "$(((rounds + 1) / 2))p"
}

# row TITLE JOB [PLAIN_JOB]
row() {
	awk -v title="$1" -v seconds="$(median "$2")" -v plain="$(median "${3:-$2}")" -v has_plain="${3:-}" \
		'BEGIN { printf "| %s | %.2f |%s |\n", title, seconds, has_plain ? sprintf(" %.2f", seconds / plain) : "" }'
}

measure first 0 judge --tests small right.cpp
measure first-typo 1 judge --tests small typo.cpp
for ((round = 0; round < rounds; round++)); do
	measure compile 0 g++ -O2 -o plain right.cpp
	measure edit 0 judge --tests small right.cpp
	measure typo 1 judge --tests small typo.cpp
	measure case-loop 0 case_loop
	measure cases 0 judge --tests many sum.c
	measure c-loop 0 stress_loop "$c_inputs" ''
	measure c-stress 0 judge --tests one sum.c --stress "$c_inputs" --generator gen.c --reference brute.c
	measure python-loop 0 stress_loop "$python_inputs" .py "$python"
	measure python-stress 0 judge --tests one sum.c --stress "$python_inputs" --generator gen.py --reference brute.py
	measure no-nap 0 judge --tests one --command 'sleep 0; ./sum'
	measure nap 0 judge --tests one --command "sleep $nap_seconds; ./sum"
	measure deadlock 1 judge --tests one --interactor asker --command 'read -r number; read -r number'
	measure cmp 0 cmp large/1.in large/1.out
	measure large 0 judge --tests large --command cat
	measure spaces 0 judge --tests spaces --command cat
	measure pipes 0 bare_pipes
	measure talk 0 judge --tests talk --interactor asker --command ./echoer --time-limit 60
done

printf '%s\n' '| Job | Seconds | Ratio to the plain job |' '|---|--:|--:|'
row "A plain g++ -O2" compile
row "Judging three cases after an edit" edit compile
row "Reporting a typo" typo compile
row "A loop over $cases cases, with timeout, time and cmp" case-loop
row "Judging those cases" cases case-loop
row "A stress loop of $c_inputs inputs, with helpers in C" c-loop
row "The same with --stress" c-stress c-loop
row "A stress loop of $python_inputs inputs, with helpers in Python" python-loop
row "The same with --stress" python-stress python-loop
row "Reporting an interactive case in which both sides wait" deadlock
row "A plain cmp of 48 MB" cmp
row "Accepting an answer of 48 MB" large
row "Accepting a line with 100,000 spaces" spaces
row "100,000 round trips through bare named pipes" pipes
row "The same with --interactor" talk pipes
awk -v busy="$(median nap cpu)" -v idle="$(median no-nap cpu)" -v seconds="$nap_seconds" \
	'BEGIN { printf "While a program slept for %d s, the judge took %.2f of a core.\n", seconds, (busy - idle) / seconds }'
read -r first_edit _ <first.times && read -r first_typo _ <first-typo.times
echo "With the precompiled headers to make, the first run took $first_edit s, and the first typo $first_typo s."
