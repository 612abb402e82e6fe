# Keeps a precompiled bits/stdc++.h for g++, because reading that header is most of an attempt's compile.
#
# An entry of the cache holds bits/stdc++.h.gch, which g++ loads in place of the header. If a macro above
# the include would change the header, g++ passes the entry over by itself.
# Takes: cache_folder, cache_key, compile_kib, compile_seconds.
# Gives: precompiled_folder, the entry to put on the include path, which is empty if there is none.
# shellcheck shell=bash

precompiled_folder=''
# A header is made only if the disk has this much free.
precompiled_least_free_kib=$((512 * 1024))

# can_use_precompiled SOURCE COMPILER
can_use_precompiled() {
	includes_all_headers "$1" && [[ $("$2" --version 2>&1) == *'Free Software Foundation'* ]]
}

# find_precompiled WHY COMPILER FLAG...: the first argument ends the note that is printed if the header has to be made.
find_precompiled() {
	local entry
	precompiled_folder=''
	find_key describe_precompiled "${@:2}" || return 0
	entry=$cache_folder/$cache_key
	if [ ! -e "$entry/bits" ]; then
		precompile "$entry" "$@"
	fi
	# Only an entry of the user's own is trusted.
	if [ -O "$entry/bits" ]; then
		mark_as_used "$entry"
		precompiled_folder=$entry
	fi
}

# with_precompiled ENTRY MESSAGES COMMAND...: runs a compiler with that entry, unless it is empty.
with_precompiled() {
	if [ -z "$1" ]; then
		"${@:3}" >"$2" 2>&1
		return
	elif "${@:3}" -isystem "$1" >"$2" 2>&1; then
		return 0
	fi
	# Such an error may come from a damaged entry, which must not cost the attempt its verdict.
	grep -Eq 'fatal error|internal compiler error' "$2" || return
	"${@:3}" >"$2" 2>&1 || return
	remove "$1"
	return 0
}

# describe_precompiled COMPILER FLAG...
describe_precompiled() {
	describe_c_build "$@" -x c++ "$parts/build/languages/precompiled.h"
}

# g++ uses a precompiled header only if no pragma or other include comes first, so such a source needs none.
includes_all_headers() {
	awk '
		/^[ \t]*\/\// { next }
		/[Pp]ragma/ { exit }
		/#[ \t]*include/ { is_first = /bits\/stdc\+\+\.h/; exit }
		END { exit !is_first }' <"$1"
}

# precompile ENTRY WHY COMPILER FLAG...
precompile() {
	local draft=$1.$$
	mkdir -p "$cache_folder" 2>/dev/null || return
	# Without room for the header, every run would spend many seconds on it in vain.
	has_room "$cache_folder" "$precompiled_least_free_kib" || return
	mkdir -p "$draft/bits" 2>/dev/null || return
	note "precompiling bits/stdc++.h into $cache_folder, $2"
	if fill_draft "$draft/bits" "${@:3}"; then
		# If another run has been quicker, the rename fails and its entry stays.
		mkdir -p "$1" && mv "$draft/bits" "$1"
	fi 2>/dev/null
	remove "$draft"
	trim_cache
}

# fill_draft FOLDER COMPILER FLAG...
fill_draft() {
	local folder=$1
	shift
	supervise $((compile_seconds * 1000)) "$compile_kib" run_compiler /dev/null \
		"$@" -c -x c++-header "$parts/build/languages/precompiled.h" -o "$folder/stdc++.h.gch" || return
	# The header beside the precompiled one serves a second include, and any source that cannot use that.
	echo '#include_next <bits/stdc++.h>' >"$folder/stdc++.h" || return
	is_still_current describe_precompiled "$@"
}

# describe_c_build COMPILER ARGUMENT...: prints all that affects a build of C or C++.
describe_c_build() {
	local files=() word
	"$@" -M -MT files -MF "$work/c-depends" >/dev/null || return
	"$1" --version || return
	# shellcheck disable=SC2162 # The list has a backslash before a space in a name, and before a line end.
	read -a files <"$work/c-depends"
	# An argument may be a library or a source of its own.
	for word; do
		if [ -f "$word" ]; then
			files+=("$word")
		fi
	done
	echo "$*"
	cksum "$(command -v "$1")" "${files[@]:1}"
}
