# An argument that is the path of an input means that very file.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

source_file echo.c '#include <stdio.h>' 'int main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }'
put 1.in 'a\n' && put 1.out 'a\n' && put 2.in 'b\n' && put 2.out 'x\n'
echo a >1.in && echo x >1.out
for attempt in echo.c --command=cat; do
	for path in 1.in ./1.in "$work/1.in" 1.out; do
		record "$attempt on $path" gives 1 '^0 passed, 1 failed' "$attempt" "$path"
	done
done
record "a class" gives 1 '^0 passed, 2 failed' echo.c ./echo.c 1.in
record "a name that is no file still chooses a case" gives 0 '^1 passed' echo.c 1
record "a name and a file" gives 1 '^1 passed, 1 failed' echo.c 1 1.in
record "both files of a case" gives 0 '^1 passed' echo.c tests/1.in tests/1.out
judges "a file in the folder that is named" 0 '^AC  1 ' echo.c tests/1.in
record "it runs alone" logged '^1 passed, 0 failed'
judges "a file outside that folder" 2 "'1.in' is not in the folder of tests" echo.c 1.in
ln -s tests link
record "a file in that folder, by another way" gives 0 '^1 passed' echo.c link tests/1.in
put copy.in 'a\n'
record "a copy of a case's input is run too" gives 1 '^BAD tests/copy.in .*no answer' echo.c tests/copy.in

echo pasted >pasted.txt
record "a .txt file is an input" gives 1 '^BAD pasted.txt .*no answer' echo.c pasted.txt
record "its output is shown" [ "$(under output)" = 'pasted$' ]
echo 'read -r word; [ "$word" = yes ]' >interactor.sh
record "with an interactor it needs no answer" gives 0 '^AC  pasted.txt' --command 'echo yes' pasted.txt --interactor interactor.sh
for pair in input.txt,output.txt in,out; do
	echo own | tee "${pair%,*}" >"${pair#*,}"
	record "a scratch file is no answer: $pair" gives 1 '^BAD .*no answer' echo.c "${pair%,*}"
	rm "${pair%,*}" "${pair#*,}"
done
put 3/input.txt 'c\n' && put 3/output.txt 'c\n'
record "in a folder of its own, output.txt is the answer" gives 0 '^1 passed' echo.c tests/3/input.txt
put Input/big/4.txt 'd\n' && put Output/big/4.txt 'd\n'
record "an answer in a neighbouring folder" gives 0 '^1 passed' echo.c tests/Input/big/4.txt

settings 'ignore = "case"'
echo A >1.out
record "a problem gives its settings to a file" gives 0 '^1 passed' echo echo.c 1.in
fixture 'yes\n' 'YES\n'
record "a fixture's file has its problem's settings" gives 0 '^AC  echo.a case' echo.c "$fixtures/echo.a case.in"

icpc_package 'validator_flags: float_tolerance 0.1'
put data/secret/1.ans 'yes 101\n' && put mine/1.in '1\n' && put mine/1.ans '1.01\n'
for path in data/secret/1.in mine/1.in; do
	record "$path keeps its package's settings" gives 0 '^1 passed' echo.c "tests/$path"
done
put data/secret/testdata.yaml 'output_validator_flags: case_sensitive\n'
record "it keeps those of its group" gives 1 '^WA' echo.c tests/data/secret/1.in
record "a file outside does not get them" gives 2 "'1.in' is not of the same package" echo.c tests/mine/1.in 1.in

echo 'echo "$1"' >gen.sh && echo cat >cat.sh
record "a stress run tries its reference on the file" gives 2 'is wrong on the case 1' echo.c 1.in --stress 1 --generator gen.sh --reference cat.sh

record "a folder that is not there" gives 2 'cannot find the folder' echo.c 1.in --tests nowhere

rm -r tests && put 01 'a\n' && put 01.a 'a\n' && echo b >./01
record "a path that is no input does not choose another file of its name" gives 2 "'./01'" echo.c ./01

finish
