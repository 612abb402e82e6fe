# --tests, --checker and --tolerance.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# put PATH TEXT, with backslash escapes
put() {
	mkdir -p "tests/$(dirname -- "$1")" && printf '%b' "$2" >"tests/$1"
}

# judges NAME STATUS PATTERN [OPTION...]
judges() {
	record "$1" gives "$2" "$3" --tests tests "${@:4}"
}

rm -r "$checkout/crates" "$fixtures"
for name in 10 2 'secret/group 1/1' sample/b; do put "$name.in" "$name\n" && put "$name.ans" "$name\r\n"; done
put 2.out '2 \n\n'
put old/in/7.txt 'seven' && put old/out/7.txt 'seven\n'
put old/IN/8.in '8\n' && put old/OUT/8.out '8\n'
put README.md '' && put .hidden/1.in '' && put ._2.in '' && put a.out '' && chmod +x tests/a.out
before=$(find tests -type f -exec cksum {} + | sort)
judges "every layout, and no crate" 0 '^6 passed, 0 failed$' --command cat
record "in natural order, named by path" [ "$(sed -n 's/^AC  \(.*\) (.*/\1/p' "$work/log" | tr '\n' ,)" = \
	'2,10,old/7.txt,old/8,sample/b,secret/group 1/1,' ]
mkdir class
program "$echo_line" class/ann.rs
program 'println!("2");' class/bob.rs
printf '//%60000s\n' '' >>class/ann.rs
judges "a class, with no limit on a source" 1 '^7 passed, 5 failed$' --solution class --csv marks.csv
record "and its table" grep -q '^class/bob.rs,1,6,WA,10,' marks.csv
judges "the limits" 1 '^TLE 2 .*over 0.1 s' --command 'while :; do :; done' --time-limit 0.1 --fail-fast
record "nothing has changed" [ "$(find tests -type f -exec cksum {} + | sort)" = "$before" ]

for fault in '3.in:has no answer' '3.ans:has no input' 'old/in/9:has no answer' '10.out:differs from 10.ans' \
	'in/2:is a second input' '3.in.txt:would not run'; do
	put "${fault%:*}" 'odd\n'
	judges "$fault" 2 "tests/${fault%:*} ${fault#*:}" --command cat
	rm "tests/${fault%:*}"
done
ln -s nowhere tests/3.in
judges "a broken link" 2 'cannot be read' --command cat
judges "no attempt" 2 'needs --solution or --command'
judges "a problem too" 2 'takes no problem' --command cat echo
judges "--stress" 2 'needs a problem' --command cat --stress 1
record "a checker alone" gives 2 'needs --tests' --command cat --checker x
rm -r tests
judges "no folder" 2 'cannot find the folder' --command cat
put notes.txt ''
judges "no case" 2 'has no case' --command cat

put 1.in '' && put 1.out 'area 0.5 2000000\n-1 007\n'
for output in 'area 0.5009 2001999\n-1 7' 'area  5e-1 2E+6 -.999\r\n007' 'area 0.501 2000000 -1 7'; do
	judges "near: $output" 0 '^AC' --tolerance 0.001 --command "printf '$output'"
done
for fault in "area 0.5011:1: expected '0.5', found '0.5011'" "area 0.5 2002001:1: expected '2000000'" \
	"area nan:1: expected '0.5', found 'nan'" "area 0.5 1e999:1: .*found '1e999'" "area 0.5x:1: .*found '0.5x'" \
	"Area:1: expected 'area', found 'Area'" "area 0.5 2000000 -1:2: expected '007', found nothing" \
	"area 0.5 2000000 -1 7 0:1: expected nothing, found '0'" ":1: expected 'area', found nothing"; do
	judges "not near: ${fault%%:*}" 1 "^WA .*: line ${fault#*:}" --tolerance 1e-3 --command "printf '${fault%%:*}'"
done
judges "a tolerance that is no number" 2 'needs a number' --command cat --tolerance -1

echo 'grep -q area "$2" || { echo no area; exit 1; }' >'my checker.sh'
judges "--checker" 0 '^AC' --checker 'my checker.sh' --command 'echo area'
judges "and its reason" 1 '^WA .*: no area$' --checker 'my checker.sh' --command 'echo no'
judges "a missing checker" 2 'cannot read the checker, ' --checker absent.sh --command cat
judges "both" 2 'not both' --checker 'my checker.sh' --tolerance 1 --command cat

awk 'BEGIN { for (line = 1; line <= 200000; line++) printf "%099d\n", line }' >tests/1.in
cp tests/1.in tests/1.out
judges "20 MB" 0 '^AC' --command cat --time-limit 20
judges "and its first difference" 1 '^      line 150000, column 99:$' --command "sed '150000,\$s/.\$/x/'" --time-limit 20
record "with both lines" logged '^      > \.\.\.0*15000x\$$'
put 1.in '' && put 1.out '1\n1.0\n'
judges "without a tolerance, numbers are text" 1 '^WA' --command 'echo 1; echo 1'

finish
