# Builds and runs a problem's helpers: its checker, interactor, verifier, explainer, generator and reference.
# Takes: found_companions, found_program, fresh_folder, language_*, problem_*, watchdog_has_killed, watchdog_kib.
# Gives: helper_*.
# shellcheck shell=bash

# The commands of the helpers that are built.
helper_checker=() helper_interactor=() helper_verifier=() helper_explainer=() helper_generator=() helper_reference=()
# The paths that four of them were last built from.
helper_checker_source='' helper_interactor_source='' helper_verifier_source='' helper_explainer_source=''
# The files that a stack trace of the other two names.
helper_generator_compiled='' helper_reference_compiled=''
# The command of the last build and the file that was compiled for it, or why there is no command.
helper_command=() helper_compiled='' helper_fault=''
# The exit status of the last helper, and whether it was stopped at one of the limits below.
helper_status=0 helper_was_stopped=''
# The folder in which the last helper ran, the file with its stderr, and one for an output that is only a reply.
helper_folder='' helper_errors='' helper_reply=''
helper_seconds=20 helper_kib=$((4 * 1024 * 1024))
# The time that a helper gets in this problem, and the time that the last one was given and the memory that it used.
helper_allowed_seconds=0 helper_given_seconds=0 helper_used_kib=0

# build_helper ROLE PATH: a helper is a source file, a bash script, an executable or a folder with scripts.
build_helper() {
	local role=$1${problem_name:+ of $problem_name} program=$work/built-$1
	helper_command=() helper_compiled=$2 helper_fault=''
	begin_compiling
	must remove "$program"
	if [ -d "$2" ] && has_scripts "$2"; then
		build_scripted_helper "$role" "$2" "$program"
	elif ! is_readable "$2"; then
		helper_fault=$(describe_unreadable_helper "$role" "$(as_typed "$2")")
	elif find_language "$2"; then
		build_helper_source "$role" "$2" "$program"
	elif [[ $2 == *.sh ]]; then
		helper_command=("$BASH" "$2")
	elif [ -x "$2" ]; then
		helper_command=("$2")
	else
		helper_fault="the $role, $(as_typed "$2"), is not executable, and is none of $language_suffixes .sh"
	fi
	[ -z "$helper_fault" ]
}

# describe_unreadable_helper ROLE PATH
describe_unreadable_helper() {
	printf %s "cannot read the $1, $2"
	if [[ $2 == *' '* && ! -e $2 ]]; then
		printf %s ": a helper is a file, and takes no arguments of its own. To add some, name a .sh file that runs it"
	fi
}

# build_scripted_helper ROLE FOLDER COPY
build_scripted_helper() {
	if build_by_scripts "$2" "$3"; then
		helper_command=("$3/run")
	else
		show_compiler "$3" "$(as_typed "$2")" >&2
		helper_fault="cannot build the $1"
	fi
}

# build_helper_source ROLE SOURCE PROGRAM
build_helper_source() {
	find_companions "$2"
	if build_in_language "$2" "$3" helper ${found_companions[@]+"${found_companions[@]}"}; then
		helper_command=("${language_command[@]}") helper_compiled=$language_compiled
	elif has_tools; then
		show_compiler "$language_compiled" "$(as_typed "$2")" >&2
		helper_fault="cannot build the $1"
	else
		helper_fault="cannot find $language_missing, for the $1"
	fi
}

require_helper() {
	build_helper "$@" || misuse "$helper_fault"
}

# require_program ROLE PATH: the same, for a helper that a package may keep in a folder.
require_program() {
	find_program "$2" || misuse "cannot tell which file in $(as_typed "$2") is the $1: name it"
	if [ -f "$found_program" ] && is_validator_path "$found_program"; then
		# Its headers and modules may use them too.
		refuse_constants "${found_program%/*}"
	else
		refuse_constants "$found_program"
	fi
	require_helper "$1" "$found_program"
}

# For the problem that was settled last.
prepare_judging_helpers() {
	helper_allowed_seconds=$((problem_checker_seconds > helper_seconds ? problem_checker_seconds : helper_seconds))
	if [[ -n $problem_checker && $problem_checker != "$helper_checker_source" ]]; then
		require_program checker "$problem_checker"
		helper_checker=("${helper_command[@]}") helper_checker_source=$problem_checker
	fi
	if [[ -n $problem_interactor && $problem_interactor != "$helper_interactor_source" ]]; then
		require_program interactor "$problem_interactor"
		helper_interactor=("${helper_command[@]}") helper_interactor_source=$problem_interactor
	fi
}

# Someone who judges C++ need not have our verifiers' Rust, so its absence is only noted.
has_verifier() {
	[ -n "$problem_verifier" ] || return
	if [ "$problem_verifier" != "$helper_verifier_source" ]; then
		if ! build_helper verifier "$problem_verifier"; then
			is_readable "$problem_verifier" || misuse "$helper_fault"
			note "fixtures are not verified: $helper_fault"
		fi
		helper_verifier=(${helper_command[@]+"${helper_command[@]}"}) helper_verifier_source=$problem_verifier
	fi
	[ ${#helper_verifier[@]} -gt 0 ]
}

# It is built at the first failure. No verdict waits for it, so its absence is only noted.
has_explainer() {
	[ -n "$problem_explainer" ] || return
	if [ "$problem_explainer" != "$helper_explainer_source" ]; then
		if ! build_helper explainer "$problem_explainer"; then
			note "failures are not explained: $helper_fault"
		fi
		helper_explainer=(${helper_command[@]+"${helper_command[@]}"}) helper_explainer_source=$problem_explainer
	fi
	[ ${#helper_explainer[@]} -gt 0 ]
}

prepare_generator() {
	require_helper generator "$problem_generator"
	helper_generator=("${helper_command[@]}") helper_generator_compiled=$helper_compiled
}

prepare_reference() {
	require_helper reference "$problem_reference"
	helper_reference=("${helper_command[@]}") helper_reference_compiled=$helper_compiled
}

# It comes before each run of a helper, and gives that an empty folder.
begin_helper() {
	clear_away "$helper_folder"
	take_fresh_folder helper
	helper_folder=$fresh_folder helper_errors=$fresh_folder.errors helper_reply=$fresh_folder.reply
	empty "$helper_errors" "$helper_reply"
}

# run_helper INPUT OUTPUT COMMAND...: returns its status.
run_helper() {
	supervise_helper "$helper_allowed_seconds" "$@"
}

# ask_helper COMMAND...: runs one that has no input, and is to reply with its exit status and a line.
ask_helper() {
	begin_helper
	run_helper /dev/null "$helper_reply" "$@"
}

# run_reference SECONDS INPUT OUTPUT: it may use the problem's files, or standard input and output.
run_reference() {
	begin_helper
	if [ -n "$problem_input_file" ]; then
		rewrite "$2" "$helper_folder/$problem_input_file" cat
	fi
	supervise_helper "$@" "${helper_reference[@]}" || return
	if [ -f "$helper_folder/$problem_output_file" ]; then
		rewrite "$helper_folder/$problem_output_file" "$3" cat
	fi
}

# supervise_helper SECONDS INPUT OUTPUT COMMAND...
supervise_helper() {
	empty "$3"
	supervise $(($1 * 1000)) "$helper_kib" become_helper_on_files "${@:2}"
	set_helper_end $? "$1" "$watchdog_has_killed" "$watchdog_kib"
	if [ -n "$helper_was_stopped" ]; then
		# A process that has left its group may go on writing to the old file.
		must rm -f "$3"
		empty "$3"
	fi
	require_room
	return "$helper_status"
}

# set_helper_end STATUS GIVEN_SECONDS WAS_KILLED [USED_KIB]: one that has just succeeded was not stopped.
set_helper_end() {
	helper_status=$1 helper_given_seconds=$2 helper_was_stopped='' helper_used_kib=${4:-0}
	if [ "$helper_status" -ne 0 ]; then
		helper_was_stopped=$3
	fi
}

# become_helper_on_files INPUT OUTPUT COMMAND...
become_helper_on_files() {
	become_helper "${@:3}" <"$1" >>"$2"
}

# Replaces the shell that calls it.
become_helper() {
	cd "$helper_folder" || exit 125
	limit_helpers
	exec "$@" 2>>"$helper_errors"
}

# For all that this shell starts from now on.
limit_helpers() {
	ulimit -c 0 -f 262144
	# A brute force may recurse deeply.
	ulimit -S -s 262144 || ulimit -S -s hard
}

# Prints how the last helper ended.
describe_helper_status() {
	if [ -z "$helper_was_stopped" ]; then
		describe_status "$helper_status"
	elif [ "$helper_used_kib" -gt "$helper_kib" ]; then
		echo "it was stopped at $((helper_kib / 1048576)) GB"
	else
		echo "it was stopped at $helper_given_seconds s"
	fi
}
