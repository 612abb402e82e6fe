# Finds the settings of one case of an ICPC package: the flags of its validator, and what cannot be followed.
# problem.yaml gives flags to every case. The YAML file of a group or of a case may add more.
# Takes: key_file, key_kind, key_value, package_folder, package_root, yaml_words.
# shellcheck shell=bash

# The flags that `add_flags` has gathered.
icpc_case_flags=()
# How many files give flags to only some of the cases, and a sentence about the first.
icpc_case_flag_files=0 icpc_case_flag_note=''
# Whether the flags are for the format's default validator, whose comparison the judge makes itself.
icpc_case_has_default_validator=''

use_default_validator() {
	icpc_case_has_default_validator=yes
	add_package_setting states-comparison yes
}

# read_group_key FILE KEY KIND VALUE: a key of a file below data/. Those that are not listed cannot change a
# verdict.
read_group_key() {
	case $2 in
	output_validator_flags | output_validator_args)
		keep_key "$1" flags "$3" "$4"
		count_group_flags "$1" "$3" "$4"
		;;
	args | range | grading | grader_flags | max_score | score_aggregation | static_validation_score) keep_key "$@" ;;
	.)
		# A file that cannot be read may hold arguments, and those stop the run.
		if [ "$3" != map ] && ! is_yaml_empty "$3" "$4"; then
			keep_key "$1" args unreadable "$4"
		fi
		;;
	esac
}

# count_group_flags FILE KIND VALUE
count_group_flags() {
	if [[ ${1%/*} != data && $package_root/$1 == "$package_folder"/* ]] && split_yaml_value "$2" "$3"; then
		icpc_case_flag_files=$((icpc_case_flag_files + 1))
		if [ -z "$icpc_case_flag_note" ]; then
			icpc_case_flag_note="$(package_file "$1") gives its cases these validator flags: ${yaml_words[*]:-none}"
		fi
	fi
}

# The report's first line cannot show flags that only some cases have.
note_group_flags() {
	if [ "$icpc_case_flag_files" -eq 1 ]; then
		note "$icpc_case_flag_note"
	elif [ "$icpc_case_flag_files" -gt 1 ]; then
		note "$icpc_case_flag_files files give flags to only some cases. For example, $icpc_case_flag_note"
	fi
}

# read_icpc_case PATH
read_icpc_case() {
	local key flag
	if find_nearest_key "$1" args; then
		refuse_arguments
	fi
	if [[ $1 != */ && -d ${1%.*}.files ]]; then
		add_case_setting obstacle "$(as_typed "${1%.*}.files"): giving these files to the program is not followed"
	fi
	if has_option checker || has_option interactor; then
		add_full_score "$1"
	fi

	icpc_case_flags=()
	for key in validator_flags output_validator_flags; do
		if find_key_in problem.yaml "$key"; then
			add_flags
		fi
	done
	if find_nearest_key "$1" flags; then
		add_flags
	fi
	for flag in ${icpc_case_flags[@]+"${icpc_case_flags[@]}"}; do
		add_case_setting validator-flag "$flag"
	done
	if compares_by_flags; then
		follow_flags ${icpc_case_flags[@]+"${icpc_case_flags[@]}"}
	fi
}

compares_by_flags() {
	[ -n "$icpc_case_has_default_validator" ] && ! has_option checker && ! has_option interactor
}

# For the key that was found last.
refuse_arguments() {
	if [ "$key_kind" = unreadable ]; then
		add_case_setting obstacle "$(describe_unreadable_key "$key_file" . "$key_kind" "$key_value")"
	elif ! is_yaml_empty "$key_kind" "$key_value"; then
		add_case_setting obstacle "$(package_file "$key_file"): args, which gives the program arguments, is not followed"
	fi
}

# For the key that was found last.
add_flags() {
	local flag
	if ! split_yaml_value "$key_kind" "$key_value"; then
		refuse_flags "$(describe_unreadable_key "$key_file" "the validator's flags" "$key_kind" "$key_value")"
	fi
	for flag in ${yaml_words[@]+"${yaml_words[@]}"}; do
		if has_constant "$flag"; then
			refuse_flags "$(package_file "$key_file"): the flag $flag uses the constants of problem.yaml, which are not followed"
		elif [ "$key_kind" = text ] && has_open_quote "$flag"; then
			refuse_flags "$(package_file "$key_file"): judges differ on where the flag $flag ends: write the flags as a list"
		fi
		icpc_case_flags+=("$flag")
	done
}

has_open_quote() {
	local double_quotes=${1//[!\"]/} single_quotes=${1//[!\']/}
	((${#double_quotes} % 2 == 1 || ${#single_quotes} % 2 == 1))
}

# refuse_flags WHY: they stop the run only if a validator or the comparison would use them.
refuse_flags() {
	add_case_setting validator-obstacle "$1"
	refuse_comparison "$1"
}

# refuse_comparison WHY
refuse_comparison() {
	if compares_by_flags && ! has_option ignore; then
		add_case_setting obstacle "$1; to compare in another way, add --ignore or --checker"
	fi
}

# follow_flags FLAG...
follow_flags() {
	add_case_setting ignore space,case
	while [ $# -gt 0 ]; do
		case $1 in
		case_sensitive) add_case_setting case-sensitive yes ;;
		space_change_sensitive) add_case_setting spacing exact ;;
		float_tolerance | float_absolute_tolerance | float_relative_tolerance)
			follow_tolerance "$1" "${2:-}"
			shift
			;;
		*) refuse_comparison "the package's validator flag $1 is not known" ;;
		esac
		shift
	done
}

# follow_tolerance FLAG VALUE
follow_tolerance() {
	local key=${1#float_}
	if is_tolerance "$2"; then
		add_case_setting "${key/_/-}" "$2"
	elif ! has_option tolerance; then
		refuse_comparison "the package's validator flag $1 needs a number, such as 0.001 or 1e-6, not '$2'"
	fi
}
