# Finds the program in a validator's folder, and builds one that brings its own scripts.
# Gives: found_program, from the last `find_program`.
# shellcheck shell=bash

found_program=''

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
	[ ${#found[@]} -eq 1 ] || return
	if [ -d "${found[0]}" ]; then
		find_program_in "${found[0]}"
	else
		found_program=${found[0]}
	fi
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
