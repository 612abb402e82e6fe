# Runs the generator and the reference ahead of the attempt, for a batch of rounds at a time and on all cores. The
# attempt waits meanwhile, so nothing disturbs its time.
#
# A batch only saves time. It marks each file that a helper has finished, and generate.sh makes any other one when its
# round comes. So a helper that fails is reported there, and only if the run gets that far.
# Takes: attempts_are_class, helper_generator, helper_kib, helper_reference, helper_seconds, option_stress,
#        problem_reference, seed_current, watchdog_has_killed.
# Gives: batch_folder, in which the files of round 7 are 7.in and 7.out.
# shellcheck shell=bash

batch_folder=$work/batch
# The first and the last round of the last batch.
batch_first=0 batch_last=0
# The number of helpers that run side by side, and of rounds in the next batch.
batch_workers=0 batch_size=0 batch_largest_size=256
# How long the last batch took by the clock.
batch_seconds=0

prepare_batches() {
	batch_workers=$(nproc || getconf _NPROCESSORS_ONLN)
	if ! is_positive "$batch_workers"; then
		batch_workers=1
	fi
	batch_size=$batch_workers
} 2>/dev/null

# reach_round ROUND: for the current seed.
reach_round() {
	[ "$1" -gt "$batch_last" ] || return 0
	begin_batch "$1"
	if [ "$batch_last" -gt "$batch_first" ] && ! uses_named_files; then
		make_batch
	fi
}

# begin_batch FIRST_ROUND
begin_batch() {
	batch_first=$1 batch_last=$(($1 + batch_size - 1))
	if [ "$batch_last" -gt "$option_stress" ]; then
		batch_last=$option_stress
	fi
	# A class keeps all its batches, so that each attempt gets the same inputs whatever the generator does.
	if [[ $1 -eq 1 || -z $attempts_are_class ]]; then
		clear_folder "$batch_folder"
	fi
}

# mark_as_made FILE
mark_as_made() {
	true >"$1.made"
}

# is_made FILE
is_made() {
	[ -e "$1.made" ]
}

# A helper that hangs must not hold up the rounds before its own, so a batch gets only three times as long as the last
# one took. That is never as long as one helper may take.
make_batch() {
	local started=$SECONDS seconds=$((3 * (batch_seconds + 1)))
	if [ "$seconds" -ge "$helper_seconds" ]; then
		seconds=$((helper_seconds - 1))
	fi
	supervise $((batch_workers * helper_seconds * 1000)) "$helper_kib" run_workers "$seconds"
	require_room
	batch_seconds=$((SECONDS - started))
	plan_next_batch
}

# Batches start small and grow only while they are quick, so that an early failure wastes little. Helpers that have
# gone over their memory limit together get fewer cores.
plan_next_batch() {
	if [[ -n $watchdog_has_killed && $batch_workers -gt 1 ]]; then
		batch_workers=$((batch_workers / 2))
	fi
	if [[ $batch_seconds -le 1 && $batch_size -lt $batch_largest_size ]]; then
		batch_size=$((batch_size * 2))
	fi
}

# run_workers SECONDS: returns when they have ended or the time is up. `supervise` then kills what is left.
run_workers() {
	local timer worker
	exec >/dev/null
	limit_helpers
	sleep "$1" &
	timer=$!
	{
		for ((worker = 0; worker < batch_workers; worker++)); do
			work_through_batch "$batch_folder/worker-$worker" &
		done
		wait
		kill "$timer"
	} &
	wait "$timer"
}

# work_through_batch HELPER_FOLDER: a round is taken by the first worker that makes its input file. The others fail at
# that, because of `noclobber`.
work_through_batch() {
	local round
	set -o noclobber
	for ((round = batch_first; round <= batch_last; round++)); do
		if true >"$batch_folder/$round.in"; then
			make_round "$1" "$batch_folder/$round" || return
		fi
		next_seed
	done
}

# make_round HELPER_FOLDER PATH
make_round() {
	run_in_empty_folder "$1" "${helper_generator[@]}" "$seed_current" </dev/null >>"$2.in" || return
	[ -s "$2.in" ] || return
	mark_as_made "$2.in" || return
	if [ -n "$problem_reference" ]; then
		run_in_empty_folder "$1" "${helper_reference[@]}" <"$2.in" >>"$2.out" && mark_as_made "$2.out"
	fi
}

# run_in_empty_folder FOLDER COMMAND...
run_in_empty_folder() {
	clear_folder "$1"
	cd "$1" && "${@:2}"
}
