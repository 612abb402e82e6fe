# Stores the failure of a stress run as a new case, for --save.
# Takes: cases_new_answer, cases_new_input.
# shellcheck shell=bash

refuse_overwrite() {
	local file
	for file in "$cases_new_input" "$cases_new_answer"; do
		if is_there "$file"; then
			misuse "$(as_typed "$file") exists already: --save never overwrites"
		fi
	done
}

# save_case INPUT_FILE ANSWER_FILE: the second is empty for a case with no answer.
save_case() {
	local names
	names=$(as_typed "$cases_new_input")${2:+ and ${cases_new_answer##*/}}
	refuse_overwrite
	write_new_case "$1" "$2" || misuse "cannot write $names"
	say "saved as $names"
}

# Half a case would fail every later run, so no signal comes between the two files.
write_new_case() (
	trap '' HUP INT QUIT TERM
	set -o noclobber
	mkdir -p "${cases_new_input%/*}" || return
	cat "$1" >"$cases_new_input" || return
	if [ -n "$2" ]; then
		cat "$2" >"$cases_new_answer"
	fi
)
