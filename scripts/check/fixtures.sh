# Chooses the fixtures of a run from judge-io/. A file there that would silently not run is misuse.
# Takes: cases_new_answer, cases_new_input, option_*, problems.
# Gives: fixture_names, each PROBLEM or PROBLEM.CASE, and the cases.
# shellcheck shell=bash

fixture_folder=$root/judge-io fixture_names=()

# Sets `fixture_names` to the names that were given, or to every problem.
select_fixtures() {
	local name
	if [ ${#option_names[@]} -eq 0 ]; then
		[ -z "$option_has_attempt" ] || misuse "name the problem that the attempt is for (${problems[*]}), or add --tests DIR"
		refuse_strays everywhere
		fixture_names=("${problems[@]}")
	else
		fixture_names=("${option_names[@]}")
		refuse_strays "${option_has_attempt:+everywhere}"
	fi
	for name in "${fixture_names[@]}"; do
		is_problem "${name%%.*}" || misuse "unknown problem '${name%%.*}' (there are: ${problems[*]})"
		[ -z "$option_has_attempt" ] || [ "${name%%.*}" = "${fixture_names[0]%%.*}" ] || misuse "an attempt is for one problem"
		[ -n "$option_stress" ] || add_fixtures "$name"
	done
	[ -z "$option_stress" ] || select_for_stress
}

# A stress run uses the fixtures only to check its reference, so a new problem may still have none.
select_for_stress() {
	local name=${fixture_names[0]} file
	if [ ${#fixture_names[@]} -ne 1 ] || ! is_problem "$name"; then misuse "--stress takes one problem, and no case"; fi
	cases_new_input=$fixture_folder/$name.$option_save.in cases_new_answer=$fixture_folder/$name.$option_save.out
	for file in "$fixture_folder/$name".*in; do
		[[ $file == *.in && -f $file && -f ${file%.in}.out ]] || continue
		file=${file%.in}
		add_case "$name" "${file##*/}" "$file.in" "$file.out"
	done
}

# add_fixtures PROBLEM[.CASE]
add_fixtures() {
	local file name has_cases=''
	for file in "$fixture_folder/${1%%.*}".*; do
		case $file in *.in | *.out) has_cases=yes ;; *) continue ;; esac
		name=${file##*/}
		if ! is_readable "${file%.*}.in" || ! is_readable "${file%.*}.out"; then
			misuse "judge-io/$name has no partner: a case is a readable .in and .out"
		elif [[ $name == *.in ]] && [[ $1 != *.* || $name == "$1.in" ]]; then
			add_case "${1%%.*}" "${name%.in}" "$file" "${file%.in}.out"
		fi
	done
	[ -n "$has_cases" ] || misuse "${1%%.*} has no cases in judge-io/"
	[[ $1 != *.* ]] || [ -f "$fixture_folder/$1.in" ] || misuse "unknown case: there is no judge-io/$1.in"
}

# refuse_strays [EVERYWHERE]: otherwise, a stray outside the named problems gets only a note.
refuse_strays() {
	local file name why
	for file in "$fixture_folder"/* "$fixture_folder"/*/*; do
		name=${file#"$fixture_folder/"}
		case $name in
		*/*) why="is in a folder, where no fixture runs" ;;
		*.in | *.out) is_problem "${name%%.*}" && continue || why="belongs to no problem" ;;
		*) why="would not run: a fixture is PROBLEM.CASE.in and PROBLEM.CASE.out" ;;
		esac
		looks_like_a_case "$name" || continue
		if [[ $name != */* ]] && { [ -n "$1" ] || is_of_a_named_problem "$name"; }; then
			misuse "judge-io/$name $why"
		fi
		note "judge-io/$name $why"
	done
}

is_of_a_named_problem() {
	local named
	for named in "${fixture_names[@]}"; do [ "${named%%.*}" != "${1%%.*}" ] || return 0; done
	return 1
}

# Whether a file's name says that it is part of a case, rightly or not.
looks_like_a_case() {
	case $1 in *.bak | *.orig | *.swp | *~) return 1 ;; esac
	# The added dot makes the end of the name like any other end of a suffix.
	case $1. in
	*.[Ii][Nn][.\ ]* | *.[Oo][Uu][Tt][.\ ]* | *.[Aa][Nn][Ss].* | *.[Ii]nput.* | *.[Oo]utput.*) ;;
	*) return 1 ;;
	esac
}
