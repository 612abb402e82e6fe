# Holds the cases of a run, wherever they come from.
# Gives: cases_*. The lists have one entry for each case.
# shellcheck shell=bash

cases_problems=() cases_names=() cases_inputs=() cases_answers=()
# Why a case cannot be judged, as when a file has no partner. It is empty for a sound case.
cases_faults=()
# The files in which --save stores a new case.
cases_new_input='' cases_new_answer=''

# add_case PROBLEM NAME INPUT_FILE ANSWER_FILE [FAULT]
add_case() {
	cases_problems+=("$1")
	cases_names+=("$2")
	cases_inputs+=("$3")
	cases_answers+=("$4")
	cases_faults+=("${5:-}")
}

# set_new_case INPUT_FILE ANSWER_FILE
set_new_case() {
	cases_new_input=$1 cases_new_answer=$2
}

# needs_no_answer PROBLEM
needs_no_answer() {
	settle_problem "$1"
	is_interactive
}
