#!/usr/bin/env bash
# Compiles each submission and runs it on its fixtures, as a judge would.
# Keep to bash 3.2 and POSIX tools: that is all that macOS has.
set -u
export LC_ALL=C

usage="Usage: scripts/check.sh [PROBLEM...]
Judges z-sudoku3, sudoku-9x9 and gcpc11d-magic-star, or those named, on judge-io/.
  RUSTC      the compiler (default: rustc)
  RUSTFLAGS  its flags (default: -O)
  EMULATOR   a command to run the programs under, with ten times the time (default: none)
Exit status: 0 all passed, 1 a case failed, 2 misuse."

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
max_source_bytes=50000
max_extra_output_kib=1024
warm_up_seconds=10
emulator_slowdown=10
rustc=${RUSTC:-rustc}
rustflags=${RUSTFLAGS--O}
emulator=${EMULATOR:-}
passed=0
failed=0

# Sets `seconds` and `megabytes`, or fails for an unknown problem.
load_limits() {
	case $1 in
	z-sudoku3) seconds=1 megabytes=64 ;;
	sudoku-9x9) seconds=2 megabytes=256 ;;
	gcpc11d-magic-star) seconds=1 megabytes=1536 ;;
	*) return 1 ;;
	esac
}

misuse() {
	printf 'check.sh: %s\n' "$1" | escape >&2
	exit 2
}

# Spells out control bytes, and joins the lines that sed folds in doing so.
escape_with_line_ends() {
	sed -n l | sed -e :join -e '/\\$/N' -e 's/\\\n//' -e 't join'
}

escape() {
	escape_with_line_ends | sed 's/\$$//'
}

excerpt() {
	head -n 20 | cut -b 1-120 | escape_with_line_ends | sed 's/^/      /'
}

# report VERDICT NAME [DETAIL]
report() {
	if [ "$1" = AC ]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
	printf '%-3s %s%s\n' "$1" "$2" "${3:+: $3}" | escape
}

size_of() {
	echo $(($(wc -c <"$1")))
}

without_crlf() {
	sed $'s/\r$//' <"$1"
}

require_pairs() {
	local file cases=0
	load_limits "$1" || misuse "unknown problem '$1' (try --help)"
	for file in "$root/judge-io/$1".*; do
		case $file in
		*.in | *.out)
			if [ ! -r "${file%.*}.in" ] || [ ! -r "${file%.*}.out" ]; then
				misuse "judge-io/${file##*/} has no partner: a case is a readable .in and .out"
			fi
			cases=$((cases + 1))
			;;
		esac
	done
	[ "$cases" -gt 0 ] || misuse "$1 has no cases in judge-io/"
}

# A fixture with a mistyped problem would never run.
require_known_fixtures() {
	local file name
	for file in "$root"/judge-io/*.in "$root"/judge-io/*.out; do
		name=${file##*/}
		if [ -e "$file" ] && ! load_limits "${name%%.*}"; then
			misuse "judge-io/$name belongs to no problem"
		fi
	done
}

# Starts a command in a process group of its own, so that one kill ends all that it starts.
start() {
	set -m
	"$@" &
	set +m
}

clean_up() {
	local job
	trap '' INT TERM HUP PIPE
	for job in $(jobs -p); do kill -KILL -- "-$job"; done
	wait
	rm -rf "$work"
} 2>/dev/null

run_compiler() {
	# shellcheck disable=SC2086 # The flags are a list of words.
	TMPDIR=$work "$rustc" $rustflags -o "$work/program" "$work/main.rs" \
		</dev/null >"$work/errors" 2>&1
}

# Works on a copy, because a judge gets this one file and nothing beside it.
compile() {
	local source=$root/crates/$1/src/main.rs
	if ! cp -f "$source" "$work/main.rs"; then
		report CE "$1" "cannot read its main.rs"
	elif [ "$(size_of "$source")" -gt "$max_source_bytes" ]; then
		report CE "$1" "main.rs has $(size_of "$source") bytes, over the limit of $max_source_bytes"
	else
		start run_compiler
		wait $! && return
		report CE "$1" "compile error"
		head -n 30 "$work/errors" | cut -b 1-200 | escape | sed 's/^/      /'
	fi
	return 1
}

# run_program INPUT OUTPUT_KIB
run_program() {
	ulimit -c 0 -f "$2"
	# An emulator needs far more address space than the program that it runs.
	[ -n "$emulator" ] || ulimit -v $((megabytes * 1024))
	# Or glibc reserves 64 MB of that space for each thread, and uses none of it.
	export MALLOC_ARENA_MAX=1
	# shellcheck disable=SC2086 # The emulator is a command and its arguments.
	exec $emulator "$work/program" <"$1" >"$work/actual" 2>"$work/errors"
}

# watch PROCESS_GROUP SECONDS
watch() {
	sleep "$2"
	: >"$work/late"
	kill -KILL -- "-$1"
}

# run INPUT OUTPUT_KIB SECONDS. Returns the program's status.
run() {
	local program watchdog status
	rm -f "$work/late"
	start run_program "$1" "$2"
	program=$!
	start watch "$program" "$3"
	watchdog=$!
	wait "$program"
	status=$?
	kill -KILL -- "-$watchdog" "-$program"
	wait "$watchdog"
	return "$status"
} 2>/dev/null

describe_status() {
	local signal
	if [ "$1" -gt 128 ] && signal=$(kill -l "$1" 2>/dev/null); then
		echo "signal $signal (status $1)"
	else
		echo "exit status $1"
	fi
}

# is_accepted PROBLEM FILE. May print why not.
is_accepted() {
	if [ "$1" = z-sudoku3 ]; then
		"$BASH" "$root/scripts/checker-4x4.sh" "$work/input" "$2"
	else
		cmp -s "$work/expected" "$2"
	fi
}

# judge PROBLEM CASE_PATH_WITHOUT_SUFFIX
judge() {
	local name=${2##*/} output_kib status why
	without_crlf "$2.in" >"$work/input"
	without_crlf "$2.out" >"$work/expected"
	if ! why=$(is_accepted "$1" "$work/expected"); then
		report BAD "$name" "invalid expected file: $why"
		excerpt <"$work/expected"
		return
	fi
	output_kib=$(($(size_of "$work/expected") / 1024 + max_extra_output_kib))
	run "$work/input" "$output_kib" "$seconds"
	status=$?
	if [ -e "$work/late" ]; then
		report TLE "$name" "over $seconds s"
	elif [ "$(size_of "$work/actual")" -ge $((output_kib * 1024)) ]; then
		report WA "$name" "output cut off at $output_kib KiB"
	elif [ "$status" -ne 0 ] && grep -q 'memory allocation of .* failed' "$work/errors"; then
		report MLE "$name" "over $megabytes MB"
	elif [ "$status" -ne 0 ]; then
		report RE "$name" "$(describe_status "$status")"
		excerpt <"$work/errors"
	elif ! why=$(is_accepted "$1" "$work/actual"); then
		report WA "$name" "${why:+$why; }expected (<) and actual (>) differ"
		diff "$work/expected" "$work/actual" | excerpt
	elif [ -s "$work/errors" ]; then
		report AC "$name" "but it wrote to stderr, which some judges refuse"
	else
		report AC "$name"
	fi
}

case ${1:-} in
-h | --help) echo "$usage" && exit ;;
esac
if [ $# -eq 0 ]; then
	require_known_fixtures
	set -- z-sudoku3 sudoku-9x9 gcpc11d-magic-star
fi
for problem; do require_pairs "$problem"; done
command -v "$rustc" >/dev/null || misuse "cannot find the compiler '$rustc'"
if [ -n "$emulator" ] || ! (ulimit -v 65536) 2>/dev/null; then
	echo "note: memory limits are not enforced in this run"
fi

work=${TMPDIR:-/tmp}/judge-check.$$.$RANDOM
trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 141' PIPE
trap 'exit 143' TERM
mkdir -m 700 "$work" || { trap - EXIT && misuse "cannot make a temporary folder"; }

for problem; do
	load_limits "$problem"
	[ -z "$emulator" ] || seconds=$((seconds * emulator_slowdown))
	compile "$problem" || continue
	# Virus scanners make a program's first launch slow, so that one is not judged.
	run /dev/null "$max_extra_output_kib" "$warm_up_seconds"
	for input in "$root/judge-io/$problem".*; do
		case $input in *.in) judge "$problem" "${input%.in}" ;; esac
	done
done

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
