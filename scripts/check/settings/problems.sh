# Lists our problems: the folders of crates/ that have a src/main.rs.
# Takes: problem_order, text_words.
# Gives: problems, by their declared order and then by name.
# shellcheck shell=bash

problems=()

find_problems() {
	local source name ranked='' at
	for source in "$root"/crates/*/src/main.rs; do
		is_there "$source" || continue
		name=${source%/src/main.rs}
		name=${name##*/}
		if [[ $name == *[.[:space:]]* ]]; then
			misuse "crates/$name: a problem's name has no dot or space"
		fi
		load_problem "$name"
		ranked="$ranked$problem_order $name"$'\n'
	done
	[ -n "$ranked" ] || misuse "no folder of crates/ has a src/main.rs"
	ranked=$(printf '%s' "$ranked" | sort -n) || break_off "sort failed"
	split_words "$ranked"
	for ((at = 1; at < ${#text_words[@]}; at += 2)); do
		problems+=("${text_words[at]}")
	done
}

is_problem() {
	local known
	for known in "${problems[@]}"; do
		if [ "$known" = "$1" ]; then
			return 0
		fi
	done
	return 1
}
