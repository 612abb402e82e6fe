# Makes a failing input easier to read, by filling in its blanks. In a puzzle such as a sudoku, the input and
# the answer have the same shape, so copying a character from the answer gives an easier input with the same
# answer. That is repeated for as long as the attempt still fails in the same way.
# Takes: case_verdict, compare_actual, loaded_expected_bytes, problem_blanks, run_status, text_bytes.
# Gives: shrink_summary, which is empty if nothing was filled.
# shellcheck shell=bash

shrink_summary='' shrink_seconds=10
# The case's two files, and how the attempt fails on it.
shrink_input_file='' shrink_answer_file='' shrink_failure=''
# The smallest failing input so far, the places of its blanks, and the answer.
shrink_input='' shrink_blanks=() shrink_answer=''
# The runs so far, and the second after which no other starts.
shrink_runs=0 shrink_deadline=0

# shrink INPUT_FILE ANSWER_FILE: rewrites the input, and leaves the case judged on it. It fails if the attempt
# no longer fails in the same way, even on the input that it was given.
shrink() {
	local original total
	shrink_summary='' shrink_input_file=$1 shrink_answer_file=$2
	if [[ -z $problem_blanks || $case_verdict == BAD ]] || ! find_blanks; then
		return 0
	fi
	original=$shrink_input total=${#shrink_blanks[@]}
	shrink_failure=$(failure_kind)
	shrink_runs=0 shrink_deadline=$((SECONDS + shrink_seconds))
	fill_blanks
	if [ "$shrink_input" != "$original" ] && fails_alike "$shrink_input"; then
		shrink_summary="shrunk from $total blanks to ${#shrink_blanks[@]} in $shrink_runs runs"
		if ! has_time_to_shrink; then
			shrink_summary="$shrink_summary, when its time was up"
		fi
	elif [ "$shrink_runs" -gt 0 ] && ! fails_alike "$original"; then
		return 1
	fi
}

has_time_to_shrink() {
	[ "$SECONDS" -lt "$shrink_deadline" ]
}

# Reads the case, and fails unless the input and the answer differ only in blanks.
find_blanks() {
	local at
	read_text "$shrink_input_file" || return
	shrink_input=$text_bytes
	read_text "$shrink_answer_file" || return
	shrink_answer=$text_bytes
	[ ${#shrink_input} -eq ${#shrink_answer} ] || return
	shrink_blanks=()
	for ((at = 0; at < ${#shrink_input}; at++)); do
		if [ "${shrink_input:at:1}" != "${shrink_answer:at:1}" ]; then
			[[ $problem_blanks == *"${shrink_input:at:1}"* ]] || return
			shrink_blanks+=("$at")
		fi
	done
}

# Tries to fill runs of blanks, from half of them down to one at a time, until no single one can be filled.
fill_blanks() {
	local length=$(((${#shrink_blanks[@]} + 1) / 2)) before
	while [ ${#shrink_blanks[@]} -gt 0 ] && has_time_to_shrink; do
		before=${#shrink_blanks[@]}
		fill_runs "$length"
		if [[ $length -eq 1 && ${#shrink_blanks[@]} -eq $before ]]; then
			return
		fi
		length=$(((length + 1) / 2))
	done
}

# fill_runs LENGTH: goes once through the blanks, so many at a time.
fill_runs() {
	local length=$1 first=0 candidate at
	while [ "$first" -lt ${#shrink_blanks[@]} ] && has_time_to_shrink; do
		candidate=$shrink_input
		for at in "${shrink_blanks[@]:first:length}"; do
			candidate=${candidate:0:at}${shrink_answer:at:1}${candidate:at+1}
		done
		shrink_runs=$((shrink_runs + 1))
		if fails_alike "$candidate"; then
			shrink_input=$candidate
			shrink_blanks=("${shrink_blanks[@]:0:first}" "${shrink_blanks[@]:first+length}")
		else
			first=$((first + length))
		fi
	done
}

# fails_alike INPUT_TEXT
fails_alike() {
	empty "$shrink_input_file"
	printf %s "$1" >>"$shrink_input_file" || lack_room
	judge_generated "$shrink_input_file" "$shrink_answer_file"
	[ "$(failure_kind)" = "$shrink_failure" ]
}

# Prints the verdict, with the status of a crash, or for a wrong answer whether it has the right length.
failure_kind() {
	if [ "$case_verdict" = RE ]; then
		echo "RE $run_status"
	elif ! has_wrong_output; then
		echo "$case_verdict"
	elif ! read_text "$compare_actual"; then
		echo "WA, no short text"
	elif [ ${#text_bytes} -eq "$loaded_expected_bytes" ]; then
		echo "WA, the right length"
	else
		echo "WA, another length"
	fi
}
