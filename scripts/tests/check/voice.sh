# What a program has to say: --verbose, --debug, output so far, and --fail-fast.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

program "let unused = 1; eprintln!(\"thinking\"); $echo_line" try.rs
expect "a pass" 0 '^AC' --solution try.rs
record "a pass is quiet" not logged 'thinking\|unused'
expect "--verbose shows warnings" 0 'unused variable' --solution try.rs --verbose
record "--verbose shows all three streams" [ "$(under input) $(under output) $(under stderr)" = 'yes$ yes$ thinking$' ]
expect "RE" 1 '^RE' --command 'echo so; echo far >&2; false'
record "RE shows what was printed" [ "$(under 'output so far') $(under stderr)" = 'so$ far$' ]
expect "TLE" 1 '^TLE' --time-limit 0.1 --command 'echo so; echo far >&2; while :; do :; done'
record "TLE shows what was printed" [ "$(under 'output so far') $(under stderr)" = 'so$ far$' ]
record "a wrong output before a TLE is not called right" not logged already
expect "RE after the answer" 1 '^RE .*; the output was already right$' --command 'cat; exit 4'
expect "TLE after the answer" 1 '^TLE .*; the output was already right$' --time-limit 0.1 --command 'cat; while :; do :; done'
expect "WA" 1 '^WA' --command 'echo no; echo why >&2'
record "WA shows stderr" [ "$(under stderr)" = 'why$' ]

program "std::hint::black_box(line.len() as u8 + 255); $echo_line" overflow.rs
expect "an overflow passes" 0 '^AC' --solution overflow.rs
expect "--debug catches an overflow" 1 '^RE .*, at overflow.rs:4$' --solution overflow.rs --debug
program "$echo_line; let _ = std::panic::catch_unwind(|| panic!()); eprint!(\"{}\", \"more\\n\".repeat(9999)); panic!();" talks.rs
expect "a long report does not hide the crash" 1 '^RE .*, at talks.rs:4; the output was already right$' --solution talks.rs --debug
expect "--debug has nothing to build in a command" 2 'needs a source' --command cat --debug
if has cc c++; then
	printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' 'int main(int count, char **words) {' \
		'volatile char *row = (char *)malloc(8 + count);' 'row[8 + count] = 1;' 'puts("yes"); }' >bounds.c
	expect "a write out of bounds passes" 0 '^AC' --solution bounds.c
	expect "--debug catches a write out of bounds" 1 '^RE .*, at bounds.c:5$' --solution bounds.c --debug
	source_file null.c 'int main(void) { return *(volatile int *)0; }'
	expect "a signal points to --debug" 1 '^RE .*signal SEGV.*; --debug may name the line$' --solution null.c
	if has stdbuf; then
		source_file spin.c '#include <stdio.h>' 'int main(void) { puts("yes"); for (volatile int n;; n = 0); }'
		expect "an answer that was still in a buffer" 1 '^TLE .*already right$' --solution spin.c --time-limit 0.1
	fi
	sed 's/^row.*/volatile int most = 2147483647; most += count;/' bounds.c >signed.cpp
	expect "undefined behaviour" 1 '^RE .*, at signed.cpp:5$' --solution signed.cpp --debug
	source_file endless.cpp 'int deeper(int depth) {' 'return deeper(depth + 1) + 1; }' 'int main() { return deeper(0); }'
	expect "endless recursion" 1 '^RE .*stack overflow.*, at endless.cpp:[12]$' --solution endless.cpp --debug --memory-limit 16
	# With g++, this trace starts in the sanitizer's own asan_malloc_linux.cpp.
	source_file x.cpp '#include <cstdlib>' 'int main() { void *volatile row = malloc(8);' 'free(row); free(row); }'
	expect "a library's file with a like name is not the user's" 1 '^RE .*, at x.cpp:3$' --solution x.cpp --debug
	sed '/^row/d' bounds.c >leak.cpp
	for megabytes in 4 1536; do
		expect "a leak is no fault, at $megabytes MB" 0 '^AC' --solution leak.cpp --debug --memory-limit "$megabytes"
	done
fi

count_to() {
	echo "awk 'BEGIN { for (n = 1; n <= $1; n++) print n }'"
}
put 1.in "$("$BASH" -c "$(count_to 25)" | sed 's/$/\r/')" && put 1.out 'yes\n'
judges "a long input" 1 '^      (15 lines are left out; see tests/1.in)$' --command "$(count_to 30); $(count_to 21) >&2"
record "a long difference" logged '^      (13 lines are left out; see tests/1.out)$'
record "a long stderr" logged '^      (1 line is left out)$'
put 1.in "$(printf '%0121d' 0)\n"
judges "a long line" 1 '^      0\{120\}\.\.\.$' --command "$(count_to 30); $(count_to 99999) >&2; false"
record "a long line names its file" logged '^      (see tests/1.in)$'
record "a long output" logged '^      (10 lines are left out)$'
record "more on stderr than is kept is counted as a least number" logged '^      (at least [0-9]* lines are left out)$'
put 1.in "$(printf '%0120d' 0)\n"
judges "a line that just fits" 1 '^      0\{120\}\$$' --command 'echo no'
record "a line that just fits is whole" not logged 'see \|left out'
program 'a; b; c; d; e; f; g; h; i;' errors.rs
judges "a compiler's many messages" 1 '^      ([0-9]* lines are left out)$' errors.rs

fixture 'no\n' 'no\n' b
fixture 'no\n' 'no\n' c
expect "every case runs" 1 '^1 passed, 2 failed' --command 'echo yes'
record "only the first failure is shown in full" [ "$(grep -c '^    input:' "$work/log")" -eq 1 ]
record "a second failure has one line" logged '^WA  echo.c .*: line 1 differs$'
expect "two failures" 1 '^1 passed, 2 failed' --command 'echo yes' --verbose
record "--verbose shows every failure" [ "$(grep -c '^      > yes' "$work/log")" -eq 2 ]
record "two failures that are named" gives 1 '^0 passed, 2 failed' echo.b echo.c --command 'echo yes'
record "failures that are named also show only the first" [ "$(grep -c '^    input:' "$work/log")" -eq 1 ]
expect "--fail-fast" 1 '^1 passed, 1 failed' --command 'echo yes' --fail-fast
record "--fail-fast holds over several names" gives 1 '^0 passed, 1 failed' echo.b echo.c --command 'echo yes' --fail-fast

finish
