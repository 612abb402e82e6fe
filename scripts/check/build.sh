# Turns our submission or an attempt into the command that is judged.
# Takes: compile_given_seconds, compile_kib, compile_was_stopped, language_*, limit_kib, option_*, problem_folder,
#        problem_source_bytes, text_size, text_words, EMULATOR.
# Gives: build_*.
# shellcheck shell=bash

# If there is nothing to run, the verdict and its reason. And whether the compiler has something to say.
build_verdict='' build_detail='' build_has_messages=''
# Copies of the language's variables of these names, since building a helper overwrites those.
build_language='' build_command=() build_is_native='' build_unbuffered=() build_caveat=''
build_grace_ms=0 build_grace_kib=0
# The source as the user knows it, its folder, and the copy that was compiled.
build_source_name='' build_source_folder='' build_compiled=''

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
	elif is_too_long "$build_compiled"; then
		build_verdict=CE
		build_detail="${1##*/} has $size bytes, over the limit of $problem_source_bytes (a line end is sent as two)"
	elif ! compile_copy "$role"; then
		build_verdict=CE build_detail="compile error" build_has_messages=yes
		! lacks_own_file "$work/compiler" || build_detail="$build_detail; a judge takes one file, so paste the others into it"
		[ -z "$compile_was_stopped" ] || build_detail="the compiler was stopped at $compile_given_seconds s or $((compile_kib / 1048576)) GB"
	else
		build_command=("${language_command[@]}") build_is_native=$language_is_native build_caveat=$language_caveat
		build_unbuffered=(${language_unbuffered[@]+"${language_unbuffered[@]}"})
		build_grace_ms=$language_grace_ms build_grace_kib=$language_grace_kib
		[ -z "$option_verbose" ] || [ ! -s "$work/compiler" ] || build_has_messages=yes
		[ -z "$build_is_native" ] || prepare_native
	fi
}

# copy_source FILE SUFFIX: a judge gets this one file and nothing beside it.
copy_source() {
	clear_folder "$work/build"
	build_source_name=${1#"$root/"} build_source_folder=. build_compiled=$work/build/main$2
	if [[ $1 == */* ]]; then
		build_source_folder=${1%/*}
	fi
	is_readable "$1" || return
	rewrite "$1" "$build_compiled" cat
}

# compile_copy ROLE
compile_copy() {
	local status
	begin_compiling
	build_in_language "$build_compiled" "$work/build/program" "$1"
	status=$?
	build_compiled=$language_compiled
	return "$status"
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
	declare -F "lacks_file_$build_language" >/dev/null && "lacks_file_$build_language" "$1" "$build_source_folder"
}

prepare_native() {
	local words=()
	split_words "${EMULATOR:-}"
	words=(${text_words[@]+"${text_words[@]}"})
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
