# Builds Rust.
# Takes: language_tool, option_debug, problem_edition, RUSTFLAGS.
# shellcheck shell=bash

add_language rust .rs RUSTC=rustc RUSTFLAGS
add_sign out_of_memory 'memory allocation of .* failed'

rust_compiler='' rust_flags=()

build_rust() {
	local words=()
	set_native_command "$2"
	if [ "$3" = helper ]; then
		# It runs on this machine, whichever compiler and target the judged program is given.
		rust_compiler=$(type -P rustc || echo "$language_tool") rust_flags=(-O)
		in_any_edition build_or_reuse describe_rust_build compile_rust "$1" "$2"
		return
	fi
	split_words "${RUSTFLAGS--O}"
	rust_compiler=$language_tool rust_flags=(${words[@]+"${words[@]}"})
	case " ${words[*]:-} " in
	*' -O '* | *opt-level=[1-3sz]*) ;;
	*) note "the build is not optimised: RUSTFLAGS replaces -O, so add that to it" ;;
	esac
	[ -z "$option_debug" ] || rust_flags+=(-g -C overflow-checks=on -C debug-assertions=on)
	if [[ ${words[*]:-} == *--edition* ]]; then
		compile_rust "$1" "$2" compile
	elif [ "$3" = own ]; then
		compile_rust "$1" "$2" compile --edition "$problem_edition"
	else
		in_any_edition compile_rust "$1" "$2"
	fi
}

# in_any_edition COMMAND...: the newer ones come later, so that older code keeps its meaning. Most judges
# give 2021, so its errors are the ones to show.
in_any_edition() {
	"$@" compile --edition "$problem_edition" && return
	is_other_edition 2021 && "$@" compile --edition 2021 && return
	is_other_edition 2024 && "$@" compile_quietly --edition 2024
}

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
	"$rust_compiler" "${@:4}" "$1" --emit "dep-info=$work/depends" >/dev/null || return
	"$rust_compiler" --version --verbose || return
	echo "$1 ${*:4}"
	# Each file has a line `PATH:`, and each environment variable a comment with its value.
	while IFS= read -r line; do
		case $line in
		'#'*) echo "$line" ;;
		*:) line=${line%:} && cksum "${line//\\ / }" || return ;;
		esac
	done <"$work/depends"
}

lacks_file_rust() {
	grep -Eq "file not found for module|^error: couldn't read" "$1"
}
