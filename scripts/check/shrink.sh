# Makes a failing input easier to read, by filling in its blanks. In a puzzle such as a sudoku, the input and
# the answer have the same shape, so copying a character from the answer gives an easier input with the same
# answer. That is repeated for as long as the attempt still fails in the same way.
# Takes: case_verdict, case_was_compared, compare_actual, loaded_expected_bytes, problem_blanks, run_status,
#        text_bytes.
# Gives: shrink_summary, which is empty if nothing was filled.
# shellcheck shell=bash

shrink_summary='' shrink_seconds=10

# shrink INPUT_FILE ANSWER_FILE: rewrites the input, and leaves the case judged on it.
shrink() {
	local failure small original answer blanks=() at
	shrink_summary='' failure=$(failure_kind)
	[ -n "$problem_blanks" ] && [ "$case_verdict" != BAD ] || return 0
	read_text "$1" && original=$text_bytes && read_text "$2" && answer=$text_bytes || return 0
	[ ${#original} -eq ${#answer} ] || return 0
	for ((at = 0; at < ${#original}; at++)); do
		[ "${original:at:1}" != "${answer:at:1}" ] || continue
		case $problem_blanks in *"${original:at:1}"*) blanks+=("$at") ;; *) return 0 ;; esac
	done
	local total=${#blanks[@]} runs=0 deadline=$((SECONDS + shrink_seconds))
	small=$original
	fill_blanks "$1" "$2"
	if [ "$small" != "$original" ] && fails_alike "$small" "$1" "$2"; then
		shrink_summary="shrunk from $total blanks to ${#blanks[@]} in $runs runs"
		[ "$SECONDS" -lt "$deadline" ] || shrink_summary="$shrink_summary, when its time was up"
	elif [ "$runs" -gt 0 ] && ! fails_alike "$original" "$1" "$2"; then
		shrink_summary="it did not fail alike when it was run again"
		return 1
	fi
}

# Tries to fill runs of blanks, from half of them down to one at a time. It works on the variables
# of `shrink`.
fill_blanks() {
	local length=$(((${#blanks[@]} + 1) / 2)) first candidate has_filled at
	while [ ${#blanks[@]} -gt 0 ]; do
		first=0 has_filled=''
		while [ "$first" -lt ${#blanks[@]} ]; do
			[ "$SECONDS" -lt "$deadline" ] || return
			candidate=$small runs=$((runs + 1))
			for at in "${blanks[@]:first:length}"; do candidate=${candidate:0:at}${answer:at:1}${candidate:at+1}; done
			if fails_alike "$candidate" "$1" "$2"; then
				small=$candidate has_filled=yes
				blanks=("${blanks[@]:0:first}" "${blanks[@]:first+length}")
			else
				first=$((first + length))
			fi
		done
		[ "$length" -gt 1 ] || [ -n "$has_filled" ] || return
		length=$(((length + 1) / 2))
	done
}

# fails_alike TEXT INPUT_FILE ANSWER_FILE
fails_alike() {
	empty "$2"
	printf %s "$1" >>"$2" || lack_room
	judge "$2" "$3"
	[ "$(failure_kind)" = "$failure" ]
}

# The verdict, with the status of a crash, or for a wrong answer whether it has the right length.
failure_kind() {
	case $case_verdict$case_was_compared in
	RE) echo "RE $run_status" ;;
	WAyes) read_text "$compare_actual" && echo "WA $((${#text_bytes} == loaded_expected_bytes))" ;;
	*) echo "$case_verdict" ;;
	esac
}
