# Runs a compiler on a lone copy of a source, and names the user's file in what it says.
# Gives: source_*, compile_*, and the compiler's messages in the file $work/compiler.
# shellcheck shell=bash

# The source as the user knows it, its folder, and the copy that is compiled.
source_name='' source_folder='' source_copy=''
# Judges allow from 10 to 60 s.
compile_seconds=30 compile_kib=$((4 * 1024 * 1024)) compile_was_stopped=''
# With less than this free on the disk, a compile that failed is not blamed on its source.
compile_least_free_kib=$((16 * 1024))

# copy_source FILE SUFFIX: a judge gets this one file and nothing beside it.
copy_source() {
	clear_folder "$work/build"
	source_name=${1#"$root/"} source_folder=. source_copy=$work/build/main$2 compile_was_stopped=''
	[[ $1 != */* ]] || source_folder=${1%/*}
	is_readable "$1" && rewrite "$1" "$source_copy" cat
}

# compile COMMAND...: its messages replace those in $work/compiler.
compile() {
	compile_into "$work/compiler" "$@"
}

# The same for a second try, whose errors would only confuse.
compile_quietly() {
	compile_into "$work/second-try" "$@" && must mv "$work/second-try" "$work/compiler"
}

# A source that has hit the compiler's limits once gets no second try.
compile_into() {
	[ -z "$compile_was_stopped" ] || return
	supervise $((compile_seconds * 1000)) "$compile_kib" compiler "$@" && return
	[ $? -ne 137 ] || compile_was_stopped=yes
	require_room_to_compile
	return 1
}

# A compiler that runs out of room deletes what it wrote, and seldom says plainly what happened.
require_room_to_compile() {
	require_room
	has_room "$work" "$compile_least_free_kib" || lack_room
}

compiler() {
	exec </dev/null >"$1" 2>&1
	export TMPDIR=$work
	"${@:2}"
}

show_compiler() {
	with_source_name <"$work/compiler" | indented 30 200
}

# Puts the name of the user's file in place of its copy's. A stack trace may give it with no folder.
with_source_name() {
	[ -n "$source_copy" ] || { cat && return; }
	tr -d '\000' | COPY=$source_copy BARE="(${source_copy##*/}:" NAME=$source_name awk '
		function replaced(text, old, new,    at) {
			at = index(text, old)
			return at ? substr(text, 1, at - 1) new replaced(substr(text, at + length(old)), old, new) : text
		}
		{ print replaced(replaced(substr($0, 1, 2000), ENVIRON["BARE"], "(" ENVIRON["NAME"] ":"), ENVIRON["COPY"], ENVIRON["NAME"]) }'
} 2>/dev/null
