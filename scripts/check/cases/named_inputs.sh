# Makes a case of each input file that the user names. The path means that very file, wherever the tests are.
# Takes: listing_answers, listing_folder, listing_inputs, listing_keys, listing_kinds, listing_names,
#        listing_package_format, listing_package_root, argument_files, argument_problem, option_tests, package_root,
#        text_words.
# Gives: named_paths.
# shellcheck shell=bash

# The arguments that were taken for inputs, and the package that each lies in, which may be none.
named_paths=() named_formats=() named_roots=()
# The full path of the folder whose surroundings were listed last, and the entry that `find_entry` found.
named_folder='' named_entry=''
# The inputs that have become cases, each on a line. A case may be named by both of its files.
named_inputs=$'\n'

# Any other file may still be the name of a case.
add_named_inputs() {
	local file
	for file in ${argument_files[@]+"${argument_files[@]}"}; do
		list_around_file "$file"
		if add_named_input "$named_folder/${file##*/}"; then
			require_in_named_folder "$file"
			mark_inputs_as_chosen
			named_paths+=("$file") named_formats+=("$listing_package_format") named_roots+=("$listing_package_root")
		else
			add_name "$file"
		fi
	done
}

# list_around_file FILE: it also locates the file's package.
list_around_file() {
	local folder physical
	folder=$(CDPATH='' cd -- "$(folder_of "$1")" && pwd) || misuse "cannot enter the folder of '$1'"
	[ "$folder" != "$named_folder" ] || return 0
	named_folder=${folder%/}
	physical=$(cd "$folder" && pwd -P)
	# The folder may be a link into a package.
	if ! locate_package "$folder" anywhere && locate_package "$physical" anywhere; then
		named_folder=$physical
	fi
	list_around "$named_folder"
}

# add_named_input FULL_PATH: fails if the file is no input, and no answer of one.
add_named_input() {
	local path=${1#"$listing_folder/"} kind=other
	if find_entry "$path"; then
		kind=${listing_kinds[named_entry]}
	fi
	if [ "$kind" = case ] && ! is_scratch_pair "$named_entry"; then
		split_at_tabs "${listing_answers[named_entry]}"
		add_named_case "${listing_names[named_entry]}" "${listing_inputs[named_entry]}" ${text_words[@]+"${text_words[@]}"}
	elif is_named_as_input "$kind" "$path"; then
		add_named_case "$path" "$path"
	else
		return 1
	fi
}

# find_entry PATH: sets `named_entry` to the entry that has this file.
find_entry() {
	for ((named_entry = 0; named_entry < ${#listing_kinds[@]}; named_entry++)); do
		if [[ $'\t'${listing_inputs[named_entry]}$'\t'${listing_answers[named_entry]}$'\t' == *$'\t'"$1"$'\t'* ]]; then
			return 0
		fi
	done
	return 1
}

# is_scratch_pair ENTRY: where people work, the output.txt beside an input.txt is usually their program's own output.
is_scratch_pair() {
	[ "${listing_keys[$1]}" = / ] || return
	[ "$named_folder" -ef . ] || is_folder_of_source "$named_folder"
}

# is_named_as_input KIND PATH: for the entry that was found last. Polygon's inputs have only a number for a name.
is_named_as_input() {
	if [ "$1" = input ] || has_suffix "$2" .txt; then
		return 0
	elif [ "$1" = case ]; then
		[ "${listing_inputs[named_entry]}" = "$2" ]
	else
		[ "$listing_package_format" = polygon ] && is_number "${2##*/}"
	fi
}

# add_named_case NAME INPUT [ANSWER...]: the paths are from the listing's folder.
add_named_case() {
	local name
	[[ $named_inputs != *$'\n'"$listing_folder/$2"$'\n'* ]] || return 0
	named_inputs=$named_inputs$listing_folder/$2$'\n'
	name=$(as_typed "$listing_folder/$1")
	name=${name#"${option_tests:+${option_tests%/}/}"}
	if [ $# -gt 2 ] || needs_no_answer "$argument_problem"; then
		add_pair "$name" "${@:2}"
	else
		add_lone_input "$name" "$2"
	fi
}

# require_in_named_folder FILE
require_in_named_folder() {
	local folder
	[ -n "$option_tests" ] || return 0
	[ -d "$option_tests" ] || misuse "cannot find the folder of tests '$option_tests'"
	for folder in "$named_folder" "$(cd "$named_folder/" && pwd -P)"; do
		while [ ! "$folder/" -ef "$option_tests" ] && [ -n "$folder" ]; do
			folder=${folder%/*}
		done
		if [ "$folder/" -ef "$option_tests" ]; then
			return 0
		fi
	done
	misuse "the input '$1' is not in the folder of tests '$option_tests': name only one of the two"
}

read_package_of_inputs() {
	if [ -n "${named_roots[0]}" ]; then
		read_package "${named_formats[0]}" "${named_roots[0]}" "$named_folder"
	fi
}

# One run has the settings of one package or problem at most.
require_one_package() {
	local at
	for ((at = 0; at < ${#named_paths[@]}; at++)); do
		if [ "${named_roots[at]}" != "$package_root" ]; then
			misuse "'${named_paths[at]}' is not of the same package as the rest, and so has other settings: judge it alone"
		fi
	done
}
