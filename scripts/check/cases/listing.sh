# Lists the files of a folder of tests, paired by pair.awk, and reads the package that the folder is in.
# Takes: option_solutions, package_format, package_root, suffixes_of_archives.
# Gives: listing_*. The lists have one entry for each case or spare file, as pair.awk describes them.
# shellcheck shell=bash

# The folder's full path, because programs run in another folder, and its path as the user knows it.
listing_folder='' listing_typed=''
# Whether the files lie directly beside a source, where people also keep their scratch files.
listing_has_scratch=''
# What the entry is, its name, and for a case its key, its input and its answers, with tabs between those.
listing_kinds=() listing_names=() listing_keys=() listing_inputs=() listing_answers=()
# The packages that lie further down in the folder.
listing_packages=()
# The package that `locate_package` found last.
listing_package_format='' listing_package_root=''

# list_folder FOLDER
list_folder() {
	if [ -f "$1" ] && is_archive "$1"; then
		misuse "'$1' is an archive: unpack it, and name the folder"
	elif [ -f "$1" ]; then
		misuse "'$1' is a file: --tests needs the folder that holds the tests"
	fi
	begin_listing "$1"
	if ! find_package_of_folder && has_icpc_settings "$listing_folder"; then
		misuse "'$1' has the settings of an ICPC package, but not its folder data: put the tests into data/secret"
	fi
	list_all_files
	# An archive often unpacks into a folder of its own. A package that has all the tests is what was meant.
	if ! is_package && [ ${#listing_packages[@]} -gt 0 ] && has_all_tests "${listing_packages[0]}"; then
		find_package "$listing_folder/${listing_packages[0]}"
		list_all_files
	fi
}

# list_beside FOLDER: only the files that lie directly in the folder of a source. A package counts only if some are tests.
list_beside() {
	begin_listing "$1"
	listing_has_scratch=yes
	list_files_in "$listing_folder"
	if has_listed_tests; then
		find_package_of_folder
	fi
}

# list_around FOLDER: all that may pair with an input in the folder, which is a full path. That is the files beside it.
# Below a folder such as `in`, it is also those in the same place below the neighbours, such as `out`.
list_around() {
	local above=$1 below='' input_word='(^|[^A-Za-z])(in|inp|inputs?|stdin|IN|INPUTS?)([^A-Za-z]|$)|Inputs?([^a-z]|$)'
	while [ -n "$above" ] && ! [[ ${above##*/} =~ $input_word ]]; do
		below=/${above##*/}$below above=${above%/*}
	done
	if [ -z "$above" ] || is_folder_of_source "$1"; then
		begin_listing "$1"
		list_files_in "$listing_folder"
	else
		begin_listing "${above%/*}"
		list_files_in "$listing_folder$below" "$listing_folder"/*"$below"
	fi
}

is_folder_of_source() {
	[[ ${#option_solutions[@]} -gt 0 && $1 -ef $(source_folder) ]]
}

# begin_listing FOLDER
begin_listing() {
	listing_typed=$1 listing_has_scratch=''
	listing_folder=$(CDPATH='' cd -- "$1/" 2>/dev/null && pwd) || misuse "cannot find the folder of tests '$1'"
	listing_folder=${listing_folder%/}
}

# The folder may also be a link into a package.
find_package_of_folder() {
	if ! find_package "$listing_folder"; then
		find_package "$(cd "$listing_folder" && pwd -P)"
	fi
}

# Whether the listing has a case, or a file that is BAD.
has_listed_tests() {
	local kind
	for kind in ${listing_kinds[@]+"${listing_kinds[@]}"}; do
		if [ "$kind" != other ]; then
			return 0
		fi
	done
	return 1
}

# find_package FOLDER: reads the package that the folder is, or is part of. It fails if there is none.
find_package() {
	locate_package "$1" || return
	listing_folder=$1
	read_package "$listing_package_format" "$listing_package_root" "$1"
}

# locate_package FOLDER [anywhere]: sets `listing_package_*`. With `anywhere`, the folder may also lie where the package
# keeps no tests.
locate_package() {
	local top=$1 format folder=$1
	listing_package_format='' listing_package_root=''
	while [ -n "$top" ]; do
		if [ $# -gt 1 ]; then
			folder=$top
		fi
		for format in icpc polygon cms; do
			if "is_${format}_package" "$top" "$folder"; then
				listing_package_format=$format listing_package_root=$top
				return 0
			fi
		done
		top=${top%/*}
	done
	return 1
}

list_all_files() {
	if ! (cd "$listing_folder" && find -L . -name '.?*' -prune -o ! -type d -print0) >"$work/files" 2>/dev/null; then
		require_room
		misuse "cannot read all of '$listing_typed'"
	fi
	read_files
}

# list_files_in FOLDER...: the full paths of the listing's folder, or of some below it. It looks no deeper.
list_files_in() {
	local folder path
	empty "$work/files"
	for folder; do
		for path in "$folder"/*; do
			if [ ! -d "$path" ] && is_there "$path"; then
				printf '%s\0' "${path#"$listing_folder/"}" || lack_room
			fi
		done
	done >>"$work/files"
	read_files
}

read_files() {
	local path
	listing_packages=()
	empty "$work/tests"
	while IFS= read -r -d '' path; do
		path=${path#./}
		if [[ $path == *[$'\n\t']* ]]; then
			misuse "a name in '$listing_typed' has a tab or a line end"
		fi
		if may_be_test "$path"; then
			printf '%s\n' "$path" >>"$work/tests" || lack_room
		fi
	done <"$work/files"
	rewrite "$work/tests" "$work/cases" pair_files
	read_pairs "$work/cases"
}

pair_files() {
	local has_only_tests='' may_have_strays='' needs_no_answer=''
	if [ "$package_format" = polygon ]; then
		has_only_tests=yes
	elif has_icpc_layout; then
		may_have_strays=yes
	fi
	if has_option interactor; then
		needs_no_answer=yes
	fi
	sort | awk -v has_only_tests="$has_only_tests" -v may_have_strays="$may_have_strays" -v has_scratch="$listing_has_scratch" \
		-v needs_no_answer="$needs_no_answer" -v archives="$suffixes_of_archives" -f "$parts/cases/pair.awk" | sort
}

read_pairs() {
	local kind name key input answers
	listing_kinds=() listing_names=() listing_keys=() listing_inputs=() listing_answers=()
	while IFS=$'\t' read -r _ kind name key input answers; do
		listing_kinds+=("$kind")
		listing_names+=("$name")
		listing_keys+=("$key")
		listing_inputs+=("${input:-$name}")
		listing_answers+=("$answers")
	done <"$1"
}

# may_be_test PATH: the path is from the folder. It also notices a package further down.
may_be_test() {
	local path=$listing_folder/$1
	if has_own_layout; then
		"is_${package_format}_test" "${path#"$package_root/"}"
		return
	fi
	if [[ $1 == */* ]] && is_mark_of_package "$path"; then
		listing_packages+=("${1%/*}")
	fi
	! is_compiled_program "$path"
}

is_mark_of_package() {
	case ${1##*/} in
	problem.yaml | domjudge-problem.ini) is_icpc_package "${1%/*}" "${1%/*}" || has_icpc_settings "${1%/*}" ;;
	problem.xml) is_polygon_package "${1%/*}" "${1%/*}" ;;
	task.yaml) is_cms_package "${1%/*}" "${1%/*}" ;;
	*) return 1 ;;
	esac
}

# A compiled program has no suffix, or `.out`.
is_compiled_program() {
	local start linux_start=$'\177ELF' macos_start=$'\317\372\355\376'
	if [[ $1 == */a.out && -x $1 && ! -e ${1%.out}.in ]]; then
		return 0
	fi
	[[ ${1##*/} != *.* || $1 == *.out ]] || return
	is_readable "$1" || return
	IFS= read -r -d '' -n 4 start <"$1"
	[[ $start == "$linux_start" || $start == "$macos_start" ]]
}

# has_all_tests INNER_FOLDER
has_all_tests() {
	local at
	for ((at = 0; at < ${#listing_kinds[@]}; at++)); do
		if [[ ${listing_kinds[at]} != other && ${listing_inputs[at]} != "$1"/* ]]; then
			return 1
		fi
	done
}
