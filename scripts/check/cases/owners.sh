# Leaves out the cases of other sources, where one folder holds the tests of a whole contest. owners.awk has the rules.
# Takes: language_suffix_lists, listing_folder, listing_inputs, listing_kinds, option_solutions.
# Gives: owners_left_out_count, and owners_new_name from the last `find_new_name`.
# shellcheck shell=bash

# The name of the attempt's file, and for each entry of the listing that of its source, if it has one.
owners_attempt='' owners_of_entries=()
# Whether the cases of other sources are left out, and the folder in which the attempt has its own, if there is one.
owners_are_apart='' owners_own_folder=''
# The sources whose cases are left out, and the number of those cases.
owners_left_out=() owners_left_out_count=0
# What `find_owners` found last.
owners_found=() owners_new_name=''

# For the one source of the run, and the folder that was listed last.
tell_owners_apart() {
	local entry
	[ ${#listing_inputs[@]} -gt 0 ] || return 0
	owners_attempt=${option_solutions[0]##*/}
	find_owners "${listing_inputs[@]}"
	owners_of_entries=("${owners_found[@]}")
	find_own_cases
	if are_all_of_several_sources; then
		owners_are_apart=yes
	fi
	for ((entry = 0; entry < ${#listing_kinds[@]}; entry++)); do
		if is_left_out "$entry" && is_selected "$entry"; then
			count_left_out "${owners_of_entries[entry]}"
		fi
	done
}

# find_owners PATH...
find_owners() {
	local owner
	empty "$work/names"
	print_names_and_paths "$@" >>"$work/names" || lack_room
	rewrite "$work/names" "$work/owners" awk -v suffixes="${language_suffix_lists[*]}" -f "$parts/cases/owners.awk"
	owners_found=()
	while IFS= read -r owner; do
		owners_found+=("$owner")
	done <"$work/owners"
	[ ${#owners_found[@]} -eq $# ] || break_off "awk failed"
}

# print_names_and_paths PATH...
print_names_and_paths() {
	local file
	for file in "$owners_attempt" "$(source_folder)"*.*; do
		if [[ $file == "$owners_attempt" || -f $file ]]; then
			file=${file##*/}
			printf '%s\n' "${file//$'\n'/ }"
		fi
	done
	printf '%s\n' '' "$@"
}

find_own_cases() {
	local entry folder
	for ((entry = 0; entry < ${#listing_kinds[@]}; entry++)); do
		if [[ ${listing_kinds[entry]} != other && ${owners_of_entries[entry]} == "$owners_attempt" ]]; then
			owners_are_apart=yes folder=${listing_inputs[entry]%%/*}
			if [ -d "$listing_folder/$folder" ]; then
				owners_own_folder=${owners_own_folder:-$folder}
			fi
		fi
	done
}

# If all the cases are one other source's, the attempt is probably a second try at its problem.
are_all_of_several_sources() {
	local entry first='' status=1
	for ((entry = 0; entry < ${#listing_kinds[@]}; entry++)); do
		[ "${listing_kinds[entry]}" != other ] || continue
		[ -n "${owners_of_entries[entry]}" ] || return
		if [ "${owners_of_entries[entry]}" != "${first:=${owners_of_entries[entry]}}" ]; then
			status=0
		fi
	done
	return "$status"
}

# is_left_out ENTRY: a case that the user names by its whole path runs, whoever it belongs to.
is_left_out() {
	local owner=${owners_of_entries[$1]:-}
	[[ -n $owners_are_apart && ${listing_kinds[$1]} != other && -n $owner && $owner != "$owners_attempt" ]] &&
		! is_selected_by_path "$1"
}

# count_left_out SOURCE
count_left_out() {
	local known
	owners_left_out_count=$((owners_left_out_count + 1))
	for known in ${owners_left_out[@]+"${owners_left_out[@]}"}; do
		[ "$known" != "$1" ] || return 0
	done
	owners_left_out+=("$1")
}

# Prints a text such as `3 cases of b.py and c.py`.
describe_left_out_cases() {
	echo "$(counted "$owners_left_out_count" case) of $(listed "${owners_left_out[@]}")"
}

# find_new_name NAME: where each source has its own cases, a new one has to be the attempt's, or the others would run it.
find_new_name() {
	local at stem=${owners_attempt%.*}
	local names=("$1" "${owners_own_folder:+$owners_own_folder/}$1" "${stem}_$1" "$stem-$1")
	owners_new_name=$1
	[ -n "$owners_are_apart" ] || return 0
	find_owners "${names[@]/%/.in}"
	for ((at = 0; at < ${#names[@]}; at++)); do
		if [ "${owners_found[at]}" = "$owners_attempt" ]; then
			owners_new_name=${names[at]}
			return
		fi
	done
}
