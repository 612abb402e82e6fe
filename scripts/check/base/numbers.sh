# Checks and converts the numbers that options and settings give.
# Gives: number_pattern.
# shellcheck shell=bash

# A regular expression for any number in decimal, such as 7, -.5 or 1e-6. Both bash and awk can read it.
number_pattern='^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$'

# Whether the shell's 64-bit arithmetic can take it.
is_number() {
	[[ -n $1 && $1 != *[!0-9]* && ${#1} -le 18 ]]
}

is_positive() {
	is_number "$1" && [ $((10#$1)) -gt 0 ]
}

is_seconds() {
	local whole=${1%.*}
	is_number "$whole" && is_number "${1#*.}" && [ ${#whole} -le 12 ]
}

# as_milliseconds SECONDS
as_milliseconds() {
	local fraction=000
	if [[ $1 == *.* ]]; then
		fraction=${1#*.}000
	fi
	echo $((10#${1%.*} * 1000 + 10#${fraction:0:3}))
}

# as_seconds MILLISECONDS: prints them with no needless zeros, such as 1.5 or 2.
as_seconds() {
	local text
	printf -v text '%d.%03d' $(($1 / 1000)) $(($1 % 1000))
	while [[ $text == *0 ]]; do
		text=${text%0}
	done
	echo "${text%.}"
}

is_decimal() {
	[[ $1 =~ $number_pattern ]]
}

# Such as 0.001 or 1e-6, with no sign and at most two digits in its exponent.
is_tolerance() {
	is_decimal "$1" && [[ $1 != [-+]* && $1 != *[eE]*[0-9][0-9][0-9] ]]
}

# is_less NUMBER NUMBER: whole numbers are compared exactly, even where a double could not tell them apart.
is_less() {
	if is_number "$1" && is_number "$2"; then
		((10#$1 < 10#$2))
		return
	fi
	case $(awk -v one="$1" -v other="$2" 'BEGIN { print (one + 0 < other + 0 ? "yes" : "no") }') in
	yes) return 0 ;;
	no) return 1 ;;
	*) break_off "awk failed" ;;
	esac
}

is_zero() {
	[[ ${1%[eE]*} != *[1-9]* ]]
}
