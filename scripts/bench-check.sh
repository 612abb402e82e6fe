#!/usr/bin/env bash
# Usage: scripts/bench-check.sh [ROUNDS]
# Times check.sh after an edit, after a typo, on large answers and on a long conversation, beside a plain g++,
# a plain cmp and a bare pair of named pipes.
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

bare_pipes() {
	./echoer <there >back &
	./asker talk/1.in >there <back
	wait $!
}

# measure JOB STATUS COMMAND...: adds a time to the job's file. A run with another status times nothing useful.
measure() {
	local status=0 TIMEFORMAT=%3R
	{ time "${@:3}" >log 2>&1 || status=$?; } 2>>"$1.times"
	[ "$status" -eq "$2" ] || { cat log && exit 1; }
}

median() {
	sort -n "$1.times" | sed -n "$(((rounds + 1) / 2))p"
}

# row TITLE JOB [PLAIN_JOB]
row() {
	awk -v title="$1" -v seconds="$(median "$2")" -v plain="$(median "${3:-$2}")" -v has_plain="${3:-}" \
		'BEGIN { printf "| %s | %.2f |%s |\n", title, seconds, has_plain ? sprintf(" %.2f", seconds / plain) : "" }'
}

measure first 0 "$BASH" "$check" --tests small right.cpp
for ((round = 0; round < rounds; round++)); do
	measure compile 0 g++ -O2 -o plain right.cpp
	measure edit 0 "$BASH" "$check" --tests small right.cpp
	measure typo 1 "$BASH" "$check" --tests small typo.cpp
	measure cmp 0 cmp large/1.in large/1.out
	measure large 0 "$BASH" "$check" --tests large --command cat
	measure spaces 0 "$BASH" "$check" --tests spaces --command cat
	measure pipes 0 bare_pipes
	measure talk 0 "$BASH" "$check" --tests talk --interactor asker --command ./echoer --time-limit 60
done

printf '%s\n' '| Job | Seconds | Ratio to the plain job |' '|---|--:|--:|'
row "A plain g++ -O2" compile
row "Judging three cases after an edit" edit compile
row "Reporting a typo" typo compile
row "A plain cmp of 48 MB" cmp
row "Accepting an answer of 48 MB" large
row "Accepting a line with 100,000 spaces" spaces
row "100,000 round trips through bare named pipes" pipes
row "The same with --interactor" talk pipes
echo "The first run, which made the precompiled header, took $(cat first.times) s."
