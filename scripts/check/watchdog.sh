# Samples the running process group, and kills it past a limit. One watchdog serves every run,
# because a process for each would cost more than most programs do.
# Gives: watchdog_*, which describe the group that was watched last.
# shellcheck shell=bash

# The most CPU time and memory that any sample showed, and whether the group had to be killed.
watchdog_cpu_ms=0 watchdog_kib=0 watchdog_has_killed=''
# When the group was last seen asleep, in thousandths of its run.
watchdog_slept_until=0
watchdog_can_sample=''
# A group that is still computing gets so many times its limit on the clock.
watchdog_ceiling=10
# The exit status of a process that was killed.
watchdog_killed_status=137

# start_watchdog SECONDS_BETWEEN_SAMPLES
start_watchdog() {
	empty "$work"/{watched,samples}
	trap 'break_off "the watchdog cannot measure the program: sleep, cat, ps or awk failed"' USR1
	start watch "$1"
}

# watch_group GROUP CPU_MS WALL_MS KIB [OTHER_GROUP]: 0 KiB is no limit. The other group, which
# drains stderr, gets a second more.
watch_group() {
	echo "$*" >>"$work/watched" || lack_room
}

# stop_watching GROUP
stop_watching() {
	local group cpu_ms kib is_asleep is_over samples=0 last_asleep=0
	empty "$work/watched"
	watchdog_cpu_ms=0 watchdog_kib=0 watchdog_has_killed=''
	while read -r group cpu_ms kib is_asleep is_over; do
		[ "$group" = "$1" ] || continue
		samples=$((samples + 1))
		[ "$cpu_ms" -le "$watchdog_cpu_ms" ] || watchdog_cpu_ms=$cpu_ms
		[ "$kib" -le "$watchdog_kib" ] || watchdog_kib=$kib
		[ "$is_asleep" -eq 0 ] || last_asleep=$samples
		[ "$is_over" -eq 0 ] || watchdog_has_killed=yes
	done <"$work/samples"
	watchdog_slept_until=$((1000 * last_asleep / (samples > 0 ? samples : 1)))
	empty "$work/samples"
}

watch() {
	local group='' cpu_ms wall_ms kib other seen='' since=0 ticks page
	local used used_ms used_kib last_ms=0 active=0 is_asleep is_over late_ms
	exec </dev/null >/dev/null 2>&1
	ticks=$(getconf CLK_TCK) page=$(getconf PAGESIZE)
	# POSIX promises only whole seconds.
	while sleep "$1" || sleep 1; do
		read -r group cpu_ms wall_ms kib other <"$work/watched"
		kill -0 $$ || break
		[ -n "$group" ] || continue
		[ "$group" = "$seen" ] || seen=$group since=$SECONDS active=$SECONDS
		used=$(sample "$group" "${ticks:-100}" "${page:-4096}") || break
		used_ms=${used%% *} used_kib=${used##* }
		# On a busy machine a program waits for its turn, which is not its fault.
		[[ $used_ms == "$last_ms" && $used != *running* ]] || active=$SECONDS last_ms=$used_ms
		# SECONDS is whole, so this is one to two seconds, and the run's own clock decides the verdict.
		is_asleep=$((SECONDS - active >= 2))
		late_ms=$(((SECONDS - since - 1) * 1000 - wall_ms * (is_asleep ? 1 : watchdog_ceiling)))
		is_over=$((used_ms > cpu_ms || late_ms >= 0 || (kib > 0 && used_kib > kib)))
		echo "$group $used_ms $used_kib $is_asleep $is_over" >>"$work/samples"
		[ "$is_over" -eq 0 ] || kill -KILL -- "-$group"
		[ "$late_ms" -lt 1000 ] || [ -z "$other" ] || kill -KILL -- "-$other"
	done
	# A tool has failed, and the harness must stop. If it is gone, it was killed and could not clean up.
	kill -USR1 $$ || { kill -KILL -- "-$group"; remove "$work"; }
}

find_sampler() {
	if [ -r /proc/$$/stat ] || ps -A -o pgid= -o rss= -o time= >/dev/null 2>&1; then watchdog_can_sample=yes; fi
}

# sample GROUP TICKS_A_SECOND PAGE_BYTES: prints the CPU milliseconds of them all, `running` if one
# has a CPU or waits for one, and their resident KiB.
sample() {
	if [ -z "$watchdog_can_sample" ]; then
		echo 0 0
	elif [ -r /proc/$$/stat ]; then
		# cat fails whenever some process has just ended, so only an empty list shows a real failure.
		{ cat /proc/[0-9]*/stat || true; } | awk -v group="$1" -v ticks="$2" -v page="$3" '
			{ sub(/.*\) /, "") }
			$3 == group { cpu += $12 + $13 + $14 + $15; pages += $22; if ($1 == "R") state = "running" }
			END { if (!NR) exit 1; printf "%.0f %s %.0f\n", cpu * 1000 / ticks, state, pages * page / 1024 }'
	else
		ps -A -o pgid= -o rss= -o time= -o state= | awk -v group="$1" '
			$1 == group { last = split($3, time, ":"); cpu += time[last - 1] * 60 + time[last]; kib += $2 }
			$1 == group && $4 ~ /^R/ { state = "running" }
			END { printf "%.0f %s %.0f\n", cpu * 1000, state, kib }'
	fi
}

# supervise CPU_MS KIB COMMAND...: runs a compiler or a helper, and returns its status. Asleep, it
# gets as long by the clock.
supervise() {
	local group status
	start "${@:3}"
	group=$!
	watch_group "$group" "$1" "$1" "$2"
	wait "$group"
	status=$?
	kill -KILL -- "-$group"
	stop_watching "$group"
	return "$status"
} 2>/dev/null
