# Loads a case's two files as if they had been saved clean. A small, clean file starts no process.
# Takes: text_bytes, text_mark.
# Gives: case_*.
# shellcheck shell=bash

# The two files as they lie in their folder. For a case that has no answer, the second is an empty one.
case_stored_input='' case_stored_answer='' case_has_answer=''
# The input as the program gets it.
case_input=''
# The answer in the form that `load_answer` was last asked for, and the name of that form.
case_answer='' case_answer_form=''

# load_case INPUT_FILE ANSWER_FILE: the second is empty for a case with no answer. The functions that load a file
# fail, and make the case BAD, if it is no text.
load_case() {
	case_stored_input=$1 case_stored_answer=${2:-$work/no-answer} case_has_answer=${2:+yes}
	case_input=$case_stored_input case_answer=$case_stored_answer case_answer_form=stored
	if [ -z "$case_has_answer" ]; then
		empty "$case_stored_answer"
	fi
	if ! starts_as_text "$case_stored_answer" || ! starts_as_text "$case_stored_input"; then
		refuse_nul_bytes
	elif has_marks_of_windows "$case_stored_input"; then
		case_input=$work/input
		convert_text "$case_stored_input" "$case_input" as_unix_text
	fi
}

# load_answer FORM: sets `case_answer`. The forms are:
#
#     as_sent    as a judge would hold it, with no byte-order mark and with LF for each line end
#     ended      the same, and a last line that an editor has saved without its end gets one
#     clean      the same, with no white space at the end of a line or of the text
load_answer() {
	local filter=as_unix_text
	[ "$case_answer_form" != "$1" ] || return 0
	case_answer=$case_stored_answer case_answer_form=$1
	if "is_${1}_form" "$case_stored_answer"; then
		return 0
	elif [ "$1" = clean ]; then
		filter=as_clean_answer
	fi
	case_answer=$work/answer
	convert_text "$case_stored_answer" "$case_answer" "$filter"
}

# convert_text FILE NEW_FILE FILTER
convert_text() {
	if is_text "$1"; then
		rewrite "$@"
	else
		empty "$2"
		refuse_nul_bytes
	fi
}

refuse_nul_bytes() {
	case_answer_form=''
	set_verdict BAD "it has NUL bytes, as UTF-16 does: save it as UTF-8"
	return 1
}

starts_as_text() {
	read_text "$1" || was_large
}

is_as_sent_form() {
	read_text "$1"
	! has_marks_of_windows "$1"
}

is_ended_form() {
	is_as_sent_form "$1" || return
	was_large || [[ $text_bytes != *[!$'\n'] ]]
}

# A large file is cleaned without a look, which would take as long.
is_clean_form() {
	read_text "$1" || return
	case $text_bytes in
	"$text_mark"* | *$'\r'*) return 1 ;;
	*[$' \t']$'\n'*) return 1 ;;
	$'\n' | *$'\n\n' | *[!$'\n']) return 1 ;;
	*) return 0 ;;
	esac
}

# Whether the file that was just read has a byte-order mark, a CR or a DOS end-of-file byte.
has_marks_of_windows() {
	case $text_bytes in
	"$text_mark"* | *$'\r'* | *$'\032') return 0 ;;
	*) was_large && has_line "$1" -F -e $'\r' -e $'\032' ;;
	esac
}
