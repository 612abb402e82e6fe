# Finds the cases of a folder of tests. pair.awk pairs the files, and a package says which take part.
# A file that looks like a test but has no partner becomes a case with a fault, so that the run fails.
# Takes: cases_*, option_names, option_save, option_stress, option_tests, package_*.
# Gives: the cases, whose problem has no name.
# shellcheck shell=bash

# The folder's full path, because programs run in another folder.
folder_path=''
# A line for each case or spare file, as pair.awk prints them.
folder_list=''
# The names on the command line, each as a pattern for the cases that it chooses.
folder_choices=()
# The checksums of the cases' inputs, and the files that are probably no tests.
folder_checksums='' folder_others=()
# The packages that lie further down in the folder.
folder_packages=()

select_folder() {
	case $option_tests in
	*.[Zz][Ii][Pp] | *.tar | *.tgz | *.gz | *.xz | *.7z | *.rar)
		[ ! -f "$option_tests" ] || misuse "'$option_tests' is an archive: unpack it, and name the folder"
		;;
	esac
	[ ! -f "$option_tests" ] || misuse "'$option_tests' is a file: --tests needs the folder that holds the tests"
	folder_path=$(CDPATH='' cd -- "$option_tests/" 2>/dev/null && pwd) || misuse "cannot find the folder of tests '$option_tests'"
	find_package "$folder_path" || find_package "$(cd "$folder_path" && pwd -P)"
	list_cases
	[ ${#folder_packages[@]} -eq 0 ] || look_into_packages
	find_choices
	add_listed_cases
	[ -z "$option_save" ] || place_new_case
	[ ${#cases_names[@]} -gt 0 ] || [ -n "$option_stress" ] ||
		misuse "'$option_tests' has no case: that is an input and an answer, such as 1.in and 1.out"
}

# find_package FOLDER: reads the package that the folder is, or is part of.
find_package() {
	local top=$1 format
	while [ -n "$top" ]; do
		for format in icpc polygon; do
			"is_${format}_package" "$top" "$1" || continue
			package_format=$format package_root=$top package_folder=$1 folder_path=$1
			"read_${format}_package"
			return 0
		done
		top=${top%/*}
	done
	return 1
}

list_cases() {
	local path
	folder_list=$work/cases
	(cd "$folder_path" && find -L . -name '.?*' -prune -o ! -type d -print0) >"$work/files" 2>/dev/null ||
		{ require_room && misuse "cannot read all of '$option_tests'"; }
	empty "$work/tests"
	while IFS= read -r -d '' path; do
		path=${path#./}
		[[ $path != *[$'\n\t']* ]] || misuse "a name in '$option_tests' has a tab or a line end"
		! may_be_test "$path" || printf '%s\n' "$path" >>"$work/tests" || lack_room
	done <"$work/files"
	rewrite "$work/tests" "$folder_list" pair_files
}

# An archive often unpacks into a folder of its own. A package that has all the tests is what was meant.
look_into_packages() {
	local fields inner=${folder_packages[0]} has_all=yes
	while IFS=$'\t' read -r -a fields; do
		[[ ${fields[1]} == other || ${fields[4]:-${fields[2]}} == "$inner"/* ]] || has_all=''
	done <"$folder_list"
	if [ -n "$has_all" ]; then
		find_package "$folder_path/$inner" && list_cases
	else
		note "$inner is a package, but its settings count only if you name it with --tests"
	fi
}

pair_files() {
	sort | awk -v is_package="$package_format" -f "$parts/pair.awk" | sort
}

# may_be_test PATH
may_be_test() {
	local path=$folder_path/$1 start
	if [ -n "$package_format" ]; then
		"is_${package_format}_test" "${path#"$package_root/"}"
		return
	fi
	case /$1 in
	/*/problem.yaml) ! is_icpc_package "${path%/*}" "${path%/*}" || folder_packages+=("${1%/*}") ;;
	/*/problem.xml) ! is_polygon_package "${path%/*}" "${path%/*}" || folder_packages+=("${1%/*}") ;;
	*/a.out) [ ! -x "$path" ] || [ -e "${path%.out}.in" ] || return ;;
	esac
	# A compiled program has no suffix, or `.out`. These are the first bytes of one on Linux and on macOS.
	[[ ${1##*/} != *.* || $1 == *.out ]] && is_readable "$path" || return 0
	IFS= read -r -d '' -n 4 start <"$path"
	[[ $start != $'\177ELF' && $start != $'\317\372\355\376' ]]
}

# A name chooses the cases at or below that path from the folder, or if there are none, at any depth.
find_choices() {
	local name
	for name in ${option_names[@]+"${option_names[@]}"}; do
		name=${name#"${option_tests%/}/"} name=${name#./}
		if has_case "|/${name%/}/"; then
			folder_choices+=("|/${name%/}/")
		else
			has_case "/${name%/}/" || misuse "unknown case: '$option_tests' has no case or folder of cases named '$name'"
			folder_choices+=("/${name%/}/")
		fi
	done
}

# has_case CHOICE
has_case() {
	local fields
	while IFS=$'\t' read -r -a fields; do
		[ "${fields[1]}" = other ] || ! is_named "$1" "${fields[@]:2}" || return 0
	done <"$folder_list"
	return 1
}

# is_named CHOICE NAME...: whether one of a case's names and paths is meant.
is_named() {
	local name
	for name in "${@:2}"; do [[ "|/${name#/}/" != *"$1"* && "|/${name%.in}/" != *"$1"* ]] || return 0; done
	return 1
}

# is_chosen NAME...
is_chosen() {
	local choice
	[ ${#folder_choices[@]} -gt 0 ] || return 0
	for choice in "${folder_choices[@]}"; do ! is_named "$choice" "$@" || return 0; done
	return 1
}

add_listed_cases() {
	local fields path why
	while IFS=$'\t' read -r -a fields; do
		is_chosen "${fields[@]:2}" || continue
		path=${fields[2]}
		case ${fields[1]} in
		case) add_pair "$path" "${fields[@]:4}" ;;
		input) add_lone_input "$path" ;;
		answer) add_case '' "$path" '' '' "it looks like an answer, but has no input" ;;
		packed) add_case '' "$path" '' '' "it is compressed: unpack it" ;;
		unknown) add_case '' "$path" '' '' "it looks like a test, but its name does not say whether it is an input or an answer" ;;
		other) case $path in *.json | *.xml | *.csv) ;; *) folder_others+=("$path") ;; esac ;;
		esac
	done <"$folder_list"
	if [ ${#folder_others[@]} -gt 0 ]; then
		printf -v path '%s, ' "${folder_others[@]:0:5}"
		why=${folder_others[5]:+ and $((${#folder_others[@]} - 5)) more}
		note "not taken for tests: ${path%, }$why"
	fi
	if [ ${#package_missing[@]} -gt 0 ] && [ ${#folder_choices[@]} -eq 0 ]; then
		why="the package lacks ${#package_missing[@]} of the tests that it lists: download the full package"
		add_case '' "${package_missing[0]#"$folder_path/"}" '' '' "$why"
	fi
}

# add_pair NAME INPUT ANSWER...
add_pair() {
	local path fault=''
	for path in "${@:2}"; do is_readable "$folder_path/$path" || fault="cannot read $path"; done
	for path in "${@:4}"; do
		[ -z "$fault" ] || break
		rewrite "$folder_path/$3" "$work/expected" as_clean_answer
		rewrite "$folder_path/$path" "$work/trimmed" as_clean_answer
		is_same "$work/expected" "$work/trimmed" || fault="it has two answers that differ, $3 and $path"
	done
	if [ -n "$fault" ]; then add_case '' "$1" '' '' "$fault"; else add_case '' "$1" "$folder_path/$2" "$folder_path/$3"; fi
}

# A spare copy of a case's input is passed over.
add_lone_input() {
	local input checksum
	is_readable "$folder_path/$1" || { add_case '' "$1" '' '' "cannot read $1" && return; }
	if [ -z "$folder_checksums" ]; then
		folder_checksums=,
		for input in ${cases_inputs[@]+"${cases_inputs[@]}"}; do
			[ -z "$input" ] || { find_checksum "$input" && folder_checksums=$folder_checksums$checksum,; }
		done
	fi
	find_checksum "$folder_path/$1"
	[[ $folder_checksums == *,$checksum,* ]] || add_case '' "$1" "$folder_path/$1" '' "it looks like an input, but has no answer"
}

# Sets its caller's `checksum`, which is the same however the lines end.
find_checksum() {
	checksum=$(as_unix_text <"$1" | cksum) || break_off "awk or cksum failed"
}

# A new case is named as the others are, so that it runs with them.
place_new_case() {
	local path=${package_new_folder:-$folder_path}/$option_save
	if [ -n "$package_format" ]; then
		cases_new_input=$path$package_input_suffix cases_new_answer=$path$package_answer_suffix
	elif [[ ${cases_answers[0]:-} == *.ans || -e $path.ans ]] && [ ! -e "$path.out" ]; then
		cases_new_input=$path.in cases_new_answer=$path.ans
	else
		cases_new_input=$path.in cases_new_answer=$path.out
	fi
}
