# Gives one verdict for one case. It prints nothing.
# Takes: build_*, compare_nul_fault, compare_verdict, compare_why, language_out_of_memory, language_stack_overflow,
#        limit_*, loaded_answer, loaded_expected_bytes, loaded_input, option_command, option_debug,
#        option_has_attempt, problem_*, ruling_message, ruling_verdict, run_*, text_size, watchdog_ceiling.
# Gives: case_*.
# shellcheck shell=bash

case_verdict='' case_detail=''
# Advice on what to try next, and whether the problem's explainer has named the broken rule.
case_hint='' case_is_explained=''
# Whether the files were loaded, whether the program ran, and whether its output was then compared.
case_is_loaded='' case_has_run='' case_was_compared=''
case_output_kib=0
# The inputs that the verifier has passed, so that a class asks only once.
case_verified=$'\n'

# begin_case DETAIL: a case is BAD until it has earned another verdict.
begin_case() {
	case_verdict=BAD case_detail=$1 case_hint='' case_is_explained='' case_is_loaded='' case_has_run='' case_was_compared=''
}

# judge INPUT_FILE EXPECTED_FILE [VERIFY]
judge() {
	prepare_case "$@" || return 0
	run_case
	judge_run
}

# prepare_case INPUT_FILE EXPECTED_FILE [VERIFY]: loads the case, and fails if it is BAD.
prepare_case() {
	require_strict_checker "$1" "$2"
	begin_case ''
	load_case "$1" "$2" || { case_detail=$compare_nul_fault && return 1; }
	case_is_loaded=yes
	{ [ -z "${3:-}" ] || is_verified "$1"; } && has_usable_answer
}

# judge_faulty FAULT [INPUT_FILE]: people type an input to see what happens, so a lone one is still run.
judge_faulty() {
	begin_case "$1"
	[ -n "$2" ] && empty "$work/no-answer" && load_case "$2" "$work/no-answer" || return 0
	case_is_loaded=yes
	run_case
	if has_failed_run; then case_detail="$1; the program got $case_verdict: $case_detail"; fi
	case_verdict=BAD
}

# is_verified INPUT_FILE
is_verified() {
	if [[ $case_verified == *$'\n'"$1"$'\n'* ]] || ! has_verifier; then
		return 0
	fi
	ask_verifier
	if [ "$ruling_verdict" != AC ]; then
		case_detail=${ruling_message:-no judge could send it}
		return 1
	fi
	case_verified=$case_verified$1$'\n'
}

has_usable_answer() {
	if [[ -n $problem_lacks_checker && $loaded_expected_bytes -eq 0 ]]; then
		# A program that prints nothing would match it.
		case_detail="its answer file is empty, so only the package's own checker can judge it"
	elif [ -n "$problem_stock_checker" ] && ! suits_stock_checker; then
		case_detail=$compare_why
	elif [[ -n $problem_checker && -z $problem_has_validator ]]; then
		ask_checker "$loaded_answer"
		case $ruling_verdict in
		WA) case_detail="invalid expected file: ${ruling_message:-the checker rejects it} (or else the checker is at fault)" ;;
		BAD) case_detail=$ruling_message ;;
		esac
	fi
	[ -z "$case_detail" ]
}

# run_case [PREFIX...]
run_case() {
	local expected_kib=$((loaded_expected_bytes / 1024)) file_kib
	case_output_kib=$((expected_kib + 1024))
	# Room for a space and a CR on every line.
	[ -z "$option_has_attempt" ] || case_output_kib=$((case_output_kib + 2 * expected_kib))
	# A right answer may have more digits or spaces, or be another one altogether.
	if [ -n "$problem_checker" ] || is_lenient; then case_output_kib=$((case_output_kib + 64 * 1024)); fi
	if [ -n "$problem_output_megabytes" ]; then case_output_kib=$((problem_output_megabytes * 1024 + 1)); fi
	file_kib=$case_output_kib
	# A command may build its program first, and so write large files.
	[ -z "$option_command" ] || file_kib=$((file_kib + 256 * 1024))
	# The grace only lets the program finish its report. Its verdict still follows the limits.
	run $((limit_cpu_ms + build_grace_ms)) $((limit_kib > 0 ? limit_kib + build_grace_kib : 0)) \
		"$loaded_input" "$file_kib" "$@" "${build_command[@]}"
	case_has_run=yes
}

judge_run() {
	! has_failed_run || return 0
	case_was_compared=yes
	compare_output
	case $compare_verdict in
	AC)
		case_verdict=AC case_detail=${build_caveat:+but $build_caveat}
		[ ! -s "$work/errors" ] || case_detail="${case_detail:+$case_detail; }but it wrote to stderr, which some judges refuse"
		;;
	*) case_verdict=$compare_verdict case_detail=$compare_why ;;
	esac
}

# Whether the run has earned a verdict already, whatever its output says.
has_failed_run() {
	if [ "$build_grace_ms" -gt 0 ] && has_died_of "$language_stack_overflow"; then
		# The report itself may have taken the program past its limits.
		case_verdict=RE case_detail="$(describe_status "$run_status"), after $(first_match "$language_stack_overflow")"
	elif ((limit_kib > 0 && run_kib > limit_kib)) || has_died_of "$language_out_of_memory"; then
		case_verdict=MLE case_detail="over $limit_megabytes MB"
	elif [ "$run_cpu_ms" -gt "$limit_cpu_ms" ]; then
		case_verdict=TLE case_detail="over $limit_seconds s"
	elif [ "$run_slept_until_ms" -ge "$limit_wall_ms" ]; then
		case_verdict=TLE case_detail="over $limit_seconds s: asleep or waiting after $(as_seconds "$limit_wall_ms") s by the clock"
	elif [ "$run_wall_ms" -ge $((limit_wall_ms * watchdog_ceiling)) ]; then
		case_verdict=TLE case_detail="still running after $(as_seconds $((limit_wall_ms * watchdog_ceiling))) s by the clock"
	elif is_over_output_limit; then
		case_verdict=WA case_detail="the output is over the package's limit of $problem_output_megabytes MB"
	elif measure "$work/actual" && [ "$text_size" -ge $((case_output_kib * 1024)) ]; then
		case_verdict=WA case_detail="output cut off at $case_output_kib KiB"
	elif [ "$run_status" -ne 0 ]; then
		case_verdict=RE case_detail=$(describe_status "$run_status")
		[ -z "$option_debug" ] || case_detail=$case_detail$(place_of_report)
	elif [ -n "$run_lacks_output" ]; then
		case_verdict=WA case_detail="it wrote no file named $problem_output_file"
	else
		return 1
	fi
	# The verdict stands even if a command that only words its detail has failed.
	return 0
}

is_over_output_limit() {
	[ -n "$problem_output_megabytes" ] || return
	measure "$work/actual"
	[ "$text_size" -gt $((problem_output_megabytes * 1024 * 1024)) ]
}

# has_died_of PATTERN
has_died_of() {
	[ "$run_status" -ne 0 ] && grep -Eq "$1" "$work/errors"
}

first_match() {
	PATTERN=$1 awk 'match($0, ENVIRON["PATTERN"]) { print substr($0, RSTART, RLENGTH); exit }' "$work/errors"
}

# The first line of the user's own that a report names.
place_of_report() {
	with_name "$build_compiled" "$build_source_name" <"$work/errors" | NAME=$build_source_name awk '
		{ at = index($0, ENVIRON["NAME"] ":"); rest = substr($0, at + length(ENVIRON["NAME"])) }
		at && match(rest, /^:[0-9]+/) { printf ", at %s%s", ENVIRON["NAME"], substr(rest, 1, RLENGTH); exit }'
}
