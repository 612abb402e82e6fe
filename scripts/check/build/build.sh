# Turns our submission or an attempt into the command that is judged.
# Takes: compile_given_seconds, compile_kib, compile_messages, compile_was_stopped, language_*, limit_cpu_ms,
#        limit_kib, option_*, problem_folder, problem_source_bytes, text_size, text_words, EMULATOR.
# Gives: build_*.
# shellcheck shell=bash

# Whether there is a program to run, and whether the compiler has something to say.
build_is_ready='' build_has_messages=''
# The source as the user knows it, its folder, the copy that was compiled, and its length as a judge counts it.
build_source_name='' build_source_folder='' build_compiled='' build_source_bytes=0
# Copies of the language's variables of these names, since building a helper overwrites those.
build_language='' build_command=() build_is_native='' build_unbuffered=() build_caveat=''
# The CPU time and the memory at which the program is stopped, and whether its language adds a grace to the
# limits for that. A grace only lets a program finish its report. Its verdict still follows the limits.
build_stop_ms=0 build_stop_kib=0 build_has_grace=''

# select_problem NAME
select_problem() {
	settle_problem "$1"
	set_limits
	prepare_judging_helpers
}

# build_program ATTEMPT: for the problem that was selected. If there is nothing to run, the verdict says why.
build_program() {
	build_is_ready='' build_has_messages=''
	build_language='' build_is_native='' build_unbuffered=() build_caveat=''
	build_stop_ms=$limit_cpu_ms build_stop_kib=$limit_kib build_has_grace=''
	if [ -n "$option_command" ]; then
		build_command=("$BASH" -c "$1") build_is_ready=yes
	elif [ -n "$option_has_attempt" ]; then
		build_source "$1" attempt
	else
		build_source "$problem_folder/src/main.rs" own
	fi
}

# build_source FILE ROLE
build_source() {
	local name=${1##*/}
	find_language "$1"
	build_language=$language_name
	if ! has_tools; then
		set_verdict BAD "cannot find $language_missing"
	elif ! copy_source "$1" "$language_suffix"; then
		set_verdict CE "cannot read its $name"
	elif is_too_long "$build_compiled"; then
		set_verdict CE "$name has $build_source_bytes bytes, over the limit of $problem_source_bytes (a line end is sent as two)"
	elif ! compile_copy "$2"; then
		fail_compile
	else
		take_built_program
	fi
}

# copy_source FILE SUFFIX: a judge gets this one file and nothing beside it.
copy_source() {
	clear_folder "$work/build"
	build_source_name=${1#"$root/"} build_source_folder=$(folder_of "$1") build_compiled=$work/build/main$2
	is_readable "$1" || return
	rewrite "$1" "$build_compiled" cat
}

# A browser form sends each line end as CRLF, so each counts as two bytes.
is_too_long() {
	local lines crlf_lines
	[ -n "$problem_source_bytes" ] || return
	measure "$1"
	lines=$(wc -l <"$1") || break_off "wc failed"
	crlf_lines=$(grep -c $'\r$' <"$1")
	is_number "$crlf_lines" || break_off "grep failed"
	build_source_bytes=$((text_size + lines - crlf_lines))
	[ "$build_source_bytes" -gt "$problem_source_bytes" ]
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

fail_compile() {
	build_has_messages=yes
	if [ -n "$compile_was_stopped" ]; then
		set_verdict CE "the compiler was stopped at $compile_given_seconds s or $((compile_kib / 1048576)) GB"
	elif lacks_own_file "$compile_messages"; then
		set_verdict CE "compile error; a judge takes one file, so paste the others into it"
	else
		set_verdict CE "compile error"
	fi
}

# lacks_own_file MESSAGES: whether they say that a header or a module of the user's own was not found.
lacks_own_file() {
	is_function "lacks_file_$build_language" && "lacks_file_$build_language" "$1" "$build_source_folder"
}

take_built_program() {
	build_command=("${language_command[@]}") build_is_ready=yes
	build_unbuffered=(${language_unbuffered[@]+"${language_unbuffered[@]}"})
	build_is_native=$language_is_native build_caveat=$language_caveat
	if [ "$language_grace_ms" -gt 0 ]; then
		add_grace
	fi
	if [[ -n $option_verbose && -s $compile_messages ]]; then
		build_has_messages=yes
	fi
	if [ -n "$build_is_native" ]; then
		prepare_native
	fi
}

add_grace() {
	build_has_grace=yes
	build_stop_ms=$((limit_cpu_ms + language_grace_ms))
	if [ "$limit_kib" -gt 0 ]; then
		build_stop_kib=$((limit_kib + language_grace_kib))
	fi
}

prepare_native() {
	split_words "${EMULATOR:-}"
	if [ ${#text_words[@]} -gt 0 ]; then
		build_command=("$(from_any_folder "${text_words[0]}")" "${text_words[@]:1}" "${build_command[@]}")
	fi
	# stdbuf loads a library into the program, which neither an emulator nor a sanitizer allows.
	if [[ -n ${EMULATOR:-} || -n $option_debug ]]; then
		build_unbuffered=()
	fi
	# Virus scanners make a program's first launch slow, so that one is not judged. Many an attempt
	# spins on an empty input, so it gets little CPU time.
	run 50 "$limit_kib" /dev/null 1024 "${build_command[@]}"
}
