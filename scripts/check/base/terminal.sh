# Adds colour and a line of progress to a report that goes to a terminal. Neither starts a process.
# Takes: NO_COLOR, TERM.
# Gives: terminal_painted, from the last `paint`.
# shellcheck shell=bash

terminal_is_capable='' terminal_shows_progress='' terminal_painted=''
# What the line of progress starts with, such as the attempt of a class that is being judged.
terminal_progress_prefix=''
# Many functions redirect their output, so a copy is kept for the line of progress.
exec 5>&1
if [[ -t 1 && ${TERM:-} != dumb ]]; then
	terminal_is_capable=yes
fi

# paint COLOUR TEXT: sets `terminal_painted`.
paint() {
	local code
	terminal_painted=$2
	if [[ -z $terminal_is_capable || -n ${NO_COLOR:-} ]]; then
		return
	fi
	case $1 in
	red) code=31 ;;
	green) code=32 ;;
	yellow) code=33 ;;
	*) return 0 ;;
	esac
	terminal_painted=$'\033['${code}m$2$'\033[0m'
}

set_progress_prefix() {
	terminal_progress_prefix=$1
}

# show_progress TEXT: replaces the last such line. It has to be short, because a line that wraps cannot be taken back.
show_progress() {
	if [ -n "$terminal_is_capable" ]; then
		printf '\r%s\033[K' "$terminal_progress_prefix$1" >&5
		terminal_shows_progress=yes
	fi
} 2>/dev/null

# This comes before anything else is printed. It also runs first in a trap, where bash may give `[` the status of a
# pipe that the signal has interrupted, so it uses `[[`.
clear_progress() {
	if [[ -n $terminal_shows_progress ]]; then
		printf '\r\033[K' >&5
		terminal_shows_progress=''
	fi
} 2>/dev/null
