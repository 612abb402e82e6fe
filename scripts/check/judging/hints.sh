# Looks for the cause of a failure, and adds it to the case's detail or to a hint. It prints nothing.
# Takes: build_is_native, build_unbuffered, case_*, compare_actual, compare_verdict, helper_explainer, helper_status,
#        loaded_expected, loaded_input, option_command, option_debug, option_has_attempt, problem_*, ruling_message,
#        run_*.
# Gives: explain_hint and explain_has_named_rule, for the case that was explained last.
# shellcheck shell=bash

# Advice on what to try next, and whether the problem's explainer has named the rule that the answer breaks.
explain_hint='' explain_has_named_rule=''
# Whether a hint has named the package's checker. It is too long to repeat on every line.
explain_has_named_checker=''
# Whether one has said that the time limit is only a default.
explain_has_named_time_limit=''

# explain_case briefly|thoroughly: the problem's explainer may also find that the case is at fault.
explain_case() {
	forget_explanation
	[ "$case_verdict" != AC ] || return 0
	if needs_own_checker && has_room_for_checker_hint "$1"; then
		point_to_own_checker
	fi
	[ "$case_verdict" != BAD ] || return 0
	point_to_time_limit
	if [ -n "$option_has_attempt" ]; then
		explain_attempt "$1"
	fi
	if has_explainer; then
		ask_explainer
	fi
}

# For the output of a reference that was just found wrong.
explain_reference() {
	forget_explanation
	if [ -n "$problem_lacks_checker" ]; then
		point_to_own_checker
	fi
	point_to_looser_comparison
}

forget_explanation() {
	explain_hint='' explain_has_named_rule=''
}

# add_hint TEXT: a later one comes first, so that the line can end in an option to copy.
add_hint() {
	explain_hint=$1${explain_hint:+; $explain_hint}
}

# explain_attempt briefly|thoroughly
explain_attempt() {
	if ! is_interactive; then
		point_to_files
		look_at_output "$1"
	fi
	if has_wrong_output; then
		point_to_looser_comparison
	fi
	if [ "$case_verdict" = RE ]; then
		explain_crash
	fi
}

ask_explainer() {
	local output=/dev/null case_is_at_fault=3
	if [ -n "$case_was_compared" ]; then
		output=$compare_actual
	fi
	ask "${helper_explainer[@]}" "$loaded_input" "$output" "$loaded_expected"
	read_first_line
	if [ "$helper_status" -eq "$case_is_at_fault" ]; then
		set_verdict BAD "$ruling_message"
		forget_explanation
	elif [ "$helper_status" -ne 0 ]; then
		note "the explainer of $problem_name failed: $(describe_helper_status)"
	elif [[ -n $case_was_compared && -n $ruling_message ]]; then
		set_verdict "$case_verdict" "$ruling_message"
		explain_has_named_rule=yes
	fi
}

# Whether the package's own checker, which was not run, might have given another verdict.
needs_own_checker() {
	if [[ -z $problem_lacks_checker || -z $case_is_loaded ]]; then
		return 1
	elif is_interactive; then
		has_wrong_output
	elif [ "$case_verdict" = BAD ]; then
		[ -z "$case_has_run" ]
	else
		[ "$case_verdict" = WA ]
	fi
}

# has_room_for_checker_hint briefly|thoroughly
has_room_for_checker_hint() {
	[[ $1 == thoroughly || -z $explain_has_named_checker ]]
}

point_to_own_checker() {
	explain_has_named_checker=yes
	if [ -z "$problem_own_checker" ]; then
		add_hint "the package needs a checker of its own, but does not hold it"
	else
		add_hint "the package has its own checker: if you trust its code, add --checker $(describe_program "$problem_own_checker")"
	fi
}

point_to_time_limit() {
	if [[ $case_verdict == TLE && $problem_seconds_origin == default && -z $explain_has_named_time_limit ]]; then
		explain_has_named_time_limit=yes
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

# Whether an option could loosen the comparison. Our own problems' judges are known to be strict, and their
# explainers say what is wrong.
may_be_loosened() {
	[[ -z $problem_checker && -z $problem_explainer ]] && is_text "$compare_actual"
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
	if [[ $case_verdict != RE && $case_verdict != TLE ]]; then
		return
	fi
	if [ "$1" = thoroughly ] && may_have_lost_output; then
		keeping_figures run_unbuffered
	fi
	if [[ ! -s $run_output || -n $run_lacks_output ]]; then
		return
	fi
	compare_output
	if [ "$compare_verdict" = AC ]; then
		add_detail "the output was already right"
	fi
}

# A program that is killed loses what it had in its buffers. A second run without them shows that.
may_have_lost_output() {
	[[ ! -s $run_output && $run_status -gt 128 && ${#build_unbuffered[@]} -gt 0 ]]
}

run_unbuffered() {
	run_case "${build_unbuffered[@]}"
}

explain_crash() {
	if [ -z "$build_is_native" ] && lacks_own_file "$run_errors"; then
		add_hint "a judge takes one file, so paste the others into it"
	elif [[ -n $build_is_native && $case_detail == signal* && -z $option_debug ]]; then
		add_hint "--debug may name the line"
	fi
}
