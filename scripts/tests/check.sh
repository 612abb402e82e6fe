#!/usr/bin/env bash
# Tests scripts/check.sh on faulty programs and fixtures, in a mock checkout with spaces in its path.
set -u
unset RUSTFLAGS EMULATOR

scripts=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
checkout="$work/my checkout"
fixtures=$checkout/judge-io
export TMPDIR="$work/tmp" PID_FILE="$work/pid"
mkdir -p "$checkout/scripts" "$fixtures" "$TMPDIR" "$checkout"/crates/{z-sudoku3,sudoku-9x9}/src
cp "$scripts/check.sh" "$scripts/checker-4x4.sh" "$checkout/scripts"
cd "$work" || exit 2
passed=0
failed=0

# record NAME COMMAND...
record() {
	if "${@:2}"; then
		passed=$((passed + 1))
	else
		failed=$((failed + 1))
		echo "FAILED: $1"
		head -n 40 "$work/log"
	fi
}

# program RUST_STATEMENTS: the mock of $problem. It does nothing on the empty warm-up input.
program() {
	echo "fn main() {
		let mut line = String::new();
		if std::io::stdin().read_line(&mut line).unwrap() == 0 { return; }
		$1
	}" >"$checkout/crates/$problem/src/main.rs"
}

# fixture INPUT OUTPUT, with backslash escapes
fixture() {
	printf '%b' "$1" >"$fixtures/$problem.a case.in"
	printf '%b' "$2" >"$fixtures/$problem.a case.out"
}

is_tidy() {
	[ -z "$(ls -A "$TMPDIR")" ]
}

# gives STATUS PATTERN ARGUMENT...
gives() {
	"$BASH" "$checkout/scripts/check.sh" "${@:3}" >"$work/log" 2>&1
	[ $? -eq "$1" ] && grep -q -- "$2" "$work/log" && is_tidy && [ "$(wc -c <"$work/log")" -lt 5000 ]
}

# expect NAME STATUS PATTERN
expect() {
	record "$1" gives "$2" "$3" "$problem"
}

# An orphan can stay a zombie for a while, which is not running.
is_gone() {
	[ -s "$PID_FILE" ] && ! ps -o stat= -p "$(cat "$PID_FILE")" | grep -qv Z
}

# stops_on SIGNAL STATUS
stops_on() {
	local harness
	rm -f "$PID_FILE"
	set -m
	"$BASH" "$checkout/scripts/check.sh" "$problem" >"$work/log" 2>&1 &
	harness=$!
	set +m
	while [ ! -s "$PID_FILE" ] && kill -0 "$harness"; do sleep 0.1; done
	kill "-$1" -- "-$harness"
	wait "$harness"
	[ $? -eq "$2" ] && is_tidy && is_gone
}

problem=sudoku-9x9
echo_line='print!("{}", line);'
fixture 'yes\n' 'yes\n'
program "$echo_line"
expect "right" 0 '^AC  sudoku-9x9.a case$'
record "the summary comes last" [ "$(tail -n 1 "$work/log")" = "1 passed, 0 failed" ]
fixture 'yes\r\n' 'yes\r\n'
expect "CRLF fixtures" 0 '^AC'
program 'print!("yes\r\n");'
expect "CRLF from the program" 1 '> yes\\r'
program 'println!("yes ");'
expect "trailing space" 1 '> yes \$'
program 'print!("yes");'
expect "no final newline" 1 '^WA'
program 'for n in 0..9999 { println!("{:90}", n); }'
expect "a long diff is cut" 1 '^WA'
program 'loop { println!("{:999}", 1); }'
expect "endless output" 1 '^WA .*cut off'
program "$echo_line std::process::exit(3);"
expect "right, then a failing status" 1 '^RE .*exit status 3'
program "$echo_line std::process::abort();"
expect "right, then a crash" 1 '^RE .*signal ABRT'
program "$echo_line eprintln!(\"hello\");"
expect "stderr is pointed out" 0 '^AC .*stderr'
program "$echo_line assert!(cfg!(debug_assertions));"
expect "optimised by default" 1 '^RE'
RUSTFLAGS='' expect "RUSTFLAGS overrides" 0 '^AC'
RUSTC=false expect "RUSTC overrides" 1 '^CE'
RUSTC=no-such-rustc expect "missing compiler" 2 'cannot find the compiler'

program 'mistake'
expect "compile error" 1 '^CE .*compile error'
program 'include!("answer.rs");'
echo 'print!("{}", line)' >"$checkout/crates/$problem/src/answer.rs"
expect "a second source file" 1 '^CE'
program "$echo_line"
main=$checkout/crates/$problem/src/main.rs
padding=$((50000 - $(wc -c <"$main")))
printf '%*s' "$padding" '' >>"$main"
expect "50,000 bytes" 0 '^AC'
echo >>"$main"
expect "50,001 bytes" 1 '^CE .*50001 bytes'

record "unknown problem" gives 2 "unknown problem 'chess'" chess
record "no cases" gives 2 'z-sudoku3 has no cases' z-sudoku3
for suffix in in out; do
	: >"$fixtures/$problem.orphan.$suffix"
	expect "orphan .$suffix" 2 "orphan.$suffix has no partner"
	rm "$fixtures/$problem.orphan.$suffix"
done
: >"$fixtures/sudoku9x9.typo.in"
record "mistyped problem" gives 2 'sudoku9x9.typo.in belongs to no problem'

program 'std::fs::write(std::env::var("PID_FILE").unwrap(), std::process::id().to_string()).unwrap();
	loop { std::thread::park(); }'
record "terminated" stops_on TERM 143
# A shell that was started with SIGINT ignored cannot catch it.
# shellcheck disable=SC2016
if "$BASH" -c 'trap "exit 0" INT; kill -INT $$; exit 1'; then
	record "Ctrl-C" stops_on INT 130
else
	echo "skipped: Ctrl-C, which is ignored here"
fi

problem=z-sudoku3
fixture '..14\n....\n....\n....\n' '3214\n1423\n2341\n4132\n'
program 'let child = std::process::Command::new("sleep").arg("60").spawn().unwrap();
	std::fs::write(std::env::var("PID_FILE").unwrap(), child.id().to_string()).unwrap();
	loop { std::thread::park(); }'
expect "hang" 1 '^TLE'
record "a hung program's child is ended" is_gone
if [ "$(uname)" = Linux ]; then
	program 'println!("{:p}", vec![1u8; 100 << 20].as_ptr());'
	expect "eats memory" 1 '^MLE'
else
	echo "skipped: the memory limit, which needs Linux"
fi
program 'print!("1234\n3412\n2143\n4321\n");'
expect "changes a clue" 1 '^WA .*clue in row 1, column 3'
program 'print!("2314\n3142\n1423\n4231\n");'
expect "a Latin square with a bad quarter" 1 '^WA .*quarter 1 has two 3s'
program 'print!("2314\n1423\n2314\n1423\n");'
expect "a bad column" 1 '^WA .*column 1 has two 2s'
program 'print!("2314\n1423\n3142\n4231\n\n");'
expect "a line too many" 1 '^WA .*not four lines'
program 'print!("2314\n1423\n3142\n4231\n");'
expect "another valid completion" 0 '^AC'
program 'std::thread::sleep(std::time::Duration::from_secs(2)); print!("2314\n1423\n3142\n4231\n");'
expect "right, but late" 1 '^TLE'
EMULATOR="env" expect "an emulator gets more time" 0 '^AC'
fixture '..14\n....\n....\n....\n' '3314\n1423\n2341\n4132\n'
expect "invalid expected file" 1 '^BAD .*invalid expected file: row 1 has two 3s'

echo "check.sh: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
