# A message names the cause of a common mistake.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

put 1.in 'a b\n' && put 1.out 'a b\n'
source_file echo.c '#include <stdio.h>' 'int main(void) { puts("a b"); }'
for arguments in a.cp 'a.cp tests' 'tests a.cp' 'a.cp --tests tests' 'a.cp --stress 5' 'a.cp echo.c --stress 5' 'a.cp echo'; do
	# shellcheck disable=SC2086 # They are several words.
	record "a mistyped file, in $arguments" gives 2 "there is no file, folder or problem named 'a.cp'$" $arguments
done
record "a mistyped case" gives 2 "'7' is no input, folder or problem, and 'tests' has no case" --command cat 7
mkdir class
record "a folder of sources" gives 2 'a class, which needs --solution' class tests

echo 'echo "$1"' >gen.sh && echo cat >cat.sh
for generator in 'gen.sh 100' 'bash ./gen.sh'; do
	record "a generator as $generator" gives 2 'takes no arguments of its own.* a .sh file' \
		--command cat --stress 1 --generator "$generator" --reference cat.sh
done
record "a checker with an argument" gives 2 'takes no arguments of its own' --command cat --checker 'cat.sh 1e-6'
record "a checker that is only missing" gives 2 'cannot read the checker, none.sh$' --command cat --checker none.sh
record "one input" gives 0 '^stress: 1 input from seed' --command cat --stress 1 --generator gen.sh --reference cat.sh

echo ')' >typo.c
record "a compile error names the source" gives 1 '^CE  typo.c: compile error' typo.c tests

judges "--ignore twice means both" 0 '^AC' --command 'echo A; echo B' --ignore space --ignore case
judges "--ignore none takes back those before it" 1 '^WA' --command 'echo a; echo b' --ignore space --ignore none

source_file strict.sh 'read -r word || { echo "Traceback: no word" >&2; exit 1; }' '[ "$word" = yes ]'
judges "a missing flush" 1 '^TLE 1 ([^)]*): both sides were waiting, [^:]*not flushed: flush it after each line$' \
	--command 'read -r word' --interactor strict.sh
record "a missing flush shows the conversation" logged 'the conversation'
record "a missing flush shows nothing of the interactor's end" not logged Traceback

if has c++; then
	source_file past.cpp '#include <vector>' 'int main() { std::vector<int> numbers(2); return numbers[2]; }'
	judges "a failed assertion" 1 '^RE .* at past.cpp:2: [Aa]ssertion .* < .*size().* failed' past.cpp --debug
fi

finish
