# Runs a compiler under its limits, and names the user's file in what it says.
# Takes: problem_compile_seconds, watchdog_killed_status.
# Gives: compile_*.
# shellcheck shell=bash

# What the compiler said of the build in hand.
compile_messages=$work/compiler
# Judges allow from 10 to 60 s.
compile_seconds=30 compile_kib=$((4 * 1024 * 1024))
# The time that the build in hand gets for each try, and whether a try was stopped at a limit.
compile_given_seconds=0 compile_was_stopped=''
# With less than this free on the disk, a compile that failed is not blamed on its source.
compile_least_free_kib=$((16 * 1024))

begin_compiling() {
	compile_was_stopped='' compile_given_seconds=$compile_seconds
	allow_compiler "$problem_compile_seconds"
	empty "$compile_messages"
}

# allow_compiler SECONDS: the build in hand gets at least so long.
allow_compiler() {
	if [ "$1" -gt "$compile_given_seconds" ]; then
		compile_given_seconds=$1
	fi
}

# compile COMMAND...: its messages replace those of any earlier try.
compile() {
	compile_into "$compile_messages" 1 "$@"
}

# The same for a second try, whose errors would only confuse.
compile_quietly() {
	compile_several_quietly 1 "$@"
}

# compile_several_quietly COMPILERS COMMAND...: the command runs so many compilers, which get so many times the limits.
compile_several_quietly() {
	compile_into "$work/second-try" "$@" || return
	must mv "$work/second-try" "$compile_messages"
}

# compile_into MESSAGES COMPILERS COMMAND...: a source that has hit the limits once gets no second try.
compile_into() {
	local status
	[ -z "$compile_was_stopped" ] || return
	supervise $(($2 * compile_given_seconds * 1000)) $(($2 * compile_kib)) run_compiler "$1" "${@:3}"
	status=$?
	if [ "$status" -eq 0 ]; then
		return 0
	elif [ "$status" -eq "$watchdog_killed_status" ]; then
		compile_was_stopped=yes
	fi
	# A compiler that runs out of room deletes what it wrote, and seldom says plainly what happened.
	require_room
	has_room "$work" "$compile_least_free_kib" || lack_room
	return 1
}

# run_compiler MESSAGES COMMAND...
run_compiler() {
	exec </dev/null >"$1" 2>&1
	export TMPDIR=$work
	"${@:2}"
}

# add_compiler_message TEXT: for a reason to fail a build that the compiler has not given.
add_compiler_message() {
	printf '%s\n' "$1" >>"$compile_messages"
}

# show_compiler COMPILED_FILE NAME
show_compiler() {
	with_name "$1" "$2" <"$compile_messages" | indented 30 200
}

# with_name COMPILED_FILE NAME: puts the name of the user's file in place of that of the copy that was compiled.
# A stack trace may give it with no folder.
with_name() {
	if [ -z "$1" ]; then
		cat
		return
	fi
	tr -d '\000' | COPY=$1 BARE="(${1##*/}:" NAME=$2 awk '
		function replaced(text, old, new,    at) {
			at = index(text, old)
			return at ? substr(text, 1, at - 1) new replaced(substr(text, at + length(old)), old, new) : text
		}
		{
			line = replaced(substr($0, 1, 2000), ENVIRON["BARE"], "(" ENVIRON["NAME"] ":")
			print replaced(line, ENVIRON["COPY"], ENVIRON["NAME"])
		}'
} 2>/dev/null
