# In a contest's folder, one source finds its own tests.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# enter NAME: a new folder, in which a.c prints `a` and b.c prints `b`.
enter() {
	local name
	mkdir -p "$work/$1" && cd "$work/$1" || exit 2
	for name in a b; do source_file "$name.c" '#include <stdio.h>' "int main(void) { puts(\"$name\"); }"; done
}

# sample INPUT ANSWER WORD
sample() {
	mkdir -p "$(dirname -- "$1")" "$(dirname -- "$2")" && echo "$1" >"$1" && echo "$3" >"$2"
}

enter places/mine && cd .. || exit 2
sample mine/3.in mine/3.out a && sample mine/deep/4.in mine/deep/4.out x
record "the files beside the source" gives 0 '^using the tests in mine/$' mine/a.c
record "only the files directly beside it" names_are AC 3
sample mine/test/2.in mine/test/2.out a && mkdir tests && echo >tests/notes.txt
record "a folder beside the source comes before those, and one with no case is passed over" gives 0 '^AC  2 ' mine/a.c
echo >tests/1.in
record "a BAD file in the current folder's tests comes first" gives 1 '^BAD 1.in' mine/a.c
rm -r tests && mkdir mine/tests
record "two folders beside the source" gives 2 'two folders, mine/test and mine/tests' mine/a.c
rmdir mine/tests && cd mine && rm -r test
record "a class does not look beside its sources" gives 2 'found no folder' a.c b.c
record "nor does a command" gives 2 'found no folder' --command 'echo a'
echo 'timelimit = 7' >domjudge-problem.ini
record "the files beside a source keep their package's settings" gives 0 'package .: 7 s' a.c

enter scratch
sample in.txt output.txt x && sample input out x && echo >q1.txt && echo >q2.txt
record "scratch files are no tests" gives 2 'found no tests' a.c
sample 1.in 1.out a
record "scratch files are not BAD" gives 0 '^1 passed' a.c
record "scratch files get a note" logged '^note: not taken for tests: in.txt, input, out, output.txt, q1.txt and 1 more$'
record "a folder that is named has no scratch files" gives 1 '^BAD q1.txt' a.c .
echo >2.in
record "a lone input beside the source is still BAD" gives 1 '^BAD 2.in' a.c

echo 'echo "$1"' >"$work/gen.sh" && echo 'echo a' >"$work/say-a.sh"
source_file "$work/slip.sh" 'case $(cat) in *.*) echo a ;; *) echo other ;; esac'
stress=(--stress 1 --generator "$work/gen.sh" --reference)
enter stress
record "a stress run may have no tests" gives 0 'no case to try it on' a.c "${stress[@]}" "$work/say-a.sh"
record "but it cannot save then" gives 2 'needs a folder to save in' a.c "${stress[@]}" "$work/slip.sh" --save found
sample tests/1.in tests/1.out a
record "a stress run tries its reference on the tests that it finds" gives 0 'right on 1 of 1' a.c "${stress[@]}" "$work/say-a.sh"
record "it saves there" gives 1 '^saved as tests/found.in' a.c "${stress[@]}" "$work/slip.sh" --save found
record "a class under --stress looks for no tests" gives 1 'no case to try it on' a.c b.c "${stress[@]}" "$work/say-a.sh"

enter flat
cp b.c c.cpp && cp b.c B.py && cp a.c 1.c
sample A1.in A1.out a && sample a_input0.txt a_output0.txt a && sample b1.in b1.out b && sample c.in c.out b && echo >b2.in
record "a source gets its own cases" gives 0 '^2 passed' a.c
record "the first line counts the others" [ "$(head -n 1 "$work/log")" = 'using the tests in ./, and leaving out 3 cases of B.py and c.cpp' ]
record "sources that differ in suffix or letter case are one" gives 1 '^AC  b1 ' b.c
record "a folder that is named runs whole" gives 1 '^2 passed, 3 failed' a.c .
record "a case that is named runs" gives 1 '^WA  b1 ' a.c b1
cp a.c d.c
record "a source with no case among those of several others has no tests" gives 2 'no tests for this source, but only 5 cases of a.c, B.py and c.cpp' d.c
record "what it saves is its own" gives 1 '^saved as d_found.in' d.c "${stress[@]}" "$work/slip.sh" --save found
sample big.in big.out x && sample 1.in 1.out x && sample bé.in bé.out x && rm d_found.*
record "a case of nobody's runs too" gives 1 '^2 passed, 3 failed' a.c
record "with such a case, a source with none runs them all" gives 1 '^2 passed, 6 failed' d.c
rm 1.in 1.out big.* bé.*
record "a new case is named after a source with cases" gives 1 '^saved as a_found.in' a.c "${stress[@]}" "$work/slip.sh" --save found
record "a name that is its own already stays" gives 1 '^saved as a7.in' a.c "${stress[@]}" "$work/slip.sh" --save a7

enter numbered
cp a.c a2.c && cp a.c c1.c && cp b.c c.c
sample a1.in a1.out a && sample a2.in a2.out a
record "a second attempt runs the cases of the first" gives 0 '^2 passed' a2.c
sample c1_1.in c1_1.out a && sample c1.in c1.out b
record "a2.in is a case of a, even beside a2.c" gives 0 '^2 passed' a.c
record "the longest name wins if a mark follows it" gives 0 '^AC  c1_1 ' c1.c
record "and only then" gives 0 '^AC  c1 ' c.c

enter nested
sample tests/A/1.in tests/A/1.out a && sample tests/b/1.in tests/b/1.out b
record "a folder for each problem" gives 0 '^using the tests in tests/, and leaving out 1 case of b.c$' a.c
record "a name chooses among the source's own cases" gives 0 '^1 passed' a.c 1
record "a class runs them all" gives 1 '^2 passed, 2 failed' a.c b.c
record "a stress run tries its reference on the source's own" gives 0 'right on 1 of 1' a.c "${stress[@]}" "$work/say-a.sh"
record "a new case goes into the source's folder" gives 1 '^saved as tests/A/found.in' a.c "${stress[@]}" "$work/slip.sh" --save found
record "the command that repeats a failure finds the same tests" not logged 'repeat it with.*--tests'

finish
