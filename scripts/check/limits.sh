# The limits of the program that is being judged.
# Takes: problem_*, option_seconds, option_megabytes, option_debug, EMULATOR.
# Gives: limit_seconds and limit_megabytes, as they are stated, and the rest as they are enforced.
# shellcheck shell=bash

limit_seconds=0 limit_megabytes=0 limit_cpu_ms=0 limit_wall_ms=0 limit_stack_kib=0
# Resident memory. 0 for no limit.
limit_kib=0
# How far past its limits a program may go before it is stopped. Its verdict does not change.
limit_grace_ms=0 limit_grace_kib=0

set_limits() {
	local slowdown=1 most_stack
	limit_seconds=${option_seconds:-$problem_seconds} limit_megabytes=${option_megabytes:-$problem_megabytes}
	[ -z "${EMULATOR:-}$option_debug" ] || slowdown=10
	# A sanitizer keeps a shadow of all memory, and holds on to 256 MB of what was freed.
	[ -z "$option_debug" ] || limit_megabytes=$((limit_megabytes * 2 + 512))
	limit_cpu_ms=$(($(as_milliseconds "$limit_seconds") * slowdown))
	[ "$slowdown" -eq 1 ] || limit_seconds=$(as_seconds "$limit_cpu_ms")
	limit_grace_ms=0 limit_grace_kib=0
	limit_wall_ms=$((limit_cpu_ms < 1000 ? limit_cpu_ms + 2000 : limit_cpu_ms * 3))
	limit_kib=$((limit_megabytes * 1024)) limit_stack_kib=$((limit_megabytes * 1024))
	[ -z "${EMULATOR:-}" ] || limit_kib=0
	most_stack=$(ulimit -H -s)
	if [ "$most_stack" != unlimited ] && [ "$most_stack" -lt "$limit_stack_kib" ]; then
		limit_stack_kib=$most_stack
		note "this system allows a stack of only $((most_stack / 1024)) MB"
	fi
}

# A virtual machine takes time and memory to report that its stack has overflowed.
allow_for_overflow() {
	limit_grace_ms=1500 limit_grace_kib=$((limit_kib > 0 ? 192 * 1024 : 0))
}
