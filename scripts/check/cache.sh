# Keeps compiled helpers and precompiled headers from one run to the next. Attempts are always built afresh.
#
# An entry's name is a checksum of all that affects it: the compiler, its flags and every file that the
# compiler reads. An entry is made under another name and then renamed, so no run ever sees half of one.
# If the cache cannot be written, everything still works, only more slowly.
# Takes: HOME, XDG_CACHE_HOME.
# Gives: cache_folder, cache_most_kib, and cache_key from the last `find_key`.
# shellcheck shell=bash

cache_folder='' cache_key=''
# That is room for about four precompiled headers.
cache_most_kib=$((512 * 1024))

# find_key DESCRIBE ARGUMENT...: DESCRIBE is a function that prints all that affects a build.
find_key() {
	cache_folder=${XDG_CACHE_HOME:-${HOME:-$work}/.cache}/judge-builds
	cache_key=$("$@" </dev/null | cksum) || return
	cache_key=${cache_key//[[:space:]]/-}
} 2>/dev/null

# is_still_current DESCRIBE ARGUMENT...: a file that was saved during the build has changed the key.
is_still_current() {
	local before=$cache_key
	find_key "$@" && [ "$cache_key" = "$before" ]
}

# build_or_reuse DESCRIBE BUILD SOURCE PROGRAM [ARGUMENT...]: both functions get all that follows them.
build_or_reuse() {
	local describe=("$1" "${@:3}") entry
	find_key "${describe[@]}" || { "${@:2}" && return || return; }
	entry=$cache_folder/$cache_key
	if [ -O "$entry" ] && cp "$entry" "$4" 2>/dev/null; then
		touch "$entry" 2>/dev/null
		return 0
	fi
	"${@:2}" || return
	if is_still_current "${describe[@]}" && mkdir -p "$cache_folder"; then
		{ cp "$4" "$entry.$$" && mv -f "$entry.$$" "$entry"; } || rm -f "$entry.$$"
		trim_cache
	fi 2>/dev/null
	return 0
}

# Deletes the entries that were used longest ago, until the rest fit.
trim_cache() (
	cd "$cache_folder" || return
	local entry kib total=0
	# shellcheck disable=SC2045 # The names are checksums, and only ls sorts by time.
	for entry in $(ls -t); do
		kib=$(du -sk "./$entry") || continue
		total=$((total + ${kib%%[!0-9]*}))
		[ "$total" -le "$cache_most_kib" ] || rm -rf "./$entry"
	done
) 2>/dev/null
