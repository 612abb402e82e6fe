# Splits the flags that a user gives to a compiler of C or C++.
# Gives: user_flags, from the last `set_user_flags`.
# shellcheck shell=bash

user_flags=()

# set_user_flags TEXT: sets `user_flags`, with the maths library last. Quotes and backslashes work as in a
# shell, but nothing is expanded, and the double quotes of -DNAME="text" stay, since they make it a string.
set_user_flags() {
	local rest="$1 " word='' quote='' symbol
	user_flags=()
	while [ -n "$rest" ]; do
		symbol=${rest:0:1} rest=${rest:1}
		if [[ -z $quote && $symbol == [[:space:]] ]]; then
			user_flags+=(${word:+"$word"})
			word=''
		elif [[ $symbol == \\ && $quote != \' ]]; then
			word=$word${rest:0:1} rest=${rest:1}
		elif [[ -z $quote && $symbol == [\"\'] ]]; then
			quote=$symbol
			word=$word$(kept_quote "$symbol" "$word")
		elif [ "$symbol" = "$quote" ]; then
			quote=''
			word=$word$(kept_quote "$symbol" "$word")
		else
			word=$word$symbol
		fi
	done
	[ -z "$quote" ] || misuse "a quote is not closed in the flags '$1'"
	user_flags+=(-lm)
}

# kept_quote QUOTE WORD_SO_FAR: prints the quote if it stays in the word.
kept_quote() {
	if [[ $1 == \" && $2 == -D*=* ]]; then
		echo "$1"
	fi
}
