# Finds the settings of one case of an ICPC package: the flags of its validator, and what cannot be followed.
# problem.yaml gives flags to every case. The YAML file of a group or of a case may add more.
# Takes: package_folder, package_root, yaml_words.
# shellcheck shell=bash

# One entry for each key that was kept. A key is `problem-flags`, `flags` or `args`.
icpc_case_files=() icpc_case_keys=() icpc_case_kinds=() icpc_case_values=()
# The entry that `find_nearest_key` found, and the flags that `add_flags` has gathered.
icpc_case_entry=0 icpc_case_flags=()
# Whether the flags are for the format's default validator, whose comparison the judge makes itself.
icpc_case_has_default_validator=''

use_default_validator() {
	icpc_case_has_default_validator=yes
}

# keep_case_key FILE KEY KIND VALUE
keep_case_key() {
	icpc_case_files+=("$1")
	icpc_case_keys+=("$2")
	icpc_case_kinds+=("$3")
	icpc_case_values+=("$4")
}

# read_group_key FILE KEY KIND VALUE: a key of a file below data/. Those about grading are passed over.
read_group_key() {
	case $2 in
	output_validator_flags | output_validator_args)
		keep_case_key "$1" flags "$3" "$4"
		note_group_flags "$1" "$3" "$4"
		;;
	args) keep_case_key "$1" args "$3" "$4" ;;
	.)
		# A file that cannot be read may hold arguments, and those stop the run.
		if [ "$3" != map ] && ! is_yaml_empty "$3" "$4"; then
			keep_case_key "$1" args unreadable "$4"
		fi
		;;
	esac
}

# note_group_flags FILE KIND VALUE: the report's first line cannot show flags that only some cases have.
note_group_flags() {
	if [[ ${1%/*} != data && $package_root/$1 == "$package_folder"/* ]] && split_yaml_value "$2" "$3"; then
		note "$(package_file "$1") gives its cases these validator flags: ${yaml_words[*]:-none}"
	fi
}

# find_nearest_key KEY PATH: sets `icpc_case_entry`, or fails if no file gives that key to that case.
# The case's own file comes first, and then the files of its groups, from the deepest up.
find_nearest_key() {
	local at file folder nearest=''
	for ((at = 0; at < ${#icpc_case_keys[@]}; at++)); do
		[ "${icpc_case_keys[at]}" = "$1" ] || continue
		file=$package_root/${icpc_case_files[at]}
		folder=${file%/*}/
		if ! is_group_file "${icpc_case_files[at]}"; then
			if [ "$file" = "${2%.*}.yaml" ]; then
				icpc_case_entry=$at
				return 0
			fi
		elif [[ $2 == "$folder"* && ${#folder} -ge ${#nearest} ]]; then
			icpc_case_entry=$at nearest=$folder
		fi
	done
	[ -n "$nearest" ]
}

is_group_file() {
	[[ $1 == problem.yaml || $1 == */testdata.yaml || $1 == */test_group.yaml ]]
}

# read_icpc_case PATH
read_icpc_case() {
	local key flag
	if find_nearest_key args "$1"; then
		refuse_arguments "$icpc_case_entry"
	fi
	if [[ $1 != */ && -d ${1%.*}.files ]]; then
		add_case_setting obstacle "$(as_typed "${1%.*}.files"): giving these files to the program is not followed"
	fi

	icpc_case_flags=()
	for key in problem-flags flags; do
		if find_nearest_key "$key" "$1"; then
			add_flags "$icpc_case_entry"
		fi
	done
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

# refuse_arguments ENTRY
refuse_arguments() {
	local file=${icpc_case_files[$1]} kind=${icpc_case_kinds[$1]} value=${icpc_case_values[$1]}
	if [ "$kind" = unreadable ]; then
		add_case_setting obstacle "$(describe_unreadable_key "$file" . "$kind" "$value")"
	elif ! is_yaml_empty "$kind" "$value"; then
		add_case_setting obstacle "$(package_file "$file"): args, which gives the program arguments, is not followed"
	fi
}

# add_flags ENTRY
add_flags() {
	local file=${icpc_case_files[$1]} kind=${icpc_case_kinds[$1]} value=${icpc_case_values[$1]} flag
	if ! split_yaml_value "$kind" "$value"; then
		refuse_flags "$(describe_unreadable_key "$file" "the validator's flags" "$kind" "$value")"
	fi
	for flag in ${yaml_words[@]+"${yaml_words[@]}"}; do
		if has_constant "$flag"; then
			refuse_flags "$(package_file "$file"): the flag $flag uses the constants of problem.yaml, which are not followed"
		elif [ "$kind" = text ] && has_open_quote "$flag"; then
			refuse_flags "$(package_file "$file"): judges differ on where the flag $flag ends: write the flags as a list"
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
		space_change_sensitive) add_case_setting space-sensitive yes ;;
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
