# Reads and weighs the scores that a validator writes into its folder. Anything short of the full score is WA.
# Takes: helper_folder, problem_objective, text_bytes, text_words, verdict_reason.
# Gives: score_found, from the last `read_score`, which is empty if there was none.
# shellcheck shell=bash

score_found=''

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
	[ -n "$score_found" ] || return 0
	if is_less "$score_found" 1; then
		set_verdict WA "its score multiplier is $score_found, and the full one is 1${verdict_reason:+: $verdict_reason}"
	elif is_less 1 "$score_found"; then
		set_verdict BAD "its score_multiplier.txt holds $score_found, which is more than 1"
	fi
}

# weigh_score SCORE MESSAGE: both are an output's. The validator has since ruled on the answer file.
weigh_score() {
	local score=$1 message=$2
	if ! is_accepted; then
		lack_full_score "$score" "the validator does not accept the answer file"
		return
	fi
	read_score score.txt
	if [ -z "$score_found" ]; then
		lack_full_score "$score" "the validator gives the answer file no score"
	elif [ "$problem_objective" = max ] && is_zero "$score_found"; then
		lack_full_score "$score" "the validator gives the answer file a score of 0"
	elif is_worse "$score" "$score_found"; then
		set_verdict WA "its score is $score, and the full score is $score_found${message:+: $message}"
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

# lack_full_score SCORE WHY
lack_full_score() {
	set_verdict BAD "the output's score is $1, but the full score is unknown, because $2"
}
