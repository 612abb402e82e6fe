# Makes the temporary folder, and sees to it that the run leaves no process or file behind.
# Takes: output_is_leaving, TMPDIR.
# Gives: work, the folder's path. Each file in it belongs to the one part that names it. If others need that file,
#        the part offers its path in a variable.
# shellcheck shell=bash

work=${TMPDIR:-/tmp}/judge-check.$$.$RANDOM
if [[ $work != /* ]]; then
	work=$PWD/$work
fi
# A folder that this run has not made may be another's, which must not be removed.
work_is_made=''

# Any exit that did not come through `leave`, such as one for an unbound variable, becomes status 2.
# Bash would give 1, which means a wrong answer, and bash 3.2 can even give 0.
guard_exit() {
	trap end_harness EXIT
	trap 'leave 129' HUP
	trap 'leave 130' INT
	trap 'leave 131' QUIT
	trap 'leave 141' PIPE
	trap 'leave 143' TERM
}

end_harness() {
	clean_up
	if [ -z "$output_is_leaving" ]; then
		break_off "an error in the harness"
	fi
}

make_work_folder() {
	mkdir -m 700 "$work" || break_off "cannot make a temporary folder"
	work_is_made=yes
}

clean_up() {
	local job
	trap '' HUP INT QUIT PIPE TERM USR1
	clear_progress
	for job in $(jobs -p); do
		kill -KILL -- "-$job"
	done
	wait
	if [ -n "$work_is_made" ]; then
		remove "$work"
	fi
} >/dev/null 2>&1

# A program may have taken the rights off what it made.
remove() {
	if ! rm -rf "$1"; then
		chmod -R u+rwx "$1" && rm -rf "$1"
	fi
} 2>/dev/null

# Leaves an empty folder at this path. Most are empty already, and so start no process here.
clear_folder() {
	if ! is_clear_folder "$1"; then
		remove "$1" || lack_room
		mkdir "$1" || lack_room
	fi
}

is_clear_folder() {
	local files
	shopt -s dotglob nullglob
	files=("$1"/*)
	shopt -u dotglob nullglob
	[[ ${#files[@]} -eq 0 && -r $1 && -w $1 ]]
}

# Starts a command in a process group of its own, so that one kill ends all that it starts. It gets none of the
# descriptors that the harness keeps open.
start() {
	set -m
	"$@" 3>&- 4<&- 5>&- 9>&- &
	set +m
}

# Files are emptied and then appended to. On ext4, `>` on a file with data makes each run wait for the disk.
empty() {
	local file
	for file; do
		: >"$file" || lack_room
	done
}

# Many programs write to a full disk without noticing, and their short output would then be judged.
require_room() {
	echo >>"$work/room" || lack_room
	# Its block is given back, so that the next test needs a free one too.
	empty "$work/room"
} 2>/dev/null

# has_room FOLDER KIB: if df cannot tell, there may be.
has_room() {
	local free_kib
	free_kib=$(df -kP "$1" | awk 'END { for (at = 2; at <= NF; at++) if ($at ~ /%$/) print $(at - 1) }')
	is_number "$free_kib" || return 0
	[ "$free_kib" -ge "$2" ]
} 2>/dev/null

lack_room() {
	break_off "cannot write in the temporary folder: is the disk full?"
}

# Whether anything has this path, even a broken link.
is_there() {
	[[ -e $1 || -L $1 ]]
}

is_function() {
	declare -F "$1" >/dev/null
}

# folder_of PATH: prints the folder of a file as it was typed, with a slash at its end.
folder_of() {
	case $1 in
	*/*) printf '%s/\n' "${1%/*}" ;;
	*) echo ./ ;;
	esac
}

# from_any_folder COMMAND: programs run in another folder, so this prints a relative path as a full one.
from_any_folder() {
	if [[ $1 == */* && $1 != /* ]]; then
		printf '%s\n' "$PWD/$1"
	else
		printf '%s\n' "$1"
	fi
}
