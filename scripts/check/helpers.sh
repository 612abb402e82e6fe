# A problem's helpers: its checker, verifier, explainer and generator, and our submission as the reference.
# Takes: problem_*.
# Gives: their commands, helper_status, and the file $work/helper-errors.
# shellcheck shell=bash

helper_status=0
helper_checker=() helper_verifier=() helper_explainer=() helper_generator=() helper_submission=()
# The files that three of them were last built from.
helper_checker_source='' helper_verifier_source='' helper_explainer_source=''
helper_command=()

# build_helper ROLE FILE: sets `helper_command`, or writes why not to $work/why and fails.
# A helper is a source file, a bash script or an executable.
build_helper() {
	local role=$1${problem_name:+ of $problem_name}
	compile_was_stopped=''
	if ! is_readable "$2"; then
		echo "cannot read the $role, ${2#"$root/"}" >"$work/why"
	elif ! find_language "${2##*/}"; then
		case $2 in *.sh) helper_command=("$BASH" "$2") ;; *) helper_command=("$2") ;; esac
		return 0
	elif remove "$work/$1" && "$language_function" "$2" "$work/$1" helper; then
		helper_command=("${language_command[@]}")
		return 0
	elif has_tools; then
		show_compiler >&2
		echo "cannot build the $role" >"$work/why"
	else
		echo "cannot find $language_missing, for the $role" >"$work/why"
	fi
	return 1
}

require_helper() {
	build_helper "$@" || misuse "$(cat "$work/why")"
}

prepare_checker() {
	[ -n "$problem_checker" ] && [ "$problem_checker" != "$helper_checker_source" ] || return 0
	require_helper checker "$problem_checker"
	helper_checker=("${helper_command[@]}") helper_checker_source=$problem_checker
}

# Someone who judges C++ need not have our verifiers' Rust, so its absence is only noted.
has_verifier() {
	if [ "$problem_verifier" != "$helper_verifier_source" ]; then
		helper_verifier=() helper_verifier_source=$problem_verifier
		[ -n "$problem_verifier" ] || return
		if build_helper verifier "$problem_verifier"; then
			helper_verifier=("${helper_command[@]}")
		else
			is_readable "$problem_verifier" || misuse "$(cat "$work/why")"
			note "fixtures are not verified: $(cat "$work/why")"
		fi
	fi
	[ ${#helper_verifier[@]} -gt 0 ]
}

# It is built at the first failure. No verdict waits for it, so its absence is only noted.
has_explainer() {
	if [ "$problem_explainer" != "$helper_explainer_source" ]; then
		helper_explainer=() helper_explainer_source=$problem_explainer
		[ -n "$problem_explainer" ] || return
		if build_helper explainer "$problem_explainer"; then
			helper_explainer=("${helper_command[@]}")
		else
			note "failures are not explained: $(cat "$work/why")"
		fi
	fi
	[ ${#helper_explainer[@]} -gt 0 ]
}

prepare_generator() {
	require_helper generator "$problem_generator"
	helper_generator=("${helper_command[@]}")
	require_helper submission "$problem_folder/src/main.rs"
	helper_submission=("${helper_command[@]}")
}

# run_helper INPUT OUTPUT COMMAND...: for at most 20 s. Returns its status too.
run_helper() {
	empty "$2" "$work/helper-errors"
	supervise 20000 0 helper "$@"
	helper_status=$?
	return "$helper_status"
}

helper() {
	ulimit -c 0 -f 262144
	exec "${@:3}" <"$1" >>"$2" 2>>"$work/helper-errors"
}
