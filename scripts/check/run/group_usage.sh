# Measures a process group while it runs, from /proc or with ps.
# Takes: text_words.
# Gives: usage_cpu_ms, usage_kib and usage_is_running, from the last `sample_group`.
# shellcheck shell=bash

# The CPU time and the resident memory of the whole group, and 1 if one of its processes has a CPU or waits for one.
usage_cpu_ms=0 usage_kib=0 usage_is_running=0
# `proc` or `ps`, and the units of /proc.
usage_source='' usage_ticks_a_second=100 usage_page_bytes=4096

prepare_samples() {
	if [ -r /proc/$$/stat ]; then
		usage_source=proc
		usage_ticks_a_second=$(getconf CLK_TCK 2>/dev/null || echo "$usage_ticks_a_second")
		usage_page_bytes=$(getconf PAGESIZE 2>/dev/null || echo "$usage_page_bytes")
	elif ps -A -o pgid= -o rss= -o time= -o state= >/dev/null 2>&1; then
		usage_source='ps'
	else
		misuse "this system has neither /proc nor a working ps, so a program could not be stopped at its limits"
	fi
}

# sample_group GROUP: fails if a tool does.
sample_group() {
	local figures
	figures=$("sample_from_$usage_source" "$1") || return
	split_words "$figures"
	[ ${#text_words[@]} -eq 3 ] || return
	usage_cpu_ms=${text_words[0]} usage_kib=${text_words[1]} usage_is_running=${text_words[2]}
}

# cat fails whenever some process has just ended, so only an empty list shows a real failure. After the
# process's name, the fields are its state, its parent and its group. 12 to 15 are times, and 22 is its memory.
sample_from_proc() {
	{ cat /proc/[0-9]*/stat || true; } | awk -v group="$1" -v ticks="$usage_ticks_a_second" -v page="$usage_page_bytes" '
		{ sub(/.*\) /, "") }
		$3 == group { cpu += $12 + $13 + $14 + $15; pages += $22 }
		$3 == group && $1 == "R" { is_running = 1 }
		END { if (NR) printf "%.0f %.0f %d\n", cpu * 1000 / ticks, pages * page / 1024, is_running }'
}

sample_from_ps() {
	ps -A -o pgid= -o rss= -o time= -o state= | awk -v group="$1" '
		$1 == group { last = split($3, time, ":"); cpu += time[last - 1] * 60 + time[last]; kib += $2 }
		$1 == group && $4 ~ /^R/ { is_running = 1 }
		END { printf "%.0f %.0f %d\n", cpu * 1000, kib, is_running }'
}

# is_group_working GROUP: whether any of its threads has a CPU, or waits for one or for the disk.
is_group_working() {
	local states
	if [ "$usage_source" = proc ]; then
		states=$({ cat /proc/[0-9]*/task/[0-9]*/stat || true; } |
			awk -v group="$1" '{ sub(/.*\) /, "") } $3 == group { print $1 }')
	else
		states=$(ps -A -o pgid= -o state= | awk -v group="$1" '$1 == group { print substr($2, 1, 1) }')
	fi
	[[ $states == *[RDU]* ]]
} 2>/dev/null
