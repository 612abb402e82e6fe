# Holds what a problem package says about its tests. The files in packages/ read the formats, and call the
# functions here. None of the package's code is run.
# Gives: package_*.
# shellcheck shell=bash

# `icpc`, `polygon` or `cms`, or empty if the folder of tests is not in a package.
package_format=''
# The package's top folder, and the folder of tests within it.
package_root='' package_folder=''
# Whether its tests may lie anywhere, as those of a plain folder do.
package_is_flat=''
# The settings of the whole problem and those of one case, in the form that settings.sh takes.
package_settings=() package_case_settings=()
# The cases that the package lists but does not hold.
package_missing=()
# Where a new case goes, and the suffixes of its input and its answer.
package_new_folder='' package_input_suffix='' package_answer_suffix=''
# Two words for each thing that the package's judge adds to a source: a language or `default`, and what it is.
package_additions=()
# The languages that the package allows, with spaces around each. It is empty if it allows all.
package_languages=''
# The names of its constants, as the alternatives of a regular expression.
package_constants=''

# read_package FORMAT ROOT FOLDER
read_package() {
	package_format=$1 package_root=$2 package_folder=$3
	"read_${package_format}_package"
	return 0
}

is_package() {
	[ -n "$package_format" ]
}

mark_as_flat() {
	package_is_flat=yes
}

# Whether the package's format says which files are tests, and where a new one goes.
has_own_layout() {
	is_package && [ -z "$package_is_flat" ]
}

# set_new_case_place FOLDER INPUT_SUFFIX ANSWER_SUFFIX
set_new_case_place() {
	package_new_folder=$1 package_input_suffix=$2 package_answer_suffix=$3
}

# Prints the path of one of the package's files, for a message.
package_file() {
	as_typed "$package_root/$1"
}

# add_package_setting KEY VALUE [FILE NAME]: the last two say where a value that may be wrong was found.
add_package_setting() {
	local where='the package'
	if [ $# -gt 2 ]; then
		where="$(package_file "$3"): $4"
	fi
	package_settings+=("$1" "$2" "$where")
}

# add_case_setting KEY VALUE
add_case_setting() {
	package_case_settings+=("$1" "$2" 'the package')
}

# find_case_settings PATH: sets `package_case_settings` for an input file, or for a folder that ends in a slash.
find_case_settings() {
	package_case_settings=()
	if is_function "read_${package_format}_case"; then
		"read_${package_format}_case" "$1"
	fi
}

add_missing_test() {
	package_missing+=("$1")
}

# Prints the judge's own name for a language that a package names.
language_of_code() {
	case $1 in
	python3) echo python ;;
	js) echo javascript ;;
	*) printf '%s\n' "$1" ;;
	esac
}

# add_addition LANGUAGE_CODE WHAT
add_addition() {
	package_additions+=("$(language_of_code "$1")" "$2")
}

allow_language() {
	package_languages="${package_languages:- }$(language_of_code "$1") "
}

add_constant() {
	package_constants=${package_constants:+$package_constants|}$1
}

# refuse_language LANGUAGE SOURCE: ends the run if the package's judge would not build that source as it is.
refuse_language() {
	local at advice="build the program yourself, and run it with --command"
	for ((at = 0; at < ${#package_additions[@]}; at += 2)); do
		case ${package_additions[at]} in
		default | "$1") misuse "${package_additions[at + 1]}, and that is not followed: $advice" ;;
		esac
	done
	if [[ -n $package_languages && $package_languages != *" $1 "* ]]; then
		misuse "$(package_file problem.yaml): its list of languages does not allow $2: to judge it anyway, $advice"
	fi
}

# Prints a regular expression for a use of a constant, such as {{limit}} or {{limit.value}}.
constant_pattern() {
	printf '%s\n' "[{][{]($package_constants)([.][A-Za-z0-9_]+)?[}][}]"
}

# has_constant TEXT
has_constant() {
	local pattern
	[ -n "$package_constants" ] || return
	pattern=$(constant_pattern)
	[[ $1 =~ $pattern ]]
}

# refuse_constants PATH: ends the run if a file at or below that path uses one of the package's constants.
refuse_constants() {
	local file
	if [[ -z $package_constants || ! -e $1 ]]; then
		return
	fi
	find -L "$1" -type f >"$work/sources" || break_off "find failed"
	require_room
	while IFS= read -r file; do
		if has_line "$file" -E "$(constant_pattern)"; then
			misuse "$(as_typed "$file") uses the constants of problem.yaml, which are not followed: write their values into a copy"
		fi
	done <"$work/sources"
}

# refuse_problem KIND
refuse_problem() {
	misuse "$(as_typed "$package_root") is $1 problem, and those are not judged"
}

# Whether a folder holds anything but hidden files, such as the .gitkeep of an empty one.
has_files() {
	local file
	for file in "$1"/*; do
		if [ -e "$file" ]; then
			return 0
		fi
	done
	return 1
}

# Whether a helper at this path follows the convention of an ICPC package, and not that of testlib.
is_validator_path() {
	[[ $1/ == */output_validator/* || $1/ == */output_validators/* ]]
}
