# The table of languages. Each is one file of languages/: an `add_language` line and its function.
# Gives: the lists below, for the last `find_language` its language_function, language_tool and
#        language_suffix, and for the last build what that function sets.
# shellcheck shell=bash

language_entries=() language_suffixes='' language_variables='' language_out_of_memory=''
language_tool='' language_function='' language_probe='' language_suffix='' language_command=()
# `native` code, a `script`, or code for a `virtual` machine.
language_kind=''
# Why a judge would refuse the source, though it runs.
language_caveat=''
# The tool that the last `has_tools` did not find, and the probes that have passed.
language_missing='' language_probed=' '

# add_language SUFFIXES FUNCTION TOOL_VARIABLE=DEFAULT OTHER_VARIABLES OUT_OF_MEMORY_PATTERN [PROBE]
#
# FUNCTION SOURCE PROGRAM ROLE builds the source with `compile`, and sets `language_command`,
# `language_kind` and any `language_caveat`. ROLE is `own` or `attempt`, for a lone copy, or else
# `helper`, which gets none of the user's flags. PROBE prints a tool that is missing or does not work.
add_language() {
	language_entries+=("$1:$2:$3:${6:-}")
	language_suffixes="$language_suffixes${language_suffixes:+ }${1%% *}"
	language_variables="$language_variables${3%=*} ${4:+$4 }"
	language_out_of_memory="$language_out_of_memory${language_out_of_memory:+${5:+|}}$5"
}

# Fails for an unknown suffix. Letter case does not count.
find_language() {
	local entry suffixes tool variable status=1
	[[ ${1##*/} == *.* ]] || return
	shopt -s nocasematch
	for entry in "${language_entries[@]}"; do
		suffixes=${entry%%:*} entry=${entry#*:}
		[[ " $suffixes " == *" .${1##*.} "* ]] || continue
		language_function=${entry%%:*} language_probe=${entry##*:} tool=${entry#*:} variable=${tool%=*}
		tool=${tool%:*} language_suffix=${suffixes%% *} status=0
		language_tool=${!variable:-${tool#*=}}
	done
	shopt -u nocasematch
	# To a compiler this one is C++, and to DOS it was C.
	[[ $1 != *.C ]] || language_suffix=.C
	return "$status"
}

has_tools() {
	language_missing="the compiler '$language_tool'"
	command -v "$language_tool" >/dev/null || return
	[[ -n $language_probe && $language_probed != *" $language_probe "* ]] || return 0
	language_missing=$("$language_probe")
	[ -z "$language_missing" ] && language_probed="$language_probed$language_probe "
}
