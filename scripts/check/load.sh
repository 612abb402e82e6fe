# Loads a case's two files as if they had been saved clean. A small, clean file starts no process.
# Takes: option_has_attempt, problem_*, text_bytes, text_mark, text_size.
# Gives: loaded_*.
# shellcheck shell=bash

# The paths of the files to use, and the size of the expected one.
loaded_input='' loaded_expected='' loaded_expected_bytes=0
# Whether the expected file still waits for `clean_expected`.
loaded_is_raw=''

# load_case INPUT_FILE ANSWER_FILE: fails if one has NUL bytes.
load_case() {
	local loaded
	loaded_input=$1 loaded_expected=$2 loaded_is_raw=''
	load_as_sent "$1" "$work/input" && loaded_input=$loaded || return
	if [ -n "$problem_has_validator" ] || [ "$problem_spacing" = exact ]; then
		load_as_sent "$2" "$work/expected" && loaded_expected=$loaded || return
	else
		loaded_is_raw=yes
		# Cleaning a large file is slow, and an attempt that matches it byte for byte does not need that.
		if read_text "$2" || ! was_large || [[ -z $option_has_attempt || -n $problem_checker$problem_verifier$problem_explainer ]]; then
			clean_expected || return
		fi
	fi
	measure "$loaded_expected"
	loaded_expected_bytes=$text_size
}

# load_as_sent FILE SPARE_FILE: sets its caller's `loaded` to the one that holds the text as a judge would.
load_as_sent() {
	loaded=$1
	read_text "$1" || was_large || return
	case $text_bytes in
	"$text_mark"* | *$'\r'* | *$'\032') ;;
	*) was_large && has_line "$1" -F -e $'\r' -e $'\032' || return 0 ;;
	esac
	is_text "$1" && loaded=$2 && rewrite "$1" "$2" as_unix_text
}

# Fails if the file has NUL bytes.
clean_expected() {
	[ -n "$loaded_is_raw" ] || return 0
	loaded_is_raw=''
	if read_text "$loaded_expected"; then
		case $text_bytes in "$text_mark"* | *$'\r'* | *[$' \t']$'\n'* | *$'\n\n' | $'\n' | *[!$'\n']) ;; *) return 0 ;; esac
	fi
	is_text "$loaded_expected" || return
	rewrite "$loaded_expected" "$work/expected" as_clean_answer
	loaded_expected=$work/expected
}
