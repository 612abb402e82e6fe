# What leads from a failure to its cause. It prints nothing.
# Takes and changes: case_*.
# shellcheck shell=bash

# explain_case [THOROUGHLY]: the problem may also find that the case is at fault.
explain_case() {
	case $case_verdict in
	AC | BAD) return ;;
	RE | TLE) [ -z "$option_has_attempt" ] || add_hints "${1:-}" ;;
	esac
	has_explainer || return 0
	if [ -n "$case_was_compared" ]; then
		ask "${helper_explainer[@]}" "$compare_input" "$compare_actual" "$compare_expected"
	else
		ask "${helper_explainer[@]}" "$compare_input" /dev/null "$compare_expected"
	fi
	if [ "$helper_status" -eq 3 ]; then
		case_verdict=BAD case_detail=$compare_why
	elif [ "$helper_status" -ne 0 ]; then
		note "the explainer of $problem_name failed: $(describe_status "$helper_status")"
	elif [ -n "$case_was_compared" ] && [ -n "$compare_why" ]; then
		case_detail=$compare_why case_is_explained=yes
	fi
}

# add_hints THOROUGHLY
add_hints() {
	[ -z "$1" ] || [ -s "$work/actual" ] || [ "$run_status" -le 128 ] || recover_output
	if [ -s "$work/actual" ] && compare_output; then
		case_detail="$case_detail; the output was already right"
	fi
	[ "$case_verdict" = RE ] || return 0
	if [[ $case_detail == signal* && $build_kind == native && -z $option_debug ]]; then
		case_detail="$case_detail; --debug may name the line"
	elif [ "$build_kind" = script ] && lacks_own_file "$work/errors"; then
		case_detail="$case_detail; a judge takes one file, so paste the others into it"
	fi
}

# A program that is killed loses what it had in its buffers. So it runs once more without them, only
# to see that. These locals keep the figures of the run that was judged.
recover_output() {
	local run_status run_cpu_ms run_wall_ms run_kib run_slept_until_ms
	case $build_kind$option_debug${EMULATOR:-} in
	native) command -v stdbuf >/dev/null && set -- stdbuf -o0 || return 0 ;;
	script*) set -- env PYTHONUNBUFFERED=1 ;;
	*) return ;;
	esac
	mv "$work/errors" "$work/first-errors"
	run_case "$@"
	mv "$work/first-errors" "$work/errors"
}
