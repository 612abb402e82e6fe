# Finds the most that a case of an ICPC package can score, where the package states that.
# Takes: key_file, key_kind, key_value, package_root, yaml_words.
# shellcheck shell=bash

# Whether the package is in the format of 2025, which has a default for it.
icpc_score_has_defaults=''
# The cases of a folder come in a row, so the last folder's result is kept: the score, or why it cannot be read.
icpc_score_folder='' icpc_score_most='' icpc_score_obstacle=''

use_default_scores() {
	icpc_score_has_defaults=yes
}

# add_full_score PATH: for an input, or for a new case of the folder if the path ends in a slash.
add_full_score() {
	local folder=${1%/*}
	folder=${folder#"$package_root/"}
	if [[ $folder != "$icpc_score_folder" || $1 == */ ]]; then
		icpc_score_folder=$folder icpc_score_most='' icpc_score_obstacle=''
		if read_score_key find_key_in "$folder/testdata.yaml" range; then
			read_range "$1" "${yaml_words[@]}"
		else
			find_max_score "$folder"
		fi
	fi
	if [[ $1 == */ ]]; then
		icpc_score_folder=''
	fi
	if [ -n "$icpc_score_obstacle" ]; then
		add_case_setting score-obstacle "$icpc_score_obstacle"
	elif [ -n "$icpc_score_most" ]; then
		add_case_setting full-score "$icpc_score_most"
	fi
}

# read_score_key SEARCH PLACE KEY: sets `yaml_words` to the value of the key that the function SEARCH finds. It fails
# if there is none.
read_score_key() {
	"$@" || return
	if ! split_yaml_value "$key_kind" "$key_value"; then
		icpc_score_obstacle=$(describe_unreadable_key "$key_file" "$3" "$key_kind" "$key_value")
	fi
	[ ${#yaml_words[@]} -gt 0 ]
}

# read_range PATH LOWER UPPER: the older format states the score of a whole group.
read_range() {
	local upper=${3:-}
	if ! is_decimal "$upper" || has_custom_grader "$1"; then
		return
	fi
	if is_zero "$upper" || is_only_case "$1" || ! adds_up_cases "$1"; then
		icpc_score_most=$upper
	fi
}

# has_custom_grader PATH
has_custom_grader() {
	read_score_key find_nearest_key "${1%/*}/" grading && [ "${yaml_words[0]}" = custom ]
}

# is_only_case PATH: whether its group has no other case, and no group within it.
is_only_case() {
	local other
	for other in "${1%/*}"/*.in "${1%/*}"/*/; do
		if [[ -e $other && $other != "$1" ]]; then
			return 1
		fi
	done
	[[ $1 != */ ]]
}

# adds_up_cases PATH: the last flag that says how to combine them counts.
adds_up_cases() {
	local flag mode=sum
	read_score_key find_nearest_key "${1%/*}/" grader_flags || return 0
	for flag in "${yaml_words[@]}"; do
		case $flag in
		sum | min | max | avg) mode=$flag ;;
		esac
	done
	[ "$mode" = sum ]
}

# find_max_score FOLDER: in the format of 2025, a case is of the nearest group that has a test_group.yaml.
find_max_score() {
	local group=$1
	while [[ $group == data/*/* && ! -e $package_root/$group/test_group.yaml ]]; do
		group=${group%/*}
	done
	if [ "$group" = data/sample ]; then
		icpc_score_most=${icpc_score_has_defaults:+0}
	elif [ "$group" = data/secret ]; then
		read_max_score "$group" "${icpc_score_has_defaults:+100}" sum
	else
		read_max_score "$group" '' pass-fail
	fi
}

# read_max_score GROUP DEFAULT_SCORE DEFAULT_AGGREGATION
read_max_score() {
	local file=$1/test_group.yaml most=$2 aggregation=$3 static=0
	if read_score_key find_key_in "$file" max_score; then
		most=${yaml_words[0]}
	fi
	is_decimal "$most" || return 0
	if read_score_key find_key_in "$file" score_aggregation; then
		aggregation=${yaml_words[0]}
	fi
	if read_score_key find_key_in "$file" static_validation_score; then
		static=${yaml_words[0]}
	fi
	case $aggregation in
	min) icpc_score_most=$most ;;
	sum) icpc_score_most=$(share_of_case "$1" "$most" "$static") || break_off "find or awk failed" ;;
	esac
}

# share_of_case GROUP MOST STATIC: it is cut after six decimals, since a validator has to print it with some precision.
share_of_case() {
	[ -d "$package_root/$1" ] || return 0
	(cd "$package_root/$1" && find -L . -name '.?*' -prune -o -name '*.files' -prune -o -name '*.in' -print) |
		awk -v most="$2" -v static="$3" 'END { if (NR) printf "%.15g\n", int((most - static) * 1e6 / NR) / 1e6 }'
}
