# The table of languages. Each file in languages/ adds its own entry, as scripts/MAINTAINING.md describes.
# Gives: language_*.
# shellcheck shell=bash

language_entries=() language_suffixes='' language_variables=''
# Regular expressions for what a program writes to stderr when it runs out of memory, overflows its
# stack, or dies of an exception. They cover all languages, since a command may be written in any.
language_out_of_memory='' language_stack_overflow='' language_exception=''

# The language that `find_language` found last, its compiler, and the suffix that this expects.
language_name='' language_tool='' language_suffix=''
# The tool that the last `has_tools` did not find, and the languages whose tools were found to work.
language_missing='' language_probed=' '

# These are set by a language's build function. First, the command that runs the program.
language_command=()
# The file that its compiler's messages and its stack traces name.
language_compiled=''
# Whether it is machine code, which an emulator can run and --debug can examine.
language_is_native=''
# What to put in front of the command so that the program keeps no output in a buffer.
language_unbuffered=()
# Why a judge would refuse the source, though it runs.
language_caveat=''
# The extra time and memory that its runtime takes to report a stack overflow.
language_grace_ms=0 language_grace_kib=0

# add_language NAME SUFFIXES TOOL_VARIABLE=DEFAULT [OTHER_VARIABLES]
add_language() {
	language_entries+=("$1:$2:$3")
	language_suffixes="$language_suffixes${language_suffixes:+ }${2%% *}"
	language_variables="$language_variables${3%=*} ${4:+$4 }"
}

# add_sign out_of_memory|stack_overflow|exception PATTERN
add_sign() {
	local list=language_$1
	printf -v "$list" %s "${!list:+${!list}|}$2"
}

# Fails for an unknown suffix. Letter case does not count.
find_language() {
	local entry suffixes tool variable status=1
	[[ ${1##*/} == *.* ]] || return
	shopt -s nocasematch
	for entry in "${language_entries[@]}"; do
		suffixes=${entry#*:} suffixes=${suffixes%:*} tool=${entry##*:} variable=${tool%=*}
		[[ " $suffixes " == *" .${1##*.} "* ]] || continue
		language_name=${entry%%:*} language_tool=${!variable:-${tool#*=}} language_suffix=${suffixes%% *} status=0
	done
	shopt -u nocasematch
	# To a compiler this one is C++, and to DOS it was C.
	[[ $1 != *.C ]] || language_suffix=.C
	return "$status"
}

has_tools() {
	language_missing="the compiler '$language_tool'"
	command -v "$language_tool" >/dev/null || return
	[[ $language_probed != *" $language_name "* ]] && declare -F "probe_$language_name" >/dev/null || return 0
	language_missing=$("probe_$language_name")
	[ -z "$language_missing" ] && language_probed="$language_probed$language_name "
}

# build_in_language SOURCE PROGRAM ROLE: ROLE is `own` for our submission, `attempt` or `helper`.
build_in_language() {
	language_compiled=$1
	language_is_native='' language_unbuffered=() language_caveat='' language_grace_ms=0 language_grace_kib=0
	"build_$language_name" "$@"
}

# set_native_command PROGRAM: a build function calls this for a language that compiles to machine code.
set_native_command() {
	language_command=("$1") language_is_native=yes
	! command -v stdbuf >/dev/null || language_unbuffered=(stdbuf -o0)
}

# set_compiled_file FILE: a build function calls this if it compiles a copy of the source that it was given.
set_compiled_file() {
	language_compiled=$1
}
