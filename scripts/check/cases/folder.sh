# Turns the listing of a folder of tests into the cases of the run. A file that looks like a test but cannot
# be judged becomes a case with a fault, so that the run fails.
# Takes: cases_answers, cases_inputs, cases_names, listing_*, argument_problem, option_save, option_stress,
#        owners_left_out_count, owners_new_name, package_*, text_words.
# Gives: the cases.
# shellcheck shell=bash

# The checksums of the cases' inputs, with commas around each, and the last one that was found.
folder_checksums='' folder_checksum=''
# The files that are probably no tests.
folder_others=()

# For the folder that was listed last.
add_listed_cases() {
	local entry
	for ((entry = 0; entry < ${#listing_kinds[@]}; entry++)); do
		if is_selected "$entry" && ! is_left_out "$entry"; then
			add_entry "$entry"
		fi
	done
	if [ ${#folder_others[@]} -gt 0 ]; then
		note "not taken for tests: $(listed "${folder_others[@]}")"
	fi
	if ! has_selection; then
		add_missing_cases
	fi
	if [ -n "$option_save" ]; then
		place_new_case
	fi
	if [[ ${#cases_names[@]} -eq 0 && -z $option_stress ]]; then
		refuse_lack_of_cases
	fi
}

refuse_lack_of_cases() {
	local advice
	if [ "$owners_left_out_count" -gt 0 ]; then
		advice="to run those, name their folder, as in --tests $(quoted "$listing_typed")"
		misuse "found no tests for this source, but only $(describe_left_out_cases): $advice"
	fi
	misuse "'$listing_typed' has no case: that is an input and an answer, such as 1.in and 1.out"
}

# add_entry ENTRY
add_entry() {
	local kind=${listing_kinds[$1]} name=${listing_names[$1]} path=${listing_inputs[$1]}
	if [ "$kind" = other ] && is_secret "$path" && is_archive "$path"; then
		kind=packed
	fi
	if [ "$kind" != other ]; then
		refuse_inner_package "$path"
	fi
	case $kind in
	case)
		split_at_tabs "${listing_answers[$1]}"
		add_pair "$name" "$path" ${text_words[@]+"${text_words[@]}"}
		;;
	input) add_spare_input "$path" ;;
	answer) add_fault "$path" "it looks like an answer, but has no input" ;;
	packed) add_fault "$path" "it is compressed: unpack it" ;;
	unknown) add_fault "$path" "it looks like a test, but its name does not say whether it is an input or an answer" ;;
	other) add_other_file "$path" ;;
	esac
}

# Whether a path of the listing is among the secret tests of an ICPC package.
is_secret() {
	has_icpc_layout && ! is_icpc_sample "$listing_folder/$1"
}

# One run has the settings of one package at most. A CMS task needs none of them to be judged.
refuse_inner_package() {
	local package why
	for package in ${listing_packages[@]+"${listing_packages[@]}"}; do
		[[ $1 == "$package"/* ]] || continue
		why="$package is a package, whose settings count only if you name it: use --tests $(quoted "${listing_typed%/}/$package")"
		if [ -f "$listing_folder/$package/task.yaml" ]; then
			note "$why"
		else
			misuse "$why"
		fi
	done
}

# add_fault NAME WHY
add_fault() {
	add_case "$argument_problem" "$1" '' '' "$2"
}

# Tools keep their own data in files of these kinds, so those are not worth a note.
add_other_file() {
	case $1 in
	*.json | *.xml | *.csv) ;;
	*) folder_others+=("$1") ;;
	esac
}

add_missing_cases() {
	local why
	if [ ${#package_missing[@]} -gt 0 ]; then
		why="the package lacks ${#package_missing[@]} of the tests that it lists: download the full package"
		add_fault "${package_missing[0]#"$listing_folder/"}" "$why"
	elif has_only_samples; then
		why="the package has only samples, and no secret case: naming data/sample runs the samples alone"
		add_fault data/secret "$why, as in --tests $(quoted "$(package_file data/sample)")"
	fi
}

has_only_samples() {
	local name
	if ! has_icpc_layout || [ ${#cases_names[@]} -eq 0 ] || is_below_data; then
		return 1
	fi
	for name in "${cases_names[@]}"; do
		if is_secret "$name"; then
			return 1
		fi
	done
}

# add_pair NAME INPUT [ANSWER...]
add_pair() {
	local name=$1 input=$2 answer=${3:-} path
	for path in "${@:2}"; do
		if ! is_readable "$listing_folder/$path"; then
			add_fault "$name" "cannot read $path"
			return
		fi
	done
	for path in "${@:4}"; do
		rewrite "$listing_folder/$answer" "$work/one-answer" as_clean_answer
		rewrite "$listing_folder/$path" "$work/other-answer" as_clean_answer
		if ! is_same "$work/one-answer" "$work/other-answer"; then
			add_fault "$name" "it has two answers that differ, $answer and $path"
			return
		fi
	done
	add_case "$argument_problem" "$name" "$listing_folder/$input" "${answer:+$listing_folder/$answer}"
}

add_spare_input() {
	if ! is_readable "$listing_folder/$1" || ! is_spare_copy "$listing_folder/$1"; then
		add_lone_input "$1" "$1"
	fi
}

# add_lone_input NAME INPUT
add_lone_input() {
	if is_readable "$listing_folder/$2"; then
		add_case "$argument_problem" "$1" "$listing_folder/$2" '' "it looks like an input, but has no answer"
	else
		add_fault "$1" "cannot read $2"
	fi
}

# Whether a file is a copy of the input of a case. The listing has all the cases before the spare files.
is_spare_copy() {
	local input
	if [ -z "$folder_checksums" ]; then
		folder_checksums=,
		for input in ${cases_inputs[@]+"${cases_inputs[@]}"}; do
			[ -n "$input" ] || continue
			find_checksum "$input"
			folder_checksums=$folder_checksums$folder_checksum,
		done
	fi
	find_checksum "$1"
	[[ $folder_checksums == *,$folder_checksum,* ]]
}

# Sets `folder_checksum`, which is the same however the lines end.
find_checksum() {
	folder_checksum=$(as_unix_text <"$1" | cksum) || break_off "awk or cksum failed"
}

# A new case is named as the others are, so that it runs with them.
place_new_case() {
	local path
	find_new_name "$option_save"
	path=${package_new_folder:-$listing_folder}/$owners_new_name
	if has_own_layout; then
		set_new_case "$path$package_input_suffix" "$path$package_answer_suffix"
	elif [[ ${cases_answers[0]:-} == *.ans ]]; then
		set_new_case "$path.in" "$path.ans"
	else
		set_new_case "$path.in" "$path.out"
	fi
	refuse_taken_name "${path#"$listing_folder/"}"
}

# refuse_taken_name NAME: ends the run if a test has that name already, under any suffixes.
refuse_taken_name() {
	local entry key
	key=/$(printf %s "$1" | tr '[:upper:]' '[:lower:]') || break_off "tr failed"
	for ((entry = 0; entry < ${#listing_kinds[@]}; entry++)); do
		if has_name "$entry" "$1" "$key"; then
			misuse "$(as_typed "$listing_folder/${listing_inputs[entry]}") exists already: --save needs a new name"
		fi
	done
}

# has_name ENTRY NAME KEY
has_name() {
	local name=${listing_names[$1]}
	case ${listing_kinds[$1]} in
	case) [[ $name == "$2" || ${listing_keys[$1]} == "$3" ]] ;;
	other) [ "$name" = "$2" ] ;;
	*) [[ $name == "$2" || $name == "$2".* ]] ;;
	esac
}
