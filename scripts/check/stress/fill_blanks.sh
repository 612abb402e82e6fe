# Makes a failing input easier to read, by filling in its blanks. In a puzzle such as a sudoku, the input and
# the answer have the same shape, so copying a character from the answer gives an easier input with the same
# answer. That is repeated for as long as the attempt still fails in the same way.
# Takes: case_answer, evidence_compared, problem_blanks, run_status, text_bytes, text_size, verdict.
# Gives: fill_summary, which is empty if nothing was filled.
# shellcheck shell=bash

fill_summary='' fill_seconds=10
# The case's two files, and how the attempt fails on it.
fill_input_file='' fill_answer_file='' fill_failure=''
# The smallest failing input so far, the places of its blanks, and the answer.
fill_input='' fill_blanks=() fill_answer=''
# The runs so far, and the second after which no other starts.
fill_runs=0 fill_deadline=0

# fill_blanks INPUT_FILE ANSWER_FILE: rewrites the input, and leaves the case judged on it. It fails if the attempt
# no longer fails in the same way, even on the input that it was given.
fill_blanks() {
	local original total
	fill_summary='' fill_input_file=$1 fill_answer_file=$2
	if [[ -z $problem_blanks || $verdict == BAD ]] || ! find_blanks; then
		return 0
	fi
	original=$fill_input total=${#fill_blanks[@]}
	fill_failure=$(failure_kind)
	fill_runs=0 fill_deadline=$((SECONDS + fill_seconds))
	fill_while_failing
	if [ "$fill_input" != "$original" ] && try_filled "$fill_input"; then
		fill_summary="shrunk from $(counted "$total" blank) to ${#fill_blanks[@]} in $(counted "$fill_runs" run)"
		if ! has_time_to_fill; then
			fill_summary="$fill_summary, when its time was up"
		fi
	elif [ "$fill_runs" -gt 0 ] && ! try_filled "$original"; then
		return 1
	fi
}

has_time_to_fill() {
	[ "$SECONDS" -lt "$fill_deadline" ]
}

# Reads the case, and fails unless the input and the answer differ only in blanks.
find_blanks() {
	local at
	read_text "$fill_input_file" || return
	fill_input=$text_bytes
	read_text "$fill_answer_file" || return
	fill_answer=$text_bytes
	[ ${#fill_input} -eq ${#fill_answer} ] || return
	fill_blanks=()
	for ((at = 0; at < ${#fill_input}; at++)); do
		if [ "${fill_input:at:1}" != "${fill_answer:at:1}" ]; then
			[[ $problem_blanks == *"${fill_input:at:1}"* ]] || return
			fill_blanks+=("$at")
		fi
	done
}

# Tries to fill runs of blanks, from half of them down to one at a time, until no single one can be filled.
fill_while_failing() {
	local length=$(((${#fill_blanks[@]} + 1) / 2)) before
	while [ ${#fill_blanks[@]} -gt 0 ] && has_time_to_fill; do
		before=${#fill_blanks[@]}
		fill_runs "$length"
		if [[ $length -eq 1 && ${#fill_blanks[@]} -eq $before ]]; then
			return
		fi
		length=$(((length + 1) / 2))
	done
}

# fill_runs LENGTH: goes once through the blanks, so many at a time.
fill_runs() {
	local length=$1 first=0 candidate at
	while [ "$first" -lt ${#fill_blanks[@]} ] && has_time_to_fill; do
		candidate=$fill_input
		for at in "${fill_blanks[@]:first:length}"; do
			candidate=${candidate:0:at}${fill_answer:at:1}${candidate:at+1}
		done
		fill_runs=$((fill_runs + 1))
		show_progress "shrinking, run $fill_runs"
		if try_filled "$candidate"; then
			fill_input=$candidate
			fill_blanks=("${fill_blanks[@]:0:first}" "${fill_blanks[@]:first+length}")
		else
			first=$((first + length))
		fi
	done
}

# try_filled INPUT_TEXT: judges the attempt on it, and fails unless it fails in the same way.
try_filled() {
	empty "$fill_input_file"
	printf %s "$1" >>"$fill_input_file" || lack_room
	judge_generated "$fill_input_file" "$fill_answer_file"
	[ "$(failure_kind)" = "$fill_failure" ]
}

# Prints the verdict, with the status of a crash, or for a wrong answer whether it has the right length.
failure_kind() {
	if [ "$verdict" = RE ]; then
		echo "RE $run_status"
	elif ! has_wrong_output; then
		echo "$verdict"
	elif ! read_text "$evidence_compared"; then
		echo "WA, no short text"
	elif has_same_size "$evidence_compared" "$case_answer"; then
		echo "WA, the right length"
	else
		echo "WA, another length"
	fi
}

# has_same_size FILE FILE
has_same_size() {
	local first
	measure "$1"
	first=$text_size
	measure "$2"
	[ "$text_size" -eq "$first" ]
}
