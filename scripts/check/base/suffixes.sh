# Tells kinds of files by their suffixes.
# Gives: suffixes_of_archives.
# shellcheck shell=bash

suffixes_of_archives='.zip .gz .tgz .bz2 .xz .zst .7z .rar .tar .jar'

# has_suffix PATH SUFFIXES: the suffixes have spaces between them. Letter case does not count.
has_suffix() {
	local name=${1##*/} status=0
	[[ $name == *.* ]] || return
	shopt -s nocasematch
	[[ " $2 " == *" .${name##*.} "* ]] || status=1
	shopt -u nocasematch
	return "$status"
}

is_archive() {
	has_suffix "$1" "$suffixes_of_archives"
}
