# Lists the programs that a run judges.
# Takes: language_missing, language_suffixes, option_command, option_save, option_solutions.
# Gives: attempts and attempts_*.
# shellcheck shell=bash

# The sources' paths, or the command. One empty word stands for our own submissions.
attempts=() attempts_are_class=''
# Three words for each other file in a class's folder: its path, why it is not judged, and `fails` if it
# may be someone's work.
attempts_skipped=()

find_attempts() {
	local path
	if [ ${#option_solutions[@]} -eq 0 ]; then
		attempts=("$option_command")
		[ -n "$option_command" ] || { find_language main.rs && require_tools; }
		return
	fi
	for path in "${option_solutions[@]}"; do
		if [ -d "$path" ]; then
			attempts_are_class=yes
			add_folder "${path%/}"
		else
			is_readable "$path" || misuse "cannot read the solution '$path'"
			find_language "$path" || misuse "'$path' is none of $language_suffixes: run it with --command"
			require_tools
			attempts+=("$path")
		fi
	done
	[ ${#attempts[@]} -gt 0 ] || misuse "found no file to judge: none ends in one of $language_suffixes"
	[ ${#attempts[@]} -eq 1 ] || attempts_are_class=yes
	[ -z "$attempts_are_class" ] || [ -z "$option_save" ] || misuse "--save takes one attempt"
}

# It looks into subfolders too, since students often hand in a folder each. It skips hidden files and
# links to folders.
add_folder() {
	local path is_empty=yes
	[[ -r $1/ && -x $1/ ]] || { attempts_skipped+=("$1" "cannot be read" fails) && return; }
	for path in "$1"/* "$1"/.[!.]* "$1"/..?*; do
		[ -e "$path" ] || [ -L "$path" ] || continue
		is_empty=''
		if [[ ${path##*/} == .* ]]; then
			attempts_skipped+=("$path" hidden '')
		elif [ -d "$path" ] && [ -L "$path" ]; then
			attempts_skipped+=("$path" "a link to a folder" fails)
		elif [ -d "$path" ]; then
			add_folder "$path"
		elif find_language "$path"; then
			attempts+=("$path")
		else
			skip_file "$path"
		fi
	done
	[ -z "$is_empty" ] || attempts_skipped+=("$1" "an empty folder" '')
}

skip_file() {
	local name
	name=$(printf %s "${1##*/}" | tr '[:upper:]' '[:lower:]') || break_off "tr failed"
	case $name in
	*.txt | *.md | *.pdf | *.csv)
		# Some editors and mail programs add .txt to a source's name.
		if find_language "${name%.*}"; then
			attempts_skipped+=("$1" "a source with a second suffix" fails)
		else
			attempts_skipped+=("$1" "a document" '')
		fi
		;;
	*.zip | *.rar | *.7z | *.tar | *.tgz | *.gz | *.jar) attempts_skipped+=("$1" "an archive: unpack it" fails) ;;
	*) attempts_skipped+=("$1" "no language that is known" fails) ;;
	esac
}

require_tools() {
	has_tools || misuse "cannot find $language_missing"
}
