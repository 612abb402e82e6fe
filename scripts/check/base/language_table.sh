# The table of languages. Each file in languages/ adds its own entry, as scripts/MAINTAINING.md describes.
# Gives: language_*.
# shellcheck shell=bash

# For each language, its name, its suffixes, and its compiler.
language_names=() language_suffix_lists=() language_tools=()
# The first suffix of each language, and the variables of the environment that affect a build.
language_suffixes='' language_variables=''
# The languages as a message lists them.
language_list=''
# Regular expressions for what a program writes to stderr when it runs out of memory, overflows its
# stack, or dies of an exception. They cover all languages, since a command may be written in any.
language_out_of_memory='' language_stack_overflow='' language_exception=''

# The path that `find_language` was given last, its language, that one's compiler, and the suffix that this expects.
language_path='' language_name='' language_tool='' language_suffix=''
# The tool that the last `has_tools` did not find, and the languages whose tools were found to work.
language_missing='' language_probed=' '
# The further sources of the helper that is being built. A language that finds them by itself passes over these.
language_companions=()

# A language's build function sets these, through the functions at the end. First, the command that runs the
# program, and the file that the compiler's messages and its stack traces name.
language_command=() language_compiled=''
# Whether it is machine code, which an emulator can run and --debug can examine.
language_is_native=''
# What to put in front of the command so that the program keeps no output in a buffer.
language_unbuffered=()
# Why a judge would refuse the source, though it runs.
language_caveat=''
# The extra time and memory that its runtime takes to report a stack overflow.
language_grace_ms=0 language_grace_kib=0

# add_language NAME TITLE SUFFIXES TOOL_VARIABLE=DEFAULT [OTHER_VARIABLES]
add_language() {
	local suffixes=$3 variable=${4%=*} default=${4#*=}
	language_names+=("$1")
	language_suffix_lists+=("$suffixes")
	language_tools+=("${!variable:-$default}")
	language_suffixes="${language_suffixes:+$language_suffixes }${suffixes%% *}"
	language_list="${language_list:+$language_list, }$2 (${suffixes%% *})"
	language_variables="$language_variables $variable ${5:-}"
}

# add_sign out_of_memory|stack_overflow|exception PATTERN
add_sign() {
	local list=language_$1
	printf -v "$list" %s "${!list:+${!list}|}$2"
}

# find_language PATH: fails for an unknown suffix.
find_language() {
	local at
	for ((at = 0; at < ${#language_names[@]}; at++)); do
		if has_suffix "$1" "${language_suffix_lists[at]}"; then
			language_path=$1 language_name=${language_names[at]}
			language_tool=${language_tools[at]}
			language_suffix=${language_suffix_lists[at]%% *}
			# To a compiler this one is C++, and to DOS it was C.
			if [[ $1 == *.C ]]; then
				language_suffix=.C
			fi
			return 0
		fi
	done
	return 1
}

# Whether the language that was found last can be built here.
has_tools() {
	if ! command -v "$language_tool" >/dev/null; then
		language_missing="the compiler '$language_tool'"
		return 1
	fi
	if is_function "probe_$language_name" && [[ $language_probed != *" $language_name "* ]]; then
		language_missing=$("probe_$language_name")
		[ -z "$language_missing" ] || return
		language_probed="$language_probed$language_name "
	fi
}

# build_in_language SOURCE PROGRAM ROLE [COMPANION...]: ROLE is `own` for our submission, `attempt` or `helper`.
build_in_language() {
	language_compiled=$1 language_is_native='' language_unbuffered=() language_caveat=''
	language_grace_ms=0 language_grace_kib=0 language_companions=("${@:4}")
	"build_$language_name" "$1" "$2" "$3"
}

# set_command WORD...
set_command() {
	language_command=("$@")
}

# set_native_command PROGRAM: for a language that compiles to machine code.
set_native_command() {
	language_command=("$1") language_is_native=yes
	if command -v stdbuf >/dev/null; then
		set_unbuffered stdbuf -o0
	fi
}

# set_compiled_file FILE: for a build that compiles a copy of the source that it was given.
set_compiled_file() {
	language_compiled=$1
}

# set_unbuffered WORD...
set_unbuffered() {
	language_unbuffered=("$@")
}

set_caveat() {
	language_caveat=$1
}

# set_grace MILLISECONDS KIB
set_grace() {
	language_grace_ms=$1 language_grace_kib=$2
}
