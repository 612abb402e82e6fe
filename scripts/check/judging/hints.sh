# Looks for the cause of a failure, and words it as a hint. It prints nothing, and changes no verdict.
# Takes: build_is_native, evidence_*, option_command, option_debug, option_has_attempt, problem_*, run_*,
#        second_verdict, verdict, verdict_reason.
# Gives: hints, for the case that was explained last.
# shellcheck shell=bash

# Advice on what to try next.
hints=''
# Whether a hint has named the package's checker. It is too long to repeat on every line.
hints_have_named_checker=''
# Whether one has said that the time limit is only a default.
hints_have_named_time_limit=''

# find_hints briefly|thoroughly
find_hints() {
	forget_hints
	[ "$verdict" != AC ] || return 0
	if needs_own_checker && has_room_for_checker_hint "$1"; then
		point_to_own_checker
	fi
	[ "$verdict" != BAD ] || return 0
	if [ -z "$evidence_is_deadlock" ]; then
		point_to_time_limit
	fi
	if [ -n "$option_has_attempt" ]; then
		find_attempt_hints "$1"
	fi
}

# For the output of a reference that was just found wrong.
find_reference_hints() {
	forget_hints
	if [ -n "$problem_lacks_checker" ]; then
		point_to_own_checker
	fi
	point_to_looser_comparison
}

forget_hints() {
	hints=''
}

# add_hint TEXT: a later one comes first, so that the line can end in an option to copy.
add_hint() {
	hints=$1${hints:+; $hints}
}

# find_attempt_hints briefly|thoroughly
find_attempt_hints() {
	if [ -z "$evidence_is_conversation" ]; then
		point_to_files
		look_at_output "$1"
	fi
	if has_wrong_output; then
		point_to_looser_comparison
	fi
	if [ "$verdict" = RE ]; then
		point_to_cause_of_crash
	fi
}

# Whether the package's own checker, which was not run, might have given another verdict.
needs_own_checker() {
	if [[ -z $problem_lacks_checker || -z $evidence_is_loaded ]]; then
		return 1
	elif [ -n "$evidence_is_conversation" ]; then
		has_wrong_output
	elif [ "$verdict" = BAD ]; then
		[ -z "$evidence_has_run" ]
	else
		[ "$verdict" = WA ]
	fi
}

# has_room_for_checker_hint briefly|thoroughly
has_room_for_checker_hint() {
	[[ $1 == thoroughly || -z $hints_have_named_checker ]]
}

point_to_own_checker() {
	hints_have_named_checker=yes
	if [ -z "$problem_own_checker" ]; then
		add_hint "the package needs a checker of its own, but does not hold it"
	else
		add_hint "the package has its own checker: if you trust its code, add --checker $(describe_program "$problem_own_checker")"
	fi
}

point_to_time_limit() {
	if [[ $verdict == TLE && $problem_seconds_origin == default && -z $hints_have_named_time_limit ]]; then
		hints_have_named_time_limit=yes
		add_hint "the problem states no time limit, so $problem_seconds s is only a default: give its own with --time-limit"
	fi
}

point_to_files() {
	local output=$run_left_file file
	if [[ -s $run_output || -n $problem_output_file ]]; then
		return
	fi
	# A command runs in the user's folder, where only a new file with a telling name can be its work.
	for file in *[Oo][Uu][Tt]*; do
		if [ -n "$option_command" ] && is_new_text "$file"; then
			output=$file
		fi
	done
	if [ -n "$output" ]; then
		add_hint "it printed nothing, but wrote the file $output: try --files $(quoted "$(guess_input_file "$output"),$output")"
	fi
}

# Whether a file was written during this run, and is neither a program nor the report itself.
is_new_text() {
	[[ -f $1 && ! $1 -ot $run_start_mark && ! -x $1 && ! $1 -ef /dev/fd/1 ]]
}

# guess_input_file OUTPUT_FILE
guess_input_file() {
	case $1 in
	*out*) printf '%s\n' "${1%out*}in${1##*out}" ;;
	*.OUT) printf '%s\n' "${1%OUT}INP" ;;
	*OUT*) printf '%s\n' "${1%OUT*}IN${1##*OUT}" ;;
	*) echo INPUT_FILE ;;
	esac
}

# Whether a looser comparison might be the right one. A package may say that it is not. Our own problems' judges are
# known to be strict, and their explainers say what is wrong.
may_be_loosened() {
	[[ $evidence_view != whole && -z $problem_states_comparison && -z $problem_explainer ]] && is_text "$evidence_compared"
}

point_to_looser_comparison() {
	may_be_loosened || return 0
	if has_same_tokens any yes; then
		point_to_ignore
	elif has_near_fractions 1e-4; then
		add_hint "the numbers differ only slightly, which --tolerance 1e-4 allows, if the problem does"
	fi
}

point_to_ignore() {
	if has_same_tokens any "$problem_ignores_case"; then
		add_hint "only the spacing differs, which --ignore space${problem_ignores_case:+,case} allows"
	elif [ "$problem_spacing" = any ]; then
		add_hint "only the letter case differs, which --ignore space,case allows"
	elif has_same_tokens lines yes; then
		add_hint "only the letter case differs, which --ignore case allows"
	else
		add_hint "only the spacing and the letter case differ, which --ignore space,case allows"
	fi
}

# look_at_output briefly|thoroughly: of a program that crashed or ran out of time.
look_at_output() {
	if [[ $verdict != RE && $verdict != TLE ]]; then
		return
	fi
	if [ "$1" = thoroughly ]; then
		recover_lost_output
	fi
	if [[ ! -s $run_output || -n $run_lacks_output ]]; then
		return
	fi
	keeping_verdict compare_output "$run_output"
	if [ "$second_verdict" = AC ]; then
		add_reason "the output was already right"
	fi
}

point_to_cause_of_crash() {
	if [ -z "$build_is_native" ] && lacks_own_file "$run_errors"; then
		add_hint "a judge takes one file, so paste the others into it"
	elif [[ -n $build_is_native && $verdict_reason == signal* && -z $option_debug ]]; then
		add_hint "--debug may name the line"
	fi
}
