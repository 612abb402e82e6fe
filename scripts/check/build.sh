# From a submission or an attempt to the command that is judged.
# Takes: option_*, EMULATOR.
# Gives: build_command, build_kind and build_caveat, or else build_verdict and build_detail.
# shellcheck shell=bash

build_command=() build_kind='' build_caveat='' build_verdict='' build_detail=''
# Whether the compiler has something to say.
build_has_messages=''

# select_problem NAME: with no name, a folder of tests, which has only the defaults and the options.
select_problem() {
	if [ -n "$1" ]; then
		load_problem "$1"
	else
		default_problem ''
		problem_edition=2018 problem_source_bytes='' problem_checker=$option_checker
		[[ $problem_checker == /* ]] || problem_checker=${problem_checker:+$PWD/$problem_checker}
	fi
	problem_tolerance=${option_tolerance:-$problem_tolerance}
	[ -z "$problem_checker" ] || [ -z "$problem_tolerance" ] || misuse "give a checker or a tolerance, not both"
	set_limits
	prepare_checker
}

# build_program ATTEMPT: for the problem that was selected. Fails if there is nothing to run.
build_program() {
	build_kind='' build_caveat='' build_verdict='' build_detail='' build_has_messages=''
	if [ -n "$option_command" ]; then
		build_command=("$BASH" -c "$1")
	else
		build_source "${1:-$problem_folder/src/main.rs}"
	fi
	[ -z "$build_verdict" ]
}

build_source() {
	local role=own size
	[ -z "$option_has_attempt" ] || role=attempt
	find_language "$1"
	language_caveat=''
	if ! has_tools; then
		build_verdict=BAD build_detail="cannot find $language_missing"
	elif ! copy_source "$1" "$language_suffix"; then
		build_verdict=CE build_detail="cannot read its ${1##*/}"
	elif size=$(size_as_sent "$source_copy") && [ "$size" -gt "${problem_source_bytes:-$size}" ]; then
		build_verdict=CE
		build_detail="${1##*/} has $size bytes, over the limit of $problem_source_bytes (a line end is sent as two)"
	elif ! "$language_function" "$source_copy" "$work/build/program" "$role"; then
		build_verdict=CE build_detail="compile error" build_has_messages=yes
		! lacks_own_file "$work/compiler" || build_detail="$build_detail; a judge takes one file, so paste the others into it"
		[ -z "$compile_was_stopped" ] || build_detail="the compiler was stopped at $compile_seconds s or $((compile_kib / 1048576)) GB"
	else
		build_command=("${language_command[@]}") build_kind=$language_kind build_caveat=$language_caveat
		[ -z "$option_verbose" ] || [ ! -s "$work/compiler" ] || build_has_messages=yes
		[ "$build_kind" != virtual ] || allow_for_overflow
		[ "$build_kind" != native ] || prepare_native
	fi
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
