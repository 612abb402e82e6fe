#!/usr/bin/env bash
# Runs scripts/check.sh on the compilers and CPUs that a judge may bring, with warnings denied.
set -u

usage="Usage: scripts/judges.sh [--strict]
Judges the submissions in their editions, on the oldest compilers and on emulated
CPUs, and the installed sudoku-9x9 on its own oldest compiler and on those CPUs.
A part whose tools are missing is skipped and named; with --strict it fails.
  RUSTC          the current compiler (default: rustc)
  RUSTC_1_31     the path of rustc 1.31
  RUSTC_1_63     the path of rustc 1.63
  RUSTC_AARCH64  the path of a rustc with the aarch64-unknown-linux-gnu target"

case $* in
'' | --strict) ;;
-h | --help) echo "$usage" && exit ;;
*) echo "$usage" >&2 && exit 2 ;;
esac
self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
root=$(CDPATH='' cd -P -- "$(dirname -- "$self")/.." && pwd) || exit 2
parts=$root/scripts/check
set -e
. "$parts/base/output.sh"
. "$parts/base/numbers.sh"
. "$parts/base/work_folder.sh"
. "$parts/base/text.sh"
. "$parts/settings/manifest.sh"
. "$parts/settings/setting_rules.sh"
. "$parts/settings/settings.sh"
. "$parts/settings/problems.sh"
set +e
check=$root/scripts/check.sh
current=${RUSTC:-rustc}
passed=0
failed=0
skipped=0

# The G860 is a Sandy Bridge without AVX. The last two features only make qemu warn.
g860="qemu-x86_64 -cpu SandyBridge,-avx,-xsave,-aes,-x2apic,-tsc-deadline"
baseline="qemu-x86_64 -cpu qemu64,-pni,-cx16,-lahf-lm"

# has NAME COMMAND...: whether the commands exist. If not, reports NAME as skipped.
has() {
	local tool
	for tool in "${@:2}"; do
		if ! command -v "$tool" >/dev/null; then
			echo "SKIPPED $1: needs $tool"
			skipped=$((skipped + 1))
			return 1
		fi
	done
}

# record NAME COMMAND...
record() {
	local log
	if log=$("${@:2}" 2>&1); then
		passed=$((passed + 1))
		echo "ok      $1"
	else
		failed=$((failed + 1))
		echo "FAILED  $1"
		grep -v '^AC ' <<<"$log"
	fi
}

# judge NAME COMPILER FLAGS EMULATOR [PROBLEM...]: with and without -O.
judge() {
	local level
	for level in -O ''; do
		record "$1, ${level:-no -O}" \
			env RUSTC="$2" RUSTFLAGS="$3 $level -D warnings" EMULATOR="$4" "$BASH" "$check" "${@:5}"
	done
}

# in_editions NAME COMPILER EDITIONS PROBLEM...: each in those of the editions that it declares.
in_editions() {
	local edition name names
	for edition in $3; do
		names=()
		for name in "${@:4}"; do
			load_problem "$name"
			case " ${problem_editions:-$problem_edition} " in *" $edition "*) names+=("$name") ;; esac
		done
		[ ${#names[@]} -eq 0 ] || judge "$1, edition $edition" "$2" "--edition $edition" '' "${names[@]}"
	done
}

# oldest VERSION COMPILER EDITIONS PROBLEM...
oldest() {
	[ $# -gt 3 ] && has "rustc $1" "$2" || return
	record "rustc $1 is that version" grep "^rustc $1\\." <<<"$("$2" --version)"
	in_editions "rustc $1" "${@:2}"
}

# tool_passes COMPILER TARGET EMULATOR [FLAGS]: the cargo beside that compiler builds the installed
# sudoku-9x9, which then answers the fixtures.
tool_passes() (
	local compiler folder
	compiler=$(command -v "$1") && folder=$(mktemp -d) || exit
	trap 'rm -rf "$folder"' EXIT
	# A copy, because an old cargo cannot read a workspace in which any crate has a newer edition.
	cp -R "$root/crates/sudoku-9x9/." "$folder" &&
		RUSTC=$compiler RUSTFLAGS="-D warnings ${4:--C linker=cc}" "${compiler%/*}/cargo" build --quiet --release \
			--bin sudoku-9x9 --manifest-path "$folder/Cargo.toml" --target-dir "$folder/target" ${2:+--target "$2"} &&
		TOOL=$folder/target/$2/release/sudoku-9x9 "$BASH" "$check" sudoku-9x9 --time-limit 20 --command "$3 \"\$TOOL\""
)

# tool NAME COMPILER TARGET EMULATOR [FLAGS]
tool() {
	[ -d "$root/crates/sudoku-9x9/tool" ] && has "$1, the installed sudoku-9x9" "$2" || return
	record "$1, the installed sudoku-9x9" tool_passes "${@:2}"
}

# An emulator that ran AVX code would prove nothing.
crashes_on_avx() {
	RUSTC=$current RUSTFLAGS=-O EMULATOR=$1 \
		"$BASH" "$check" --solution "$root/scripts/tests/needs-avx.rs" "${problems[0]}" | grep '^RE .*signal ILL'
}

# emulated NAME EMULATOR
emulated() {
	record "$1 refuses AVX" crashes_on_avx "$2"
	judge "$1" "$current" '' "$2"
	tool "$1" "$current" '' "$2"
}

find_problems
for_1_31=() for_1_63=()
for name in "${problems[@]}"; do
	load_problem "$name"
	minor=${problem_oldest_rustc#1.} minor=${minor%.*}
	if ! is_number "$minor" || [ "$minor" -gt 63 ]; then
		echo "note: $name is not judged on an old compiler: that needs a rust-version from 1.1 to 1.63"
	elif [ "$minor" -gt 31 ]; then
		for_1_63+=("$name")
	else
		for_1_31+=("$name")
	fi
done

in_editions "current rustc" "$current" '2015 2018 2021 2024' "${problems[@]}"
oldest 1.31 "${RUSTC_1_31:-RUSTC_1_31}" '2015 2018' ${for_1_31[@]+"${for_1_31[@]}"}
oldest 1.63 "${RUSTC_1_63:-RUSTC_1_63}" '2015 2018 2021' ${for_1_63[@]+"${for_1_63[@]}"}
tool "rustc 1.63" "${RUSTC_1_63:-RUSTC_1_63}" '' ''

if [ "$(uname -sm)" != "Linux x86_64" ]; then
	has "emulated x86-64 CPUs" "an x86-64 Linux host"
elif has "emulated x86-64 CPUs" qemu-x86_64; then
	emulated "emulated G860" "$g860"
	emulated "emulated baseline x86-64" "$baseline"
fi
if has "emulated AArch64" "${RUSTC_AARCH64:-RUSTC_AARCH64}" aarch64-linux-gnu-gcc qemu-aarch64; then
	arm=aarch64-unknown-linux-gnu arm_flags='-C linker=aarch64-linux-gnu-gcc -C target-feature=+crt-static'
	judge "emulated AArch64" "$RUSTC_AARCH64" "--target $arm $arm_flags" qemu-aarch64
	tool "emulated AArch64" "$RUSTC_AARCH64" "$arm" qemu-aarch64 "$arm_flags"
fi

[ "$*" != --strict ] || failed=$((failed + skipped))
echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" -eq 0 ]
