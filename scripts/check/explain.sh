# Looks for the cause of a failure, and adds it to the case's detail and hint. It prints nothing.
# Takes: build_is_native, build_unbuffered, case_*, compare_actual, compare_verdict, helper_explainer,
#        helper_status, loaded_expected, loaded_input, option_command, option_debug, option_has_attempt, problem_*,
#        program_path, ruling_message, run_*.
# shellcheck shell=bash

# Whether a hint has named the package's checker. It is too long to repeat on every line.
explain_has_named_checker=''
# Whether one has said that the time limit is only a default.
explain_has_named_time_limit=''

# explain_case [THOROUGHLY]: the problem's explainer may also find that the case is at fault.
explain_case() {
	[ "$case_verdict" != AC ] || return 0
	[[ -z $case_is_loaded || -z ${1:-} && -n $explain_has_named_checker ]] || point_to_own_checker
	[ "$case_verdict" != BAD ] || return 0
	point_to_time_limit
	if [ -n "$option_has_attempt" ]; then
		point_to_files
		[ "$case_verdict$case_was_compared" != WAyes ] || point_to_ignore
		[[ $case_verdict != RE && $case_verdict != TLE ]] || explain_run "${1:-}"
	fi
	has_explainer || return 0
	if [ -n "$case_was_compared" ]; then
		ask "${helper_explainer[@]}" "$loaded_input" "$compare_actual" "$loaded_expected"
	else
		ask "${helper_explainer[@]}" "$loaded_input" /dev/null "$loaded_expected"
	fi
	read_first_line
	if [ "$helper_status" -eq 3 ]; then
		case_verdict=BAD case_detail=$ruling_message case_hint=''
	elif [ "$helper_status" -ne 0 ]; then
		note "the explainer of $problem_name failed: $(describe_helper_status)"
	elif [ -n "$case_was_compared" ] && [ -n "$ruling_message" ]; then
		case_detail=$ruling_message case_is_explained=yes
	fi
}

# add_hint TEXT: a later one comes first, so that the line can end in an option to copy.
add_hint() {
	case_hint=$1${case_hint:+; $case_hint}
}

point_to_own_checker() {
	[[ -n $problem_lacks_checker && ($case_verdict == WA || $case_verdict == BAD && -z $case_has_run) ]] || return 0
	explain_has_named_checker=yes
	if [ -z "$problem_own_checker" ]; then
		add_hint "the package needs a checker of its own, but does not hold it"
	else
		find_program "$problem_own_checker"
		add_hint "the package has its own checker: if you trust its code, add --checker $(quoted "$(as_typed "$program_path")")"
	fi
}

point_to_time_limit() {
	if [[ $case_verdict == TLE && $problem_seconds_origin == default && -z $explain_has_named_time_limit ]]; then
		explain_has_named_time_limit=yes
		add_hint "the problem states no time limit, so $problem_seconds s is only a default: give its own with --time-limit"
	fi
}

# The input file's name can only be guessed, from that of the output file.
point_to_files() {
	local input=INPUT_FILE output=$run_left_file file
	[ ! -s "$work/actual" ] && [ -z "$problem_output_file" ] || return 0
	# A command runs in the user's folder, where only a new file with a telling name can be its work.
	for file in *[Oo][Uu][Tt]*; do
		[[ -z $option_command || $file -ot $work/started || ! -f $file || -x $file || $file -ef /dev/fd/1 ]] || output=$file
	done
	case $output in
	'') return ;;
	*out*) input=${output%out*}in${output##*out} ;;
	*.OUT) input=${output%OUT}INP ;;
	*OUT*) input=${output%OUT*}IN${output##*OUT} ;;
	esac
	add_hint "it printed nothing, but wrote the file $output: try --files $(quoted "$input,$output")"
}

# Our own problems' judges are known to be strict, and their explainers say what is wrong.
point_to_ignore() {
	[ -z "$problem_checker$problem_explainer" ] && is_text "$compare_actual" && has_same_tokens any yes || return 0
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

# explain_run THOROUGHLY
explain_run() {
	[ -z "$1" ] || [ -s "$work/actual" ] || [ "$run_status" -le 128 ] || recover_output
	if [ -s "$work/actual" ] && [ -z "$run_lacks_output" ] && compare_output && [ "$compare_verdict" = AC ]; then
		case_detail="$case_detail; the output was already right"
	fi
	[ "$case_verdict" = RE ] || return 0
	if [ -z "$build_is_native" ]; then
		! lacks_own_file "$work/errors" || add_hint "a judge takes one file, so paste the others into it"
	elif [[ $case_detail == signal* && -z $option_debug ]]; then
		add_hint "--debug may name the line"
	fi
}

# A program that is killed loses what it had in its buffers. So it runs once more without them, only
# to see that. These locals keep the figures of the run that was judged.
recover_output() {
	local run_status run_cpu_ms run_wall_ms run_kib run_slept_until_ms
	[ ${#build_unbuffered[@]} -gt 0 ] || return 0
	must mv "$work/errors" "$work/first-errors"
	run_case "${build_unbuffered[@]}"
	must mv "$work/first-errors" "$work/errors"
}
