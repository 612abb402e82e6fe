# C and C++.
# Takes: option_debug, option_verbose.
# shellcheck shell=bash

add_language .c build_c CC=cc CFLAGS ''
add_language '.cpp .cc .cxx .c++' build_cpp CXX=c++ CXXFLAGS 'std::bad_alloc'

build_c() {
	build_c_family "$@" c "${CFLAGS:-}" 'gnu17 gnu11' && return
	# A .C file that is not C is C++.
	[[ $1 == *.C ]] && find_language main.cpp && has_tools && build_cpp "$@"
}

build_cpp() {
	build_c_family "$@" c++ "${CXXFLAGS:-}" 'gnu++20 gnu++2a gnu++17 gnu++14 gnu++11' 'gnu++23 gnu++2b'
}

# build_c_family SOURCE PROGRAM ROLE LANGUAGE USER_FLAGS STANDARDS [NEWER_STANDARDS]
build_c_family() {
	local flags=(-O2 -pthread -idirafter "$root/scripts/check/languages/include") words=() standard
	language_command=("$2") language_kind=native
	if [ "$3" != helper ]; then
		split_flags "$5"
		flags+=(-DONLINE_JUDGE)
		[ -z "$option_verbose" ] || flags+=(-Wall)
		[ -z "$option_debug" ] ||
			flags+=(-g -O1 '-fsanitize=address,undefined' -fno-sanitize-recover=all "$(assertions_flag "$4")")
		case " $5 " in *' -O0 '*) note "the build is not optimised: its flags have -O0" ;; esac
	fi
	# The compiler may take another suffix for another language.
	case $1 in *.c | *.cpp) ;; *) flags+=(-x "$4") ;; esac
	# The user's come after the source, because they may name libraries.
	flags+=(-o "$2" "$1" ${words[@]+"${words[@]}"} -lm)
	standard=$(first_standard "$4" "$6")
	compile "$language_tool" ${standard:+"$standard"} "${flags[@]}" && return
	# Older code may use a word that the standard has since taken, such as `concept`.
	compile_quietly "$language_tool" "${flags[@]}" && return
	standard=$(first_standard "$4" "${7:-}")
	[ -n "$standard" ] && compile_quietly "$language_tool" "$standard" "${flags[@]}"
}

# first_standard LANGUAGE STANDARDS: prints the flag for the first that the compiler has.
first_standard() {
	local standard
	for standard in $2; do
		"$language_tool" "-std=$standard" -E -x "$1" /dev/null >/dev/null 2>&1 && echo "-std=$standard" && return
	done
}

# assertions_flag LANGUAGE: each library checks its indices on a flag of its own, and libc++ has
# changed its flag twice. It reads its caller's `words`.
assertions_flag() {
	local version
	version=$(printf '#include <cstddef>\n_LIBCPP_VERSION\n' | "$language_tool" -E -x "$1" - ${words[@]+"${words[@]}"} | tail -n 9 | grep -x '[0-9][0-9]*')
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

# Sets its caller's `words`. Quotes and backslashes work as in a shell, but nothing is expanded, and
# the double quotes of -DNAME="text" stay, since they make it a string.
split_flags() {
	local rest="$1 " word='' quote='' symbol
	while [ -n "$rest" ]; do
		symbol=${rest:0:1} rest=${rest:1}
		case $quote$symbol in
		[[:space:]]) words+=(${word:+"$word"}) word='' ;;
		\\ | \"\\) word=$word${rest:0:1} rest=${rest:1} ;;
		\') quote=\' ;;
		\'\') quote='' ;;
		\" | \"\")
			if [ -z "$quote" ]; then quote=\"; else quote=''; fi
			[[ $word != -D*=* ]] || word=$word\"
			;;
		*) word=$word$symbol ;;
		esac
	done
	[ -z "$quote" ] || misuse "a quote is not closed in the flags '$1'"
}
