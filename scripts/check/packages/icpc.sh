# Reads a package in the ICPC format, which Kattis and DOMjudge use.
# Takes: package_*, text_bytes, text_mark.
# shellcheck shell=bash

# The judges' usual limit, which the format tells problem setters to expect.
icpc_megabytes=2048
icpc_flags=''

# is_icpc_package ROOT FOLDER: whether the folder is that package, or holds tests within it.
is_icpc_package() {
	[[ -f $1/problem.yaml || -f $1/domjudge-problem.ini ]] && [ -d "$1/data" ] && [[ $2 == "$1" || $2/ == "$1"/data/* ]]
}

read_icpc_package() {
	local file key value validation=''
	package_title=ICPC package_input_suffix=.in package_answer_suffix=.ans package_new_folder=$package_folder
	if [[ $package_folder != "$package_root"/data/* ]]; then
		package_new_folder=$package_root/data
		! has_icpc_groups || package_new_folder=$package_root/data/secret
	fi
	add_package_setting default-megabytes "$icpc_megabytes" problem.yaml memory
	list_icpc_keys >"$work/keys" || break_off "find or awk failed while it read the package"
	require_room
	while IFS=$'\t' read -r file key value; do
		case $file:$key in
		problem.yaml:limits) read_icpc_limits "$value" ;;
		problem.yaml:validator_flags) icpc_flags=$value ;;
		problem.yaml:type | problem.yaml:validation) validation="$validation $value " ;;
		data/*:output_validator_flags | data/*:output_validator_args) add_icpc_group "$file" "$value" ;;
		data/*:args) [ -z "$value" ] || not_followed "$file" args ;;
		esac
	done <"$work/keys"
	case $validation in
	*' interactive '*) refuse_problem "an interactive" ;;
	*' multi-pass '*) refuse_problem "a multi-pass" ;;
	*' submit-answer '*) refuse_problem "a submit-answer" ;;
	*' default '*) ;;
	*) find_icpc_validator "$validation" ;;
	esac
	read_domjudge_time_limit
	[ ! -d "$package_root/include" ] || not_followed include "adding these files to a submission"
}

# Prints each top-level key of the package's YAML files: its file, its name and the words of its value.
# A value may go on over indented lines or a list, and its brackets, quotes and commas are dropped.
list_icpc_keys() (
	cd "$package_root" || return
	[ ! -f problem.yaml ] || set -- problem.yaml
	# shellcheck disable=SC2016 # The dollars are awk's.
	find -L "$@" data -name '.?*' -prune -o -name '*.yaml' -type f -exec awk -v mark="$text_mark" '
		function flush() {
			gsub(/[][}{,"\047\t\r]/, " ", value); gsub(/ *:/, ": ", value); gsub(/ [-|>][-+]? /, " ", value)
			gsub(/ +/, " ", value); gsub(/^ | $/, "", value)
			if (key != "") print file "\t" key "\t" value
			key = value = ""
		}
		FNR == 1 { flush(); file = FILENAME; if (index($0, mark) == 1) $0 = substr($0, 4) }
		{ sub(/(^|[ \t])#.*/, "") }
		/^["\047]?[A-Za-z_]+["\047]? *:/ { flush(); key = $0; sub(/ *:.*/, "", key); gsub(/["\047]/, "", key); sub(/[^:]*:/, "") }
		!/^(---|\.\.\.)/ { value = value " " $0 " " }
		END { flush() }' {} +
)

# read_icpc_limits WORDS: such as `time_limit: 2.5 memory: 512`.
read_icpc_limits() {
	local words=() at value
	split_words "$1"
	for ((at = 1; at < ${#words[@]}; at++)); do
		value=${words[at]}
		[[ $value != *: && $value != null ]] || continue
		case ${words[at - 1]} in
		time_limit:) add_package_setting time-limit-seconds "$value" problem.yaml time_limit ;;
		memory:) add_package_setting memory-limit-megabytes "$value" problem.yaml memory ;;
		code:) add_package_setting source-limit-kibibytes "$value" problem.yaml code ;;
		output:) not_followed problem.yaml "the limit on output" ;;
		esac
	done
}

# These two files are DOMjudge's additions to the format, and it prefers them to problem.yaml.
read_domjudge_time_limit() {
	local line
	if read_text "$package_root/domjudge-problem.ini" && line=$'\n'$text_bytes && [[ $line == *$'\n'timelimit* ]]; then
		line=${line#*$'\n'timelimit} line=${line%%$'\n'*}
		add_package_setting time-limit-seconds "${line//[=\"\'[:space:]]/}" domjudge-problem.ini timelimit
	fi
	read_text "$package_root/.timelimit" || return 0
	line=${text_bytes#"$text_mark"}
	case $line in
	*[0-9]*) add_package_setting time-limit-seconds "${line//[[:space:]]/}" .timelimit "the time limit" ;;
	*) not_followed .timelimit "this file, which has no number," ;;
	esac
}

# find_icpc_validator VALIDATION
find_icpc_validator() {
	local folder
	for folder in output_validator output_validators; do
		[ -d "$package_root/$folder" ] || continue
		add_package_setting own-checker "$package_root/$folder" "$folder" "the validator"
		return
	done
	[[ $1 != *' custom '* ]] || add_package_setting own-checker missing problem.yaml validation
}

# add_icpc_group FILE FLAGS: a folder's file covers all below it, and a case's file covers its input.
add_icpc_group() {
	case ${1##*/} in
	testdata.yaml | test_group.yaml) package_groups+=("$package_root/${1%/*}/" "$2") ;;
	*) package_groups+=("$package_root/${1%.yaml}.in" "$2") ;;
	esac
	[[ ${1%/*} == data || $package_root/$1 != "$package_folder"/* ]] ||
		note "$(as_typed "$package_root/$1") gives its cases these validator flags: ${2:-none}"
}

# find_icpc_flags PATH: sets `words` to the problem's flags, and those of the nearest group that has any.
find_icpc_flags() {
	local at nearest='' flags=''
	for ((at = 0; at < ${#package_groups[@]}; at += 2)); do
		[[ $1 == "${package_groups[at]}"* && ${#package_groups[at]} -gt ${#nearest} ]] || continue
		nearest=${package_groups[at]} flags=${package_groups[at + 1]}
	done
	split_words "$icpc_flags $flags"
}

has_icpc_groups() {
	[ -d "$package_root/data/sample" ] || [ -d "$package_root/data/secret" ]
}

# is_icpc_test PATH: the path is from the package's top. Other files are for display, or test the validators.
is_icpc_test() {
	case $1 in
	data/*.files/*) not_followed "${1%%.files/*}.files" "giving these files to the program" && return 1 ;;
	data/invalid_*/* | data/valid_output/* | data/bad/*) return 1 ;;
	data/sample/*.in | data/sample/*.ans | data/secret/*.in | data/secret/*.ans) return 0 ;;
	data/*.in | data/*.ans) ;;
	# Code Jam's archive has no data/sample, and keeps its samples beside the statement.
	problem_statement/*sample*put.txt) [ ! -d "$package_root/data/sample" ] && return || return ;;
	*) return 1 ;;
	esac
	[[ $package_folder == "$package_root"/data/* ]] || ! has_icpc_groups ||
		{ note "only data/sample and data/secret hold a package's cases: to run others, name their folder" && return 1; }
}
