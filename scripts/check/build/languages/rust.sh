# Builds Rust.
# Takes: language_tool, option_debug, problem_edition, text_words, RUSTFLAGS.
# shellcheck shell=bash

add_language rust Rust .rs RUSTC=rustc RUSTFLAGS
add_sign out_of_memory 'memory allocation of .* failed'
add_sign stack_overflow 'has overflowed its stack'

rust_compiler='' rust_flags=()

# build_rust SOURCE PROGRAM ROLE
build_rust() {
	set_native_command "$2"
	if [ "$3" = helper ]; then
		# It runs on this machine, whichever compiler and target the judged program is given.
		rust_compiler=$(type -P rustc || echo "$language_tool") rust_flags=(-O)
		in_any_edition build_or_reuse describe_rust_build compile_rust "$1" "$2"
		return
	fi
	rust_compiler=$language_tool
	set_rust_flags
	if [[ ${RUSTFLAGS:-} == *--edition* ]]; then
		compile_rust "$1" "$2" compile
	elif [ "$3" = own ]; then
		compile_rust "$1" "$2" compile --edition "$problem_edition"
	else
		in_any_edition compile_rust "$1" "$2"
	fi
}

set_rust_flags() {
	split_words "${RUSTFLAGS--O}"
	rust_flags=(${text_words[@]+"${text_words[@]}"})
	case " ${rust_flags[*]:-} " in
	*' -O '* | *opt-level=[1-3sz]*) ;;
	*) note "the build is not optimised: RUSTFLAGS replaces -O, so add that to it" ;;
	esac
	if [ -n "$option_debug" ]; then
		rust_flags+=(-g -C overflow-checks=on -C debug-assertions=on)
	fi
}

# in_any_edition COMMAND...: a crate's own edition comes first, and for a folder of tests, that of today's judges.
in_any_edition() {
	local edition editions=(2021 2018 2024) how=compile
	if [ -n "$problem_edition" ]; then
		if "$@" compile --edition "$problem_edition"; then
			return 0
		fi
		editions=(2021 2024) how=compile_quietly
	fi
	for edition in "${editions[@]}"; do
		is_other_edition "$edition" || continue
		# Most judges give 2021, so its errors are the ones to show.
		if [ "$edition" = 2021 ]; then
			how=compile
		fi
		if "$@" "$how" --edition "$edition"; then
			return 0
		fi
		how=compile_quietly
	done
	return 1
}

# Whether the compiler has that edition, and it has not been tried as the crate's own.
is_other_edition() {
	[ "$1" != "$problem_edition" ] && "$rust_compiler" --edition "$1" --print sysroot >/dev/null 2>&1
}

# compile_rust SOURCE PROGRAM compile|compile_quietly [FLAG...]
compile_rust() {
	"$3" "$rust_compiler" "${@:4}" ${rust_flags[@]+"${rust_flags[@]}"} -o "$2" "$1"
}

# With the same arguments, prints all that affects the build.
describe_rust_build() {
	local line
	"$rust_compiler" "${@:4}" "$1" --emit "dep-info=$work/rust-depends" >/dev/null || return
	"$rust_compiler" --version --verbose || return
	echo "$1 ${*:4}"
	# Each file has a line `PATH:`, and each environment variable a comment with its value.
	while IFS= read -r line; do
		if [[ $line == '#'* ]]; then
			echo "$line"
		elif [[ $line == *: ]]; then
			line=${line%:}
			cksum "${line//\\ / }" || return
		fi
	done <"$work/rust-depends"
}

# lacks_file_rust MESSAGES
lacks_file_rust() {
	grep -Eq "file not found for module|^error: couldn't read" "$1"
}

flush_rust() {
	echo "call flush() of std::io::Write after each line, as in std::io::stdout().flush()"
}
