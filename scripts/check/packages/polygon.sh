# Reads a package from Polygon, where the problems of Codeforces are made.
# Takes: package_*.
# shellcheck shell=bash

# is_polygon_package ROOT FOLDER: whether the folder is that package, or one of its sets of tests.
is_polygon_package() {
	is_readable "$1/problem.xml" && [[ $2 == "$1" || ${2%/*} == "$1" ]] &&
		has_line "$1/problem.xml" -F -e "name=\"$(polygon_testset "$@")\""
}

# polygon_testset ROOT FOLDER: each set of tests has a folder of its own name.
polygon_testset() {
	if [ "$1" = "$2" ]; then echo tests; else printf '%s\n' "${2##*/}"; fi
}

read_polygon_package() {
	local key value testset input=- output=- count=0 pattern='' checker=$package_root/check.cpp
	testset=$(polygon_testset "$package_root" "$package_folder")
	package_title=Polygon package_new_folder=$package_root/$testset package_answer_suffix=.a
	list_polygon_keys "$testset" <"$package_root/problem.xml" >"$work/keys" || break_off "awk failed while it read the package"
	require_room
	while read -r key value; do
		case $key in
		interactor) refuse_problem "an interactive" ;;
		run-count) [ "$value" = 1 ] || refuse_problem "a multi-pass" ;;
		input-file) [ "$value" = stdin ] || input=$value ;;
		output-file) [ "$value" = stdout ] || output=$value ;;
		time-limit)
			! is_number "$value" || value=$(as_seconds $((10#$value)))
			add_package_setting time-limit-seconds "$value" problem.xml "$key"
			;;
		memory-limit)
			! is_number "$value" || value=$(((10#$value + 1048575) / 1048576))
			add_package_setting memory-limit-megabytes "$value" problem.xml "$key"
			;;
		test-count) count=$value ;;
		input-path-pattern) pattern=$value ;;
		checker) [ ! -f "$package_root/$value" ] || checker=$package_root/$value ;;
		grader) not_followed problem.xml "adding a grader to a submission" ;;
		other-testset) [ "$package_folder" != "$package_root" ] || note "the package's set of tests '$value' runs only if you name its folder" ;;
		esac
	done <"$work/keys"
	[ -f "$checker" ] || checker=missing
	add_package_setting own-checker "$checker" problem.xml checker
	[ "$input,$output" = -,- ] || add_package_setting files "$input,$output" problem.xml "input-file or output-file"
	find_missing_tests "$pattern" "$count"
}

# list_polygon_keys TESTSET: prints the few keys that matter, each with its value. A record is one tag.
list_polygon_keys() {
	WANTED=$1 awk '
		function attribute(name) {
			return match($0, "[ \t\n]" name "=\"[^\"]*\"") ? substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 4) : ""
		}
		function print_attribute(name) { if (attribute(name) != "") print name, attribute(name) }
		BEGIN { RS = "<" }
		{ tag = text = $0; sub(/[ \t\r\n>].*/, "", tag); sub(/[^>]*>/, "", text); gsub(/[ \t\r\n]/, "", text) }
		tag == "judging" { print_attribute("run-count"); print_attribute("input-file"); print_attribute("output-file") }
		tag == "testset" {
			is_wanted = attribute("name") == ENVIRON["WANTED"]
			if (!is_wanted && attribute("name") != "") print "other-testset", attribute("name")
		}
		is_wanted && tag ~ /^(time-limit|memory-limit|test-count|input-path-pattern)$/ { print tag, text }
		tag == "interactor" { print tag }
		tag == "asset" && attribute("name") == "solution" { print "grader" }
		tag == "source" && last_tag == "checker" { print "checker", attribute("path") }
		{ last_tag = tag }'
}

# find_missing_tests PATTERN COUNT: Polygon's smaller kind of package leaves out the generated tests.
find_missing_tests() {
	local number path shape='^([^%]*)/([^%/]*)%0?([0-9]?)d([^%/]*)$'
	[[ $1 =~ $shape ]] && is_number "$2" && [ ${#2} -le 5 ] || return 0
	local folder=${BASH_REMATCH[1]} start=${BASH_REMATCH[2]} width=${BASH_REMATCH[3]:-1} end=${BASH_REMATCH[4]}
	[[ /$folder/ == */../* ]] || package_new_folder=$package_root/$folder
	for ((number = 1; number <= 10#$2; number++)); do
		printf -v path '%s/%s%0*d%s' "$folder" "$start" "$width" "$number" "$end"
		[ -e "$package_root/$path" ] || [ -e "$package_root/$path.a" ] || package_missing+=("$package_root/$path")
	done
}

# is_polygon_test PATH: the path is from the package's top. Pairs elsewhere are the statement's, or test the checker.
is_polygon_test() {
	[[ $package_root/$1 == "$package_new_folder"/* ]]
}
