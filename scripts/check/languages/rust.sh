# Rust.
# Takes: option_debug, problem_edition.
# shellcheck shell=bash

add_language .rs build_rust RUSTC=rustc RUSTFLAGS 'memory allocation of .* failed'

build_rust() {
	local flags=()
	read -r -d '' -a flags <<<"${RUSTFLAGS--O}"
	language_command=("$2") language_kind=native
	if [ "$3" = helper ]; then
		# It runs on this machine, whichever compiler and target the judged program is given.
		compile_or_reuse "$(type -P rustc || echo "$language_tool")" "$1" "$2"
		return
	fi
	case " ${flags[*]:-} " in
	*' -O '* | *opt-level=[1-3sz]*) ;;
	*) note "the build is not optimised: RUSTFLAGS replaces -O, so add that to it" ;;
	esac
	[ -z "$option_debug" ] || flags+=(-g -C overflow-checks=on -C debug-assertions=on)
	flags+=(-o "$2" "$1")
	case ${flags[*]} in *--edition*) compile "$language_tool" "${flags[@]}" && return || return ;; esac
	compile "$language_tool" --edition "$problem_edition" "${flags[@]}" && return
	[ "$3" = attempt ] || return
	# The newer ones come later, so that older code keeps its meaning. Most judges give 2021, so its
	# errors are the ones to show.
	is_other_edition 2021 && compile "$language_tool" --edition 2021 "${flags[@]}" && return
	is_other_edition 2024 && compile_quietly "$language_tool" --edition 2024 "${flags[@]}"
}

is_other_edition() {
	[ "$1" != "$problem_edition" ] && "$language_tool" --edition "$1" --print sysroot >/dev/null 2>&1
}
