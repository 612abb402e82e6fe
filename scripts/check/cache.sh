# Keeps the builds of Rust helpers from run to run. No attempt comes here. It keeps no state.
#
# A build is filed under a checksum of all that affects it: the compiler, its flags, and every file
# and variable that the compiler says it reads. It appears there only by a rename, so that neither
# a second run nor an interrupted one can show half a file. If nothing can be kept, nothing is.
# shellcheck shell=bash

# compile_or_reuse RUSTC SOURCE PROGRAM
compile_or_reuse() {
	local folder=${XDG_CACHE_HOME:-${HOME:-$work}/.cache}/judge-builds key
	local rustc=("$1" -O --edition "$problem_edition" "$2")
	if key=$(build_key "${rustc[@]}") && [ -O "$folder/$key" ] && cp "$folder/$key" "$3"; then
		touch "$folder/$key"
		return 0
	fi
	compile "${rustc[@]}" -o "$3" || return
	# A source that was saved during the build would be filed with the wrong program.
	if [ -n "$key" ] && [ "$key" = "$(build_key "${rustc[@]}")" ] && mkdir -p "$folder"; then
		cp "$3" "$folder/$key.$$" && mv -f "$folder/$key.$$" "$folder/$key"
		find "$folder" -type f -mtime +30 -exec rm -f {} +
	fi
	return 0
} 2>/dev/null

# build_key RUSTC ARGUMENT...
build_key() {
	local line
	"$@" --emit "dep-info=$work/depends" </dev/null >/dev/null || return
	{
		"$1" --version --verbose
		echo "$*"
		# Each file has a line `PATH:`, and each variable a comment with its value.
		while IFS= read -r line; do
			case $line in
			'#'*) echo "$line" ;;
			*:) line=${line%:} && cksum "${line//\\ / }" ;;
			esac
		done <"$work/depends"
	} | cksum | tr ' \t' '--'
}
