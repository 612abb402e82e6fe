# The cases of a folder of tests, as judges hand them out. A file that would silently not run is misuse.
# Takes: option_tests.
# Gives: the cases, whose problem has no name.
# shellcheck shell=bash

select_folder() {
	local folder=${option_tests%/} name role path last='' input='' answer=''
	[ -d "$folder/" ] || misuse "cannot find the folder of tests '$option_tests'"
	# Programs run in another folder.
	[[ $folder/ == /* ]] || folder=$PWD/$folder
	[ -z "$(list_folder -name $'*[\n\t]*')" ] || misuse "a name in '$option_tests' has a tab or a line end"
	list_folder ! -type d >"$work/files" || misuse "cannot read all of '$option_tests'"
	name_cases <"$work/files" | sort >"$work/cases"
	while IFS=$'\t' read -r _ name role path; do
		if [ "$role" = other ]; then
			! looks_like_a_case "${path##*/}" || refuse_test "$path" "would not run: a case is NAME.in with NAME.out or NAME.ans"
			continue
		fi
		# A compiler calls its program that.
		[ "${path##*/}" != a.out ] || [ ! -x "$folder/$path" ] || [ -e "$folder/${path%.out}.in" ] || continue
		is_readable "$folder/$path" || refuse_test "$path" "cannot be read"
		[ "$name" = "$last" ] || { add_pair "$last" "$input" "$answer" && last=$name input='' answer=''; }
		if [ "$role" = input ]; then
			[ -z "$input" ] || refuse_test "$path" "is a second input, beside $input"
			input=$path
		else
			[ -z "$answer" ] || are_equal_answers "$folder/$answer" "$folder/$path" || refuse_test "$path" "differs from $answer"
			answer=$path
		fi
	done <"$work/cases"
	add_pair "$last" "$input" "$answer"
	[ ${#cases_names[@]} -gt 0 ] ||
		misuse "'$option_tests' has no case: NAME.in with NAME.out or NAME.ans, or in/NAME with out/NAME"
}

# list_folder TEST...: the paths that pass, hidden ones aside. It reads its caller's `folder`.
list_folder() {
	(cd "$folder/" && find -L . -name '.?*' -prune -o "$@" -print)
} 2>/dev/null

# Gives each path a key that sorts 2 before 10, its case's name, and its role.
name_cases() {
	awk '{
		path = substr($0, 3); name = "/" path; role = "other"
		if (match(tolower(name), /.*\/(in|out)\//)) {
			end = RLENGTH
			role = tolower(substr(name, end - 3, 4)) == "/in/" ? "input" : "answer"
			name = substr(name, 1, end - (role == "input" ? 3 : 4)) substr(name, end + 1)
		}
		if (match(tolower(name), /\.(in|out|ans)$/)) {
			role = RLENGTH == 3 ? "input" : "answer"
			name = substr(name, 1, RSTART - 1)
		}
		key = ""
		for (rest = name; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH))
			key = key substr(rest, 1, RSTART - 1) substr("00000000000000000000", RLENGTH) substr(rest, RSTART, RLENGTH)
		print key rest "\t" substr(name, 2) "\t" role "\t" path
	}'
}

# add_pair NAME INPUT ANSWER: it reads its caller's `folder`.
add_pair() {
	[ -n "$1" ] || return 0
	[ -n "$3" ] || refuse_test "$2" "has no answer"
	[ -n "$2" ] || refuse_test "$3" "has no input"
	add_case '' "$1" "$folder/$2" "$folder/$3"
}

are_equal_answers() {
	as_clean_answer <"$1" >"$work/expected"
	as_clean_answer <"$2" | cmp -s - "$work/expected"
}

# refuse_test PATH WHY
refuse_test() {
	misuse "${option_tests%/}/$1 $2"
}
