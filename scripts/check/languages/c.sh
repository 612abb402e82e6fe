# Builds C and C++.
# Takes: language_tool, option_debug, option_verbose, precompiled_folder, CFLAGS, CXXFLAGS.
# shellcheck shell=bash

add_language c .c CC=cc CFLAGS
add_language cpp '.cpp .cc .cxx .c++' CXX=c++ CXXFLAGS
add_sign out_of_memory 'std::bad_alloc'

# The build in hand: `c` or `c++`, our flags, the user's, the standard to try first, and newer ones.
c_language='' c_flags=() c_user_flags=() c_standard='' c_newer_standards=''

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
	local words=()
	set_native_command "$2"
	split_flags "$5"
	c_language=$4 c_user_flags=(${words[@]+"${words[@]}"} -lm) c_newer_standards=${7:-}
	c_flags=(-O2 -pthread -DONLINE_JUDGE -idirafter "$parts/languages/include")
	c_standard=$(first_standard "$4" "$6")
	if [ "$3" = helper ]; then
		# A Polygon package has its checker at the top, and testlib.h in files/.
		c_flags+=(-idirafter "${1%/*}" -idirafter "${1%/*}/files")
		build_or_reuse describe_c_helper compile_c_helper "$1" "$2"
		return
	fi
	case " $5 " in *' -O0 '*) note "the build is not optimised: its flags have -O0" ;; esac
	[ -z "$option_debug" ] || add_sanitizers
	compile_c_attempt "$1" "$2" || compile_in_other_standards "$1" "$2"
}

add_sanitizers() {
	c_flags+=(-g -O1 '-fsanitize=address,undefined' -fno-sanitize-recover=all "$(assertions_flag "$c_language")")
	# A leak harms no judge. An abort or a trap should name its line, as any other report does.
	export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1
}

# c_compiler SOURCE PROGRAM STANDARD [FLAG...]
c_compiler() {
	local inputs=("$1")
	# The compiler may take another suffix for another language.
	case $1 in *.c | *.cpp) ;; *) inputs=(-x "$c_language" "$1" -x none) ;; esac
	# The user's flags come after the source, because they may name libraries.
	"$language_tool" ${3:+"$3"} "${c_flags[@]}" -o "$2" "${inputs[@]}" "${c_user_flags[@]}" "${@:4}"
}

compile_c_helper() {
	compile c_compiler "$1" "$2" "$c_standard" || compile_in_other_standards "$1" "$2"
}

describe_c_helper() {
	describe_c_build "$language_tool" ${c_standard:+"$c_standard"} "${c_flags[@]}" "${c_user_flags[@]}" -x "$c_language" "$1"
}

compile_c_attempt() {
	local entry=''
	if [ "$c_language" = c++ ] && find_precompiled "$1" "$language_tool" ${c_standard:+"$c_standard"} "${c_flags[@]}" "${c_user_flags[@]}"; then
		entry=$precompiled_folder
	fi
	# Warnings are added only now, so that --verbose needs no header of its own.
	[ -z "$option_verbose" ] || c_flags+=(-Wall)
	if [ -n "$entry" ]; then
		compile c_compiler "$1" "$2" "$c_standard" -isystem "$entry" && return
		# Such an error may come from a damaged entry, which must not cost the attempt its verdict.
		has_line "$work/compiler" -E 'fatal error|internal compiler error' || return
	fi
	compile c_compiler "$1" "$2" "$c_standard" || return
	[ -z "$entry" ] || remove "$entry"
	return 0
}

# Older code may use a word that the standard has since taken, such as `concept`, and newer code may
# need C++23. If the user has chosen a standard, there is no other to try.
compile_in_other_standards() {
	[[ " ${c_user_flags[*]}" != *' -std='* ]] || return
	# Nobody reads these tries' errors, so they may stop at the first.
	c_flags+=(-Wfatal-errors)
	compile_two_quietly compile_side_by_side "$1" "$2" "$(first_standard "$c_language" "$c_newer_standards")"
}

# compile_side_by_side SOURCE PROGRAM NEWER_STANDARD: a typo fails in both, and so waits for only one.
compile_side_by_side() {
	[ -n "$3" ] || { c_compiler "$1" "$2" '' && return || return; }
	c_compiler "$1" "$2.newer" "$3" >"$work/newer-try" 2>&1 &
	c_compiler "$1" "$2" '' >"$work/older-try" 2>&1 && cat "$work/older-try" && return
	wait "$!" && mv "$2.newer" "$2" && cat "$work/newer-try"
}

lacks_file_c() {
	grep -Eq 'fatal error: .*(No such file|file not found)' "$1" && grep -q '# *include *"' "$1"
}

lacks_file_cpp() {
	lacks_file_c "$1"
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
