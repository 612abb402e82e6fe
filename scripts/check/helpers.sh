# Builds and runs a problem's helpers: its checker, verifier, explainer, generator and reference.
# Takes: compile_was_stopped, language_command, language_missing, language_suffixes, problem_*,
#        watchdog_has_killed, watchdog_kib.
# Gives: helper_*, and the last helper's stderr in the file $work/helper-errors.
# shellcheck shell=bash

helper_checker=() helper_verifier=() helper_explainer=() helper_generator=() helper_reference=()
# The files that three of them were last built from.
helper_checker_source='' helper_verifier_source='' helper_explainer_source=''
# The command of the last build, or why there is none.
helper_command=() helper_fault=''
# The exit status of the last helper, and whether it was stopped at one of the limits below.
helper_status=0 helper_was_stopped=''
helper_seconds=20 helper_kib=$((4 * 1024 * 1024))

# build_helper ROLE FILE: a helper is a source file, a bash script or an executable.
build_helper() {
	local role=$1${problem_name:+ of $problem_name}
	compile_was_stopped=''
	if ! is_readable "$2"; then
		helper_fault="cannot read the $role, $(as_typed "$2")"
	elif ! find_language "${2##*/}"; then
		case $2 in *.sh) helper_command=("$BASH" "$2") ;; *) helper_command=("$2") ;; esac
		[[ $2 == *.sh || -x $2 ]] && return
		helper_fault="the $role, $(as_typed "$2"), is not executable, and is none of $language_suffixes .sh"
	elif must remove "$work/$1" && build_in_language "$2" "$work/$1" helper; then
		helper_command=("${language_command[@]}")
		return 0
	elif has_tools; then
		show_compiler >&2
		helper_fault="cannot build the $role"
	else
		helper_fault="cannot find $language_missing, for the $role"
	fi
	return 1
}

require_helper() {
	build_helper "$@" || misuse "$helper_fault"
}

prepare_checker() {
	local program
	[ -n "$problem_checker" ] && [ "$problem_checker" != "$helper_checker_source" ] || return 0
	find_program "$problem_checker" || misuse "cannot tell which file in $(as_typed "$problem_checker") is the checker: name it"
	require_helper checker "$program"
	helper_checker=("${helper_command[@]}") helper_checker_source=$problem_checker
}

# find_program PATH: sets its caller's `program`. A package keeps its validator in a folder, as the only
# source there, or with a file that says where to start.
find_program() {
	local file sources=()
	program=$1
	[ -d "$1" ] || return 0
	for file in "$1"/* "$1"/*/*; do
		[ ! -f "$file" ] || ! find_language "$file" || sources+=("$file")
	done
	[ ${#sources[@]} -ne 1 ] || { program=${sources[0]} && return; }
	for file in "$1"/{,*/}{__main__.py,run}; do
		[ ! -f "$file" ] || { program=$file && return; }
	done
	return 1
}

# Someone who judges C++ need not have our verifiers' Rust, so its absence is only noted.
has_verifier() {
	if [ "$problem_verifier" != "$helper_verifier_source" ]; then
		helper_verifier=() helper_verifier_source=$problem_verifier
		[ -n "$problem_verifier" ] || return
		if build_helper verifier "$problem_verifier"; then
			helper_verifier=("${helper_command[@]}")
		else
			is_readable "$problem_verifier" || misuse "$helper_fault"
			note "fixtures are not verified: $helper_fault"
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
			note "failures are not explained: $helper_fault"
		fi
	fi
	[ ${#helper_explainer[@]} -gt 0 ]
}

prepare_generator_and_reference() {
	require_helper generator "$problem_generator"
	helper_generator=("${helper_command[@]}")
	require_helper reference "$problem_reference"
	helper_reference=("${helper_command[@]}")
}

# run_helper INPUT OUTPUT COMMAND...: runs it in an empty folder, $work/helper, and returns its status.
run_helper() {
	clear_folder "$work/helper"
	supervise_helper "$helper_seconds" "$@"
}

# run_reference SECONDS INPUT OUTPUT: it may use the problem's files, or standard input and output.
run_reference() {
	clear_folder "$work/helper"
	[ -z "$problem_input_file" ] || rewrite "$2" "$work/helper/$problem_input_file" cat
	supervise_helper "$@" "${helper_reference[@]}" || return
	[ ! -f "$work/helper/$problem_output_file" ] || rewrite "$work/helper/$problem_output_file" "$3" cat
}

# supervise_helper SECONDS INPUT OUTPUT COMMAND...
supervise_helper() {
	empty "$3" "$work/helper-errors"
	supervise $(($1 * 1000)) "$helper_kib" helper "${@:2}"
	helper_status=$? helper_was_stopped=''
	[ "$helper_status" -eq 0 ] || helper_was_stopped=$watchdog_has_killed
	require_room
	return "$helper_status"
}

helper() {
	cd "$work/helper" || exit 125
	ulimit -c 0 -f 262144
	# A brute force may recurse deeply.
	ulimit -S -s 262144 || ulimit -S -s hard
	exec "${@:3}" <"$1" >>"$2" 2>>"$work/helper-errors"
}

# Prints how the last helper ended.
describe_helper_status() {
	if [ -z "$helper_was_stopped" ]; then
		describe_status "$helper_status"
	elif [ "$watchdog_kib" -gt "$helper_kib" ]; then
		echo "it was stopped at $((helper_kib / 1048576)) GB"
	else
		echo "it was stopped at $helper_seconds s"
	fi
}
