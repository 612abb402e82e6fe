# Looks for a shorter input on which an attempt fails, among those that further seeds give.
# Takes: seed_current, helper_seconds, option_stress, problem_blanks, problem_has_other_generator, text_size,
#        verdict.
# Gives: shortest_summary, which is empty if none was found, and shortest_has_run.
# shellcheck shell=bash

shortest_summary='' shortest_seeds=200 shortest_seconds=10
# Whether the attempt has run on another input since the one that was kept, whose run is then gone.
shortest_has_run=''

# find_shortest_seed INPUT_FILE ANSWER_FILE: replaces the two files by the shortest case that gets the same verdict, and
# leaves its seed as the current one. The second is empty if there is no reference.
find_shortest_seed() {
	local failure=$verdict best_seed=$seed_current first_bytes best_bytes tried=0 started=$SECONDS
	local input=$work/shorter.in answer=${2:+$work/shorter.out}
	shortest_summary='' shortest_has_run=''
	may_try_further_seeds || return 0
	measure "$1"
	first_bytes=$text_size best_bytes=$text_size
	while ((tried < shortest_seeds && SECONDS - started <= shortest_seconds)); do
		tried=$((tried + 1))
		show_progress "shortening, seed $tried of $shortest_seeds"
		next_seed
		make_shorter_case "$best_bytes" "$input" "$answer" || continue
		judge_generated "$input" "$answer"
		shortest_has_run=yes
		if [ "$verdict" = "$failure" ]; then
			copy_case "$input" "$answer" "$1" "$2"
			measure "$1"
			best_seed=$seed_current best_bytes=$text_size
		fi
	done
	set_seed "$best_seed"
	if [ "$best_bytes" -lt "$first_bytes" ]; then
		shortest_summary="the shortest failing input of $(counted "$tried" 'further seed') has $(counted "$best_bytes" byte)"
		shortest_summary="$shortest_summary, and the first had $first_bytes"
	fi
}

# A problem with blanks has its inputs shrunk instead, unless the user brings another generator.
may_try_further_seeds() {
	if [[ $option_stress -eq 1 || $verdict == BAD ]]; then
		return 1
	fi
	[[ -z $problem_blanks || -n $problem_has_other_generator ]]
}

# make_shorter_case BYTES INPUT_FILE ANSWER_FILE: makes the case of the current seed. A failure has been found already,
# and must not be lost, so a seed on which a helper fails is only passed over.
make_shorter_case() {
	try_generator "$2" "$seed_current" || return
	measure "$2"
	[ "$text_size" -lt "$1" ] || return
	if [ -n "$3" ]; then
		run_reference "$helper_seconds" "$2" "$3"
	fi
}

# copy_case INPUT_FILE ANSWER_FILE NEW_INPUT_FILE NEW_ANSWER_FILE
copy_case() {
	rewrite "$1" "$3" cat
	if [ -n "$2" ]; then
		rewrite "$2" "$4" cat
	fi
}
