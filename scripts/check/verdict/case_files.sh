# Loads a case's two files as if they had been saved clean. A small, clean file starts no process.
# Takes: option_has_attempt, problem_*, text_bytes, text_mark, text_size.
# Gives: loaded_*.
# shellcheck shell=bash

# The two files as they lie in their folder. For a case that has no answer, the second is an empty one.
loaded_original_input='' loaded_original_answer='' loaded_has_answer=''
# The input as the program gets it.
loaded_input=''
# The answer as a checker or an interactor gets it, the text that an output is compared with, and the size of that text.
loaded_answer='' loaded_expected='' loaded_expected_bytes=0
# Whether the expected text still waits for `clean_expected`.
loaded_is_raw=''
# The file that the last `load_as_sent` gave.
loaded_file=''

# load_case INPUT_FILE ANSWER_FILE: the second is empty for a case with no answer. It fails if a file has NUL bytes.
load_case() {
	load_as_sent "$1" "$work/input" || return
	loaded_input=$loaded_file loaded_original_input=$1
	loaded_has_answer=${2:+yes} loaded_original_answer=${2:-$work/no-answer}
	if [ -z "$loaded_has_answer" ]; then
		empty "$loaded_original_answer"
	fi
	load_expected || return
	load_answer || return
	measure "$loaded_expected"
	loaded_expected_bytes=$text_size
}

load_expected() {
	if follows_icpc || [ "$problem_spacing" = exact ]; then
		load_as_sent "$loaded_original_answer" "$work/expected" || return
		loaded_expected=$loaded_file loaded_is_raw=''
		return
	fi
	loaded_expected=$loaded_original_answer loaded_is_raw=yes
	if ! can_wait_for_cleaning; then
		clean_expected
	fi
}

# Cleaning a large file is slow, and an attempt that matches it byte for byte does not need that.
can_wait_for_cleaning() {
	if [ -z "$option_has_attempt" ] || is_answer_read_by_others; then
		return 1
	fi
	! read_text "$loaded_expected" && was_large
}

is_answer_read_by_others() {
	[[ -n $problem_checker || -n $problem_stock_checker || -n $problem_verifier || -n $problem_explainer ]]
}

# Whether there is a checker of testlib's kind that gets the output as it was written, and the answer with
# its spaces and blank lines.
has_untrimmed_checker() {
	[[ -n $problem_checker && -z $problem_has_validator && -z $problem_trims_for_checker ]]
}

load_answer() {
	loaded_answer=$loaded_expected
	if ! has_untrimmed_checker && ! has_testlib_interactor; then
		return 0
	fi
	load_as_sent "$loaded_original_answer" "$work/answer" || return
	loaded_answer=$loaded_file
	# An editor may have saved it without the end of its last line.
	if read_text "$loaded_answer" && [[ $text_bytes == *[!$'\n'] ]]; then
		rewrite "$loaded_original_answer" "$work/answer" as_unix_text
		loaded_answer=$work/answer
	fi
}

# load_as_sent FILE SPARE_FILE: sets `loaded_file` to the one that holds the text as a judge would.
load_as_sent() {
	loaded_file=$1
	if ! read_text "$1" && ! was_large; then
		return 1
	fi
	if has_marks_of_windows "$1"; then
		is_text "$1" || return
		rewrite "$1" "$2" as_unix_text
		loaded_file=$2
	fi
}

# Whether the file that was just read has a byte-order mark, a CR or a DOS end-of-file byte.
has_marks_of_windows() {
	case $text_bytes in
	"$text_mark"* | *$'\r'* | *$'\032') return 0 ;;
	*) was_large && has_line "$1" -F -e $'\r' -e $'\032' ;;
	esac
}

# Fails if the file has NUL bytes.
clean_expected() {
	[ -n "$loaded_is_raw" ] || return 0
	loaded_is_raw=''
	if read_text "$loaded_expected" && is_clean "$text_bytes"; then
		return 0
	fi
	is_text "$loaded_expected" || return
	rewrite "$loaded_expected" "$work/expected" as_clean_answer
	loaded_expected=$work/expected
}

# is_clean TEXT: whether `as_clean_answer` would leave it as it is.
is_clean() {
	case $1 in
	"$text_mark"* | *$'\r'*) return 1 ;;
	*[$' \t']$'\n'*) return 1 ;;
	$'\n' | *$'\n\n' | *[!$'\n']) return 1 ;;
	*) return 0 ;;
	esac
}
