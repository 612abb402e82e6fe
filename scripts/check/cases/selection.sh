# Tells which entries of a folder's listing the names on the command line choose.
# Takes: listing_*, argument_names, text_words.
# shellcheck shell=bash

# A path is matched with a bar before it and slashes around it, as `|/old/7/`. So the pattern `|/old/`
# chooses what is at or below that path from the folder, and `/old/` chooses it at any depth.
selection_patterns=()
# Whether the user has named input files. Then only what a name chooses runs beside them.
selection_has_inputs=''

mark_inputs_as_chosen() {
	selection_has_inputs=yes
}

has_chosen_inputs() {
	[ -n "$selection_has_inputs" ]
}

find_selection() {
	local name
	for name in ${argument_names[@]+"${argument_names[@]}"}; do
		name=${name#"${listing_typed%/}/"}
		# The path of a file elsewhere must not choose a case that only has its name.
		if [[ ! -f $name || $name -ef $listing_folder/$name ]]; then
			name=${name#./}
		fi
		if selects_a_case "|/${name%/}/"; then
			selection_patterns+=("|/${name%/}/")
		elif selects_a_case "/${name%/}/"; then
			selection_patterns+=("/${name%/}/")
		else
			refuse_if_source "$name"
			misuse "unknown case: '$name' is no input, folder or problem, and '$listing_typed' has no case of that name"
		fi
	done
}

# selects_a_case PATTERN
selects_a_case() {
	local entry
	for ((entry = 0; entry < ${#listing_kinds[@]}; entry++)); do
		if [ "${listing_kinds[entry]}" != other ] && is_meant "$1" "$entry"; then
			return 0
		fi
	done
	return 1
}

# is_meant PATTERN ENTRY: a case may be named by its name, by its key or by any of its files.
is_meant() {
	local path
	split_at_tabs "${listing_answers[$2]}"
	for path in "${listing_names[$2]}" "${listing_keys[$2]#/}" "${listing_inputs[$2]}" ${text_words[@]+"${text_words[@]}"}; do
		if [[ "|/$path/" == *"$1"* || "|/${path%.in}/" == *"$1"* ]]; then
			return 0
		fi
	done
	return 1
}

has_selection() {
	[ ${#selection_patterns[@]} -gt 0 ] || has_chosen_inputs
}

# is_selected ENTRY
is_selected() {
	! has_selection || has_pattern_for "$1" ''
}

# is_selected_by_path ENTRY: whether a name chooses it from the top of the folder, and not only at some depth.
is_selected_by_path() {
	has_pattern_for "$1" '|'
}

# has_pattern_for ENTRY START: only the patterns with that start count.
has_pattern_for() {
	local pattern
	for pattern in ${selection_patterns[@]+"${selection_patterns[@]}"}; do
		if [[ $pattern == "$2"* ]] && is_meant "$pattern" "$1"; then
			return 0
		fi
	done
	return 1
}
