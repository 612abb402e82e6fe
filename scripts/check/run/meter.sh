# Finds the system's `time`, which gives a program's peak memory however briefly it runs.
# Gives: meter_command, which is empty if there is none, and the figures of the last `read_meter`.
# shellcheck shell=bash

meter_command=()
# The peak memory, and the signal that ended the program, which some meters lose from its exit status.
meter_kib=0 meter_signal=''
# How many times too much this meter reports.
meter_factor=1

# Fails if there is no meter that works.
find_meter() {
	local time
	time=$(type -P time) || return
	# The first form is that of GNU and busybox, and the second that of BSD and macOS.
	if try_meter "$time" -a -o "$work/meter" -f '%M KiB'; then
		calibrate_busybox "$time"
	elif ! try_meter "$time" -a -o "$work/meter" -l; then
		return 1
	fi
	return 0
}

# try_meter COMMAND...: a meter that hid a failing status would pass a program that crashes.
try_meter() {
	local status
	reset_meter
	"$@" "$BASH" -c 'exit 3' >/dev/null 2>&1
	status=$?
	read_meter
	if [[ $status -ne 3 || $meter_kib -eq 0 ]]; then
		return 1
	fi
	meter_command=("$@")
}

# Some releases of busybox take the kernel's KiB for pages, and so report several times too much.
calibrate_busybox() {
	local name kib
	[[ $("$1" --help 2>&1) == *BusyBox* ]] || return
	reset_meter
	"${meter_command[@]}" "$BASH" -c "cat /proc/\$\$/status; :" >"$work/probe"
	read_meter
	while read -r name kib _; do
		[ "$name" = VmHWM: ] || continue
		# Page sizes are powers of four.
		while [ $((meter_kib / meter_factor)) -gt $((2 * kib)) ]; do
			meter_factor=$((4 * meter_factor))
		done
	done <"$work/probe"
} 2>/dev/null

reset_meter() {
	empty "$work/meter"
}

read_meter() {
	local first rest
	meter_kib=0 meter_signal=''
	while read -r first rest; do
		case "$first $rest" in
		*' KiB') meter_kib=$((first / meter_factor)) ;;
		*' maximum resident set size') meter_kib=$((first / 1024)) ;;
		'Command terminated by signal '*) meter_signal=${rest##* } ;;
		esac
	done <"$work/meter"
} 2>/dev/null
