# Builds C and C++.
# Takes: compile_messages, language_companions, language_tool, option_debug, option_verbose, precompiled_folder,
#        CFLAGS, CXXFLAGS.
# shellcheck shell=bash

add_language c C .c CC=cc CFLAGS
add_language cpp C++ '.cpp .cc .cxx .c++' CXX=c++ CXXFLAGS
add_sign out_of_memory 'std::bad_alloc'
add_sign stack_overflow 'AddressSanitizer: stack-overflow'

# The build in hand: `c` or `c++`, our flags, the user's, the standard to try first, and newer ones.
c_language='' c_flags=() c_user_flags=() c_standard='' c_newer_standards=''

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
	local source=$1 program=$2 role=$3 user_flags=$5
	set_native_command "$program"
	c_language=$4 c_newer_standards=${7:-}
	c_standard=$(first_standard "$6")
	c_flags=(-O2 -pthread -DONLINE_JUDGE -idirafter "$parts/build/languages/include")
	set_user_flags "$user_flags"
	if [ "$role" = helper ]; then
		# A Polygon package has its checker at the top, and testlib.h in files/.
		c_flags+=(-idirafter "${source%/*}" -idirafter "${source%/*}/files")
		build_or_reuse describe_c_helper compile_c_helper "$source" "$program"
		return
	fi
	if [[ " $user_flags " == *' -O0 '* ]]; then
		note "the build is not optimised: its flags have -O0"
	fi
	if [ -n "$option_debug" ]; then
		add_sanitizers
	fi
	compile_c_attempt "$source" "$program" || compile_in_other_standards "$source" "$program"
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
	"$language_tool" ${3:+"$3"} "${c_flags[@]}" -o "$2" "${inputs[@]}" "${c_user_flags[@]}" "${@:4}"
}

# compile_c_helper SOURCE PROGRAM
compile_c_helper() {
	compile c_compiler "$1" "$2" "$c_standard" || compile_in_other_standards "$1" "$2"
}

describe_c_helper() {
	local source
	for source in "$1" ${language_companions[@]+"${language_companions[@]}"}; do
		describe_c_build "$language_tool" ${c_standard:+"$c_standard"} "${c_flags[@]}" "${c_user_flags[@]}" \
			-x "$c_language" "$source" || return
	done
}

# compile_c_attempt SOURCE PROGRAM
compile_c_attempt() {
	local command=("$language_tool" ${c_standard:+"$c_standard"} "${c_flags[@]}" "${c_user_flags[@]}")
	# Warnings are added only after that, so that --verbose needs no precompiled header of its own.
	if [ -n "$option_verbose" ]; then
		c_flags+=(-Wall)
	fi
	if [ "$c_language" = c++ ] && find_precompiled "$1" "${command[@]}"; then
		compile_with_precompiled "$1" "$2"
	else
		compile c_compiler "$1" "$2" "$c_standard"
	fi
}

# compile_with_precompiled SOURCE PROGRAM
compile_with_precompiled() {
	if compile c_compiler "$1" "$2" "$c_standard" -isystem "$precompiled_folder"; then
		return 0
	fi
	# Such an error may come from a damaged entry of the cache, which must not cost the attempt its verdict.
	has_line "$compile_messages" -E 'fatal error|internal compiler error' || return
	compile c_compiler "$1" "$2" "$c_standard" || return
	remove "$precompiled_folder"
	return 0
}

# Older code may use a word that the standard has since taken, such as `concept`, and newer code may
# need C++23. If the user has chosen a standard, there is no other to try.
compile_in_other_standards() {
	[[ " ${c_user_flags[*]}" != *' -std='* ]] || return
	# Nobody reads these tries' errors, so they may stop at the first.
	c_flags+=(-Wfatal-errors)
	compile_several_quietly 2 compile_side_by_side "$1" "$2" "$(first_standard "$c_newer_standards")"
}

# compile_side_by_side SOURCE PROGRAM NEWER_STANDARD: a typo fails in both, and so waits for only one.
compile_side_by_side() {
	if [ -z "$3" ]; then
		c_compiler "$1" "$2" ''
		return
	fi
	c_compiler "$1" "$2.newer" "$3" >"$work/newer-try" 2>&1 &
	if c_compiler "$1" "$2" '' >"$work/older-try" 2>&1; then
		cat "$work/older-try"
	elif wait "$!"; then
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
		"$language_tool" -E -x "$c_language" - "${c_user_flags[@]}" | tail -n 9 | grep -x '[0-9][0-9]*'
}

# set_user_flags TEXT: sets `c_user_flags`, with the maths library last. Quotes and backslashes work as in a
# shell, but nothing is expanded, and the double quotes of -DNAME="text" stay, since they make it a string.
set_user_flags() {
	local rest="$1 " word='' quote='' symbol
	c_user_flags=()
	while [ -n "$rest" ]; do
		symbol=${rest:0:1} rest=${rest:1}
		if [[ -z $quote && $symbol == [[:space:]] ]]; then
			c_user_flags+=(${word:+"$word"})
			word=''
		elif [[ $symbol == \\ && $quote != \' ]]; then
			word=$word${rest:0:1} rest=${rest:1}
		elif [[ -z $quote && $symbol == [\"\'] ]]; then
			quote=$symbol
			word=$word$(kept_quote "$symbol" "$word")
		elif [ "$symbol" = "$quote" ]; then
			quote=''
			word=$word$(kept_quote "$symbol" "$word")
		else
			word=$word$symbol
		fi
	done
	[ -z "$quote" ] || misuse "a quote is not closed in the flags '$1'"
	c_user_flags+=(-lm)
}

# kept_quote QUOTE WORD_SO_FAR: prints the quote if it stays in the word.
kept_quote() {
	if [[ $1 == \" && $2 == -D*=* ]]; then
		echo "$1"
	fi
}

flush_c() {
	echo "call fflush(stdout) after each line"
}

flush_cpp() {
	echo "end each line with std::endl, or call fflush(stdout) after printf"
}
