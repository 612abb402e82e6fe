# How an output is compared: --tolerance, --ignore, --checker and --files.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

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

# compares VERDICT EXPECTED OUTPUT OPTION...
compares() {
	local status=1
	[ "$1" != AC ] || status=0
	put 1.out "$2\n"
	judges "$*" "$status" "^$1" --command "printf -- '$3'" "${@:4}"
}
compares AC 'nan INF -inf' '-NaN +infinity -Inf' --tolerance 0
compares WA inf -inf --tolerance 1
compares WA nan inf --tolerance 1
compares WA nan NaN
compares WA 999999999999999999 999999999999999998 --tolerance 0
compares WA -999999999999999999 -1e18 --tolerance 0
compares WA 9007199254740993 9007199254740992.0 --tolerance 1e-17
compares AC 999999999999999999 0999999999999999999.00 --tolerance 0
compares AC 1000000000000000000 1e18 --tolerance 0
compares AC 999999999999999999 999999999999999998 --tolerance 1e-9
compares AC 0.1 0.10 --tolerance 0

compares AC 'Yes 1\n2' '\n Yes\t1 2' --ignore space
compares WA 'Yes 1\n2' 'Yes 12' --ignore space
compares AC 'a b' 'a\v\fb' --ignore space
compares WA 'a b' 'avb' --ignore space
compares WA 'Yes 1\n2' 'YES 1 2' --ignore space
record "a WA under --ignore space names --ignore space,case" logged 'only the letter case differs, which --ignore space,case allows$'
compares AC 'Yes 1\n2' 'YES 1 \n2' --ignore case
compares WA 'Yes 1\n2' 'YES 1 2' --ignore case
record "a WA under --ignore case names --ignore space,case" logged 'only the spacing differs, which --ignore space,case allows$'
compares AC 'Yes 1\n2' 'YES 1 2' --ignore space,case
compares WA 'Yes 1' 'Yes 1.0' --ignore space,case
compares AC 'Yes 1' 'YES  1.0' --ignore case --tolerance 0
for difference in 'Yes  1:spacing differs, which --ignore space' 'YES 1:letter case differs, which --ignore case' \
	'YES\n1:spacing and the letter case differ, which --ignore space,case'; do
	compares WA 'Yes 1' "${difference%:*}"
	record "the hint says that only the ${difference#*:} allows it" logged "^WA .*only the ${difference#*:} allows$"
done
compares WA 'Yes 1' 'Yes 2'
record "another difference gets no such advice" not logged --ignore
for near in '0.5 7:0.50009 7' '2.000000:2' '20000.5 3:20001.5 2.99999'; do
	compares WA "${near%:*}" "${near#*:}"
	record "the hint names a tolerance for $near" logged '^WA .*--tolerance 1e-4 allows'
done
for far in '0.5:0.5002' '1000000:1000001' '5:5.0' '1000000007:1e+09' '0.5 1000000:0.50001 1000001' '0.5 a:0.50001 b'; do
	compares WA "${far%:*}" "${far#*:}"
	record "the hint names no tolerance for $far" not logged --tolerance
done
for options in --ignore=none --ignore=space; do compares AC 'a\rb\032' 'a\rb\032\n' "$options"; done
compares AC '\0357\0273\0277a' '\357\273\277a\n'
compares BAD 'a\0b' 'a\0b\n'
judges "an unknown word" 2 'needs space, case' --command cat --ignore spaces
settings 'ignore = "case"'
expect "the metadata key" 0 '^AC' --command 'echo YES'
expect "an option overrides the key ignore" 1 '^WA' --command 'echo YES' --ignore none

put 1.out 'area\n'
echo 'grep -q area "$2" || { echo no area; exit 1; }' >'my checker.sh'
judges "--checker" 0 '^AC' --checker 'my checker.sh' --command 'echo an area'
judges "a checker's reason is reported" 1 '^WA .*: no area$' --checker 'my checker.sh' --command 'echo no'
judges "a missing checker" 2 'cannot read the checker, ' --checker absent.sh --command cat
for option in --tolerance=1 --ignore=case; do judges "a checker and $option" 2 'not both' --checker 'my checker.sh' "$option" --command cat; done

put 1.in 'one\r\n' && put 1.out 'one\n' && put 2.in 'two\n' && put 2.out 'one\n'
source_file files.rs 'fn main() { let text = std::fs::read_to_string("sum.in").unwrap_or_default();' \
	'if text != "two\n" { std::fs::write("sum.out", text).unwrap() } }'
judges "--files" 1 '^AC  1 ' files.rs --files sum.in,sum.out
record "a case never gets the file of the one before" logged '^WA  2 .*it wrote no file named sum.out'
judges "a program that needs it is told so" 1 'wrote the file sum.out: try --files sum.in,sum.out$' files.rs 1
judges "a command that needs --files is told so" 1 'try --files input.txt,output.txt$' --command 'cat >output.txt' 1
touch -t 202001010000 output.txt
judges "an old file brings no hint about --files" 1 '^WA .*differ$' --command true 1
judges "standard input is empty under --files" 1 '^WA' --command 'cat >sum.out' --files sum.in,sum.out 1
judges "standard output does not count under --files" 1 '^WA' --command 'cat sum.in' --files sum.in,sum.out 1
source_file chatty.rs 'fn main() { println!("{}", "debug ".repeat(400000)); let _ = std::fs::copy("sum.in", "sum.out"); }'
judges "standard output may be long under --files" 0 '^AC' chatty.rs --files sum.in,sum.out 1
judges "a dash is standard input" 0 '^AC' --command 'cat >sum.out' --files=-,sum.out 1
echo mine | tee sum.in >sum.out && echo 'cp sum.in sum.out' >copy.sh
judges "a command finds the user's files" 0 '^AC' --command 'sh copy.sh' --files sum.in,sum.out 1
record "a command overwrites none of the user's files" [ "$(cat sum.in sum.out | tr -d '\n')" = minemine ]
for value in sum.in a,a ../a,b a,b,c 'a,'; do judges "--files $value" 2 'needs two different names' --command cat --files "$value"; done
rm tests/2.*

awk 'BEGIN { for (line = 1; line <= 200000; line++) printf "%099d\n", line }' >tests/1.in
cp tests/1.in tests/1.out
judges "20 MB" 0 '^AC' --command cat --time-limit 20
judges "the first difference of 20 MB is found" 1 '^      line 150000, column 99:$' --command "sed '150000,\$s/.\$/x/'" --time-limit 20
record "the first difference is shown with both lines" logged '^      > \.\.\.0*15000x\$$'
head -n 1000 tests/1.out >clean && { cat clean && printf 'end \r\n\r\n'; } | tee tests/1.in >tests/1.out
judges "a large file is cleaned too, though its start is clean" 0 '^AC' --command 'tr "\r" x'
{ cat clean && printf 'end\0x\n'; } >tests/1.out
judges "a late NUL hides nothing" 1 '^BAD .*NUL' --command 'cat clean; echo end'
put 1.in '' && printf 'a%100000sb%100000s\n' '' '' >tests/1.out
judges "long gaps" 0 '^AC' --command 'printf "a%100000sb\t" ""'
judges "long gaps keep their length" 1 '^WA' --command 'printf "a%99999sb" ""'
put 1.out '1\n1.0\n'
judges "without a tolerance, numbers are text" 1 '^WA' --command 'echo 1; echo 1'

finish
