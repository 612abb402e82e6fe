# Whether an output is right, and if not, why. The usual case, a clean file, starts no process.
# Takes: problem_checker, problem_tolerance, option_has_attempt, and $work/actual.
# Gives: compare_input, compare_expected and compare_actual, the files as they are compared,
#        compare_expected_bytes, and compare_why.
# shellcheck shell=bash

compare_input='' compare_expected='' compare_actual='' compare_why='' compare_expected_bytes=0

# Sets `compare_input` to the file as a judge would send it.
load_input() {
	compare_input=$1
	if read_text "$1"; then
		case $text_bytes in "$text_mark"* | *$'\r'* | *$'\032') ;; *) return 0 ;; esac
	fi
	is_text "$1" && compare_input=$work/input && as_unix_text <"$1" >"$compare_input"
}

# Sets `compare_expected` to the file as if it had been saved clean.
load_expected() {
	compare_expected=$1
	if read_text "$1"; then
		compare_expected_bytes=${#text_bytes}
		case $text_bytes in "$text_mark"* | *$'\r'* | *[$' \t']$'\n'* | *$'\n\n' | $'\n' | *[!$'\n']) ;; *) return 0 ;; esac
	fi
	is_text "$1" || return
	compare_expected=$work/expected
	as_clean_answer <"$1" >"$compare_expected"
	compare_expected_bytes=$(($(wc -c <"$compare_expected")))
}

# ask COMMAND...: runs a helper, and takes its first line.
ask() {
	run_helper /dev/null "$work/why" "$@"
	compare_why=''
	read -r compare_why <"$work/why" || [ -n "$compare_why" ] || read -r compare_why <"$work/helper-errors"
	compare_why=${compare_why:0:300}
}

# ask_checker FILE: returns 0 for right, 1 for wrong, and 2 if the checker broke.
ask_checker() {
	ask_for_ruling "${helper_checker[@]}" "$compare_input" "$1" "$compare_expected"
}

# ask_for_ruling COMMAND...: the same, of any helper.
ask_for_ruling() {
	ask "$@"
	case $helper_status in
	0) return 0 ;;
	# Python and Java exit 1 when they crash. testlib exits 2 for a presentation error.
	1 | 2)
		[ -s "$work/helper-errors" ] || return 1
		find_crash
		return
		;;
	42 | 43) compare_why="exit status $helper_status is Kattis's convention: here 0 is right, and 1 is wrong" ;;
	*) compare_why=${compare_why:-$(describe_status "$helper_status")} ;;
	esac
	return 2
}

# Returns 2 if the checker's stderr shows a crash, and otherwise 1.
find_crash() {
	local crash
	crash=$(awk '
		/^Exception in thread / { print; exit }
		/^Traceback \(most recent call last\)/ { in_traceback = 1; next }
		in_traceback && /^[^ ]/ { print; exit }' "$work/helper-errors")
	[ -n "$crash" ] || return 1
	compare_why=${crash:0:300}
	return 2
}

# For the output of a run that ended well. Returns as `ask_checker` does.
compare_output() {
	compare_actual=$work/actual compare_why=''
	is_same "$compare_actual" "$compare_expected" && return
	is_text "$compare_actual" || { compare_why="the output has a NUL byte" && return 1; }
	if [ -n "$option_has_attempt" ]; then
		trimmed <"$compare_actual" >"$work/trimmed"
		compare_actual=$work/trimmed
		is_same "$compare_actual" "$compare_expected" && return
	fi
	if [ -n "$problem_checker" ]; then
		ask_checker "$compare_actual"
	elif [ -n "$problem_tolerance" ]; then
		compare_why=$(compare_tokens) || return 2
		[ -z "$compare_why" ]
	else
		return 1
	fi
}

# Prints what is wrong with the first token that is neither the expected one nor a number near it.
compare_tokens() {
	EXPECTED=$compare_expected ACTUAL=$compare_actual awk -v tolerance="$problem_tolerance" '
		function next_wanted(    text) {
			while (wanted_at == wanted_count) {
				if ((getline text <ENVIRON["EXPECTED"]) <= 0) return ""
				wanted_count = split(text, wanted_tokens); wanted_at = 0; wanted_line++
			}
			return wanted_tokens[++wanted_at] ""
		}
		function size(number) { return number < 0 ? -number : number }
		function is_number(token) {
			return token ~ /^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$/ && size(token + 0) < 1e308
		}
		function is_near(token, wanted,    scale) {
			scale = size(wanted + 0) > 1 ? size(wanted + 0) : 1
			# Decimals are not exact in binary, so one at the very edge gets a little room.
			return is_number(token) && is_number(wanted) && size(token - wanted) <= tolerance * scale * 1.000001
		}
		function named(token) { return token == "" ? "nothing" : "\047" substr(token, 1, 60) "\047" }
		function reject(line, wanted, token) {
			print "line " line ": expected " named(wanted) ", found " named(token)
			exit
		}
		BEGIN {
			wanted_at = wanted_count = 0
			while ((getline text <ENVIRON["ACTUAL"]) > 0) {
				line++
				count = split(text, tokens)
				for (at = 1; at <= count; at++) {
					wanted = next_wanted()
					if (tokens[at] "" != wanted && !is_near(tokens[at], wanted)) reject(line, wanted, tokens[at] "")
				}
			}
			wanted = next_wanted()
			if (wanted != "") reject(wanted_line, wanted, "")
		}'
}
