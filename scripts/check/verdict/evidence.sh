# Notes how far the case in hand has got, so that a hint or a report need not ask how it was judged.
# Takes: verdict.
# Gives: evidence_*.
# shellcheck shell=bash

# Whether its files were loaded, whether the program ran, and whether it talked to an interactor.
evidence_is_loaded='' evidence_has_run='' evidence_is_conversation=''
# Whether it was stopped while it and the interactor waited for each other.
evidence_is_deadlock=''
# The file that the verdict is about: the program's output or an interactor's result. It is empty if none was judged.
evidence_output=''
# The last output as it was compared, and what shows best why it is wrong: its `difference` from the answer, the
# verdict's `reason` alone, or the `whole` output where other answers may be right too.
evidence_compared='' evidence_view=''

forget_evidence() {
	evidence_is_loaded='' evidence_has_run='' evidence_is_conversation='' evidence_is_deadlock='' evidence_output=''
}

mark_as_loaded() {
	evidence_is_loaded=yes
}

mark_as_run() {
	evidence_has_run=yes
}

mark_as_conversation() {
	evidence_has_run=yes evidence_is_conversation=yes
}

mark_as_deadlock() {
	evidence_is_deadlock=yes
}

# mark_as_judged OUTPUT_FILE
mark_as_judged() {
	evidence_output=$1
}

# mark_as_compared FILE VIEW
mark_as_compared() {
	evidence_compared=$1 evidence_view=$2
}

# Whether an output was judged, and found wrong.
has_wrong_output() {
	[[ $verdict == WA && -n $evidence_output ]]
}

# Whether the program ran on an input that has no answer to compare with.
is_lone_input() {
	[[ $verdict == BAD && -n $evidence_has_run && -z $evidence_output && -z $evidence_is_conversation ]]
}
