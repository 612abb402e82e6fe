# Steps through the seeds of a stress run.
# Takes: problem_seeds.
# Gives: seed_current, the seed of the input that is made next.
# shellcheck shell=bash

seed_current=0

set_seed() {
	seed_current=$1
}

# Each seed gives the next, so any input can be run alone, and nearby seeds share no input.
next_seed() {
	seed_current=$(((seed_current % problem_seeds * 1664525 + 1013904223) % problem_seeds))
}
