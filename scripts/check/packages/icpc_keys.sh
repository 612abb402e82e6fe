# Keeps the keys of an ICPC package's YAML files that count for single cases, and finds those of one case. A package may
# have a file for each of thousands of cases, so the keys of each go into a work file that is named after it.
# Takes: package_root.
# Gives: key_file, key_kind and key_value, from the last search that succeeded.
# shellcheck shell=bash

key_file='' key_kind='' key_value=''
# The work file that `find_store` found.
key_store=''

# find_store FILE: a long path is cut to fit a name, so two files may share a store. Each line names its own.
find_store() {
	local name=${1//\//%} longest=200
	if [ ${#name} -gt "$longest" ]; then
		name=${name:${#name}-longest}
	fi
	key_store=$work/keys-of-$name
}

# keep_key FILE KEY KIND VALUE: the file's path is from the package's top.
keep_key() {
	find_store "$1"
	printf '%s\t%s\t%s\t%s\n' "$@" >>"$key_store" || lack_room
}

# find_key_in FILE KEY
find_key_in() {
	local file key kind value status=1
	find_store "$1"
	[ -e "$key_store" ] || return
	while IFS=$'\t' read -r file key kind value; do
		if [[ $file == "$1" && $key == "$2" ]]; then
			key_file=$file key_kind=$kind key_value=$value status=0
		fi
	done <"$key_store"
	return "$status"
}

# find_nearest_key PATH KEY: for an input, or for a folder that ends in a slash. The case's own file comes first, and
# then the files of its groups, from the deepest up.
find_nearest_key() {
	local path=${1#"$package_root/"}
	if [[ $path != */ ]] && find_key_in "${path%.*}.yaml" "$2"; then
		return 0
	fi
	while [[ $path == */* ]]; do
		path=${path%/*}
		if find_key_in "$path/test_group.yaml" "$2" || find_key_in "$path/testdata.yaml" "$2"; then
			return 0
		fi
	done
	return 1
}
