# Works out the limits of the program that is being judged.
# Takes: option_debug, problem_megabytes, problem_seconds, EMULATOR.
# Gives: limit_seconds and limit_megabytes, as they are stated, and the rest as they are enforced.
# shellcheck shell=bash

limit_seconds=0 limit_megabytes=0 limit_cpu_ms=0 limit_wall_ms=0 limit_stack_kib=0
# Resident memory. 0 for no limit.
limit_kib=0

set_limits() {
	local slowdown=1 most_stack
	limit_seconds=$problem_seconds limit_megabytes=$problem_megabytes
	[ -z "${EMULATOR:-}$option_debug" ] || slowdown=10
	# A sanitizer keeps a shadow of all memory, and holds on to 256 MB of what was freed.
	[ -z "$option_debug" ] || limit_megabytes=$((limit_megabytes * 2 + 512))
	limit_cpu_ms=$(($(as_milliseconds "$limit_seconds") * slowdown))
	[ "$slowdown" -eq 1 ] || limit_seconds=$(as_seconds "$limit_cpu_ms")
	limit_wall_ms=$((limit_cpu_ms < 1000 ? limit_cpu_ms + 2000 : limit_cpu_ms * 3))
	limit_kib=$((limit_megabytes * 1024)) limit_stack_kib=$((limit_megabytes * 1024))
	[ -z "${EMULATOR:-}" ] || limit_kib=0
	most_stack=$(ulimit -H -s)
	if [ "$most_stack" != unlimited ] && [ "$most_stack" -lt "$limit_stack_kib" ]; then
		limit_stack_kib=$most_stack
		note "this system allows a stack of only $((most_stack / 1024)) MB"
	fi
}
