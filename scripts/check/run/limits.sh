# Works out the limits of the program that is being judged.
# Takes: option_debug, problem_megabytes, problem_seconds, EMULATOR.
# Gives: limit_seconds and limit_megabytes, as they are stated, and the rest as they are enforced.
# shellcheck shell=bash

limit_seconds=0 limit_megabytes=0 limit_cpu_ms=0 limit_wall_ms=0 limit_stack_kib=0
# Resident memory. 0 for no limit.
limit_kib=0

set_limits() {
	set_time_limits
	set_memory_limits
}

set_time_limits() {
	limit_seconds=$problem_seconds
	limit_cpu_ms=$(as_milliseconds "$problem_seconds")
	if [[ -n ${EMULATOR:-} || -n $option_debug ]]; then
		limit_cpu_ms=$((limit_cpu_ms * 10))
		limit_seconds=$(as_seconds "$limit_cpu_ms")
	fi
	if [ "$limit_cpu_ms" -lt 1000 ]; then
		limit_wall_ms=$((limit_cpu_ms + 2000))
	else
		limit_wall_ms=$((limit_cpu_ms * 3))
	fi
}

set_memory_limits() {
	local most_stack
	limit_megabytes=$problem_megabytes
	limit_stack_kib=$((limit_megabytes * 1024))
	if [ -n "$option_debug" ]; then
		# A sanitizer keeps a shadow of all memory, and holds on to 256 MB of what was freed.
		limit_megabytes=$((limit_megabytes * 2 + 512))
		# Endless recursion must reach the stack's end before the memory limit, or nothing reports its line.
		limit_stack_kib=$((limit_megabytes * 1024 / 2))
	fi
	limit_kib=$((limit_megabytes * 1024))
	if [ -n "${EMULATOR:-}" ]; then
		limit_kib=0
	fi
	most_stack=$(ulimit -H -s)
	if [ "$most_stack" != unlimited ] && [ "$most_stack" -lt "$limit_stack_kib" ]; then
		limit_stack_kib=$most_stack
		note "this system allows a stack of only $((most_stack / 1024)) MB"
	fi
}

# with_short_wait COMMAND...: a program that it runs is stopped as soon as it is seen to be asleep.
with_short_wait() {
	local wall_ms=$limit_wall_ms
	limit_wall_ms=1000
	"$@"
	limit_wall_ms=$wall_ms
}
