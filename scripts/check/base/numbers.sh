# Checks and converts the numbers that options and settings give.
# shellcheck shell=bash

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

# Such as 0.001 or 1e-6.
is_tolerance() {
	local pattern='^([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?$'
	[[ $1 =~ $pattern ]]
}
