# Reads and weighs the scores that a validator writes into its folder. Anything short of the full score is WA.
# Takes: helper_folder, problem_objective, ruling_message, ruling_verdict, text_bytes, text_words.
# Gives: score_found, from the last `read_score`.
# shellcheck shell=bash

score_found=''

# has_score NAME: whether the validator wrote that file.
has_score() {
	[ -e "$helper_folder/$1" ]
}

# read_score NAME: fails, and rules BAD, if the file does not hold one number.
read_score() {
	local number='^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$'
	read_text "$helper_folder/$1"
	split_words "${text_bytes//$'\r'/ }"
	score_found=${text_words[*]:-}
	if ! [[ $score_found =~ $number ]]; then
		rule BAD "its $1 needs a number, not '${score_found:0:60}'"
		return 1
	fi
}

# is_less NUMBER NUMBER: whole numbers are compared exactly, even where a double could not tell them apart.
is_less() {
	if is_number "$1" && is_number "$2"; then
		((10#$1 < 10#$2))
		return
	fi
	case $(awk -v one="$1" -v other="$2" 'BEGIN { print (one + 0 < other + 0 ? "yes" : "no") }') in
	yes) return 0 ;;
	no) return 1 ;;
	*) break_off "awk failed" ;;
	esac
}

# is_worse SCORE OTHER_SCORE
is_worse() {
	if [ "$problem_objective" = min ]; then
		is_less "$2" "$1"
	else
		is_less "$1" "$2"
	fi
}

# A multiplier is a share of the full score, so it needs nothing to compare with.
weigh_multiplier() {
	[ "$ruling_verdict" = AC ] || return 0
	has_score score_multiplier.txt || return 0
	read_score score_multiplier.txt || return 0
	if is_less "$score_found" 1; then
		rule WA "its score multiplier is $score_found, and the full one is 1${ruling_message:+: $ruling_message}"
	elif is_less 1 "$score_found"; then
		rule BAD "its score_multiplier.txt holds $score_found, which is more than 1"
	fi
}

# Whether the validator has accepted an output with a score, which `score_found` then holds.
has_accepted_with_score() {
	[ "$ruling_verdict" = AC ] && has_score score.txt && read_score score.txt
}

# weigh_score SCORE MESSAGE: both are an output's. The validator has since ruled on the answer file.
weigh_score() {
	local score=$1 message=$2
	if [ "$ruling_verdict" != AC ]; then
		lack_full_score "$score" "the validator does not accept the answer file"
	elif ! has_accepted_with_score; then
		lack_full_score "$score" "the validator gives the answer file no score"
	elif [ "$problem_objective" = max ] && is_zero "$score_found"; then
		lack_full_score "$score" "the validator gives the answer file a score of 0"
	elif is_worse "$score" "$score_found"; then
		rule WA "its score is $score, and the full score is $score_found${message:+: $message}"
	else
		rule AC "$message"
	fi
}

is_zero() {
	[[ ${1%[eE]*} != *[1-9]* ]]
}

# lack_full_score SCORE WHY
lack_full_score() {
	rule BAD "the output's score is $1, but the full score is unknown, because $2"
}
