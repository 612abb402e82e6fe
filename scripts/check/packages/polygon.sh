# Reads a package from Polygon, where the problems of Codeforces are made. polygon.awk reads its XML.
# Takes: package_folder, package_new_folder, package_root.
# shellcheck shell=bash

# is_polygon_package ROOT FOLDER: whether the folder is that package, or one of its sets of tests.
is_polygon_package() {
	is_readable "$1/problem.xml" || return
	[[ $2 == "$1" || ${2%/*} == "$1" ]] || return
	list_polygon_keys "$1" "$2"
	has_line "$work/polygon-keys" '^testset '
}

# polygon_testset ROOT FOLDER: each set of tests has a folder of its own name.
polygon_testset() {
	if [ "$1" = "$2" ]; then
		echo tests
	else
		printf '%s\n' "${2##*/}"
	fi
}

# list_polygon_keys ROOT FOLDER: writes $work/polygon-keys.
list_polygon_keys() {
	rewrite "$1/problem.xml" "$work/polygon-keys" env WANTED="$(polygon_testset "$1" "$2")" awk -f "$parts/packages/polygon.awk"
}

read_polygon_package() {
	local key value input=- output=- count=0 pattern='' checker_name='' checker=''
	add_package_setting package-title Polygon
	list_polygon_keys "$package_root" "$package_folder"
	while read -r key value; do
		case $key in
		testset) set_new_case_place "$package_root/$value" '' .a ;;
		other-testset) note_other_testset "$value" ;;
		interactor) add_package_setting own-interactor "$(polygon_source "$value")" ;;
		run-count) [ "$value" = 1 ] || refuse_problem "a multi-pass" ;;
		input-file) input=$value ;;
		output-file) output=$value ;;
		time-limit) add_polygon_time_limit "$value" ;;
		memory-limit) add_polygon_memory_limit "$value" ;;
		test-count) count=$value ;;
		input-path-pattern) pattern=$value ;;
		checker-name) checker_name=$value ;;
		checker) checker=$value ;;
		grader) add_addition "$value" "$(package_file problem.xml) adds a grader to a source before it is built" ;;
		esac
	done <"$work/polygon-keys"
	if ! add_stock_checker "$checker_name"; then
		add_package_setting own-checker "$(polygon_source "$checker" check.cpp)"
	fi
	add_polygon_files "$input" "$output"
	find_missing_tests "$pattern" "$count"
}

note_other_testset() {
	if [ "$package_folder" = "$package_root" ]; then
		note "the package's set of tests '$1' runs only if you name its folder"
	fi
}

# add_polygon_time_limit MILLISECONDS: settings.sh refuses what is no number.
add_polygon_time_limit() {
	local seconds=$1
	if is_number "$1"; then
		seconds=$(as_seconds $((10#$1)))
	fi
	add_package_setting time-limit-seconds "$seconds" problem.xml time-limit
}

# add_polygon_memory_limit BYTES
add_polygon_memory_limit() {
	local megabytes=$1
	if is_number "$1"; then
		megabytes=$(((10#$1 + 1048575) / 1048576))
	fi
	add_package_setting memory-limit-megabytes "$megabytes" problem.xml memory-limit
}

# add_polygon_files INPUT OUTPUT
add_polygon_files() {
	local input=$1 output=$2
	if [ "$input" = stdin ]; then
		input=-
	fi
	if [ "$output" = stdout ]; then
		output=-
	fi
	if [[ $input != - || $output != - ]]; then
		add_package_setting files "$input,$output" problem.xml "input-file or output-file"
	fi
}

# polygon_source PATH...: prints the first of these files that the package holds.
polygon_source() {
	local path
	for path; do
		if [ -f "$package_root/$path" ]; then
			printf '%s\n' "$package_root/$path"
			return
		fi
	done
}

# add_stock_checker NAME: fails unless it is one of testlib's checkers whose comparison the judge can make.
add_stock_checker() {
	local name=${1%.cpp}
	case $name in
	std::wcmp | std::ncmp | std::hcmp) add_package_setting ignore space ;;
	std::fcmp) add_package_setting spacing whole_lines ;;
	std::lcmp) add_package_setting spacing line_breaks ;;
	std::yesno | std::nyesno) add_package_setting ignore space,case ;;
	std::rcmp4 | std::rcmp6 | std::rcmp9) add_package_setting tolerance "1e-${name#std::rcmp}" ;;
	*) return 1 ;;
	esac
	add_package_setting states-comparison yes
	add_package_setting stock-checker "${name#std::}"
}

# find_missing_tests PATTERN COUNT: Polygon's smaller kind of package leaves out the generated tests.
# The pattern is such as `tests/%02d`.
find_missing_tests() {
	local number path shape='^([^%]*)/([^%/]*)%0?([0-9]?)d([^%/]*)$'
	[[ $1 =~ $shape ]] || return 0
	local folder=${BASH_REMATCH[1]} start=${BASH_REMATCH[2]} width=${BASH_REMATCH[3]:-1} end=${BASH_REMATCH[4]}
	if ! is_number "$2" || [ ${#2} -gt 5 ]; then
		misuse "$(package_file problem.xml): test-count needs a whole number, not '$2'"
	fi
	if [[ /$folder/ != */../* ]]; then
		set_new_case_place "$package_root/$folder" '' .a
	fi
	for ((number = 1; number <= 10#$2; number++)); do
		printf -v path '%s/%s/%s%0*d%s' "$package_root" "$folder" "$start" "$width" "$number" "$end"
		if [[ ! -e $path && ! -e $path.a ]]; then
			add_missing_test "$path"
		fi
	done
}

# is_polygon_test PATH: the path is from the package's top. Pairs elsewhere are the statement's, or test the checker.
is_polygon_test() {
	[[ $package_root/$1 == "$package_new_folder"/* ]]
}
