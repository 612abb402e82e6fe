# Makes a checker or an interactor show that it can reject. One that accepts anything would pass every program.
# Takes: case_answer, cases_*, problem_checker, problem_interactor, problem_name, verdict.
# shellcheck shell=bash

# The last helper that has shown it, and how many cases one gets for that.
proof_helper='' proof_most_cases=10

# prove HELPER INPUT_FILE ANSWER_FILE TRIAL...: fails unless the command TRIAL succeeds on that case. Some problems have
# a case on which any answer is right, so if it does not, it gets other cases too.
prove() {
	if [ "$1" = "$proof_helper" ] || ! load_case "$2" "$3"; then
		return 0
	fi
	"${@:4}" || holds_on_another_case "$2" "${@:4}" || return
	proof_helper=$1
}

# holds_on_another_case INPUT_FILE TRIAL...
holds_on_another_case() {
	local index trials=1
	for ((index = 0; index < ${#cases_names[@]} && trials < proof_most_cases; index++)); do
		is_sound_case_of_problem "$index" || continue
		[ "${cases_inputs[index]}" != "$1" ] || continue
		load_case "${cases_inputs[index]}" "${cases_answers[index]}" || continue
		if "${@:2}"; then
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

# prove_checker INPUT_FILE ANSWER_FILE ASK LOAD STATUS: the function ASK judges an output, and LOAD loads the
# answer for it. The checker has to exit with STATUS for a wrong one.
prove_checker() {
	if ! prove "$problem_checker" "$1" "$2" try_wrong_answers "$3" "$4"; then
		misuse "the checker $(as_typed "$problem_checker") accepts answers that are plainly wrong, so it cannot reject a program: it must exit $5 for those"
	fi
}

# try_wrong_answers ASK LOAD: a checker that crashes on them all passes too, since that gives BAD and never AC.
try_wrong_answers() {
	local filter has_accepted=''
	"$2" || return
	for filter in with_other_symbols as_nonsense true; do
		rewrite "$case_answer" "$work/wrong" "$filter"
		if is_same "$work/wrong" "$case_answer"; then
			continue
		fi
		"$1" "$work/wrong"
		case $verdict in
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

# prove_interactor INPUT_FILE ANSWER_FILE JUDGE ADVICE: the function JUDGE judges a command.
prove_interactor() {
	if ! prove "$problem_interactor" "$1" "$2" try_nonsense "$3"; then
		misuse "the interactor $(as_typed "$problem_interactor") accepts a program that only prints nonsense, so it cannot reject one: $4"
	fi
}

# try_nonsense JUDGE
try_nonsense() {
	"$1" "$BASH" -c 'echo "this is not the answer"'
	! is_accepted
}
