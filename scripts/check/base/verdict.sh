# Holds the one verdict that is in hand, of a build or of a case. Each step of judging reads it or replaces it.
# Gives: verdict, such as AC or WA, and verdict_reason, which may be empty.
# shellcheck shell=bash

verdict='' verdict_reason=''

# set_verdict VERDICT [REASON]
set_verdict() {
	verdict=$1 verdict_reason=${2:-}
}

# add_reason TEXT
add_reason() {
	verdict_reason=${verdict_reason:+$verdict_reason; }$1
}

is_accepted() {
	[ "$verdict" = AC ]
}
