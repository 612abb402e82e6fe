# Lists the programs that a run judges.
# Takes: language_missing, language_suffixes, option_*.
# Gives: attempts and attempts_*.
# shellcheck shell=bash

# The sources' paths, or the command. One empty word stands for our own submissions.
attempts=() attempts_are_class=''
# Three words for each other file in a class's folder: its path, why it is not judged, and `fails` if it
# may be someone's work or else `passes`.
attempts_skipped=()

find_attempts() {
	if [ -n "$option_command" ]; then
		attempts=("$option_command")
	elif [ -n "$option_has_attempt" ]; then
		add_solutions
	else
		attempts=('')
		find_language main.rs
		require_tools
	fi
}

add_solutions() {
	local path
	for path in "${option_solutions[@]}"; do
		if [ -d "$path" ]; then
			attempts_are_class=yes
			add_folder "${path%/}"
		else
			add_source "$path"
		fi
	done
	if [ ${#attempts[@]} -eq 0 ]; then
		misuse "found no file to judge: none ends in one of $language_suffixes"
	elif [ ${#attempts[@]} -gt 1 ]; then
		attempts_are_class=yes
	fi
	if [[ -n $attempts_are_class && -n $option_save ]]; then
		misuse "--save takes one attempt"
	fi
}

add_source() {
	is_readable "$1" || misuse "cannot read the solution '$1'"
	find_language "$1"
	require_tools
	attempts+=("$1")
}

# It looks into subfolders too, since students often hand in a folder each. It skips hidden files and
# links to folders.
add_folder() {
	local path is_empty=yes
	if [[ ! -r $1/ || ! -x $1/ ]]; then
		skip "$1" "cannot be read" fails
		return
	fi
	for path in "$1"/* "$1"/.[!.]* "$1"/..?*; do
		is_there "$path" || continue
		is_empty=''
		if [[ ${path##*/} == .* ]]; then
			skip "$path" hidden passes
		elif [[ -d $path && -L $path ]]; then
			skip "$path" "a link to a folder" fails
		elif [ -d "$path" ]; then
			add_folder "$path"
		elif find_language "$path"; then
			attempts+=("$path")
		else
			skip_file "$path"
		fi
	done
	if [ -n "$is_empty" ]; then
		skip "$1" "an empty folder" passes
	fi
}

# skip PATH WHY fails|passes
skip() {
	attempts_skipped+=("$@")
}

skip_file() {
	if is_archive "$1"; then
		skip "$1" "an archive: unpack it" fails
	elif ! has_suffix "$1" '.txt .md .pdf .csv'; then
		skip "$1" "no language that is known" fails
	elif find_language "${1%.*}"; then
		# Some editors and mail programs add .txt to a source's name.
		skip "$1" "a source with a second suffix" fails
	else
		skip "$1" "a document" passes
	fi
}

require_tools() {
	has_tools || misuse "cannot find $language_missing"
}
