# Keeps compiled helpers and precompiled headers from one run to the next. Attempts are always built afresh.
#
# An entry's name is a checksum of all that affects it: the compiler, its flags and every file that the
# compiler reads. An entry is made under another name and then renamed, so no run ever sees half of one.
# If the cache cannot be written, everything still works, only more slowly.
# Takes: HOME, XDG_CACHE_HOME.
# Gives: cache_folder and cache_key, from the last `find_key`.
# shellcheck shell=bash

cache_folder='' cache_key=''
# An edit, a typo and --debug take four precompiled headers, which have 480 MB with g++ 12. Newer libraries are larger.
cache_most_kib=$((1024 * 1024))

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
	local describe=("$1" "${@:3}") build=("${@:2}") program=$4
	if ! find_key "${describe[@]}"; then
		"${build[@]}"
	elif ! copy_from_cache "$program"; then
		"${build[@]}" || return
		if is_still_current "${describe[@]}"; then
			copy_into_cache "$program"
		fi
	fi
}

# copy_from_cache PROGRAM: only an entry of the user's own is trusted.
copy_from_cache() {
	local entry=$cache_folder/$cache_key
	[ -O "$entry" ] || return
	cp "$entry" "$1" || return
	mark_as_used "$entry"
} 2>/dev/null

mark_as_used() {
	touch "$1" 2>/dev/null || true
}

# copy_into_cache PROGRAM: it never fails.
copy_into_cache() {
	local entry=$cache_folder/$cache_key
	mkdir -p "$cache_folder" || return 0
	if cp "$1" "$entry.$$"; then
		mv -f "$entry.$$" "$entry"
	fi
	rm -f "$entry.$$"
	trim_cache
	return 0
} 2>/dev/null

# Deletes the entries that were used longest ago, until the rest fit.
trim_cache() (
	cd "$cache_folder" || return
	local entry kib total=0
	# shellcheck disable=SC2045 # The names are checksums, and only ls sorts by time.
	for entry in $(ls -t); do
		kib=$(du -sk "./$entry") || continue
		total=$((total + ${kib%%[!0-9]*}))
		if [ "$total" -gt "$cache_most_kib" ]; then
			rm -rf "./$entry"
		fi
	done
) 2>/dev/null
