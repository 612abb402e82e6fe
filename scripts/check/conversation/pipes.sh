# Connects an attempt to its interactor through two named pipes, and notes which side ends first.
#
# A side's pipes must not close when it exits, or the other side could see that, and end before the first end is
# noted. So a shell holds them open for each side: the harness for the attempt, and `play_interactor` for the
# interactor. After a side has ended, `cat` reads what the other still writes, which would else die of SIGPIPE.
# Takes: helper_*, recording_is_on, recording_pipe, run_error_pipe, run_folder, watchdog_has_killed, watchdog_kib,
#        watchdog_killed_status.
# Gives: pipes_interactor_was_first, the attempt's figures in run_*, and the interactor's end in helper_*.
# shellcheck shell=bash

pipes_interactor_was_first=''
# The interactor's process group, and the exit status with which it accepts.
pipes_group='' pipes_accepting_status=0
# How long the interactor may go on working after an attempt has failed, before it is told of that end.
pipes_catch_up_seconds=5

# start_interactor ACCEPTING_STATUS COMMAND...
start_interactor() {
	clear_folder "$run_folder"
	clear_folder "$helper_folder"
	empty "$work/ending" "$helper_reply" "$helper_errors"
	# A process that escaped from an earlier case might still hold the old pipes.
	must rm -f "$work"/{to-attempt,to-interactor} "$recording_pipe"
	must mkfifo "$work"/{to-attempt,to-interactor} "$recording_pipe"
	pipes_accepting_status=$1
	expect_partner
	start play_interactor "${@:2}"
	pipes_group=$!
	set_partner "$pipes_group" $((helper_allowed_seconds * 1000)) "$helper_kib"
}

# play_interactor COMMAND...
play_interactor() {
	local status
	# Opening a named pipe waits for its other end, so both sides open the two in the same order.
	exec >"$work/to-attempt" <"$work/to-interactor" 2>/dev/null
	if [ -n "$recording_is_on" ]; then
		run_recorded become_helper "$@"
	else
		(become_helper "$@")
	fi
	status=$?
	echo "$status" >>"$work/ending"
	if [ "$status" -ne "$pipes_accepting_status" ]; then
		# Nothing that the attempt does now can change its verdict.
		give_up_as_partner
	fi
	exec cat >/dev/null
}

# run_on_pipes CPU_MS KIB COMMAND...: runs the attempt to its end, and still holds its pipes afterwards.
run_on_pipes() {
	# The keeper of its stderr starts first, so that it gets no copy of the pipes.
	begin_run
	exec 7<"$work/to-attempt" 8>"$work/to-interactor"
	time_program "$1" "$2" become_program_on_pipes "${@:3}"
	end_run
	take_files
} 2>/dev/null

become_program_on_pipes() {
	local file_kib=$((256 * 1024))
	exec 2>"$run_error_pipe" <&7 >&8 7<&- 8>&-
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
	kill -KILL -- "-$drain"
	wait "$drain"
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
