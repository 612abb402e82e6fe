# Lists our problems: the folders of crates/ that have a src/main.rs.
# Takes: problem_order, text_words.
# Gives: problems, by their declared order and then by name.
# shellcheck shell=bash

problems=()

find_problems() {
	local source name ranked='' words=() at
	for source in "$root"/crates/*/src/main.rs; do
		[ -e "$source" ] || [ -L "$source" ] || continue
		name=${source%/src/main.rs}
		name=${name##*/}
		case $name in *[.[:space:]]*) misuse "crates/$name: a problem's name has no dot or space" ;; esac
		load_problem "$name"
		ranked="$ranked$problem_order $name"$'\n'
	done
	[ -n "$ranked" ] || misuse "no folder of crates/ has a src/main.rs"
	ranked=$(printf '%s' "$ranked" | sort -n) || break_off "sort failed"
	split_words "$ranked"
	words=(${text_words[@]+"${text_words[@]}"})
	for ((at = 1; at < ${#words[@]}; at += 2)); do problems+=("${words[at]}"); done
}

is_problem() {
	local known
	for known in "${problems[@]}"; do [ "$known" != "$1" ] || return 0; done
	return 1
}
