# Finds the program in a validator's folder, and builds one that brings its own scripts.
# Takes: language_name.
# Gives: found_program and found_companions, from the last `find_program` and `find_companions`.
# shellcheck shell=bash

found_program='' found_companions=()

# Whether a folder has a `build` or a `run` script, which then come before any source in it.
has_scripts() {
	[[ -f $1/build || -f $1/run ]]
}

# find_program PATH: sets `found_program` to a file, or to a folder that has scripts. It fails, and leaves the
# path as it is, for a folder that holds no program or several.
find_program() {
	found_program=${1%/}
	if [ -d "$1" ]; then
		find_program_in "${1%/}"
	elif [ -f "$1" ] && is_validator_path "$1" && has_scripts "${1%/*}"; then
		found_program=${1%/*}
	fi
}

find_program_in() {
	local entry found=()
	if has_scripts "$1"; then
		found_program=$1
		return 0
	elif [ -f "$1/__main__.py" ]; then
		found_program=$1/__main__.py
		return 0
	fi
	for entry in "$1"/*; do
		if holds_program "$entry"; then
			found+=("$entry")
		fi
	done
	if [ ${#found[@]} -eq 0 ]; then
		return 1
	elif [ ${#found[@]} -gt 1 ]; then
		is_one_program "$1" && find_first_source "${found[@]}"
	elif [ -d "${found[0]}" ]; then
		find_program_in "${found[0]}"
	else
		found_program=${found[0]}
	fi
}

# is_one_program FOLDER: each entry of output_validators is a program of its own, but a validator's folder is one.
is_one_program() {
	is_validator_path "$1" && [ "${1##*/}" != output_validators ]
}

# find_first_source PATH...: sets `found_program` to the one at which the program starts. It fails unless they are
# sources of one language, and that one is plain to see.
find_first_source() {
	local source language='' starts=()
	for source; do
		if [ ! -f "$source" ] || ! find_language "$source" || [ "${language:=$language_name}" != "$language_name" ]; then
			return 1
		elif may_start_program "$source"; then
			starts+=("$source")
		fi
	done
	for source in ${starts[@]+"${starts[@]}"}; do
		if [[ ${#starts[@]} -eq 1 || ${source##*/} == [Mm]ain.* ]]; then
			found_program=$source
			return 0
		fi
	done
	return 1
}

# may_start_program SOURCE: of the language that was found last. A script has no function for that.
may_start_program() {
	local name=${1##*/}
	case $language_name in
	python | javascript) ! is_named_beside "$1" "(^|[^#/[:alnum:]])(import|from|require)[^[:alnum:]](.*[^[:alnum:]_])?${name%.*}([^[:alnum:]_]|\$)" ;;
	*) has_line "$1" -E '(^|[^[:alnum:]_])main[[:space:]]*[(]' ;;
	esac
}

# is_named_beside SOURCE PATTERN: whether a line of another source or header in its folder matches.
is_named_beside() {
	local other
	for other in "${1%/*}"/*.{"${1##*.}",h,hpp}; do
		if [[ -f $other && $other != "$1" ]] && has_line "$other" -E "$2"; then
			return 0
		fi
	done
	return 1
}

# find_companions SOURCE: the other sources of its language that make up a validator with it. Those that are programs
# of their own, or that another includes, are left out.
find_companions() {
	local other language
	found_companions=()
	is_one_program "${1%/*}" || return 0
	find_language "$1"
	language=$language_name
	for other in "${1%/*}"/*; do
		if [[ ! -f $other || $other == "$1" ]] || ! find_language "$other" || [ "$language_name" != "$language" ]; then
			continue
		elif ! may_start_program "$other" && ! is_named_beside "$other" "# *include *[\"<](.*/)?${other##*/}"; then
			found_companions+=("$other")
		fi
	done
	find_language "$1"
}

# Whether a path is a source, or a folder with a source or a script.
holds_program() {
	local file
	if has_scripts "$1"; then
		return 0
	fi
	for file in "$1" "$1"/*; do
		if [ -f "$file" ] && find_language "$file"; then
			return 0
		fi
	done
	return 1
}

# build_by_scripts FOLDER COPY: builds in a copy, because the package must not change. It fails, with the reason
# in the compiler's messages, unless the copy then has a `run`.
build_by_scripts() {
	# An archive may have lost the rights to run a script, or given none to write.
	must cp -RL "$1" "$2"
	must chmod -R u+rwx "$2"
	if [ -f "$2/build" ]; then
		compile run_build_script "$2" || return
	fi
	if [ ! -f "$2/run" ]; then
		add_compiler_message "its build script has made no file named run"
		return 1
	fi
	must chmod u+x "$2/run"
}

run_build_script() {
	cd "$1" && ./build
}

# Prints the program at or in a path, as an option would name it.
describe_program() {
	find_program "$1"
	quoted "$(as_typed "$found_program")"
}
