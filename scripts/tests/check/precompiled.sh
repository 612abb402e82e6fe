# The precompiled bits/stdc++.h is used where it can be, and never changes a verdict.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

has g++ || { finish && exit; }

# A small header stands in for the real one, which takes seconds to precompile. With -H, the compiler
# marks a precompiled header that it uses with `!`.
mkdir -p system/bits bin
source_file system/bits/stdc++.h '#ifndef ALL' '#define ALL' '#include <cstdio>' 'struct Pair { char one; int other; };' \
	'#ifdef LOUD' '#define WORD "YES"' '#else' '#define WORD "yes"' '#endif' '#endif'
source_file bin/my-g++ '#!/bin/sh' "case \"\$*\" in *main.cpp*) g++ -H -fsyntax-only \"\$@\" 2>&1 | grep '^!' >>'$work/used' ;; esac" 'exec g++ "$@"'
chmod +x bin/my-g++
export PATH=$work/bin:$PATH CXX=my-g++ CPLUS_INCLUDE_PATH=$work/system
include='#include <bits/stdc++.h>' main='int main() { puts(sizeof(Pair) == 8 ? WORD : "packed"); }'

# gets VERDICT made|used|unused [OPTION...]: of mine.cpp, and what became of the header.
gets() {
	local status=1 seen=unused
	[ "$1" != AC ] || status=0
	: >used
	gives "$status" "^$1 " echo mine.cpp "${@:3}" || return
	[ ! -s used ] || seen=used
	! logged '^note: precompiling' || seen=made
	[ "$seen" = "$2" ]
}

source_file mine.cpp '#include <cstdio>' 'int main() { puts("yes"); }'
record "a source without the header makes none" gets AC unused
source_file mine.cpp '#pragma GCC optimize("O3")' "$include" "$main"
record "a source that could not use the header makes none" gets AC unused
source_file mine.cpp '// No pragma here.' "$include" "$main"
record "the first run makes the header, and says so" gets AC made
record "the next run uses the header in silence" gets AC used
record "--verbose uses the same header" gets AC used --verbose
source_file mine.cpp "$include" "$include" "$main"
record "a second include" gets AC used
source_file mine.cpp '#define LOUD' "$include" "$main"
record "a macro before the include still changes the header" gets WA unused
source_file mine.cpp '#pragma pack(1)' "$include" "$main"
record "a pragma before the include still changes the header" gets WA unused
source_file mine.cpp "$include" 'int main() { puts(WORD) }'
record "a first typo makes headers for the other standards" gets CE made
record "it says why" logged '^note: precompiling .*other standards'
record "a typo" gets CE used
record "a typo uses a header in each standard" [ "$(sort -u used | wc -l)" -eq 3 ]
record "a typo's line is named" logged '^      mine.cpp:2:'
source_file mine.cpp "$include" 'int main() { const char *concept = WORD; puts(concept); }'
record "older C++" gets AC used
cp mine.cpp older.cpp
source_file mine.cpp "$include" 'int main() { puts(WORD); static_assert(__cplusplus > 202002, ""); }'
record "newer C++" gets AC used

source_file mine.cpp "$include" "$main"
CXXFLAGS=-DLOUD record "other flags get another header" gets WA made
CXXFLAGS='-pedantic -Werror -lm' record "strict flags and a library" gets AC made
record "--debug gets another header" gets AC made --debug
record "--debug uses its own header" gets AC used --debug
echo ')' >typo.cpp && cat mine.cpp typo.cpp >late.cpp
record "a typo under --debug" gives 1 '^CE' echo late.cpp --debug
record "it makes no more headers" not logged precompiling
record "the first header is kept beside the others" gets AC used
sed 's/"yes"/"no!"/' system/bits/stdc++.h >changed && mv system/bits/stdc++.h original && mv changed system/bits/stdc++.h
record "a changed header" gets WA made
mv original system/bits/stdc++.h
echo '# upgraded' >>bin/my-g++
record "a changed compiler" gets AC made

for file in "$XDG_CACHE_HOME"/judge-builds/*/bits/*.gch; do head -c 100000 "$file" >short && mv short "$file"; done
record "a damaged header" gives 0 '^AC' echo mine.cpp
record "a damaged header is replaced" gets AC made
record "a damaged header of another standard" gives 0 '^AC' echo older.cpp
rm -r "$XDG_CACHE_HOME"
for run in 1 2 3; do "$BASH" "$harness" echo mine.cpp >"log$run" 2>&1 & done
wait
record "three runs at once" [ "$(cat log? | grep -c '^1 passed')" -eq 3 ]
record "three runs at once leave one sound header" gets AC used
record "three runs at once leave nothing else in the cache" [ "$(find "$XDG_CACHE_HOME" -type f | wc -l)" -eq 2 ]
: >'no folder'
XDG_CACHE_HOME="$work/no folder" record "a cache that cannot be written" gets AC unused

unset CPLUS_INCLUDE_PATH
source_file mine.cpp "$include" "$include" 'int main() { std::string word; std::cin >> word; std::cout << word << "\n"; }'
record "the real header" gets AC made
record "the real header is used" gets AC used
record "the real header under --debug" gets AC made --debug
record "the real headers for a typo" gives 1 '^CE' echo late.cpp
record "the one that was used longest ago is still in the cache" gets AC used --debug

finish
