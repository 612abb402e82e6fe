# Keeps a precompiled bits/stdc++.h for g++, because reading that header is most of an attempt's compile.
#
# An entry of the cache holds bits/stdc++.h.gch, which g++ loads in place of the header. If a macro above
# the include would change the header, g++ passes the entry over by itself.
# Takes: cache_folder, cache_key, cache_most_kib, compile_kib, compile_seconds.
# Gives: precompiled_folder, the entry to put on the include path.
# shellcheck shell=bash

precompiled_folder=''

# find_precompiled SOURCE COMPILER FLAG...: fails if the source has to do without.
find_precompiled() {
	includes_all_headers "$1" && [[ $("$2" --version 2>&1) == *'Free Software Foundation'* ]] || return
	shift
	find_key describe_c_build "$@" -x c++ "$parts/languages/precompiled.h" || return
	precompiled_folder=$cache_folder/$cache_key
	[ -e "$precompiled_folder/bits" ] || precompile "$@" || return
	[ -O "$precompiled_folder/bits" ] && { touch "$precompiled_folder" 2>/dev/null || true; }
}

# g++ uses a precompiled header only if no pragma or other include comes first, so such a source needs none.
includes_all_headers() {
	awk '
		/^[ \t]*\/\// { next }
		/[Pp]ragma/ { exit }
		/#[ \t]*include/ { is_first = /bits\/stdc\+\+\.h/; exit }
		END { exit !is_first }' <"$1"
}

# precompile COMPILER FLAG...
precompile() {
	local draft=$precompiled_folder.$$
	# Without room for the header, every run would spend many seconds on it in vain.
	{ mkdir -p "$cache_folder" && has_room "$cache_folder" "$cache_most_kib" && mkdir -p "$draft/bits"; } 2>/dev/null || return
	note "precompiling bits/stdc++.h, once for this compiler and these flags, into $cache_folder"
	# The header beside the precompiled one serves a second include, and any source that cannot use that.
	if supervise $((compile_seconds * 1000)) "$compile_kib" run_compiler /dev/null \
		"$@" -c -x c++-header "$parts/languages/precompiled.h" -o "$draft/bits/stdc++.h.gch" &&
		echo '#include_next <bits/stdc++.h>' >"$draft/bits/stdc++.h" &&
		is_still_current describe_c_build "$@" -x c++ "$parts/languages/precompiled.h"; then
		# If another run has been quicker, the rename fails and its entry stays.
		mkdir -p "$precompiled_folder" && mv "$draft/bits" "$precompiled_folder"
	fi 2>/dev/null
	remove "$draft"
	trim_cache
	[ -e "$precompiled_folder/bits" ]
}

# describe_c_build COMPILER ARGUMENT...: prints all that affects a build of C or C++.
describe_c_build() {
	local files=() word
	"$@" -M -MT files -MF "$work/depends" >/dev/null && "$1" --version || return
	# shellcheck disable=SC2162 # The list has a backslash before a space in a name, and before a line end.
	read -a files <"$work/depends"
	# An argument may be a library or a source of its own.
	for word; do [ ! -f "$word" ] || files+=("$word"); done
	echo "$*"
	cksum "$(command -v "$1")" "${files[@]:1}"
}
