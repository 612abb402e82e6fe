# Asks a checker or a verifier for its ruling on the loaded case. ruling.sh holds what it said.
# Takes: cases_*, helper_checker, helper_folder, helper_verifier, loaded_answer, loaded_expected, loaded_input,
#        problem_*, ruling_message, ruling_verdict, score_found.
# shellcheck shell=bash

# The last checker that has shown that it can reject an answer, and how many cases one gets to show that.
checker_proven='' checker_most_trials=10

# ask COMMAND...: runs a helper that is to answer with its exit status and a line.
ask() {
	run_helper /dev/null "$work/why" "$@"
}

ask_verifier() {
	ask "${helper_verifier[@]}" "$loaded_input" "$loaded_expected"
	read_testlib_ruling
	blame_helper verifier
}

# ask_checker OUTPUT_FILE
ask_checker() {
	if [ -n "$problem_has_validator" ]; then
		ask_validator "$1"
	else
		ask "${helper_checker[@]}" "$loaded_input" "$1" "$loaded_answer"
		read_testlib_ruling
		blame_helper checker
	fi
}

# blame_helper ROLE
blame_helper() {
	if [ "$ruling_verdict" = BAD ]; then
		rule BAD "the $1 failed: $ruling_message"
	fi
}

# The full score is what the validator gives to the package's own answer.
ask_validator() {
	local score message
	run_validator "$1"
	blame_helper checker
	weigh_multiplier
	if has_accepted_with_score; then
		score=$score_found message=$ruling_message
		run_validator "$loaded_answer"
		weigh_score "$score" "$message"
	fi
}

# The folder in which a validator runs is also that for its feedback.
run_validator() {
	run_helper "$1" "$work/why" "${helper_checker[@]}" "$loaded_input" "$loaded_answer" "$helper_folder/" \
		${problem_validator_flags[@]+"${problem_validator_flags[@]}"}
	read_icpc_ruling
}

# require_strict_checker INPUT_FILE ANSWER_FILE: a checker that accepts anything would pass every program.
require_strict_checker() {
	local status=1
	if [[ -z $problem_checker || $problem_checker == "$checker_proven" ]] || ! load_case "$1" "$2"; then
		return
	fi
	if holds_on_some_case can_reject "$1"; then
		checker_proven=$problem_checker
		return
	fi
	if [ -n "$problem_has_validator" ]; then
		status=43
	fi
	misuse "the checker $(as_typed "$problem_checker") accepts answers that are plainly wrong, so it cannot reject a program: it must exit $status for those"
}

# holds_on_some_case TRIAL INPUT_FILE: runs the function TRIAL on the loaded case, which has that input.
# Some problems have a case on which any answer is right, so if the trial fails, it gets other cases too.
holds_on_some_case() {
	local index trials=1
	if "$1"; then
		return 0
	fi
	for ((index = 0; index < ${#cases_names[@]} && trials < checker_most_trials; index++)); do
		is_sound_case_of_problem "$index" || continue
		[ "${cases_inputs[index]}" != "$2" ] || continue
		load_case "${cases_inputs[index]}" "${cases_answers[index]}" || continue
		if "$1"; then
			return 0
		fi
		trials=$((trials + 1))
	done
	return 1
}

# is_sound_case_of_problem INDEX
is_sound_case_of_problem() {
	[[ ${cases_problems[$1]} == "$problem_name" && -z ${cases_faults[$1]} ]]
}

# Tries up to three wrong answers to the loaded case. A checker that crashes on them all passes too,
# since that gives BAD and never AC.
can_reject() {
	local filter has_accepted=''
	for filter in with_other_symbols as_nonsense true; do
		rewrite "$loaded_answer" "$work/wrong" "$filter"
		if is_same "$work/wrong" "$loaded_answer"; then
			continue
		fi
		ask_checker "$work/wrong"
		case $ruling_verdict in
		AC) has_accepted=yes ;;
		WA) return 0 ;;
		esac
	done
	[ -z "$has_accepted" ]
}

# Such an answer has the right shape, so even a checker that crashes on nonsense has to rule on it.
with_other_symbols() {
	tr 0-9a-zA-Z 1-90b-zaB-ZA
}

as_nonsense() {
	echo "this is not the answer"
}
