# Asks the problem's explainer which rule a failing answer breaks. It may also find that the case is at fault.
# Takes: case_answer, case_input, evidence_compared, evidence_output, helper_explainer, helper_status, problem_name,
#        reply_message, verdict.
# Gives: explainer_has_named_rule, for the case that was explained last.
# shellcheck shell=bash

explainer_has_named_rule=''

# explain_case briefly|thoroughly: the last step of judging a case that is to be reported.
explain_case() {
	explainer_has_named_rule=''
	find_hints "$1"
	if [[ $verdict != AC && $verdict != BAD ]] && has_explainer; then
		ask_explainer
	fi
}

ask_explainer() {
	local output=/dev/null case_is_at_fault=3
	if [ -n "$evidence_output" ]; then
		output=$evidence_compared
	fi
	load_answer clean || return 0
	ask_helper "${helper_explainer[@]}" "$case_input" "$output" "$case_answer"
	read_first_line
	if [ "$helper_status" -eq "$case_is_at_fault" ]; then
		set_verdict BAD "$reply_message"
		forget_hints
	elif [ "$helper_status" -ne 0 ]; then
		note "the explainer of $problem_name failed: $(describe_helper_status)"
	elif [[ -n $evidence_output && -n $reply_message ]]; then
		set_verdict "$verdict" "$reply_message"
		explainer_has_named_rule=yes
	fi
}
