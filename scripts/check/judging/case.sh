# Gives one verdict for one case. It prints nothing.
# Takes: build_*, compare_nul_fault, compare_verdict, compare_why, failure_detail, failure_verdict,
#        interactive_detail, interactive_has_compared, interactive_verdict, loaded_*, option_command,
#        option_has_attempt, problem_*, ruling_message, ruling_verdict, run_errors.
# Gives: case_*.
# shellcheck shell=bash

case_verdict='' case_detail=''
# Whether the files were loaded, whether the program ran, and whether its output was then compared.
case_is_loaded='' case_has_run='' case_was_compared=''
# The size at which the program's output is cut off.
case_output_kib=0
# The inputs that the verifier has passed, each on a line, so that a class asks only once.
case_verified=$'\n'

# set_verdict VERDICT [DETAIL]
set_verdict() {
	case_verdict=$1 case_detail=${2:-}
}

# add_detail TEXT
add_detail() {
	case_detail=${case_detail:+$case_detail; }$1
}

# begin_case DETAIL: a case is BAD until it has earned another verdict.
begin_case() {
	set_verdict BAD "$1"
	case_is_loaded='' case_has_run='' case_was_compared=''
}

# Whether the output was compared, and found wrong.
has_wrong_output() {
	[[ $case_verdict == WA && -n $case_was_compared ]]
}

# Whether the program ran on an input that has no answer to compare with.
is_lone_input() {
	[[ $case_verdict == BAD && -n $case_has_run && -z $case_was_compared ]] && ! is_interactive
}

# judge_stored INPUT_FILE ANSWER_FILE: a fixture, or a case of a folder.
judge_stored() {
	if prepare_stored_case "$1" "$2"; then
		run_and_judge
	fi
}

# judge_generated INPUT_FILE ANSWER_FILE: such a case is not shown to the verifier.
judge_generated() {
	if open_case "$1" "$2" && has_usable_answer; then
		run_and_judge
	fi
}

# judge_faulty FAULT [INPUT_FILE]: people type an input to see what happens, so a lone one is still run.
judge_faulty() {
	begin_case "$1"
	[ -n "$2" ] || return 0
	load_case "$2" '' || return 0
	case_is_loaded=yes
	run_case
	if has_failed_run "$case_output_kib"; then
		set_verdict BAD "$1; the program got $failure_verdict: $failure_detail"
	fi
}

# prepare_stored_case INPUT_FILE ANSWER_FILE: loads the case, and fails if it is BAD.
prepare_stored_case() {
	open_case "$1" "$2" && is_verified "$1" && has_usable_answer
}

# open_case INPUT_FILE ANSWER_FILE
open_case() {
	if is_interactive; then
		require_strict_interactor "$1" "$2"
	else
		require_strict_checker "$1" "$2"
	fi
	begin_case ''
	if ! load_case "$1" "$2"; then
		set_verdict BAD "$compare_nul_fault"
		return 1
	fi
	case_is_loaded=yes
}

# is_verified INPUT_FILE
is_verified() {
	if [[ $case_verified == *$'\n'"$1"$'\n'* ]] || ! has_verifier; then
		return 0
	fi
	ask_verifier
	if [ "$ruling_verdict" != AC ]; then
		set_verdict BAD "${ruling_message:-no judge could send it}"
		return 1
	fi
	case_verified=$case_verified$1$'\n'
}

has_usable_answer() {
	if is_interactive; then
		# The answer is for the interactor, and need not be anyone's output.
		return 0
	elif [[ -n $problem_lacks_checker && $loaded_expected_bytes -eq 0 ]]; then
		# A program that prints nothing would match it.
		set_verdict BAD "its answer file is empty, so only the package's own checker can judge it"
		return 1
	elif [ -n "$problem_stock_checker" ] && ! suits_stock_checker; then
		set_verdict BAD "$compare_why"
		return 1
	elif [[ -n $problem_checker && -z $problem_has_validator ]]; then
		checker_accepts_answer
	fi
}

checker_accepts_answer() {
	ask_checker "$loaded_answer"
	if [ "$ruling_verdict" = WA ]; then
		set_verdict BAD "invalid expected file: ${ruling_message:-the checker rejects it} (or else the checker is at fault)"
	elif [ "$ruling_verdict" = BAD ]; then
		set_verdict BAD "$ruling_message"
	fi
	[ "$ruling_verdict" = AC ]
}

run_and_judge() {
	if is_interactive; then
		judge_conversation
	else
		judge_output
	fi
	if [ "$case_verdict" = AC ]; then
		add_caveats
	fi
}

judge_conversation() {
	converse plainly "${build_command[@]}"
	case_has_run=yes case_was_compared=$interactive_has_compared
	set_verdict "$interactive_verdict" "$interactive_detail"
}

judge_output() {
	run_case
	if has_failed_run "$case_output_kib"; then
		set_verdict "$failure_verdict" "$failure_detail"
	else
		compare_output
		case_was_compared=yes
		set_verdict "$compare_verdict" "$compare_why"
	fi
}

# They replace what a checker had to say of a right answer.
add_caveats() {
	set_verdict AC
	if [ -n "$build_caveat" ]; then
		add_detail "but $build_caveat"
	fi
	if [ -s "$run_errors" ]; then
		add_detail "but it wrote to stderr, which some judges refuse"
	fi
}

# run_case [PREFIX...]: the prefix goes in front of the program's command.
run_case() {
	local file_kib
	set_output_cut
	file_kib=$case_output_kib
	if [ -n "$option_command" ]; then
		# A command may build its program first, and so write large files.
		file_kib=$((file_kib + 256 * 1024))
	fi
	run "$build_stop_ms" "$build_stop_kib" "$loaded_input" "$file_kib" "$@" "${build_command[@]}"
	case_has_run=yes
}

set_output_cut() {
	local expected_kib=$((loaded_expected_bytes / 1024))
	if [ -n "$problem_output_megabytes" ]; then
		case_output_kib=$((problem_output_megabytes * 1024 + 1))
		return
	elif [ -z "$loaded_has_answer" ]; then
		case_output_kib=$((64 * 1024 + 1))
		return
	fi
	case_output_kib=$((expected_kib + 1024))
	if [ -n "$option_has_attempt" ]; then
		# This is room for a space and a CR on every line.
		case_output_kib=$((case_output_kib + 2 * expected_kib))
	fi
	if [ -n "$problem_checker" ] || is_lenient; then
		# A right answer may have more digits or spaces, or be another one altogether.
		case_output_kib=$((case_output_kib + 64 * 1024))
	fi
}
