# Makes the inputs of a stress run, and notices when they are too alike to prove anything.
# Takes: helper_errors, helper_generator, helper_generator_compiled, helper_seconds, problem_*, seed_current,
#        text_bytes.
# shellcheck shell=bash

# How many inputs have been made, and how many of them only repeated the one before.
generate_count=0 generate_repeats=0
# The first input's seed, the second of the run by which it was made, and its fingerprint.
generate_first_seed=0 generate_first_second=0 generate_first=''
# The fingerprint of the last input, and the one that `find_fingerprint` found last.
generate_last='' generate_fingerprint=''
# Whether any input has differed from the first, and whether any answer has had more than white space.
generate_has_varied='' generate_has_answer=''
# A generator with only two inputs gives the same one so many times in a row about once in a million runs.
generate_most_alike=20

# try_generator FILE SEED: fails if it gives no input.
try_generator() {
	begin_helper
	run_helper /dev/null "$1" "${helper_generator[@]}" "$2" && [ -s "$1" ]
}

# generate_input FILE SEED
generate_input() {
	if ! try_generator "$1" "$2"; then
		show_errors "$helper_errors" "$helper_generator_compiled" "$(as_typed "$problem_generator")" >&2
		misuse "the generator${problem_name:+ of $problem_name} gave no input for seed $2: $(describe_helper_status)"
	fi
}

# generate_case PATH: sees to it that there is PATH.in, and PATH.out if there is a reference. Fails if the reference does.
generate_case() {
	if ! is_made "$1.in"; then
		generate_input "$1.in" "$seed_current"
	fi
	count_input "$1.in"
	[ -n "$problem_reference" ] || return 0
	is_made "$1.out" || run_reference "$helper_seconds" "$1.in" "$1.out" || return
	if [ -z "$generate_has_answer" ] && ! is_blank "$1.out"; then
		generate_has_answer=yes
	fi
}

# A small file is its own fingerprint, which spares a process.
find_fingerprint() {
	if read_text "$1"; then
		generate_fingerprint="text $text_bytes"
	else
		generate_fingerprint=$(cksum <"$1") || break_off "cksum failed"
	fi
}

count_input() {
	find_fingerprint "$1"
	if [ "$generate_count" -eq 0 ]; then
		generate_first=$generate_fingerprint generate_first_seed=$seed_current generate_first_second=$SECONDS
	elif [ "$generate_fingerprint" = "$generate_last" ]; then
		generate_repeats=$((generate_repeats + 1))
	else
		generate_has_varied=yes
	fi
	generate_count=$((generate_count + 1)) generate_last=$generate_fingerprint
}

# gives_first_input SEED
gives_first_input() {
	generate_input "$work/other.in" "$1"
	find_fingerprint "$work/other.in"
	[ "$generate_fingerprint" = "$generate_first" ]
}

# If all the inputs so far were the same, further seeds tell whether that was only chance.
require_varied_inputs() {
	local seed=$seed_current tries=0
	while [ -z "$generate_has_varied" ]; do
		if [ "$tries" -eq "$generate_most_alike" ]; then
			misuse "the generator gives the same input for every seed, which proves nothing: seed its random numbers with its first argument"
		fi
		next_seed
		if ! gives_first_input "$seed_current"; then
			generate_has_varied=yes
		fi
		tries=$((tries + 1))
	done
	set_seed "$seed"
}

# A generator that takes its seed from the clock repeats an input until the next second begins.
refuse_clock_seed() {
	local advice="seed its random numbers with its first argument, as in srand(atoi(argv[1]))"
	((2 * generate_repeats > generate_count - 1)) || return 0
	# SECONDS is whole, so only a difference of two is sure to be a full second.
	if ((SECONDS - generate_first_second < 2)); then
		must sleep 1
	fi
	if ! gives_first_input "$generate_first_seed"; then
		misuse "most inputs only repeat the one before, and the generator seems to take its seed from the clock: $advice"
	fi
}

# Two programs that both write to a file, or both give up, would agree on every input.
require_some_answer() {
	if [ -z "$generate_has_answer" ] && ! has_judging_helper; then
		misuse "$problem_reference_title printed nothing for any input, which proves nothing: if it writes a file, add --files"
	fi
}

# is_repeatable INPUT_FILE: whether the seed gives that input again.
is_repeatable() {
	generate_input "$work/other.in" "$seed_current"
	is_same "$work/other.in" "$1"
}
