# Gives one verdict for one case. It prints nothing.
# Takes: build_*, compare_nul_fault, compare_verdict, compare_why, language_out_of_memory, language_stack_overflow,
#        limit_*, loaded_answer, loaded_expected_bytes, loaded_input, option_command, option_debug,
#        option_has_attempt, problem_*, ruling_message, ruling_verdict, run_*, text_size, watchdog_ceiling.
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
	[[ $case_verdict == BAD && -n $case_has_run && -z $case_was_compared ]]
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
	empty "$work/no-answer"
	load_case "$2" "$work/no-answer" || return 0
	case_is_loaded=yes
	run_case
	if has_failed_run; then
		set_verdict BAD "$1; the program got $case_verdict: $case_detail"
	fi
}

# prepare_stored_case INPUT_FILE ANSWER_FILE: loads the case, and fails if it is BAD.
prepare_stored_case() {
	open_case "$1" "$2" && is_verified "$1" && has_usable_answer
}

# open_case INPUT_FILE ANSWER_FILE
open_case() {
	require_strict_checker "$1" "$2"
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
	if [[ -n $problem_lacks_checker && $loaded_expected_bytes -eq 0 ]]; then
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
	run_case
	if has_failed_run; then
		return
	fi
	compare_output
	case_was_compared=yes
	if [ "$compare_verdict" = AC ]; then
		accept
	else
		set_verdict "$compare_verdict" "$compare_why"
	fi
}

accept() {
	set_verdict AC
	if [ -n "$build_caveat" ]; then
		add_detail "but $build_caveat"
	fi
	if [ -s "$work/errors" ]; then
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

# Whether the run has earned a verdict already, whatever its output says. If so, it sets that verdict.
has_failed_run() {
	local ceiling_ms=$((limit_wall_ms * watchdog_ceiling))
	measure "$work/actual"
	local output_bytes=$text_size
	if has_reported_stack_overflow; then
		set_verdict RE "$(describe_status "$run_status"), after $(first_match "$language_stack_overflow")"
	elif is_over_memory_limit || has_died_of "$language_out_of_memory"; then
		set_verdict MLE "over $limit_megabytes MB"
	elif [ "$run_cpu_ms" -gt "$limit_cpu_ms" ]; then
		set_verdict TLE "over $limit_seconds s"
	elif has_waited_too_long; then
		set_verdict TLE "over $limit_seconds s: asleep or waiting after $(as_seconds "$limit_wall_ms") s by the clock"
	elif [ "$run_wall_ms" -ge "$ceiling_ms" ]; then
		set_verdict TLE "still running after $(as_seconds "$ceiling_ms") s by the clock"
	elif is_over_output_limit "$output_bytes"; then
		set_verdict WA "the output is over the package's limit of $problem_output_megabytes MB"
	elif [ "$output_bytes" -ge $((case_output_kib * 1024)) ]; then
		set_verdict WA "output cut off at $case_output_kib KiB"
	elif [ "$run_status" -ne 0 ]; then
		set_verdict RE "$(describe_status "$run_status")$(place_of_crash)"
	elif [ -n "$run_lacks_output" ]; then
		set_verdict WA "it wrote no file named $problem_output_file"
	else
		return 1
	fi
}

# In a language that needs a grace for it, the report itself may have taken the program past its limits.
has_reported_stack_overflow() {
	[ -n "$build_has_grace" ] && has_died_of "$language_stack_overflow"
}

is_over_memory_limit() {
	[[ $limit_kib -gt 0 && $run_kib -gt $limit_kib ]]
}

has_waited_too_long() {
	[ "$run_slept_until_ms" -ge "$limit_wall_ms" ]
}

# is_over_output_limit BYTES
is_over_output_limit() {
	[ -n "$problem_output_megabytes" ] && [ "$1" -gt $((problem_output_megabytes * 1024 * 1024)) ]
}

# has_died_of PATTERN
has_died_of() {
	[ "$run_status" -ne 0 ] && grep -Eq "$1" "$work/errors"
}

# first_match PATTERN: prints the first text on stderr that matches.
first_match() {
	PATTERN=$1 awk 'match($0, ENVIRON["PATTERN"]) { print substr($0, RSTART, RLENGTH); exit }' "$work/errors"
}

# Under --debug, prints the first line of the user's own that the report of a crash names.
place_of_crash() {
	[ -n "$option_debug" ] || return 0
	with_name "$build_compiled" "$build_source_name" <"$work/errors" | NAME=$build_source_name awk '
		{
			at = index($0, ENVIRON["NAME"] ":")
			rest = substr($0, at + length(ENVIRON["NAME"]))
		}
		at && match(rest, /^:[0-9]+/) { printf ", at %s%s", ENVIRON["NAME"], substr(rest, 1, RLENGTH); exit }'
}
