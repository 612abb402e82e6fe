# Makes the inputs of a stress run, and notices when they are too alike to prove anything.
# Takes: helper_generator, helper_seconds, problem_*, text_bytes.
# Gives: generate_seed, the seed of the input that is made next.
# shellcheck shell=bash

generate_seed=0
# Whether any input has differed from the first, and whether any answer has had more than white space.
generate_has_varied='' generate_has_answer=''
# A generator with only two inputs gives the same one so many times in a row about once in a million runs.
generate_most_alike=20

# Each seed gives the next, so any input can be run alone, and nearby seeds share no input.
next_seed() {
	generate_seed=$(((generate_seed % problem_seeds * 1664525 + 1013904223) % problem_seeds))
}

# generate_input FILE
generate_input() {
	run_helper /dev/null "$1" "${helper_generator[@]}" "$generate_seed" && [ -s "$1" ] && return
	show_errors "$work/helper-errors" >&2
	misuse "the generator${problem_name:+ of $problem_name} gave no input for seed $generate_seed: $(describe_helper_status)"
}

# generate_case PATH: writes PATH.in and PATH.out. Fails if the reference does.
generate_case() {
	generate_input "$1.in"
	if [ -z "$generate_has_varied" ]; then
		[ -e "$work/first.in" ] || rewrite "$1.in" "$work/first.in" cat
		is_same "$1.in" "$work/first.in" || generate_has_varied=yes
	fi
	run_reference "$helper_seconds" "$1.in" "$1.out" || { must rm -f "$1.out" && return 1; }
	if [ -z "$generate_has_answer" ]; then
		read_text "$1.out" && [[ $text_bytes != *[![:space:]]* ]] || generate_has_answer=yes
	fi
}

# If all the inputs so far were the same, further seeds tell whether that was only chance.
require_varied_inputs() {
	local generate_seed=$generate_seed tries
	for ((tries = 0; tries < generate_most_alike; tries++)); do
		[ -z "$generate_has_varied" ] || return 0
		next_seed
		generate_input "$work/other.in"
		is_same "$work/other.in" "$work/first.in" || generate_has_varied=yes
	done
	[ -n "$generate_has_varied" ] ||
		misuse "the generator gives the same input for every seed, which proves nothing: seed its random numbers with its first argument"
}

# Two programs that both write to a file, or both give up, would agree on every input.
require_some_answer() {
	[ -n "$generate_has_answer$problem_checker" ] ||
		misuse "$problem_reference_title printed nothing for any input, which proves nothing: if it writes a file, add --files"
}

# is_repeatable INPUT_FILE: whether the seed gives that input again.
is_repeatable() {
	generate_input "$work/other.in"
	is_same "$work/other.in" "$1"
}
