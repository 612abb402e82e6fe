# The cases of a run, wherever they come from.
# Gives: the four lists below, which have one entry for each case.
# shellcheck shell=bash

cases_problems=() cases_names=() cases_inputs=() cases_answers=()

# add_case PROBLEM NAME INPUT_FILE ANSWER_FILE
add_case() {
	cases_problems+=("$1") cases_names+=("$2") cases_inputs+=("$3") cases_answers+=("$4")
}

# Whether a file's name says that it is part of a case, rightly or not.
looks_like_a_case() {
	case $1 in *.bak | *.orig | *.swp | *~) return 1 ;; esac
	# The added dot makes the end of the name like any other end of a suffix.
	case $1. in
	*.[Ii][Nn][.\ ]* | *.[Oo][Uu][Tt][.\ ]* | *.[Aa][Nn][Ss].* | *.[Ii]nput.* | *.[Oo]utput.*) ;;
	*) return 1 ;;
	esac
}
