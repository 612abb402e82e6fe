# Finds whether a run has earned a verdict by itself, whatever its output says.
# Takes: build_compiled, build_has_grace, build_source_name, case_stored_answer, language_out_of_memory,
#        language_stack_overflow, limit_*, option_debug, problem_output_file, problem_output_megabytes, run_*,
#        text_size, watchdog_ceiling.
# shellcheck shell=bash

# judge_run CUT_KIB: AC means that the run itself was sound. The output was cut off at that size, unless it is 0.
judge_run() {
	local cut_kib=$1 ceiling_ms=$((limit_wall_ms * watchdog_ceiling))
	measure "$run_output"
	local output_bytes=$text_size
	if has_reported_stack_overflow; then
		set_verdict RE "$(describe_crash)"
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
	elif ((cut_kib > 0 && output_bytes >= cut_kib * 1024)); then
		set_verdict WA "output cut off at $cut_kib KiB"
	elif [ "$run_status" -ne 0 ]; then
		set_verdict RE "$(describe_crash)"
	elif [ -n "$run_lacks_output" ]; then
		set_verdict WA "it wrote no file named $problem_output_file"
	else
		set_verdict AC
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

# Whether the run has waited too long, and kept within its CPU time.
has_only_waited() {
	has_waited_too_long && [ "$run_cpu_ms" -le "$limit_cpu_ms" ]
}

# is_over_output_limit BYTES: a package's own answer is never too long.
is_over_output_limit() {
	[ -n "$problem_output_megabytes" ] || return
	[ "$1" -gt $((problem_output_megabytes * 1024 * 1024)) ] && ! is_same "$run_output" "$case_stored_answer"
}

# has_died_of PATTERN
has_died_of() {
	[ "$run_status" -ne 0 ] && grep -Eq "$1" "$run_errors"
}

describe_crash() {
	printf %s "$(describe_status "$run_status")"
	if has_died_of "$language_stack_overflow"; then
		printf ', after a stack overflow (%s)' "$(first_match "$language_stack_overflow")"
	fi
	if [ -n "$option_debug" ]; then
		place_of_crash
		failed_assertion
	fi
}

# first_match PATTERN: prints the first text on stderr that matches.
first_match() {
	PATTERN=$1 awk 'match($0, ENVIRON["PATTERN"]) { print substr($0, RSTART, RLENGTH); exit }' "$run_errors"
}

# Prints the first line of the user's own that the report of a crash names. It looks for a mark,
# because the user's `r.cpp` is also the end of a library's `allocator.cpp`.
place_of_crash() {
	with_name "$build_compiled" '<source>' <"$run_errors" | NAME=$build_source_name awk '
		match($0, /<source>:[0-9]+/) {
			place = substr($0, RSTART, RLENGTH)
			printf ", at %s%s", ENVIRON["NAME"], substr(place, index(place, ":"))
			exit
		}'
}

# The library of C++ puts the condition after the whole signature of its function, where the report would cut it off.
failed_assertion() {
	local assertion
	assertion=$(first_match '[Aa]ssertion .*failed.*')
	printf %s "${assertion:+: ${assertion:0:200}}"
}
