# Builds C and C++.
# Takes: compile_messages, compile_was_stopped, language_companions, language_tool, option_debug, option_verbose,
#        precompiled_folder, user_flags, CFLAGS, CXXFLAGS.
# shellcheck shell=bash

add_language c C .c CC=cc CFLAGS
add_language cpp C++ '.cpp .cc .cxx .c++' CXX=c++ CXXFLAGS
add_sign out_of_memory 'std::bad_alloc'
add_sign stack_overflow 'AddressSanitizer: stack-overflow'

# The build in hand: `c` or `c++`, our flags, the standard to try first, and newer ones.
c_language='' c_flags=() c_standard='' c_newer_standards=''
# Flags that only change what the compiler says, and so need no precompiled header of their own.
c_message_flags=()

build_c() {
	if build_c_family "$@" c "${CFLAGS:-}" 'gnu17 gnu11'; then
		return 0
	fi
	# A .C file that is not C is C++.
	[[ $1 == *.C ]] || return
	find_language main.cpp
	has_tools && build_cpp "$@"
}

build_cpp() {
	build_c_family "$@" c++ "${CXXFLAGS:-}" 'gnu++20 gnu++2a gnu++17 gnu++14 gnu++11' 'gnu++23 gnu++2b'
}

# build_c_family SOURCE PROGRAM ROLE LANGUAGE USER_FLAGS STANDARDS [NEWER_STANDARDS]
build_c_family() {
	local source=$1 program=$2 role=$3
	set_native_command "$program"
	c_language=$4 c_newer_standards=${7:-} c_message_flags=()
	c_standard=$(first_standard "$6")
	c_flags=(-O2 -pthread -DONLINE_JUDGE -idirafter "$parts/build/languages/include")
	set_user_flags "$5"
	if [ "$role" = helper ]; then
		# A Polygon package has its checker at the top, and testlib.h in files/.
		c_flags+=(-idirafter "${source%/*}" -idirafter "${source%/*}/files")
		build_or_reuse describe_c_helper compile_c_helper "$source" "$program"
		return
	fi
	if [[ " $5 " == *' -O0 '* ]]; then
		note "the build is not optimised: its flags have -O0"
	fi
	if [ -n "$option_debug" ]; then
		add_sanitizers
	fi
	compile_c_attempt "$source" "$program"
}

add_sanitizers() {
	c_flags+=(-g -O1 '-fsanitize=address,undefined' -fno-sanitize-recover=all "$(assertions_flag)")
	# Otherwise clang turns endless recursion into an endless loop.
	c_flags+=(-fno-optimize-sibling-calls)
	# A leak harms no judge. An abort or a trap should name its line, as any other report does.
	# Allocations get no trace of their own: if the stack overflowed while one was taken, the report would have none.
	export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:malloc_context_size=0
}

# c_compiler SOURCE PROGRAM STANDARD [FLAG...]
c_compiler() {
	local inputs=("$1" ${language_companions[@]+"${language_companions[@]}"})
	# The compiler may take another suffix for another language.
	if [[ $1 != *.c && $1 != *.cpp ]]; then
		inputs=(-x "$c_language" "${inputs[@]}" -x none)
	fi
	# The user's flags come after the source, because they may name libraries.
	"$language_tool" ${3:+"$3"} "${c_flags[@]}" ${c_message_flags[@]+"${c_message_flags[@]}"} \
		-o "$2" "${inputs[@]}" "${user_flags[@]}" "${@:4}"
}

# compile_c_helper SOURCE PROGRAM
compile_c_helper() {
	compile c_compiler "$1" "$2" "$c_standard" || compile_in_other_standards "$1" "$2" ''
}

describe_c_helper() {
	local source
	for source in "$1" ${language_companions[@]+"${language_companions[@]}"}; do
		describe_c_build "$language_tool" ${c_standard:+"$c_standard"} "${c_flags[@]}" "${user_flags[@]}" \
			-x "$c_language" "$source" || return
	done
}

# compile_c_attempt SOURCE PROGRAM
compile_c_attempt() {
	local header='' wants_headers=''
	if [ -n "$option_verbose" ]; then
		c_message_flags+=(-Wall)
	fi
	if [ "$c_language" = c++ ] && can_use_precompiled "$1" "$language_tool"; then
		find_header "$c_standard" "once for this compiler and these flags"
		header=$precompiled_folder
	fi
	if compile with_precompiled "$header" "$compile_messages" c_compiler "$1" "$2" "$c_standard"; then
		return 0
	fi
	# Few typos are met under --debug, and more headers for it would push the everyday ones out of the cache.
	if [[ -n $header && -z $option_debug && -z $compile_was_stopped ]]; then
		wants_headers=yes
	fi
	compile_in_other_standards "$1" "$2" "$wants_headers"
}

# find_header STANDARD WHY: sets `precompiled_folder`.
find_header() {
	find_precompiled "$2" "$language_tool" ${1:+"$1"} "${c_flags[@]}" "${user_flags[@]}"
}

# compile_in_other_standards SOURCE PROGRAM WANTS_HEADERS: older code may use a word that the standard has since taken,
# such as `concept`, and newer code may need C++23. If the user has chosen a standard, there is no other to try.
compile_in_other_standards() {
	local newer header='' newer_header='' why="once, because a source that does not compile is tried in other standards of C++"
	[[ " ${user_flags[*]}" != *' -std='* ]] || return
	newer=$(first_standard "$c_newer_standards")
	if [ -n "$3" ]; then
		find_header '' "$why"
		header=$precompiled_folder
	fi
	if [[ -n $3 && -n $newer ]]; then
		find_header "$newer" "$why"
		newer_header=$precompiled_folder
	fi
	# Nobody reads these tries' errors, so they may stop at the first.
	c_message_flags+=(-Wfatal-errors)
	compile_several_quietly 2 compile_side_by_side "$1" "$2" "$header" "$newer" "$newer_header"
}

# compile_side_by_side SOURCE PROGRAM HEADER NEWER_STANDARD NEWER_HEADER: a typo fails in both, and so waits for only one.
compile_side_by_side() {
	if [ -n "$4" ]; then
		with_precompiled "$5" "$work/newer-try" c_compiler "$1" "$2.newer" "$4" &
	fi
	if with_precompiled "$3" "$work/older-try" c_compiler "$1" "$2" ''; then
		cat "$work/older-try"
	elif [ -n "$4" ] && wait "$!"; then
		mv "$2.newer" "$2" && cat "$work/newer-try"
	else
		return 1
	fi
}

# lacks_file_c MESSAGES
lacks_file_c() {
	grep -Eq 'fatal error: .*(No such file|file not found)' "$1" && grep -q '# *include *"' "$1"
}

lacks_file_cpp() {
	lacks_file_c "$1"
}

# first_standard STANDARDS: prints the flag for the first that the compiler has.
first_standard() {
	local standard
	for standard in $1; do
		if "$language_tool" "-std=$standard" -E -x "$c_language" /dev/null >/dev/null 2>&1; then
			echo "-std=$standard"
			return
		fi
	done
}

# Each library checks its indices on a flag of its own, and libc++ has changed its flag twice.
assertions_flag() {
	local version
	version=$(libcxx_version)
	if [ -z "$version" ]; then
		echo -D_GLIBCXX_ASSERTIONS
	elif [ "$version" -ge 180000 ]; then
		echo -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE
	elif [ "$version" -ge 15000 ]; then
		echo -D_LIBCPP_ENABLE_ASSERTIONS=1
	else
		echo -D_LIBCPP_DEBUG=0
	fi
} 2>/dev/null

# Prints nothing if the library is another.
libcxx_version() {
	printf '#include <cstddef>\n_LIBCPP_VERSION\n' |
		"$language_tool" -E -x "$c_language" - "${user_flags[@]}" | tail -n 9 | grep -x '[0-9][0-9]*'
}

flush_c() {
	echo "call fflush(stdout) after each line"
}

flush_cpp() {
	echo "end each line with std::endl, or call fflush(stdout) after printf"
}
