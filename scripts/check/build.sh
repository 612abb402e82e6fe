# From a submission or an attempt to the command that is judged.
# Takes: problem_*, option_command, EMULATOR.
# Gives: build_command.
# shellcheck shell=bash
# shellcheck source=attempts.sh
. "${BASH_SOURCE[0]%/*}/attempts.sh" || return

build_command=()
# The problem and the attempt that were prepared last, and whether that worked.
build_subject='' build_is_ready=''

# prepare_program PROBLEM ATTEMPT: makes them ready to judge, or reports why not and fails.
prepare_program() {
	if [ "$1/$2" != "$build_subject" ]; then
		build_subject=$1/$2 build_is_ready=''
		load_problem "$1"
		set_limits
		prepare_checker
		if [ -n "$option_command" ]; then
			build_command=("$BASH" -c "$2") build_is_ready=yes
		else
			build_source "${2:-$problem_folder/src/main.rs}" && build_is_ready=yes
		fi
	fi
	[ -n "$build_is_ready" ]
}

build_source() {
	local role=own size
	[ -z "$option_has_attempt" ] || role=attempt
	find_language "$1"
	if ! has_tool; then
		reject_program BAD "cannot find the compiler '$language_tool'"
	elif ! copy_source "$1"; then
		reject_program CE "cannot read its ${1##*/}"
	elif size=$(size_as_sent "$source_copy") && [ "$size" -gt "$problem_source_bytes" ]; then
		reject_program CE "${1##*/} has $size bytes, over the limit of $problem_source_bytes (a line end is sent as two)"
	elif ! "$language_function" "$source_copy" "$work/build/program" "$role"; then
		reject_program CE "compile error"
		show_compiler
	else
		[ -z "$option_verbose" ] || [ ! -s "$work/compiler" ] || { say "compiler warnings:" && show_compiler; }
		build_command=("${language_command[@]}")
		[ "$language_kind" != heap ] || allow_for_runtime
		[ "$language_kind" != native ] || prepare_native
		return 0
	fi
	return 1
}

# reject_program VERDICT WHY
reject_program() {
	add_to_row "$1" '' 0
	report "$1" "$problem_name" "$2"
}

prepare_native() {
	local emulator=()
	read -r -d '' -a emulator <<<"${EMULATOR:-}"
	if [ ${#emulator[@]} -gt 0 ]; then
		case ${emulator[0]} in /*) ;; */*) emulator[0]=$PWD/${emulator[0]} ;; esac
		build_command=("${emulator[@]}" "${build_command[@]}")
	fi
	# Virus scanners make a program's first launch slow, so that one is not judged. Many an attempt
	# spins on an empty input, so it gets little CPU time.
	run 50 /dev/null 1024 "${build_command[@]}"
}

# A browser form sends each line end as CRLF.
size_as_sent() {
	echo $(($(wc -c <"$1") + $(wc -l <"$1") - $(grep -c $'\r$' <"$1")))
}
