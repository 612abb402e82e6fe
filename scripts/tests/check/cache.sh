# Helpers are built once, and attempts every time.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# A rustc that logs each real build.
mkdir "$work/bin"
cat >"$work/bin/rustc" <<EOF
#!/bin/sh
'$(type -P rustc)' "\$@" || exit
case " \$* " in *' --verbose '*) echo "\${MOCK_VERSION:-}" ;; *' -o '*) echo "\$*" >>'$work/builds' ;; esac
EOF
chmod +x "$work/bin/rustc"
PATH=$work/bin:$PATH

# builds COUNT [OPTION...]: a stress run passes, with so many builds.
builds() {
	: >"$work/builds"
	gives 0 '^1 passed' echo --stress 1 --command 'tee -a seen' && [ "$(wc -l <"$work/builds")" -eq "$1" ]
}

settings 'generator = "generator.rs"'
echo 'fn main() { println!("{}{:?}", include_str!("my word"), option_env!("MOCK_FLAVOUR")); }' >"$crate/generator.rs"
printf first >"$crate/my word"
record "the first run builds both helpers" builds 2
record "the second run builds no helper" builds 0
printf later >"$crate/my word"
record "a changed file that a helper includes rebuilds it" builds 1
record "an included file's change is in the new build" grep -q later seen
MOCK_FLAVOUR=mint record "a changed variable that a helper reads rebuilds it" builds 1
MOCK_VERSION=next record "another compiler rebuilds the helpers" builds 2
sed 's/2018/2021/' "$crate/Cargo.toml" >manifest && mv manifest "$crate/Cargo.toml"
record "another edition rebuilds the helpers" builds 2

program "$echo_line" try.rs
: >"$work/builds"
for run in first second; do record "an attempt's $run run" gives 0 '^1 passed' echo --stress 1 --solution try.rs; done
record "an attempt is built every time" [ "$(wc -l <"$work/builds")" -eq 2 ]

# This cp stops the harness when it has written the start of a file into the cache.
mkdir interrupting
source_file interrupting/cp '#!/bin/sh' 'head -c 100 "$1" >"$2"; chmod +x "$2"; kill -TERM "$PPID"'
chmod +x interrupting/cp
rm -r "$XDG_CACHE_HOME"
PATH=$work/interrupting:$PATH "$BASH" "$harness" echo --stress 1 --command cat >"$work/log" 2>&1
record "a run is interrupted while it fills the cache" [ "$? $(cat "$XDG_CACHE_HOME"/judge-builds/* | wc -c | tr -d ' ')" = '143 100' ]
record "what an interrupted run left in the cache is not used" builds 2
: >"$work/no folder"
XDG_CACHE_HOME="$work/no folder" record "a cache that cannot be written only costs time" builds 2
rm -r "$XDG_CACHE_HOME"
find "$checkout" | sort >before
for run in 1 2 3; do "$BASH" "$harness" echo --stress 1 --command cat >"log$run" 2>&1 & done
wait
record "three runs at once" [ "$(cat log? | grep -c '^1 passed')" -eq 3 ]
record "three runs at once leave sound builds" builds 0
record "three runs at once leave nothing in the checkout" [ "$(find "$checkout" | sort)" = "$(cat before)" ]

if has c++; then
	source_file "$work/bin/logged-c++" '#!/bin/sh' "case \" \$* \" in *' -o '*) echo >>'$work/builds' ;; esac" 'exec c++ "$@"'
	chmod +x "$work/bin/logged-c++"
	mkdir 'my headers'
	echo '#define STATUS 1' >'my headers/status.h'
	source_file checker.cpp '#include <cstdio>' '#include "status.h"' \
		'int main(int, char **files) { return fgetc(fopen(files[2], "r")) == 121 ? 0 : STATUS; }'
	# checks COUNT VERDICT: with so many builds of the checker.
	checks() {
		: >"$work/builds"
		CXX=logged-c++ CXXFLAGS="-I'my headers' ${3:-}" gives 1 "^$2 " echo --command 'echo no' --checker checker.cpp &&
			[ "$(wc -l <"$work/builds")" -eq "$1" ]
	}
	record "a C++ checker gets CXXFLAGS" checks 1 WA
	record "a C++ checker is built only once" checks 0 WA
	record "a C++ checker is built again for other flags" checks 1 WA -DOTHER
	echo '#define STATUS 3' >'my headers/status.h'
	record "a C++ checker is built again for a changed header" checks 1 BAD
fi

# The real bound would make this test slow.
sed 's/^cache_most_kib=.*/cache_most_kib=20000/' "$scripts/check/build/cache.sh" >"$checkout/scripts/check/build/cache.sh"
dd if=/dev/urandom of="$XDG_CACHE_HOME/judge-builds/1-1" bs=1024 count=19000 2>/dev/null
touch -t 202001010000 "$XDG_CACHE_HOME/judge-builds/1-1"
printf again >"$crate/my word"
record "a new entry" builds 1
record "a new entry pushes out the oldest" [ ! -e "$XDG_CACHE_HOME/judge-builds/1-1" ]
record "a new entry stays in a full cache" builds 0

finish
