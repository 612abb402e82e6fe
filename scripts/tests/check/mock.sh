# A mock checkout with spaces in its path, and ways to say what the harness must do in it.
# A test file loads this first, and calls `finish` last.
# shellcheck shell=bash
set -u
unset RUSTFLAGS CFLAGS CXXFLAGS EMULATOR PYTHONDONTWRITEBYTECODE PYTHONPYCACHEPREFIX

part=${0##*/}
scripts=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 2
checkout="$work/my checkout"
fixtures=$checkout/judge-io
harness=$checkout/scripts/check.sh
export TMPDIR="$work/tmp" PID_FILE="$work/pid" XDG_CACHE_HOME="$work/cache" RUST_BACKTRACE=0
echo_line='print!("{}", line);'
passed=0
failed=0

# It starts with one problem, `echo`, and one case.
make_checkout() {
	rm -rf "$checkout"
	mkdir -p "$checkout/scripts" "$fixtures" "$TMPDIR"
	cp -R "$scripts/check.sh" "$scripts/check" "$checkout/scripts"
	new_problem echo
	fixture 'yes\n' 'yes\n'
}

# new_problem NAME [JUDGE_SETTING...]
new_problem() {
	problem=$1 crate=$checkout/crates/$1
	mkdir -p "$crate/src"
	settings "${@:2}"
	program "$echo_line"
}

settings() {
	printf '%s\n' '[package]' 'edition = "2018"' '[package.metadata.judge]' "$@" >"$crate/Cargo.toml"
}

# program RUST_STATEMENTS [FILE]: the mock of $problem. It does nothing on the empty warm-up input.
program() {
	echo "fn main() {
		let mut line = String::new();
		if std::io::stdin().read_line(&mut line).unwrap() == 0 { return; }
		$1
	}" >"${2:-$crate/src/main.rs}"
}

# fixture INPUT OUTPUT [CASE], with backslash escapes
fixture() {
	printf '%b' "$1" >"$fixtures/$problem.${3:-a case}.in"
	printf '%b' "$2" >"$fixtures/$problem.${3:-a case}.out"
}

# record NAME COMMAND...
record() {
	if "${@:2}"; then
		passed=$((passed + 1))
	else
		failed=$((failed + 1))
		echo "FAILED: $part: $1"
		head -n 40 "$work/log"
	fi
}

not() {
	! "$@"
}

# has TOOL...: in CI, a missing one is a failure.
has() {
	local tool
	for tool; do
		command -v "$tool" >/dev/null && continue
		if [ -n "${CI:-}" ]; then record "needs $tool" false; else echo "skipped: in $part, what needs $tool"; fi
		return 1
	done
}

finish() {
	echo "totals: $passed $failed"
}

is_tidy() {
	[ -z "$(ls -A "$TMPDIR")" ]
}

logged() {
	LC_ALL=C grep -q -- "$1" "$work/log"
}

# Where the system caps the stack, as macOS does, every run says so.
drop_stack_note() {
	sed '/^note: this system allows a stack/d' "$work/log" >"$work/rest" && mv "$work/rest" "$work/log"
}

# source_file NAME LINE...
source_file() {
	printf '%s\n' "${@:2}" >"$1"
}

# under HEADING: the first line below it.
under() {
	grep -A 1 "^    $1:" "$work/log" | sed -n 's/^ *//; 2p'
}

# row PATTERN: of the table, with each run of spaces as one.
row() {
	tr -s ' ' <"$work/log" | grep -q "^$1\$"
}

# gives STATUS PATTERN ARGUMENT...
gives() {
	local status
	"$BASH" "$harness" "${@:3}" >"$work/log" 2>&1
	status=$?
	drop_stack_note
	[ "$status" -eq "$1" ] && logged "$2" && is_tidy && [ "$(wc -c <"$work/log")" -lt 6000 ]
}

# expect NAME STATUS PATTERN [OPTION...]: of a run on $problem.
expect() {
	record "$1" gives "$2" "$3" "$problem" "${@:4}"
}

# put PATH TEXT: a file in the folder `tests`, with backslash escapes.
put() {
	mkdir -p "tests/$(dirname -- "$1")" && printf '%b' "$2" >"tests/$1"
}

# icpc_package YAML: makes `tests` a new package, whose sample and secret case both want their input back.
icpc_package() {
	local file
	rm -rf tests
	put problem.yaml "$1\n"
	for file in {sample,secret}/1.{in,ans}; do put "data/$file" 'Yes 100\n'; done
}

# judges NAME STATUS PATTERN [OPTION...]: of a run on that folder.
judges() {
	record "$1" gives "$2" "$3" --tests tests "${@:4}"
}

# names_are VERDICT NAME...: the cases that got it, in order.
names_are() {
	[ "$(sed -n "s/^$1  *\([^(:]*[^ (:]\).*/\1/p" "$work/log")" = "$(printf '%s\n' "${@:2}")" ]
}

# An orphan can stay a zombie for a while, which is not running.
# shellcheck disable=SC2009 # pgrep is not POSIX.
is_gone() {
	[ -s "$PID_FILE" ] && ! ps -A -o pid= -o stat= | grep -q "^ *$(cat "$PID_FILE") *[^Z 0-9]"
}

make_checkout
