# Running a compiler on a lone copy of a source, and naming the user's file in what it says.
# Gives: source_name, as the user knows it, source_copy, compile_was_stopped, and the file $work/compiler.
# shellcheck shell=bash

source_name='' source_path='' source_copy=''
# Judges allow from 10 to 60 s.
compile_seconds=30 compile_kib=$((4 * 1024 * 1024)) compile_was_stopped=''

# copy_source FILE SUFFIX: a judge gets this one file and nothing beside it.
copy_source() {
	remove "$work/build" && mkdir "$work/build"
	source_name=${1#"$root/"} source_path=$1 source_copy=$work/build/main$2 compile_was_stopped=''
	is_readable "$1" && cat <"$1" >"$source_copy"
}

# compile COMMAND...: its messages replace those in $work/compiler.
compile() {
	compile_into "$work/compiler" "$@"
}

# The same for a second try, whose errors would only confuse.
compile_quietly() {
	compile_into "$work/second-try" "$@" && mv "$work/second-try" "$work/compiler"
}

# A source that was too much once gets no second try.
compile_into() {
	[ -z "$compile_was_stopped" ] || return
	supervise $((compile_seconds * 1000)) "$compile_kib" compiler "$@" && return
	[ $? -ne 137 ] || compile_was_stopped=yes
	return 1
}

compiler() {
	TMPDIR=$work exec "${@:2}" </dev/null >"$1" 2>&1
}

show_compiler() {
	with_source_name <"$work/compiler" | indented 30 200
}

# lacks_own_file MESSAGES: whether they say that a header or a module of the user's own was not found.
lacks_own_file() {
	local name folder=.
	! grep -Eq "file not found for module|^error: couldn't read" "$1" || return 0
	! { grep -Eq 'fatal error: .*(No such file|file not found)' "$1" && grep -q '# *include *"' "$1"; } || return 0
	# Python and Java say the same of a mistyped name, so there the file must exist.
	name=$(sed -n -e "s/.*No module named '\([^'.]*\).*/\1/p" -e 's/^ *symbol: *[a-z]* //p' "$1" | head -n 1)
	[[ $source_path != */* ]] || folder=${source_path%/*}
	[ -n "$name" ] && { [ -e "$folder/$name.py" ] || [ -e "$folder/$name.java" ] || [ -d "$folder/$name" ]; }
}

# Puts the name of the user's file in place of its copy's. Java's stack traces have no folder.
with_source_name() {
	[ -n "$source_copy" ] || { cat && return; }
	tr -d '\000' | COPY=$source_copy BARE="(${source_copy##*/}:" NAME=$source_name awk '
		function replaced(text, old, new,    at) {
			at = index(text, old)
			return at ? substr(text, 1, at - 1) new replaced(substr(text, at + length(old)), old, new) : text
		}
		{ print replaced(replaced(substr($0, 1, 2000), ENVIRON["BARE"], "(" ENVIRON["NAME"] ":"), ENVIRON["COPY"], ENVIRON["NAME"]) }'
} 2>/dev/null
