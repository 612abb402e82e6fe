# How --tests finds the cases of a folder, and how arguments choose among them.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

rm -r "$checkout/crates" "$fixtures"
for name in 10 2 'secret/group 1/1' sample/b; do put "$name.in" "$name\n" && put "$name.ans" "$name\r\n"; done
put old/in/7.txt 'seven' && put old/out/7.txt 'seven\n'
put old/IN/8.in '8\n' && put old/OUT/8.out '8\n'
put README.md '' && put .hidden/1.in '' && put ._2.in '' && put 2.in~ '' && put main.cpp '' && put 2.desc ''
put a.out '' && chmod +x tests/a.out && put main.out '\0177ELF\0002'
before=$(find tests -type f -exec cksum {} + | sort)
judges "several layouts, and no crate" 0 '^6 passed, 0 failed$' --command cat
record "cases run in natural order, named by path" names_are AC 2 10 old/7.txt old/8 sample/b 'secret/group 1/1'
record "a folder of known layouts has nothing to note" not logged note:
mkdir class
program "$echo_line" class/ann.rs
program 'println!("2");' class/bob.rs
printf '//%60000s\n' '' >>class/ann.rs
judges "a class, with no limit on a source" 1 '^7 passed, 5 failed$' --solution class --csv marks.csv
record "a class on a folder of tests gets its table" grep -q '^class/bob.rs,1,6,WA,10,' marks.csv
judges "the limits" 1 '^TLE 2 .*over 0.1 s' --command 'while :; do :; done' --time-limit 0.1 --fail-fast
record "the folder of tests has not changed" [ "$(find tests -type f -exec cksum {} + | sort)" = "$before" ]

# chooses 'ARGUMENT...' NAME...
chooses() {
	# shellcheck disable=SC2086 # They are several words.
	gives 0 passed --tests tests --command cat $1 && names_are AC "${@:2}"
}
record "a case by name" chooses 2 2
record "a folder and a case" chooses 'old/ 10' 10 old/7.txt old/8
record "a file as the shell completes it" chooses tests/sample/b.in sample/b
record "a name at any depth" chooses 1 'secret/group 1/1'
judges "a name that chooses nothing" 2 "has no case of that name" --command cat sam

for fault in '3.in:has no answer' '3.ans:has no input' 'old/in/9:has no answer' 'in/2:has no answer' \
	'3.in.txt:has no answer' 'expected3.txt:has no input' '3.in.gz:unpack it'; do
	put "${fault%:*}" 'odd\n'
	judges "$fault" 1 "^BAD ${fault%:*}.*${fault#*:}" --command cat
	record "the other cases run beside $fault" logged '^6 passed, 1 failed$'
	rm "tests/${fault%:*}"
done
put 3.in 'three\n' && put 4.in 'four\n'
judges "lone inputs are run" 1 '^      FOUR\$$' --command 'tr fourthe FOURTHE' 3 4
record "the output of each lone input is shown" logged '^      THREE\$$'
judges "a lone input may give a large output" 1 '^BAD 3.in .*has no answer$' 3 --command 'yes | head -n 10000000' --time-limit 20
judges "a lone input's endless output is cut off" 1 '^BAD 3.in .*output cut off at 65537 KiB' 3 --command 'yes | head -n 40000000' --time-limit 20
judges "a crash on a lone input is named" 1 '^BAD 3.in.*the program got RE: exit status 1' --command false 3
put 3.in '10\r\n' && rm tests/4.in
judges "a spare copy of an input is passed over" 0 '^6 passed, 0 failed$' --command cat
rm tests/3.in
put 2.out 'what a program printed\n'
judges "ans wins over out" 0 '^6 passed, 0 failed$' --command cat
put 2.expected '2 \n\n'
judges "two answers that agree" 0 '^6 passed, 0 failed$' --command cat
put 2.expected 'two\n'
judges "two answers that differ are BAD" 1 '^BAD 2: it has two answers that differ, 2.ans and 2.expected' --command cat
rm tests/2.expected
ln -s nowhere tests/3.in
judges "a broken link" 1 '^BAD 3.in: cannot read' --command cat

# Each pair has a text of its own, so a wrong pairing is WA. Many of them share a folder and a key.
rm -r tests
count=0
for pair in input/input00.txt:output/output00.txt in1.txt:ans1.txt 001.dat:001.ans ts1_input.txt:ts1_output.txt \
	kino.in.1a:kino.out.1a 02:02.a TEST3/SUM.INP:TEST3/sum.out in/abc1a.in:out/abc1a.out I.5:O.5 6.in:6.sol 13.in:13.res \
	7/input.txt:7/expected_output.txt group.in0:group.ans0 sampleInput8.txt:sampleOutput8.txt input9.dat:output9.dat \
	inputs/input10.txt:expected/input10.txt in/no-answer.txt:out/no-answer.txt in/prog.c:out/prog.c \
	zoom-in.in:zoom-in.out zoom-out.in:zoom-out.out zoom.in:zoom.out input11.json:output11.json 'input 12.txt:output 12.txt'; do
	count=$((count + 1))
	put "${pair%:*}" "case $count\n" && put "${pair#*:}" "answer $count\n"
done
put output1.txt 'what a program printed\n' && put zoom.diff '1c1\n' && put fix.diff '1c1\n'
judges "the names that judges and courses use" 0 "^$count passed, 0 failed$" --command 'sed s/case/answer/'
put 03 'an input\n'
judges "an input with no suffix and no answer" 1 '^BAD 03 .*has no answer' --command 'sed s/case/answer/'

rm -r tests
for name in large large_input large_output large_answer; do put "in/$name.txt" "$name\n" && put "out/$name.txt" "$name\n"; done
put in/small_output.txt 'small\n' && put out/small_output.txt 'small\n'
put in/1.in '1\n' && put out/1.out '1\n' && put output/2_input.txt '2\n' && put output/2_output.txt '2\n'
judges "names with role words, in folders in and out" 0 '^7 passed, 0 failed$' --command cat
rm tests/out/large_input.txt
judges "no input takes another's answer" 1 '^BAD in/large_input.txt.*has no answer' --command cat
record "the other cases pass beside a lone input" logged '^6 passed, 1 failed$'

for names in 'q1.txt r1.txt' 'small.q small.z' 'test1.txt test2.txt' '1/question 2/question' 'testin1 testout1'; do
	rm -r tests && put sample.in 'a\n' && put sample.out 'a\n'
	for name in $names; do put "$name" 'b\n'; done
	judges "an unknown layout beside a known one: $names" 1 "^BAD $name: it looks like a test" --command cat
done
rm tests/test*1 && put notes.txt '' && put more.zip ''
judges "other files are named" 0 '^note: not taken for tests: more.zip and notes.txt$' --command cat

judges "no attempt" 2 'needs --solution or --command'
record "an archive" gives 2 'is an archive: unpack it' --tests tests/more.zip --command cat
put more.TAR.ZST ''
record "an archive of any kind is refused as a folder" gives 2 'is an archive: unpack it' --tests tests/more.TAR.ZST --command cat
record "a file" gives 2 'is a file' --tests tests/sample.in --command cat
rm tests/sample.*
judges "no case" 2 'has no case' --command cat
rm -r tests
judges "no folder" 2 'cannot find the folder' --command cat

finish
