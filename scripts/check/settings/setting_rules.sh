# Checks the value of a setting, wherever it was given.
# Gives: rule_wanted, which says what the last setting that was checked needs.
# shellcheck shell=bash

rule_wanted=''

# is_valid_setting KEY VALUE: a key that is not listed takes any value.
is_valid_setting() {
	case $1 in
	time-limit-seconds | compile-seconds | checker-seconds)
		rule_wanted="a number of seconds above zero, such as 2 or 0.5"
		is_time_limit "$2"
		;;
	memory-limit-megabytes | output-limit-megabytes)
		rule_wanted="a whole number of megabytes"
		is_positive "$2" && [ ${#2} -le 9 ]
		;;
	source-limit-bytes | source-limit-kibibytes)
		rule_wanted="a whole number from 1 up"
		is_positive "$2"
		;;
	tolerance | absolute-tolerance | relative-tolerance)
		rule_wanted="a number, such as 0.001 or 1e-6"
		is_tolerance "$2"
		;;
	ignore)
		rule_wanted="space, case, space,case or none"
		is_ignore_list "$2"
		;;
	files)
		rule_wanted="two different names of files, such as sum.in,sum.out"
		is_pair_of_files "$2"
		;;
	checker | interactor | verifier | explainer | generator | reference)
		rule_wanted="a path"
		[ -n "$2" ]
		;;
	objective)
		rule_wanted="min or max"
		[[ $2 == min || $2 == max ]]
		;;
	blanks)
		rule_wanted="some characters"
		[ -n "$2" ]
		;;
	order)
		rule_wanted="a whole number"
		is_number "$2"
		;;
	editions)
		rule_wanted="a list of editions"
		[[ $2 == \[*20[0-9][0-9]*\] ]]
		;;
	rust-version)
		rule_wanted="a version, such as 1.31"
		[[ $2 == 1.[0-9]* ]]
		;;
	esac
}

# It has to be a millisecond at least.
is_time_limit() {
	local at_least_a_millisecond='^0*([1-9]|\.0?0?[1-9])'
	is_seconds "$1" && [[ $1 =~ $at_least_a_millisecond ]]
}

# A manifest may give it as a list, with brackets and quotes.
is_ignore_list() {
	case ${1//[][\"\' ]/} in
	none | space | case | space,case | case,space) return 0 ;;
	*) return 1 ;;
	esac
}

# is_pair_of_files INPUT,OUTPUT: a dash stands for standard input or output.
is_pair_of_files() {
	local input=${1%%,*} output=${1#*,}
	output=${output# }
	[[ $1 == *,* ]] || return
	if [[ $input == "$output" && $input != - ]]; then
		return 1
	fi
	is_file_name "$input" && is_file_name "$output"
}

is_file_name() {
	case $1 in
	'' | . | .. | */* | *,*) return 1 ;;
	*) return 0 ;;
	esac
}
