# Reads a package in the ICPC format, which Kattis and DOMjudge use.
# Takes: package_folder, package_format, package_root, text_words, yaml_words.
# shellcheck shell=bash

# The judges' usual limit, which the format tells problem setters to expect.
icpc_megabytes=2048
# The words of the keys `type` and `validation`, with spaces around each.
icpc_kinds=' '
icpc_has_time_limit=''

# is_icpc_package ROOT FOLDER: whether the folder is that package, or holds tests within it.
is_icpc_package() {
	if [ -d "$1/data" ]; then
		[[ -f $1/problem.yaml || -f $1/domjudge-problem.ini || -f $1/.timelimit ]] || return
		[[ $2 == "$1" || $2/ == "$1"/data/* ]]
	else
		# Older DOMjudge problems have their tests beside the ini.
		[[ -f $1/domjudge-problem.ini && $2 == "$1" ]]
	fi
}

# Whether a folder has a file of this format's settings. Other judges have a problem.yaml too, with other keys.
has_icpc_settings() {
	if [[ -f $1/domjudge-problem.ini || -f $1/.timelimit ]]; then
		return 0
	fi
	is_readable "$1/problem.yaml" && has_line "$1/problem.yaml" -E '(limits|type|validation|validator_flags)"? *:'
}

read_icpc_package() {
	local file key kind value
	find_icpc_layout
	add_package_setting package-title ICPC
	add_package_setting default-megabytes "$icpc_megabytes"
	add_package_setting keeps-node-stack yes
	list_yaml_keys "$package_root" problem.yaml data >"$work/yaml-keys" || break_off "find or awk failed while it read the package"
	require_room
	while IFS=$'\t' read -r file key kind value; do
		if [ "$file" = problem.yaml ]; then
			read_problem_key "$key" "$kind" "$value"
		else
			read_group_key "$file" "$key" "$kind" "$value"
		fi
	done <"$work/yaml-keys"
	note_group_flags
	read_domjudge_ini
	if [ -z "$icpc_has_time_limit" ]; then
		add_domjudge_time_limit
	fi
	refuse_icpc_kinds
	find_icpc_validator
	find_icpc_additions
}

find_icpc_layout() {
	if [ ! -d "$package_root/data" ]; then
		mark_as_flat
	elif is_below_data; then
		set_new_case_place "$package_folder" .in .ans
	elif has_icpc_groups; then
		set_new_case_place "$package_root/data/secret" .in .ans
	else
		set_new_case_place "$package_root/data" .in .ans
	fi
}

has_icpc_layout() {
	[ "$package_format" = icpc ] && has_own_layout
}

# Whether the user has named a folder within data/, and so only some of the package's tests.
is_below_data() {
	[[ $package_folder == "$package_root"/data/* ]]
}

has_icpc_groups() {
	[ -d "$package_root/data/sample" ] || [ -d "$package_root/data/secret" ]
}

# read_problem_key KEY KIND VALUE: a key of problem.yaml. Those that are not listed cannot change a verdict.
read_problem_key() {
	local word
	case $1 in
	. | limits | grading | scoring | constants)
		if [ "$2" != map ] && ! is_yaml_empty "$2" "$3"; then
			refuse_problem_key "$@"
		fi
		;;
	limits.time_limit) read_icpc_setting time-limit-seconds "$@" ;;
	limits.memory) read_icpc_setting memory-limit-megabytes "$@" ;;
	limits.output) read_icpc_setting output-limit-megabytes "$@" ;;
	limits.code) read_icpc_setting source-limit-kibibytes "$@" ;;
	limits.compilation_time) read_icpc_setting compile-seconds "$@" ;;
	limits.validation_time) read_icpc_setting checker-seconds "$@" ;;
	objective | grading.objective | scoring.objective) read_icpc_setting objective "$@" ;;
	validator_flags | output_validator_flags) keep_key problem.yaml "$@" ;;
	problem_format_version)
		if [[ $3 == 2025* ]]; then
			use_default_scores
		fi
		;;
	type | validation)
		split_yaml_value "$2" "$3" || refuse_problem_key "$@"
		icpc_kinds="$icpc_kinds${yaml_words[*]:-} "
		;;
	languages)
		split_yaml_value "$2" "$3" || refuse_problem_key "$@"
		for word in ${yaml_words[@]+"${yaml_words[@]}"}; do
			if [ "$word" != all ]; then
				allow_language "$word"
			fi
		done
		;;
	constants.*[!A-Za-z0-9_]*) ;;
	constants.*) add_constant "${1#constants.}" ;;
	esac
}

refuse_problem_key() {
	misuse "$(describe_unreadable_key problem.yaml "$@")"
}

# read_icpc_setting SETTING KEY KIND VALUE
read_icpc_setting() {
	if add_yaml_setting "$1" problem.yaml "${2#*.}" "$3" "$4" && [ "$1" = time-limit-seconds ]; then
		icpc_has_time_limit=yes
	fi
}

is_icpc_kind() {
	[[ $icpc_kinds == *" $1 "* ]]
}

refuse_icpc_kinds() {
	local kind
	split_words "$icpc_kinds"
	for kind in ${text_words[@]+"${text_words[@]}"}; do
		case $kind in
		pass-fail | scoring | default | custom | score | interactive) ;;
		multi-pass | submit-answer) refuse_problem "a $kind" ;;
		*) misuse "$(package_file problem.yaml): '$kind' is no type or validation that the judge knows" ;;
		esac
	done
	if has_special_run && ! is_icpc_kind interactive && ! has_option interactor; then
		misuse "$(package_file domjudge-problem.ini): special_run, which runs the program in a way of its own, is not followed: if that is an interactor, name it with --interactor"
	fi
}

# Prints the folder of the package's own validator, if it holds one.
icpc_validator_folder() {
	local folder
	for folder in "$package_root"/{output_validator,output_validators}; do
		if has_files "$folder"; then
			printf '%s\n' "$folder"
			return
		fi
	done
}

find_icpc_validator() {
	local folder
	folder=$(icpc_validator_folder)
	if is_icpc_kind interactive; then
		add_package_setting own-interactor "$folder"
	elif has_special_compare || is_icpc_kind custom; then
		add_package_setting own-checker "$folder"
	elif [ -n "$folder" ] && ! is_icpc_kind default; then
		add_package_setting own-checker "$folder"
	else
		use_default_validator
	fi
}

find_icpc_additions() {
	local folder
	for folder in "$package_root"/include/*; do
		if has_files "$folder"; then
			add_addition "${folder##*/}" "$(as_typed "$folder") is added to a source before it is built"
		fi
	done
	if has_files "$package_root/static_validator"; then
		add_addition default "$(package_file static_validator) judges a source by its text"
	fi
}

# is_icpc_test PATH: whether a file takes part in the pairing. The path is from the package's top.
is_icpc_test() {
	case $1 in
	data/*.files/* | data/invalid_*/* | data/valid_output/* | data/bad/*) return 1 ;;
	data/*.interaction | data/*.statement | data/*.download) return 1 ;;
	data/*.out) ! is_output_for_display "$1" && is_in_icpc_group "$1" ;;
	data/*) is_in_icpc_group "$1" ;;
	# Code Jam's archive has no data/sample, and keeps its samples beside the statement.
	problem_statement/*sample*put.txt) [ ! -d "$package_root/data/sample" ] ;;
	*) return 1 ;;
	esac
}

# An .out file shows a right output where the .ans file is none, or is part of a sample that is only shown.
is_output_for_display() {
	local stem=$package_root/${1%.out}
	if [ -e "$stem.ans" ]; then
		return 0
	fi
	[[ $1 == data/sample/* && ! -e $stem.in ]]
}

# Judges run only data/sample and data/secret. A package with neither has its tests anywhere in data/.
is_in_icpc_group() {
	if [[ $1 == data/sample/* || $1 == data/secret/* ]] || is_below_data || ! has_icpc_groups; then
		return 0
	fi
	if [[ $1 == *.in ]]; then
		note "only data/sample and data/secret hold a package's cases: to run others, name their folder"
	fi
	return 1
}

# is_icpc_sample FULL_PATH
is_icpc_sample() {
	[[ $1 == "$package_root"/data/sample/* || $1 == "$package_root"/problem_statement/* ]]
}
