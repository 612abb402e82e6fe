# Takes a second look at a case that has its verdict, only to say more about it. The verdict and the figures stay.
# Takes: build_command, build_unbuffered, problem_method, run_output, run_status, verdict, verdict_reason.
# Gives: second_verdict and second_outcome, which the last look would have given.
# shellcheck shell=bash

second_verdict='' second_outcome=''

# keeping_verdict COMMAND...
keeping_verdict() {
	local first_verdict=$verdict first_reason=$verdict_reason
	"$@"
	second_verdict=$verdict second_outcome=$verdict${verdict_reason:+: $verdict_reason}
	set_verdict "$first_verdict" "$first_reason"
}

# Runs an interactive case again, and records what is said. Nothing else of the first run can be shown after that.
replay_conversation() {
	local replay=(keeping_verdict keeping_figures with_recording "${problem_method}_judge" "${build_command[@]}")
	if [ "$verdict" = TLE ]; then
		with_short_wait "${replay[@]}"
	else
		"${replay[@]}"
	fi
}

# A program that is killed loses what it had in its buffers. A second run without them shows that.
recover_lost_output() {
	if [[ ! -s $run_output && $run_status -gt 128 && ${#build_unbuffered[@]} -gt 0 ]]; then
		keeping_figures run_on_case "${build_unbuffered[@]}" "${build_command[@]}"
	fi
}
