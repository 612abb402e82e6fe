# Tells archives and compressed files by their names.
# Gives: archive_suffixes, as the alternatives of a regular expression.
# shellcheck shell=bash

archive_suffixes='zip|gz|tgz|bz2|xz|zst|7z|rar|tar|jar'

# is_archive NAME: letter case does not count.
is_archive() {
	local pattern="[.]($archive_suffixes)\$" status=0
	shopt -s nocasematch
	[[ $1 =~ $pattern ]] || status=1
	shopt -u nocasematch
	return "$status"
}
