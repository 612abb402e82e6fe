# Connects an attempt to its interactor through two named pipes, and notes which side ends first.
#
# The attempt's pipes must not close when it exits, or the interactor could see that, and end before the first end is
# noted. So the harness holds them open. The interactor's output does close with it, since it may also close that to
# end the attempt's input. After a side has ended, `cat` reads what the other still writes, which would else die of
# SIGPIPE.
# Takes: helper_allowed_seconds, helper_kib, keeper_pipe, recording_is_on, watchdog_has_killed, watchdog_kib,
#        watchdog_killed_status.
# Gives: pipes_interactor_was_first, the attempt's figures in run_*, and the interactor's end in helper_*.
# shellcheck shell=bash

pipes_interactor_was_first=''
# The process groups of the interactor and of `knock_on_pipes`, and the exit status with which the interactor accepts.
pipes_group='' pipes_knocker='' pipes_accepting_status=0
# How long the interactor may go on working after an attempt has failed, before it is told of that end.
pipes_catch_up_seconds=5

# start_interactor ACCEPTING_STATUS COMMAND...
start_interactor() {
	empty "$work/ending"
	# A process that escaped from an earlier case might still hold the old pipes.
	must rm -f "$work"/{to-attempt,to-interactor}
	must mkfifo "$work"/{to-attempt,to-interactor}
	pipes_accepting_status=$1
	expect_partner
	start play_interactor "${@:2}"
	pipes_group=$!
	set_partner "$pipes_group" $((helper_allowed_seconds * 1000)) "$helper_kib"
}

# play_interactor COMMAND...
play_interactor() {
	# Opening a named pipe waits for its other end, so both sides open the two in the same order. The input is opened
	# twice, because the interactor may leave its own end non-blocking.
	exec 6<"$work/to-interactor" <"$work/to-interactor" >"$work/to-attempt" 2>/dev/null
	if [ -n "$recording_is_on" ]; then
		run_recorded run_interactor "$@"
	else
		run_interactor "$@"
	fi
}

# run_interactor COMMAND...: it runs in the background, so that this shell can let go of its output.
run_interactor() {
	local status
	become_helper "$@" <&0 6<&- &
	exec >/dev/null
	wait "$!"
	status=$?
	echo "$status" >>"$work/ending"
	if [ "$status" -ne "$pipes_accepting_status" ]; then
		# Nothing that the attempt does now can change its verdict.
		give_up_as_partner
	fi
	exec cat <&6
}

# run_on_pipes CPU_MS KIB COMMAND...: runs the attempt to its end, and still holds its pipes afterwards.
run_on_pipes() {
	renew_run_files
	# The keeper of its stderr starts first, so that it gets no copy of the pipes.
	begin_run
	exec 8>"$work/to-interactor" 7<"$work/to-attempt"
	start knock_on_pipes
	pipes_knocker=$!
	time_program "$1" "$2" become_program_on_pipes "${@:3}"
	end_run
	take_files
} 2>/dev/null

# A side that opens /dev/stdin opens its pipe anew, and that waits for a writer. So that it does not wait for ever once
# the other side has ended, each pipe gets a writer for a moment, again and again.
knock_on_pipes() {
	exec 7<&- 8>&- >/dev/null 2>&1
	while pause 0.1 && kill -0 $$; do
		: 3<>"$work/to-attempt" 4<>"$work/to-interactor"
	done
}

become_program_on_pipes() {
	local file_kib=$((256 * 1024))
	exec 2>"$keeper_pipe" <&7 >&8 7<&- 8>&-
	become_program "$file_kib" "$@"
}

has_interactor_ended() {
	[ -s "$work/ending" ] || was_partner_killed
}

# An attempt may give a wrong answer and crash in the same moment. Chance would decide which side ends first, so
# the interactor first gets to deal with all that was written, until it ends or waits. Several looks are
# needed, because one of its threads may just be waking another.
let_interactor_catch_up() {
	local idle_looks=0 deadline=$((SECONDS + pipes_catch_up_seconds))
	while ((idle_looks < 3 && SECONDS < deadline)) && ! has_interactor_ended; do
		if is_group_working "$pipes_group"; then
			idle_looks=0
		else
			idle_looks=$((idle_looks + 1))
		fi
		pause 0.005
	done
}

# release_pipes SECONDS: lets the interactor see the attempt's end, and waits so long for its own.
release_pipes() {
	local drain
	pipes_interactor_was_first=''
	if has_interactor_ended; then
		pipes_interactor_was_first=yes
	fi
	exec 8>&-
	start drain_attempt_input
	drain=$!
	exec 7<&-
	await "$pipes_group" $((helper_allowed_seconds * 1000)) $(($1 * 1000)) "$helper_kib"
	kill -KILL -- "-$drain" "-$pipes_knocker"
	wait "$drain" "$pipes_knocker"
	require_room
	take_ending
} 2>/dev/null

# The pipe is opened anew, because the attempt may have left its own end non-blocking. The copy that this
# process inherits keeps the pipe open meanwhile.
drain_attempt_input() {
	exec cat <"$work/to-attempt" >/dev/null
}

take_ending() {
	local status
	if read -r status <"$work/ending"; then
		set_helper_end "$status" "$helper_allowed_seconds" ''
	elif was_partner_killed; then
		set_helper_end "$watchdog_killed_status" "$helper_allowed_seconds" yes "$(partner_kib)"
	else
		set_helper_end "$watchdog_killed_status" "$helper_allowed_seconds" "$watchdog_has_killed" "$watchdog_kib"
	fi
}
