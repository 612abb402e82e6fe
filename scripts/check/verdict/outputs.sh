# Runs the program on the loaded case, for the methods that judge its output.
# Takes: build_stop_kib, build_stop_ms, case_has_answer, case_input, case_stored_answer, option_command,
#        option_has_attempt, problem_output_megabytes, run_output, text_size.
# shellcheck shell=bash

# The size at which the program's output is cut off.
outputs_cut_kib=0
# Where a right output may have more digits or spaces than the answer, or be another one altogether, it gets this room.
outputs_ample_kib=$((64 * 1024))

# judge_output COMPARE SPARE_KIB COMMAND...: if the run is sound, the function COMPARE judges its output.
judge_output() {
	set_output_cut "$2"
	run_on_case "${@:3}"
	judge_run "$outputs_cut_kib"
	if is_accepted; then
		"$1" "$run_output"
		mark_as_judged "$run_output"
	fi
}

# judge_run_alone COMMAND...: for an input that has no answer.
judge_run_alone() {
	set_output_cut 0
	run_on_case "$@"
	judge_run "$outputs_cut_kib"
}

# run_on_case COMMAND...
run_on_case() {
	local file_kib=$outputs_cut_kib
	if [ -n "$option_command" ]; then
		# A command may build its program first, and so write large files.
		file_kib=$((file_kib + 256 * 1024))
	fi
	run "$build_stop_ms" "$build_stop_kib" "$case_input" "$file_kib" "$@"
	mark_as_run
}

# set_output_cut SPARE_KIB
set_output_cut() {
	local answer_kib allowed_kib=$((${problem_output_megabytes:-0} * 1024))
	measure "$case_stored_answer"
	answer_kib=$((text_size / 1024))
	if [ -n "$problem_output_megabytes" ]; then
		outputs_cut_kib=$(((answer_kib > allowed_kib ? answer_kib : allowed_kib) + 1))
	elif [ -z "$case_has_answer" ]; then
		outputs_cut_kib=$((outputs_ample_kib + 1))
	else
		outputs_cut_kib=$((answer_kib + 1024 + $1))
		if [ -n "$option_has_attempt" ]; then
			# This is room for a space and a CR on every line.
			outputs_cut_kib=$((outputs_cut_kib + 2 * answer_kib))
		fi
	fi
}
