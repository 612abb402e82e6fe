# Samples the running process group, and kills it past a limit. One watchdog serves every run,
# because a process for each would cost more than most programs do.
# Takes: usage_cpu_ms, usage_is_running, usage_kib.
# Gives: watchdog_*, which describe the group that was watched last.
# shellcheck shell=bash

# The most CPU time and memory that any sample showed, and whether the group had to be killed.
watchdog_cpu_ms=0 watchdog_kib=0 watchdog_has_killed=''
# When the group was last seen asleep, in thousandths of its run.
watchdog_slept_until=0
# A group that is still computing gets so many times its limit on the clock.
watchdog_ceiling=10
# The exit status of a process that was killed.
watchdog_killed_status=137
# The partner of the next group that is watched: its group, and its limits on CPU time and memory.
watchdog_partner=''

# The milliseconds between two samples, of a group that is new or is filling memory, and of any other.
watchdog_short_ms=0 watchdog_long_ms=0
# A group is new for so long, and is filling memory if it has taken so much more since the sample before.
watchdog_new_ms=200 watchdog_growth_kib=$((8 * 1024))

# Only the watchdog's own process uses the rest. First, the pause that it makes next, or has just made.
watchdog_pause_ms=0
# The group that it saw last, the CPU time and the memory that this had used, and the sum of the pauses since it was first seen.
watchdog_group='' watchdog_last_ms=0 watchdog_last_kib=0 watchdog_age_ms=0
# The seconds at which that group was first seen and last seen working.
watchdog_since=0 watchdog_active=0
# The second at which it last sampled a partner, and the CPU time that this had used.
watchdog_partner_second=0 watchdog_partner_ms=0

# start_watchdog SHORT_MS LONG_MS
start_watchdog() {
	watchdog_short_ms=$1 watchdog_long_ms=$2
	empty "$work/watched" "$work/samples"
	trap 'break_off "the watchdog cannot measure the program: sleep, cat, ps or awk failed"' USR1
	start watch
}

# watch_group GROUP CPU_MS WALL_MS KIB [KEEPER]: 0 KiB is no limit. The keeper is the group that drains
# stderr, and gets a second more.
watch_group() {
	echo "$* $watchdog_partner" >>"$work/watched" || lack_room
	watchdog_partner=''
}

# A *partner* is a second group that runs beside the watched one, as an interactor does. While it works, the
# watched group is not asleep. This function comes before the partner starts, and `set_partner` after.
expect_partner() {
	empty "$work/given-up" "$work/partner-killed"
}

# set_partner GROUP CPU_MS KIB
set_partner() {
	watchdog_partner=$*
}

# The partner calls this to have the watched group killed.
give_up_as_partner() {
	echo >>"$work/given-up"
}

was_partner_killed() {
	[ -s "$work/partner-killed" ]
}

# Prints the memory that the partner had when it was killed.
partner_kib() {
	head -n 1 "$work/partner-killed"
}

# stop_watching GROUP
stop_watching() {
	local group age_ms cpu_ms kib is_asleep is_over last_ms=0 last_asleep_ms=0
	empty "$work/watched"
	watchdog_cpu_ms=0 watchdog_kib=0 watchdog_has_killed='' watchdog_slept_until=0
	[ -s "$work/samples" ] || return 0
	while read -r group age_ms cpu_ms kib is_asleep is_over; do
		[ "$group" = "$1" ] || continue
		last_ms=$age_ms
		watchdog_cpu_ms=$((cpu_ms > watchdog_cpu_ms ? cpu_ms : watchdog_cpu_ms))
		watchdog_kib=$((kib > watchdog_kib ? kib : watchdog_kib))
		if ((is_asleep)); then
			last_asleep_ms=$age_ms
		fi
		if ((is_over)); then
			watchdog_has_killed=yes
		fi
	done <"$work/samples"
	if ((last_ms > 0)); then
		watchdog_slept_until=$((1000 * last_asleep_ms / last_ms))
	fi
	empty "$work/samples"
}

# The watchdog's own process.
watch() {
	local group='' cpu_ms wall_ms kib keeper partner partner_ms partner_kib seconds
	exec </dev/null >/dev/null 2>&1
	watchdog_pause_ms=$watchdog_short_ms
	while printf -v seconds '0.%03d' "$watchdog_pause_ms" && pause "$seconds"; do
		read -r group cpu_ms wall_ms kib keeper partner partner_ms partner_kib <"$work/watched"
		kill -0 $$ || break
		if [[ -z $group || $group != "$watchdog_group" ]]; then
			meet_group "$group"
			continue
		fi
		check_group "$group" "$cpu_ms" "$wall_ms" "$kib" "$keeper" || break
		choose_pause "$keeper" "$partner"
		if [ -n "$partner" ]; then
			check_partner "$group" "$partner" "$partner_ms" "$partner_kib" || break
		fi
	done
	# A tool has failed, and the harness must stop. If it is gone, it was killed and could not clean up.
	if ! kill -USR1 $$; then
		kill -KILL -- "-$group" ${partner:+"-$partner"}
		remove "$work"
	fi
}

# meet_group GROUP: it gets no sample yet, because most will have ended by the next look.
meet_group() {
	watchdog_group=$1 watchdog_since=$SECONDS watchdog_active=$SECONDS
	watchdog_last_ms=0 watchdog_last_kib=0 watchdog_age_ms=0 watchdog_pause_ms=$watchdog_short_ms
}

# choose_pause KEEPER PARTNER: a sample takes CPU time from what is measured, so samples are frequent only while a group
# fills memory, and at the start of a judged program that has no partner. Only a judged program has a keeper.
choose_pause() {
	watchdog_pause_ms=$watchdog_long_ms
	if ((usage_kib - watchdog_last_kib >= watchdog_growth_kib)); then
		watchdog_pause_ms=$watchdog_short_ms
	elif [[ -n $1 && -z $2 && $watchdog_age_ms -lt $watchdog_new_ms ]]; then
		watchdog_pause_ms=$watchdog_short_ms
	fi
	watchdog_last_kib=$usage_kib
}

# pause SECONDS: POSIX promises only whole seconds.
pause() {
	sleep "$1" || sleep 1
}

# check_group GROUP CPU_MS WALL_MS KIB KEEPER: takes one sample, and fails if it cannot.
check_group() {
	local group=$1 most_cpu_ms=$2 most_wall_ms=$3 most_kib=$4 keeper=$5 is_asleep late_ms is_over
	sample_group "$group" || return
	watchdog_age_ms=$((watchdog_age_ms + watchdog_pause_ms))
	# On a busy machine a program waits for its turn, which is not its fault.
	if ((usage_is_running || usage_cpu_ms != watchdog_last_ms)); then
		watchdog_active=$SECONDS watchdog_last_ms=$usage_cpu_ms
	fi
	# SECONDS is whole, so this is one to two seconds, and the run's own clock decides the verdict.
	is_asleep=$((SECONDS - watchdog_active >= 2))
	if ((!is_asleep)); then
		most_wall_ms=$((most_wall_ms * watchdog_ceiling))
	fi
	late_ms=$(((SECONDS - watchdog_since - 1) * 1000 - most_wall_ms))
	is_over=$((usage_cpu_ms > most_cpu_ms || late_ms >= 0))
	if ((most_kib > 0 && usage_kib > most_kib)); then
		is_over=1
	fi
	echo "$group $watchdog_age_ms $usage_cpu_ms $usage_kib $is_asleep $is_over" >>"$work/samples"
	if ((is_over)); then
		kill -KILL -- "-$group"
	fi
	if [[ $late_ms -ge 1000 && -n $keeper ]]; then
		kill -KILL -- "-$keeper"
	fi
	return 0
}

# check_partner GROUP PARTNER CPU_MS KIB: its limits are wide, so a sample a second is enough.
check_partner() {
	if [ -s "$work/given-up" ]; then
		kill -KILL -- "-$1"
	fi
	((SECONDS != watchdog_partner_second)) || return 0
	watchdog_partner_second=$SECONDS
	sample_group "$2" || return
	if ((usage_is_running || usage_cpu_ms != watchdog_partner_ms)); then
		watchdog_active=$SECONDS watchdog_partner_ms=$usage_cpu_ms
	fi
	if ((usage_cpu_ms > $3 || usage_kib > $4)); then
		echo "$usage_kib" >>"$work/partner-killed"
		kill -KILL -- "-$2"
	fi
	return 0
}

# supervise CPU_MS KIB COMMAND...: runs a compiler or a helper, and returns its status. Asleep, it
# gets as long by the clock.
supervise() {
	start "${@:3}"
	await "$!" "$1" "$1" "$2"
} 2>/dev/null

# await GROUP CPU_MS WALL_MS KIB: watches a group that has been started, and returns its status.
await() {
	local status
	watch_group "$@"
	wait "$1"
	status=$?
	kill -KILL -- "-$1"
	stop_watching "$1"
	return "$status"
}
