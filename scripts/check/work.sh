# The temporary folder, and leaving no process or file behind.
# Gives: work, its path.
# shellcheck shell=bash

work=''

make_work_folder() {
	work=${TMPDIR:-/tmp}/judge-check.$$.$RANDOM
	# Programs run in another folder.
	[[ $work == /* ]] || work=$PWD/$work
	trap clean_up EXIT
	trap 'exit 129' HUP
	trap 'exit 130' INT
	trap 'exit 131' QUIT
	trap 'exit 141' PIPE
	trap 'exit 143' TERM
	mkdir -m 700 "$work" || { trap - EXIT && misuse "cannot make a temporary folder"; }
}

clean_up() {
	local job
	trap '' HUP INT QUIT PIPE TERM
	for job in $(jobs -p); do kill -KILL -- "-$job"; done
	wait
	remove "$work"
} >/dev/null 2>&1

# A program may have taken the rights off what it made.
remove() {
	rm -rf "$1" || { chmod -R u+rwx "$1" && rm -rf "$1"; }
} 2>/dev/null

# Starts a command in a process group of its own, so that one kill ends all that it starts.
start() {
	set -m
	"$@" &
	set +m
}

# Files are emptied and then appended to. On ext4, `>` on a file with data makes each run wait for the disk.
empty() {
	local file
	for file; do : >"$file"; done
}
