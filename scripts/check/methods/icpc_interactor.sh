# The method of an ICPC package's interactor, which is its validator and gives the verdict alone.
# Takes: helper_interactor, problem_interactor.
# shellcheck shell=bash

icpc_interactor_prove() {
	prove interactor "$problem_interactor" try_talker "it must exit 43" "$@"
}

# The answer is for the interactor, and need not be anyone's output.
icpc_interactor_prepare() {
	load_answer as_sent
}

icpc_interactor_judge() {
	load_answer as_sent || return 0
	begin_helper
	with_validator_arguments start_interactor 42 "${helper_interactor[@]}"
	converse read_validator_reply "$@"
	weigh_multiplier
	read_score score.txt
	weigh_interactor_score
	if is_accepted; then
		set_verdict AC
	fi
}
