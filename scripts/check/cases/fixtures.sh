# Chooses the fixtures of a run from judge-io/. A file there that would silently not run is misuse.
# Takes: argument_names, option_*, problems.
# Gives: fixture_names, each PROBLEM or PROBLEM.CASE, and the cases.
# shellcheck shell=bash

fixture_folder=$root/judge-io fixture_names=()

# Sets `fixture_names` to the names that were given, or to every problem.
select_fixtures() {
	local name
	if [ ${#argument_names[@]} -gt 0 ]; then
		fixture_names=("${argument_names[@]}")
	else
		fixture_names=("${problems[@]}")
	fi
	refuse_strays
	for name in "${fixture_names[@]}"; do
		require_problem "$name"
		if [ -z "$option_stress" ] && chooses_fixtures "$name"; then
			add_fixtures "$name"
		fi
	done
	if [ -n "$option_stress" ]; then
		select_for_stress
	fi
}

# chooses_fixtures PROBLEM[.CASE]: beside an input file, a problem only gives its settings.
chooses_fixtures() {
	[[ $1 == *.* ]] || ! has_chosen_inputs
}

# require_problem PROBLEM[.CASE]
require_problem() {
	refuse_if_source "$1"
	if ! is_problem "${1%%.*}"; then
		refuse_unknown_name "$1"
	elif [[ -n $option_has_attempt && ${1%%.*} != "${fixture_names[0]%%.*}" ]]; then
		misuse "an attempt is for one problem"
	fi
}

# A stress run uses the fixtures only to check its reference, so a new problem may still have none.
select_for_stress() {
	local problem=${fixture_names[0]} input stem
	if [ ${#fixture_names[@]} -ne 1 ] || ! is_problem "$problem"; then
		misuse "--stress takes one problem, and no case"
	fi
	set_new_case "$fixture_folder/$problem.$option_save.in" "$fixture_folder/$problem.$option_save.out"
	for input in "$fixture_folder/$problem".*in; do
		stem=${input%.in}
		if [[ $input == *.in && -f $input && -f $stem.out ]]; then
			add_case "$problem" "${stem##*/}" "$input" "$stem.out"
		fi
	done
}

# add_fixtures PROBLEM[.CASE]
add_fixtures() {
	local problem=${1%%.*} file stem answer has_cases=''
	for file in "$fixture_folder/$problem".*; do
		[[ $file == *.in || $file == *.out ]] || continue
		has_cases=yes stem=${file%.*} answer=${file%.*}.out
		if ! is_there "$answer" && needs_no_answer "$problem"; then
			answer=''
		fi
		if ! is_readable "$stem.in" || ! is_readable "${answer:-$file}"; then
			misuse "judge-io/${file##*/} has no partner: a case is a readable .in and .out"
		elif [[ $file == *.in ]] && is_named_fixture "$1" "${stem##*/}"; then
			add_case "$problem" "${stem##*/}" "$stem.in" "$answer"
		fi
	done
	if [ -z "$has_cases" ]; then
		misuse "$problem has no cases in judge-io/"
	elif [[ $1 != "$problem" && ! -f $fixture_folder/$1.in ]]; then
		misuse "unknown case: there is no judge-io/$1.in"
	fi
}

# is_named_fixture PROBLEM[.CASE] FIXTURE: the fixture is one of that problem's.
is_named_fixture() {
	[[ $1 != *.* || $1 == "$2" ]]
}

refuse_strays() {
	local file name
	for file in "$fixture_folder"/* "$fixture_folder"/*/*; do
		name=${file#"$fixture_folder/"}
		looks_like_a_case "$name" || continue
		if [[ $name == */* ]]; then
			note "judge-io/$name is in a folder, where no fixture runs"
		elif [[ $name != *.in && $name != *.out ]]; then
			refuse_stray "$name" "would not run: a fixture is PROBLEM.CASE.in and PROBLEM.CASE.out"
		elif ! is_problem "${name%%.*}"; then
			refuse_stray "$name" "belongs to no problem"
		fi
	done
}

# refuse_stray NAME WHY: when our own submissions of some problems are judged, one elsewhere gets only a note.
refuse_stray() {
	if [[ ${#argument_names[@]} -eq 0 || -n $option_has_attempt ]] || is_of_a_named_problem "$1"; then
		misuse "judge-io/$1 $2"
	fi
	note "judge-io/$1 $2"
}

is_of_a_named_problem() {
	local named
	for named in "${fixture_names[@]}"; do
		if [ "${named%%.*}" = "${1%%.*}" ]; then
			return 0
		fi
	done
	return 1
}

# Whether a file's name says that it is part of a case, rightly or not.
looks_like_a_case() {
	# The added dot makes the end of the name like any other end of a suffix.
	case $1. in
	*.bak. | *.orig. | *.swp. | *~.) return 1 ;;
	*.[Ii][Nn][.\ ]* | *.[Oo][Uu][Tt][.\ ]* | *.[Aa][Nn][Ss].* | *.[Ii]nput.* | *.[Oo]utput.*) return 0 ;;
	*) return 1 ;;
	esac
}
