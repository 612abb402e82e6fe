# Turns our submission or an attempt into the command that is judged.
# Takes: compile_kib, compile_seconds, compile_was_stopped, language_*, limit_kib, option_command, option_debug,
#        option_has_attempt, option_verbose, problem_folder, problem_source_bytes, source_copy, text_size,
#        EMULATOR.
# Gives: build_*.
# shellcheck shell=bash

# If there is nothing to run, the verdict and its reason. And whether the compiler has something to say.
build_verdict='' build_detail='' build_has_messages=''
# Copies of the language's variables of these names, since building a helper overwrites those.
build_language='' build_command=() build_is_native='' build_unbuffered=() build_caveat=''
build_grace_ms=0 build_grace_kib=0

# select_problem NAME
select_problem() {
	settle_problem "$1"
	set_limits
	prepare_checker
}

# build_program ATTEMPT: for the problem that was selected. Fails if there is nothing to run.
build_program() {
	build_verdict='' build_detail='' build_has_messages=''
	build_language='' build_is_native='' build_unbuffered=() build_caveat='' build_grace_ms=0 build_grace_kib=0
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
	build_language=$language_name
	if ! has_tools; then
		build_verdict=BAD build_detail="cannot find $language_missing"
	elif ! copy_source "$1" "$language_suffix"; then
		build_verdict=CE build_detail="cannot read its ${1##*/}"
	elif is_too_long "$source_copy"; then
		build_verdict=CE
		build_detail="${1##*/} has $size bytes, over the limit of $problem_source_bytes (a line end is sent as two)"
	elif ! build_in_language "$source_copy" "$work/build/program" "$role"; then
		build_verdict=CE build_detail="compile error" build_has_messages=yes
		! lacks_own_file "$work/compiler" || build_detail="$build_detail; a judge takes one file, so paste the others into it"
		[ -z "$compile_was_stopped" ] || build_detail="the compiler was stopped at $compile_seconds s or $((compile_kib / 1048576)) GB"
	else
		build_command=("${language_command[@]}") build_is_native=$language_is_native build_caveat=$language_caveat
		build_unbuffered=(${language_unbuffered[@]+"${language_unbuffered[@]}"})
		build_grace_ms=$language_grace_ms build_grace_kib=$language_grace_kib
		[ -z "$option_verbose" ] || [ ! -s "$work/compiler" ] || build_has_messages=yes
		[ -z "$build_is_native" ] || prepare_native
	fi
}

# Sets its caller's `size`. A browser form sends each line end as CRLF, so each counts as two bytes.
is_too_long() {
	local lines crlf_lines
	[ -n "$problem_source_bytes" ] || return
	measure "$1"
	lines=$(wc -l <"$1") || break_off "wc failed"
	crlf_lines=$(grep -c $'\r$' <"$1")
	is_number "$crlf_lines" || break_off "grep failed"
	size=$((text_size + lines - crlf_lines))
	[ "$size" -gt "$problem_source_bytes" ]
}

# lacks_own_file MESSAGES: whether they say that a header or a module of the user's own was not found.
lacks_own_file() {
	declare -F "lacks_file_$build_language" >/dev/null && "lacks_file_$build_language" "$1"
}

prepare_native() {
	local words=()
	split_words "${EMULATOR:-}"
	if [ ${#words[@]} -gt 0 ]; then
		case ${words[0]} in /*) ;; */*) words[0]=$PWD/${words[0]} ;; esac
		build_command=("${words[@]}" "${build_command[@]}")
	fi
	# stdbuf loads a library into the program, which neither an emulator nor a sanitizer allows.
	[ -z "${EMULATOR:-}$option_debug" ] || build_unbuffered=()
	# Virus scanners make a program's first launch slow, so that one is not judged. Many an attempt
	# spins on an empty input, so it gets little CPU time.
	run 50 "$limit_kib" /dev/null 1024 "${build_command[@]}"
}
