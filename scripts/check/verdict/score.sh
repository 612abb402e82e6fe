# Reads and weighs the score with which a helper accepts an output. Anything short of the full score is WA.
# Takes: helper_folder, problem_full_score, problem_objective, problem_score_obstacle, text_bytes, text_words,
#        verdict_reason.
# Gives: score_found, which is empty if the last helper gave none.
# shellcheck shell=bash

score_found=''

# set_score SCORE
set_score() {
	score_found=$1
}

has_score() {
	[ -n "$score_found" ]
}

# read_score NAME: reads that file of a validator that has accepted. The case is BAD if it does not hold one number.
read_score() {
	score_found=''
	if ! is_accepted || [ ! -e "$helper_folder/$1" ]; then
		return
	fi
	read_text "$helper_folder/$1"
	split_words "${text_bytes//$'\r'/ }"
	score_found=${text_words[*]:-}
	if ! is_decimal "$score_found"; then
		set_verdict BAD "its $1 needs a number, not '${score_found:0:60}'"
		score_found=''
	fi
}

# A multiplier is a share of the full score, so it needs nothing to compare with.
weigh_multiplier() {
	read_score score_multiplier.txt
	has_score || return 0
	if is_less "$score_found" 1; then
		set_verdict WA "its score multiplier is $score_found, and the full one is 1${verdict_reason:+: $verdict_reason}"
	elif is_less 1 "$score_found"; then
		set_verdict BAD "its score_multiplier.txt holds $score_found, which is more than 1"
	fi
}

# weigh_against_answer SCORE MESSAGE: both are an output's. The checker has since ruled on the answer file, and its
# score has been read.
weigh_against_answer() {
	if ! is_accepted; then
		weigh_score "$1" "$2" '' "the checker does not accept the answer file"
	elif ! has_score; then
		weigh_score "$1" "$2" '' "the checker gives the answer file no score"
	elif [ "$problem_objective" = max ] && is_zero "$score_found"; then
		weigh_score "$1" "$2" '' "the checker gives the answer file a score of 0"
	else
		weigh_score "$1" "$2" "$score_found"
	fi
}

# An interactor cannot be run on the answer file, so only the package can say what the full score is.
weigh_interactor_score() {
	if has_score; then
		weigh_score "$score_found" "$verdict_reason" '' "the problem is interactive, and does not state it"
	fi
}

# weigh_score SCORE MESSAGE ANSWER_SCORE [WHY_THERE_IS_NONE]: the full score is the better of that and the package's.
weigh_score() {
	local score=$1 message=$2 full=${problem_full_score:-$3}
	if [ -n "$3" ] && is_worse "$full" "$3"; then
		full=$3
	fi
	if [[ -z $full || -n $problem_score_obstacle ]]; then
		set_verdict BAD "the output's score is $score, but the full score is unknown, because ${problem_score_obstacle:-$4}"
	elif is_worse "$score" "$full"; then
		set_verdict WA "its score is $score, and the full score is $full${message:+: $message}"
	else
		set_verdict AC "$message"
	fi
}

# is_worse SCORE OTHER_SCORE
is_worse() {
	if [ "$problem_objective" = min ]; then
		is_less "$2" "$1"
	else
		is_less "$1" "$2"
	fi
}
