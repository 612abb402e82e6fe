# Asks a checker, a verifier or an explainer for its ruling.
# Takes: cases_*, helper_checker, helper_status, helper_was_stopped, language_exception, loaded_expected,
#        loaded_input, problem_*, text_bytes.
# Gives: checker_message, which is what the last one had to say.
# shellcheck shell=bash

checker_message=''
# The last checker that has shown that it can reject an answer, and how many cases one gets to show that.
checker_proven='' checker_most_trials=10

# ask COMMAND...: runs a helper, and takes its first line.
ask() {
	run_helper /dev/null "$work/why" "$@"
	take_first_line
}

take_first_line() {
	checker_message=''
	read -r checker_message <"$work/why" || [ -n "$checker_message" ] || read -r checker_message <"$work/helper-errors"
	checker_message=${checker_message%$'\r'}
	checker_message=${checker_message:0:300}
}

# ask_checker FILE: returns 0 for right, 1 for wrong, and 2 if the checker broke.
ask_checker() {
	if [ -n "$problem_has_validator" ]; then
		ask_validator "$1"
	else
		ask_for_ruling "${helper_checker[@]}" "$loaded_input" "$1" "$loaded_expected"
	fi
}

# ask_for_ruling COMMAND...: the same, for any helper that follows testlib's convention.
ask_for_ruling() {
	ask "$@"
	case $helper_status in
	0) return 0 ;;
	# Some languages also exit 1 when they crash. testlib exits 2 for a presentation error.
	1 | 2) find_exception || return 1 ;;
	7) checker_message="exit status 7 is testlib's for a score, and scores are not judged: $checker_message" ;;
	42 | 43)
		checker_message="exit status $helper_status is Kattis's convention: here 0 is right, and 1 is wrong"
		checker_message="$checker_message, unless the checker is in a folder named output_validator"
		;;
	*) [[ -n $checker_message && -z $helper_was_stopped ]] || checker_message=$(describe_helper_status) ;;
	esac
	return 2
}

# The same for the output validator of an ICPC package, whose folder to run in is also that for its feedback.
ask_validator() {
	local file words=()
	run_helper "$1" "$work/why" "${helper_checker[@]}" "$loaded_input" "$loaded_expected" "$work/helper/" \
		${problem_validator_flags[@]+"${problem_validator_flags[@]}"}
	take_first_line
	for file in teammessage.txt judgemessage.txt; do
		read_text "$work/helper/$file"
		split_words "${text_bytes:0:300}"
		[ ${#words[@]} -eq 0 ] || checker_message=${words[*]}
	done
	case $helper_status in
	42) return 0 ;;
	43) return 1 ;;
	esac
	find_exception ||
		checker_message="$(describe_helper_status), but a validator must exit 42 or 43${checker_message:+: $checker_message}"
	return 2
}

# Whether the helper died of an exception. If so, the message is the line that names it.
find_exception() {
	local line
	[ -s "$work/helper-errors" ] || return
	line=$(PATTERN=$language_exception awk '
		$0 ~ ENVIRON["PATTERN"] { has_begun = 1 }
		has_begun && /^[^ \t]/ && !/:$/ { print; exit }' "$work/helper-errors") || break_off "awk failed"
	[ -n "$line" ] && checker_message=${line:0:300}
}

# require_strict_checker INPUT_FILE ANSWER_FILE: a checker that accepts anything would pass every program.
# Some problems have a case on which any answer is right, so the checker gets other cases too.
require_strict_checker() {
	local index trials=1
	[ -n "$problem_checker" ] && [ "$problem_checker" != "$checker_proven" ] && load_case "$1" "$2" || return 0
	can_reject && checker_proven=$problem_checker && return
	for ((index = 0; index < ${#cases_names[@]} && trials < checker_most_trials; index++)); do
		[[ ${cases_problems[index]} == "$problem_name" && -z ${cases_faults[index]} && ${cases_inputs[index]} != "$1" ]] || continue
		load_case "${cases_inputs[index]}" "${cases_answers[index]}" || continue
		can_reject && checker_proven=$problem_checker && return
		trials=$((trials + 1))
	done
	local status=1
	[ -z "$problem_has_validator" ] || status=43
	misuse "the checker $(as_typed "$problem_checker") accepts answers that are plainly wrong, so it cannot reject a program: it must exit $status for those"
}

# Tries up to three wrong answers to the loaded case. A checker that crashes on them all passes too,
# since that gives BAD and never AC.
can_reject() {
	local filter has_accepted=''
	for filter in with_other_symbols as_nonsense true; do
		rewrite "$loaded_expected" "$work/wrong" "$filter"
		! is_same "$work/wrong" "$loaded_expected" || continue
		ask_checker "$work/wrong"
		case $? in
		0) has_accepted=yes ;;
		1) return 0 ;;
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
