# Reads a problem's settings from its Cargo.toml. It knows only as much of TOML as that takes.
# Takes: text_mark.
# Gives: manifest_settings, in the form that settings.sh takes.
# shellcheck shell=bash

manifest_settings=() manifest_path=''
# The value of the line that was read last, and the quotes that will end it if it goes on past that line.
manifest_value='' manifest_open_quotes=''

# read_manifest_settings PROBLEM
read_manifest_settings() {
	manifest_settings=() manifest_path=crates/$1/Cargo.toml
	if [ -e "$root/$manifest_path" ]; then
		read_manifest "$root/$manifest_path" take_manifest_key
	fi
}

# take_manifest_key TABLE.KEY VALUE
take_manifest_key() {
	case $1 in
	package.edition | package.edition.workspace | package.rust-version | package.rust-version.workspace)
		take_package_key "${1%.workspace}" "$2"
		;;
	package.metadata.judge.*) take_judge_key "${1#package.metadata.judge.}" "$2" ;;
	package.metadata | package.metadata.judge)
		if [[ $1 == *judge || $2 == *judge* ]]; then
			misuse "$manifest_path: write [package.metadata.judge] with a key on each line"
		fi
		;;
	esac
}

# take_package_key package.KEY VALUE: a value such as `{ workspace = true }` is the workspace's.
take_package_key() {
	local value=$2
	if [[ $value == *true* && -e $root/Cargo.toml ]]; then
		value=$(read_manifest "$root/Cargo.toml" print_value_of "workspace.$1")
	fi
	[[ $value == [0-9]* ]] || misuse "$manifest_path: cannot find its ${1#*.}: give it on one line, here or in the workspace"
	manifest_settings+=("$1" "$value" "$manifest_path: $1")
}

# print_value_of WANTED_KEY KEY VALUE
print_value_of() {
	if [ "$1" = "$2" ]; then
		printf %s "$3"
	fi
}

# take_judge_key KEY VALUE: a key that is not understood is refused, because a limit would silently keep its default.
take_judge_key() {
	local value=$2
	if [ "$value" = $'\n' ]; then
		misuse "$manifest_path: write the value of $1 on one line"
	fi
	case $1 in
	time-limit-seconds | memory-limit-megabytes | source-limit-bytes | tolerance | ignore | files) ;;
	checker | interactor | verifier | explainer | generator | blanks | order | editions | rust-version) ;;
	*) misuse "$manifest_path: unknown judge setting '$1' (see scripts/PROBLEMS.md)" ;;
	esac
	# A stored problem may borrow the 4x4's checker by the path that format 1 gives it.
	if [ "$value" = ../../scripts/checker-4x4.sh ]; then
		value=../z-sudoku3/judge/checker.sh
	fi
	manifest_settings+=("$1" "$value" "$manifest_path: $1")
}

# read_manifest FILE COMMAND...: runs COMMAND TABLE.KEY VALUE for each `key = value`.
read_manifest() {
	local line table='' key
	is_readable "$1" || misuse "cannot read ${1#"$root/"}"
	manifest_open_quotes=''
	while read -r line || [ -n "$line" ]; do
		line=${line#"$text_mark"}
		if [ -n "$manifest_open_quotes" ]; then
			pass_over_string "$line"
			continue
		fi
		case $line in
		# The second kind is a row of an array, and no table's name.
		'#'* | '['*'],'*) ;;
		'['*)
			table=${line%%]*}
			table=${table//[[\"\'[:space:]]/}.
			;;
		*=*)
			key=${line%%=*}
			read_manifest_value "${line#*=}"
			"${@:2}" "$table${key//[\"\'[:space:]]/}" "$manifest_value"
			;;
		esac
	done <"$1"
}

# pass_over_string LINE: a later line of a long string.
pass_over_string() {
	if [[ $1 == *"$manifest_open_quotes"* ]]; then
		manifest_open_quotes=''
	fi
}

# read_manifest_value TEXT: sets `manifest_value` from what follows the equals sign.
read_manifest_value() {
	local spaces=${1%%[![:space:]]*}
	local text=${1#"$spaces"}
	case $text in
	\"\"\"* | \'\'\'*) read_string "${text:0:3}" "${text:3}" ;;
	\"* | \'*) read_string "${text:0:1}" "${text:1}" ;;
	*)
		text=${text%%#*}
		manifest_value=${text//[_[:space:]]/}
		;;
	esac
}

# read_string QUOTES TEXT: a string that goes on past its line is given as one line end, which is no value for
# any setting.
read_string() {
	if [[ ${#1} -eq 3 && $2 != *"$1"* ]]; then
		manifest_value=$'\n' manifest_open_quotes=$1
	else
		manifest_value=${2%%"$1"*}
	fi
}
