# Makes a checker or an interactor show that it can reject, since a lax one would pass a wrong program. The proof has
# two halves. Some problems have a case on which any answer is right, so each half need hold on only one case.
# Takes: case_answer, cases_*, problem_case, problem_method, problem_name, verdict.
# shellcheck shell=bash

# The helper that is being tried, and the function that has it judge a program that prints a given file.
proof_helper='' proof_trial=''
# The last helper that has passed each half, and the last for which no stored case could try the second.
proof_rejects_wrong='' proof_rejects_silence='' proof_lacks_cases=''
# Whether `hold_on_some_case` has found any case to try.
proof_has_tried=''
# Beside words, there are an even and an odd number that nobody would guess, for a helper that crashes on words.
proof_wrong_lines=('this is not the answer' 738291046 529174083)
# A program that says the line of a file, if that has one, 2,000 times. It reads the replies, so that no pipe fills up.
# shellcheck disable=SC2016 # Its own shell expands them.
proof_talker='read -r line <"$1" || exit 0
	cat <&0 >/dev/null &
	for ((count = 0; count < 2000; count++)); do echo "$line"; done'

# prove ROLE HELPER TRIAL ADVICE INPUT_FILE ANSWER_FILE: ends the run if a half fails. The files are those of the case
# that is about to be judged, and the advice says how this kind of helper rejects.
prove() {
	local role=$1 advice=$4
	proof_helper=$2 proof_trial=$3
	if [ "$proof_rejects_wrong" != "$proof_helper" ]; then
		if hold_on_some_case try_wrong_outputs is_any_case "$5" "$6"; then
			proof_rejects_wrong=$proof_helper
		elif [ -n "$proof_has_tried" ]; then
			refuse_helper "$role" "accepts answers that are plainly wrong, so it cannot reject a program: for those, $advice"
		fi
	fi
	if needs_trial_of_silence "$6"; then
		if hold_on_some_case try_silence wants_output "$5" "$6"; then
			proof_rejects_silence=$proof_helper
		elif [ -n "$proof_has_tried" ]; then
			refuse_helper "$role" "accepts a program that prints nothing: for an empty output, $advice"
		fi
		proof_lacks_cases=$proof_helper
	fi
}

# refuse_helper ROLE WHY
refuse_helper() {
	misuse "the $1 $(as_typed "$proof_helper") $2"
}

# needs_trial_of_silence ANSWER_FILE: if no stored case could try it, a generated one still may.
needs_trial_of_silence() {
	[ "$proof_rejects_silence" != "$proof_helper" ] || return
	[ "$proof_lacks_cases" != "$proof_helper" ] || wants_output "$1"
}

# wants_output ANSWER_FILE: where the answer is blank, printing nothing may be right.
wants_output() {
	[ -z "$1" ] || ! is_blank "$1"
}

is_any_case() {
	true
}

# hold_on_some_case HALF SUITS INPUT_FILE ANSWER_FILE: runs the function HALF on that case, and then on the stored ones,
# until it holds. The function SUITS tells from a case's answer whether to try it.
hold_on_some_case() {
	local index status=1 settled_case=$problem_case
	proof_has_tried=''
	if try_half "$@"; then
		return 0
	fi
	for ((index = 0; index < ${#cases_names[@]} && status != 0; index++)); do
		if is_sound_case_of_problem "$index" && [ "${cases_inputs[index]}" != "$3" ]; then
			settle_case "${cases_inputs[index]}"
			try_half "$1" "$2" "${cases_inputs[index]}" "${cases_answers[index]}"
			status=$?
		fi
	done
	settle_case "$settled_case"
	return "$status"
}

# is_sound_case_of_problem INDEX
is_sound_case_of_problem() {
	[[ ${cases_problems[$1]} == "$problem_name" && -z ${cases_faults[$1]} ]]
}

# try_half HALF SUITS INPUT_FILE ANSWER_FILE
try_half() {
	"$2" "$4" || return
	load_case "$3" "$4" || return
	load_answer as_sent || return
	proof_has_tried=yes
	"$1"
}

try_silence() {
	empty "$work/wrong"
	"$proof_trial" "$work/wrong"
	! is_accepted
}

# A helper that crashes on them all passes too, since that gives BAD and never AC.
try_wrong_outputs() {
	local line has_accepted=''
	for line in '' "${proof_wrong_lines[@]}"; do
		write_wrong_output "$line" || continue
		"$proof_trial" "$work/wrong"
		case $verdict in
		AC) has_accepted=yes ;;
		WA) return 0 ;;
		esac
	done
	[ -z "$has_accepted" ]
}

# write_wrong_output LINE: with no line, it writes the answer in other symbols. That has the right shape, so even a
# checker that crashes on anything else has to rule on it. It fails if there is no such output to try.
write_wrong_output() {
	if [ -n "$1" ]; then
		empty "$work/wrong"
		echo "$1" >>"$work/wrong" || lack_room
	elif is_interactive; then
		return 1
	else
		rewrite "$case_answer" "$work/wrong" tr 0-9a-zA-Z 1-90b-zaB-ZA
	fi
	! is_same "$work/wrong" "$case_answer"
}

# try_talker FILE: the trial of an interactor.
try_talker() {
	"${problem_method}_judge" "$BASH" -c "$proof_talker" talker "$1"
}
