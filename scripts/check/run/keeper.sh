# Keeps the end of a judged program's stderr. Through a pipe, debug output meets no file size limit, and only its end
# reaches the disk. One process, the *keeper*, serves every run, because a new one for each would cost a sixth of a case.
# The harness sends it a file's name on descriptor 3, and reads on descriptor 4 that it has finished.
# Gives: keeper_pipe, which is the program's stderr, keeper_group and keeper_bytes.
# shellcheck shell=bash

keeper_pipe=$work/error-pipe keeper_group=''
# So much of the end is kept.
keeper_bytes=65536

# keep_errors_in FILE: comes before a program opens the pipe.
keep_errors_in() {
	if [ -z "$keeper_group" ] || ! kill -0 "$keeper_group"; then
		start_keeper
	fi
	printf '%s\0' "$1" >&3
}

# The pipes are new each time, because a process that has left its group may still hold an old one.
start_keeper() {
	must rm -f "$keeper_pipe" "$work/to-keeper" "$work/from-keeper"
	mkfifo "$keeper_pipe" "$work/to-keeper" "$work/from-keeper" || break_off "cannot make a named pipe in the temporary folder"
	start serve_as_keeper
	keeper_group=$!
	exec 3>"$work/to-keeper" 4<"$work/from-keeper"
}

serve_as_keeper() {
	local file
	exec <"$work/to-keeper" >"$work/from-keeper"
	while IFS= read -r -d '' file; do
		keep_end "$file" <"$keeper_pipe"
		echo "$?"
	done
}

# keep_end FILE: most programs write nothing to stderr, and then no file is made and no tail is started.
keep_end() {
	local first
	IFS= read -r -d '' -n 1 first || return 0
	{
		printf %s "$first"
		tail -c "$keeper_bytes"
	} >>"$1"
}

# If a process that has left its group holds the pipe for too long, the watchdog kills the keeper, and no status comes.
wait_for_keeper() {
	local status
	if ! read -r status <&4; then
		wait "$keeper_group"
		keeper_group=''
	elif [ "$status" -ne 0 ]; then
		require_room
		break_off "tail failed"
	fi
}
