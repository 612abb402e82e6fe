# Gives each run of a program a folder that no other has had. A process that has left its group outlives its run, and
# must not reach the files of a later one.
# Gives: fresh_folder, from the last `take_fresh_folder`. Its taker may also use that path with any suffix.
# shellcheck shell=bash

fresh_folder=''
# How many folders the judged programs have taken, and how many the helpers have.
# shellcheck disable=SC2034 # They are read by a name that is put together.
fresh_run_count=0 fresh_helper_count=0

# take_fresh_folder run|helper: the folders are made 32 at a time, which spares a process for each. They last until at
# least as many more have been taken.
take_fresh_folder() {
	local counter=fresh_$1_count batches=$work/fresh-$1
	local batch=$((${!counter} / 32)) place=$((${!counter} % 32))
	if [ "$place" -eq 0 ]; then
		if [ "$batch" -ge 2 ]; then
			remove "$batches/$((batch - 2))"
		fi
		mkdir -p "$batches/$batch"/{0..31} || lack_room
	fi
	fresh_folder=$batches/$batch/$place
	printf -v "$counter" %d $((${!counter} + 1))
}

# clear_away FOLDER: gives back the room of whatever a program has left there. Most leave nothing, and cost no process.
clear_away() {
	if [ -d "$1" ] && ! is_clear_folder "$1"; then
		remove "$1"
	fi
}
