# One verdict for one case. It prints nothing.
# Takes: build_*, limit_*, run_*, compare_*.
# Gives: case_verdict, case_detail, and case_is_explained if the problem named the broken rule.
# shellcheck shell=bash

case_verdict='' case_detail='' case_is_explained=''
# Whether the program ran, and whether its output was then compared.
case_has_run='' case_was_compared=''
case_output_kib=0
# The inputs that the verifier has passed, so that a class asks only once.
case_verified=$'\n'

# judge INPUT_FILE EXPECTED_FILE [VERIFY]
judge() {
	case_verdict=BAD case_detail='' case_is_explained='' case_has_run='' case_was_compared=''
	if ! load_input "$1" || ! load_expected "$2"; then
		case_detail="it has NUL bytes, as UTF-16 does: save it as UTF-8"
	elif { [ -z "${3:-}" ] || is_verified "$1"; } && is_accepted_by_checker; then
		run_case
		judge_run
	fi
}

is_verified() {
	[[ $case_verified != *$'\n'"$1"$'\n'* ]] && has_verifier || return 0
	ask_for_ruling "${helper_verifier[@]}" "$compare_input" "$compare_expected"
	case $? in
	0) case_verified=$case_verified$1$'\n' ;;
	1) case_detail=${compare_why:-no judge could send it} ;;
	*) case_detail="the verifier failed: $compare_why" ;;
	esac
	[ -z "$case_detail" ]
}

is_accepted_by_checker() {
	[ -n "$problem_checker" ] || return 0
	ask_checker "$compare_expected"
	case $? in
	1) case_detail="invalid expected file: ${compare_why:-the checker rejects it} (or else the checker is at fault)" ;;
	2) case_detail="the checker failed: $compare_why" ;;
	esac
	[ -z "$case_detail" ]
}

# run_case [PREFIX...]
run_case() {
	local expected_kib=$((compare_expected_bytes / 1024)) file_kib
	case_output_kib=$((expected_kib + 1024))
	# Room for a space and a CR on every line.
	[ -z "$option_has_attempt" ] || case_output_kib=$((case_output_kib + 2 * expected_kib))
	# A right answer may have more digits, or be another one altogether.
	[ -z "$option_checker$problem_tolerance" ] || case_output_kib=$((case_output_kib + 64 * 1024))
	file_kib=$case_output_kib
	# A command may build its program first, and so write large files.
	[ -z "$option_command" ] || file_kib=$((file_kib + 256 * 1024))
	run $((limit_cpu_ms + limit_grace_ms)) "$compare_input" "$file_kib" "$@" "${build_command[@]}"
	case_has_run=yes
}

judge_run() {
	if [ "$run_status" -ne 0 ] && [ "$build_kind" = virtual ] && grep -q java.lang.StackOverflowError "$work/errors"; then
		case_verdict=RE case_detail="$(describe_status "$run_status"), after a StackOverflowError"
	elif is_out_of_memory; then
		case_verdict=MLE case_detail="over $limit_megabytes MB"
	elif [ "$run_cpu_ms" -gt "$limit_cpu_ms" ]; then
		case_verdict=TLE case_detail="over $limit_seconds s"
	elif [ "$run_slept_until_ms" -ge "$limit_wall_ms" ]; then
		case_verdict=TLE case_detail="over $limit_seconds s: asleep or waiting after $(as_seconds "$limit_wall_ms") s by the clock"
	elif [ "$run_wall_ms" -ge $((limit_wall_ms * watchdog_ceiling)) ]; then
		case_verdict=TLE case_detail="still running after $(as_seconds $((limit_wall_ms * watchdog_ceiling))) s by the clock"
	elif is_cut_off; then
		case_verdict=WA case_detail="output cut off at $case_output_kib KiB"
	elif [ "$run_status" -ne 0 ]; then
		case_verdict=RE case_detail=$(describe_status "$run_status")
		[ -z "$option_debug" ] || case_detail=$case_detail$(place_of_report)
	else
		judge_output
	fi
}

judge_output() {
	case_was_compared=yes
	compare_output
	case $? in
	0)
		case_verdict=AC case_detail=${build_caveat:+but $build_caveat}
		[ ! -s "$work/errors" ] || case_detail="${case_detail:+$case_detail; }but it wrote to stderr, which some judges refuse"
		;;
	1) case_verdict=WA case_detail=$compare_why ;;
	*) case_verdict=BAD case_detail="the checker failed: $compare_why" ;;
	esac
}

is_cut_off() {
	! read_text "$work/actual" && [ "$(wc -c <"$work/actual")" -ge $((case_output_kib * 1024)) ]
}

is_out_of_memory() {
	((limit_kib > 0 && run_kib > limit_kib)) ||
		{ [ "$run_status" -ne 0 ] && grep -Eq "$language_out_of_memory" "$work/errors"; }
}

# The first line of the user's own that a report names.
place_of_report() {
	with_source_name <"$work/errors" | NAME=$source_name awk '
		{ at = index($0, ENVIRON["NAME"] ":"); rest = substr($0, at + length(ENVIRON["NAME"])) }
		at && match(rest, /^:[0-9]+/) { printf ", at %s%s", ENVIRON["NAME"], substr(rest, 1, RLENGTH); exit }'
}
