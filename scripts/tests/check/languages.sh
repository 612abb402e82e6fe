# Each language is built as judges build it.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

program 'let [yes]: [&str; 1] = vec!["yes"].try_into().unwrap(); println!("{}", yes);' new.rs
expect "Rust 2021" 0 '^AC' --solution new.rs
program 'for yes in ["yes"].into_iter() { println!("{}", (*yes).to_string() + &String::from(*yes)[3..]); let _: &&str = yes; }' old.rs
expect "Rust 2018" 0 '^AC' --solution old.rs
record "an optimised build gets no note" not logged optimised
RUSTFLAGS='-C debuginfo=0' expect "RUSTFLAGS with no -O" 0 'note: the build is not optimised' --solution old.rs
RUSTFLAGS='-C opt-level=2' expect "RUSTFLAGS with opt-level" 0 '^AC' --solution old.rs
record "RUSTFLAGS with opt-level counts as optimised" not logged optimised
program 'if let Some(yes) = Some("yes") && !line.is_empty() { println!("{}", yes); }' NEWEST.RS
expect "Rust 2024, and a suffix in capitals" 0 '^AC' --solution NEWEST.RS
put 1.in 'yes\n' && put 1.out 'yes\n'
program 'for word in ["yes"].into_iter() { if std::mem::size_of_val(&word) == 16 { println!("{}", word) } }' either.rs
for file in either.rs old.rs NEWEST.RS; do judges "a folder of tests tries 2021 first: $file" 0 '^AC' "$file"; done
source_file parts.rs 'mod helper;' 'fn main() {}'
expect "a module of the user's own" 1 '^CE .*a judge takes one file' --solution parts.rs
program mistake 'my try.rs'
expect "a Rust error names the file" 1 '--> my try.rs:4' --solution 'my try.rs'
record "a Rust error is not blamed on a second file" not logged 'one file'

if has cc c++; then
	echo kept >mine.out
	source_file local.c '#include <stdio.h>' 'int main(void) {' '#ifndef ONLINE_JUDGE' \
		'freopen("mine.out", "w", stdout);' '#endif' 'puts("yes"); }'
	cp local.c local.cpp
	for file in local.c local.cpp; do expect "ONLINE_JUDGE in $file" 0 '^AC' --solution "$file"; done
	fixture 'yes\n' 'yes\n' second
	source_file litter.c '#include <stdio.h>' \
		'int main(void) { puts(fopen("mine.out", "r") ? "no" : "yes"); fopen("mine.out", "w"); }'
	expect "each case starts in an empty folder" 0 '^2 passed' --solution litter.c
	record "the user's file is left alone" grep -q kept mine.out
	expect "a command starts where it was typed" 0 '^2 passed' --command 'grep -q kept mine.out && cat'
	rm "$fixtures"/echo.second.*

	source_file new.cpp '#include <bit>' '#include <cstdio>' 'int main() { if (std::popcount(3u) == 2) puts("yes"); }'
	expect "C++20" 0 '^AC' --solution new.cpp
	CXXFLAGS=-std=c++17 expect "a standard in CXXFLAGS wins" 1 '^CE' --solution new.cpp
	source_file old.cpp '#include <cstdio>' 'int main() { const char *concept = "yes"; puts(concept); }'
	expect "C++ from before concepts" 0 '^AC' --solution old.cpp
	source_file word.c '#include <stdio.h>' 'int main(void) { puts(WORD); }'
	cp word.c word.cpp
	CFLAGS='-DWORD="yes" -O0' expect "CFLAGS" 0 'not optimised' --solution word.c
	CXXFLAGS='-DWORD="yes"' expect "CXXFLAGS" 0 '^AC' --solution word.cpp
	CFLAGS='-DWORD="yes"' expect "a C++ error names the file" 1 '^      word.cpp:2:' --solution word.cpp
	record "a C++ error names no temporary file" not logged judge-check

	source_file newest.c++ '#include <cstdio>' '#include <string>' 'int main() { if (std::string("yes").contains("e")) puts("yes"); }'
	expect "C++23, in a .c++ file" 0 '^AC' --solution newest.c++
	source_file DOS.C '#include <stdio.h>' 'int main(void) { const char *new = "yes"; puts(new); }'
	cp new.cpp unix.C
	for file in DOS.C unix.C; do expect "$file" 0 '^AC' --solution "$file"; done
	mkdir 'my headers'
	source_file 'my headers/word.h' '#define WORD "yes"'
	{ echo '#include "word.h"' && cat word.c; } >header.cpp
	for flags in '-I"my headers"' "-I 'my headers'" '-Imy\ headers'; do
		CXXFLAGS=$flags expect "CXXFLAGS=$flags" 0 '^AC' --solution header.cpp
	done
	CXXFLAGS='-I"my' expect "a quote that is not closed" 2 'not closed' --solution header.cpp
	expect "a header of the user's own" 1 '^CE .*a judge takes one file' --solution header.cpp
fi

if has python3; then
	source_file helper.py 'word = "yes"'
	source_file uses.py 'import helper' 'print(helper.word)'
	expect "a Python module of the user's own" 1 '^RE .*a judge takes one file' --solution uses.py
	rm helper.py
	expect "a Python module that is not installed gets no hint" 1 '^RE .*exit status 1$' --solution uses.py
fi

# The real limit would make this test slow.
sed 's/^compile_seconds=30 /compile_seconds=1 /' "$scripts/check/build/compile.sh" >"$checkout/scripts/check/build/compile.sh"
source_file slow-cc '#!/bin/sh' 'case "$*" in *-E*) exit ;; esac' "echo x >>'$work/tries'" 'while :; do :; done'
chmod +x slow-cc
: >slow.cpp
CXX=$work/slow-cc expect "a compiler that never ends" 1 '^CE .*the compiler was stopped at 1 s' --solution slow.cpp
record "a compiler that never ends gets no second try" [ "$(cat tries)" = x ]

finish
