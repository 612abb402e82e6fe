# Runs one program under its limits, and measures it.
# Takes: limit_kib, limit_stack_kib, limit_wall_ms, option_command, option_times, problem_input_file,
#        problem_output_file, watchdog_*, EMULATOR.
# Gives: run_*, and the files $work/actual and $work/errors.
# shellcheck shell=bash

run_status=0 run_cpu_ms=0 run_wall_ms=0 run_kib=0
# When the program was last seen asleep, by the clock.
run_slept_until_ms=0
# Whether it failed to write the problem's output file, and the name of a file that it did write.
run_lacks_output='' run_left_file=''
# The system's `time` with its flags, if it can give a program's peak memory.
run_meter=()
run_meter_factor=1

prepare_runs() {
	local interval=0.02
	mkfifo "$work/error-pipe" || break_off "cannot make a named pipe in the temporary folder"
	empty "$work/started"
	find_sampler
	if [ -n "${EMULATOR:-}" ] || { ! find_meter && [ -z "$watchdog_can_sample" ]; }; then
		say "note: memory limits are not enforced in this run"
	elif [ ${#run_meter[@]} -eq 0 ]; then
		interval=0.002
		[ -z "$option_times" ] || note "memory is only sampled, so a brief peak can be missed: install the system's time"
	elif [ -z "$watchdog_can_sample" ]; then
		note "a program is not stopped at its limits, but only judged by them: that needs ps"
	fi
	start_watchdog "$interval"
}

find_meter() {
	local time
	time=$(type -P time) || return
	run_meter=("$time" -a -o "$work/usage" -f '%M KiB') # GNU and busybox
	if meter_works; then
		calibrate_busybox "$time"
		return 0
	fi
	run_meter=("$time" -a -o "$work/usage" -l) # BSD and macOS
	meter_works || { run_meter=() && return 1; }
}

# A meter that hid a failing status would pass a program that crashes.
meter_works() {
	empty "$work/usage"
	"${run_meter[@]}" "$BASH" -c 'exit 3' >/dev/null 2>&1
	[ $? -eq 3 ] && read_usage && [ "$run_kib" -gt 0 ]
}

# Some releases of busybox take the kernel's KiB for pages, and so report several times too much.
calibrate_busybox() {
	local name kib _
	[[ $("$1" --help 2>&1) == *BusyBox* ]] || return
	empty "$work/usage"
	"${run_meter[@]}" "$BASH" -c "cat /proc/\$\$/status; :" >"$work/probe"
	read_usage
	while read -r name kib _; do
		[ "$name" = VmHWM: ] || continue
		# Page sizes are powers of four.
		while [ $((run_kib / run_meter_factor)) -gt $((2 * kib)) ]; do run_meter_factor=$((4 * run_meter_factor)); done
	done <"$work/probe"
} 2>/dev/null

# Some meters lose the signal that ended the program, so this mends `run_status` too.
read_usage() {
	local first rest
	run_kib=0
	while read -r first rest; do
		case "$first $rest" in
		*' KiB') run_kib=$((first / run_meter_factor)) ;;
		*' maximum resident set size') run_kib=$((first / 1024)) ;;
		'Command terminated by signal '*) run_status=$((128 + ${rest##* })) ;;
		esac
	done <"$work/usage"
} 2>/dev/null

# limited INPUT FILE_KIB COMMAND...
limited() {
	local input=$1
	[ -z "$problem_input_file" ] || input=/dev/null
	[ -z "$option_command" ] || restore_locale
	exec 2>"$work/error-pipe" <"$input" >>"$work/actual"
	ulimit -c 0 -f "$2"
	ulimit -S -s "$limit_stack_kib"
	[[ -n $option_command && -z $problem_input_file$problem_output_file ]] || cd "$work/cwd" || exit
	exec ${run_meter[@]+"${run_meter[@]}"} "${@:3}"
}

restore_locale() {
	if [ -n "$user_locale" ]; then
		export LC_ALL=$user_locale
	else
		unset LC_ALL
	fi
} 2>/dev/null

# Through a pipe, debug output meets no file size limit, and only its end reaches the disk.
keep_errors() {
	local first
	exec <"$work/error-pipe" >>"$work/errors"
	IFS= read -r -d '' -n 1 first || return 0
	printf %s "$first"
	exec tail -c 65536
}

# run CPU_MS KIB INPUT FILE_KIB COMMAND...: the first two say when the program is stopped.
run() {
	local keeper group line='' wall='' user system TIMEFORMAT='%3R %3U %3S'
	empty "$work"/{actual,errors,clock,usage}
	prepare_folder "$3"
	start keep_errors
	keeper=$!
	{ time {
		start limited "${@:3}"
		group=$!
		watch_group "$group" "$1" "$limit_wall_ms" "$2" "$keeper"
		wait "$group"
		run_status=$?
	}; } 2>>"$work/clock"
	kill -KILL -- "-$group"
	wait "$keeper"
	case $? in
	0) ;;
	# A process that left the group still holds the pipe, so the next run needs another.
	137) must rm -f "$work/error-pipe" && must mkfifo "$work/error-pipe" ;;
	*) require_room && break_off "tail failed" ;;
	esac
	stop_watching "$group"
	require_room
	read_usage
	while read -r line; do
		line=${line//[.,]/}
		wall=${line%% *} user=${line#* } system=${line##* }
	done <"$work/clock"
	is_number "$wall" || lack_room
	run_wall_ms=$((10#$wall)) run_cpu_ms=$((10#${user% *} + 10#$system))
	run_slept_until_ms=$((run_wall_ms * watchdog_slept_until / 1000))
	# Only the samples see a process that was killed, or that nothing waited for.
	[ "$watchdog_cpu_ms" -le "$run_cpu_ms" ] || run_cpu_ms=$watchdog_cpu_ms
	[ "$watchdog_kib" -le "$run_kib" ] || [ "$limit_kib" -eq 0 ] || run_kib=$watchdog_kib
	take_files
} 2>/dev/null

# prepare_folder INPUT: no case may see what another has left.
prepare_folder() {
	local file
	clear_folder "$work/cwd"
	[ -n "$problem_input_file$problem_output_file" ] || return 0
	if [ -n "$option_command" ]; then
		# A command expects the user's files around it, but must not overwrite two of these names there.
		set -- "$1"
		for file in "$PWD"/{*,.[!.]*}; do [ ! -e "$file" ] || set -- "$@" "$file"; done
		[ $# -eq 1 ] || must ln -s "${@:2}" "$work/cwd"
		for file in "$problem_input_file" "$problem_output_file"; do [ -z "$file" ] || must rm -f "$work/cwd/$file"; done
	fi
	[ -z "$problem_input_file" ] || rewrite "$1" "$work/cwd/$problem_input_file" cat
}

# The problem's output file takes the place of standard output.
take_files() {
	local file
	run_lacks_output='' run_left_file=''
	for file in "$work"/cwd/*; do
		[[ ! -f $file || -L $file || ${file##*/} == "$problem_input_file" ]] || run_left_file=${file##*/}
	done
	[ -n "$problem_output_file" ] || return 0
	if is_readable "$work/cwd/$problem_output_file"; then
		rewrite "$work/cwd/$problem_output_file" "$work/actual" cat
	else
		run_lacks_output=yes
	fi
}

# keeping_figures COMMAND...: the command runs the program again, only to see more of it. The figures and the
# stderr of the run that was judged stay as they are.
keeping_figures() {
	local status=$run_status cpu_ms=$run_cpu_ms wall_ms=$run_wall_ms kib=$run_kib slept_until_ms=$run_slept_until_ms
	must mv "$work/errors" "$work/first-errors"
	"$@"
	must mv "$work/first-errors" "$work/errors"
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
