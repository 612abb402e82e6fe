# Runs one program under its limits, and measures it.
# Takes: fresh_folder, keeper_group, keeper_pipe, limit_kib, limit_stack_kib, limit_wall_ms, meter_command, meter_kib,
#        meter_signal, option_command, option_times, problem_input_file, problem_output_file, text_words, watchdog_*,
#        EMULATOR.
# Gives: run_*, which describe the last run.
# shellcheck shell=bash

# The folder in which the program ran, the file with its output, and the one with the end of its stderr.
run_folder='' run_output='' run_errors=''
# A file that is as old as the whole run.
run_start_mark=$work/started
run_status=0 run_cpu_ms=0 run_wall_ms=0 run_kib=0
# When the program was last seen asleep, by the clock.
run_slept_until_ms=0
# Whether it failed to write the problem's output file, and the name of a file that it did write.
run_lacks_output='' run_left_file=''
# The program's process group.
run_group=''

prepare_runs() {
	local short_pause_ms=20 long_pause_ms=100
	empty "$run_start_mark"
	prepare_samples
	if [ -n "${EMULATOR:-}" ]; then
		say "note: memory limits are not enforced in this run"
	elif ! find_meter; then
		short_pause_ms=2 long_pause_ms=20
		if [ -n "$option_times" ]; then
			note "memory is only sampled, so a brief peak can be missed: install the system's time"
		fi
	fi
	start_watchdog "$short_pause_ms" "$long_pause_ms"
}

# run CPU_MS KIB INPUT FILE_KIB COMMAND...: the first two say when the program is stopped.
run() {
	prepare_folder "$3"
	begin_run
	time_program "$1" "$2" become_program_on_files "${@:3}"
	end_run
	take_files
} 2>/dev/null

# No run may see what another has left.
renew_run_files() {
	if [ -n "$run_folder" ]; then
		clear_away "$run_folder"
		empty "$run_output"
	fi
	take_fresh_folder run
	run_folder=$fresh_folder run_output=$fresh_folder.output run_errors=$fresh_folder.errors
	empty "$run_output"
}

begin_run() {
	empty "$work/clock"
	reset_meter
	keep_errors_in "$run_errors"
}

# time_program CPU_MS KIB COMMAND...: runs the command to its end, and writes its times into $work/clock.
time_program() {
	local TIMEFORMAT='%3R %3U %3S'
	{ time {
		start "${@:3}"
		run_group=$!
		watch_group "$run_group" "$1" "$limit_wall_ms" "$2" "$keeper_group"
		wait "$run_group"
		run_status=$?
	}; } 2>>"$work/clock"
	kill -KILL -- "-$run_group"
}

# become_program_on_files INPUT FILE_KIB COMMAND...
become_program_on_files() {
	local input=$1 output=$run_output
	if [ -n "$problem_input_file" ]; then
		input=/dev/null
	fi
	if [ -n "$problem_output_file" ]; then
		output=/dev/null
	fi
	exec 2>"$keeper_pipe" <"$input" >>"$output"
	become_program "${@:2}"
}

# become_program FILE_KIB COMMAND...: replaces the shell that calls it.
become_program() {
	ulimit -c 0 -f "$1"
	ulimit -S -s "$limit_stack_kib"
	if [ -n "$option_command" ]; then
		restore_locale
	fi
	if [ -z "$option_command" ] || uses_named_files; then
		cd "$run_folder" || exit
	fi
	exec ${meter_command[@]+"${meter_command[@]}"} "${@:2}"
}

restore_locale() {
	if [ -n "$user_locale" ]; then
		export LC_ALL=$user_locale
	else
		unset LC_ALL
	fi
} 2>/dev/null

end_run() {
	wait_for_keeper
	if [ ! -e "$run_errors" ]; then
		run_errors=/dev/null
	fi
	stop_watching "$run_group"
	require_room
	read_clock
	read_meter
	run_kib=$meter_kib
	if [ -n "$meter_signal" ]; then
		run_status=$((128 + meter_signal))
	fi
	run_slept_until_ms=$((run_wall_ms * watchdog_slept_until / 1000))
	# Only the samples see a process that was killed, or that nothing waited for.
	if [ "$watchdog_cpu_ms" -gt "$run_cpu_ms" ]; then
		run_cpu_ms=$watchdog_cpu_ms
	fi
	if [[ $limit_kib -gt 0 && $watchdog_kib -gt $run_kib ]]; then
		run_kib=$watchdog_kib
	fi
}

# The last line has the three times in seconds, with three decimals. Before it, bash may report a signal.
read_clock() {
	local line last='' wall user system
	while read -r line; do
		last=$line
	done <"$work/clock"
	split_words "${last//[.,]/}"
	wall=${text_words[0]:-} user=${text_words[1]:-} system=${text_words[2]:-}
	is_number "$wall" || lack_room
	run_wall_ms=$((10#$wall))
	run_cpu_ms=$((10#$user + 10#$system))
}

# prepare_folder INPUT
prepare_folder() {
	renew_run_files
	if [ -n "$option_command" ] && uses_named_files; then
		link_user_files
	fi
	if [ -n "$problem_input_file" ]; then
		rewrite "$1" "$run_folder/$problem_input_file" cat
	fi
}

# A command expects the user's files around it, but must not overwrite those that have the problem's two names.
link_user_files() {
	local file files=()
	for file in "$PWD"/{*,.[!.]*}; do
		if [ -e "$file" ]; then
			files+=("$file")
		fi
	done
	[ ${#files[@]} -gt 0 ] || return 0
	must ln -s "${files[@]}" "$run_folder"
	for file in "$problem_input_file" "$problem_output_file"; do
		if [ -n "$file" ]; then
			must rm -f "$run_folder/$file"
		fi
	done
}

# The problem's output file takes the place of standard output.
take_files() {
	local file
	run_lacks_output='' run_left_file=''
	for file in "$run_folder"/*; do
		if [[ -f $file && ! -L $file && ${file##*/} != "$problem_input_file" ]]; then
			run_left_file=${file##*/}
		fi
	done
	[ -n "$problem_output_file" ] || return 0
	if is_readable "$run_folder/$problem_output_file"; then
		rewrite "$run_folder/$problem_output_file" "$run_output" cat
	else
		run_lacks_output=yes
	fi
}

# keeping_figures COMMAND...: the command runs the program again, only to see more of it. The figures and the
# stderr of the run that was judged stay as they are.
keeping_figures() {
	local status=$run_status cpu_ms=$run_cpu_ms wall_ms=$run_wall_ms kib=$run_kib slept_until_ms=$run_slept_until_ms
	local errors=$run_errors
	"$@"
	run_errors=$errors
	run_status=$status run_cpu_ms=$cpu_ms run_wall_ms=$wall_ms run_kib=$kib run_slept_until_ms=$slept_until_ms
}

describe_status() {
	local signal
	if [ "$1" -gt 128 ] && signal=$(kill -l "$1" 2>/dev/null); then
		echo "signal $signal (status $1)"
	else
		echo "exit status $1"
	fi
}
