# Stress runs on any problem, with --generator and --reference.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

rm -r "$checkout/crates" "$fixtures"
# The problem is to double a number. The attempt is wrong for multiples of 7.
echo 'echo "$1" >>"$SEEDS"; echo $(($1 % 1000))' >'my gen.sh'
echo 'read -r number; echo $((number + number))' >brute.sh
program 'let number: u32 = line.trim().parse().unwrap(); println!("{}", if number % 7 == 0 { 1 } else { 2 * number });' 'my try.rs'
right='read -r number; echo $((2 * number))'
export SEEDS=$work/seeds
helpers=(--generator 'my gen.sh' --reference brute.sh)

# stresses NAME STATUS PATTERN OPTION...
stresses() {
	record "$1" gives "$2" "$3" --stress 40 --seed 1 "${helpers[@]}" "${@:4}"
}

# The line that was printed last must fail again, on the same input.
repeats() {
	local input line
	input=$(under input) line=$(sed -n 's/^repeat it with: //p' "$work/log")
	"$BASH" -c "$line" >"$work/log" 2>&1
	[ $? -eq 1 ] && logged '^0 passed, 1 failed$' && [ "$(under input)" = "$input" ] && logged "$1"
}

stresses "a right attempt, with no crate and no tests" 0 '^40 passed, 0 failed$' --command "$right"
record "a note says that nothing has checked the reference" logged '^note: the reference is not checked'
record "each seed fits a 32-bit int" [ "$(sort -n seeds | tail -n 1)" -lt 2147483648 ]
stresses "a wrong attempt is found" 1 '^WA  input [0-9]* ' 'my try.rs'
record "a wrong attempt is shown with both answers" [ "$(under "the reference's answer") $(under "the attempt's answer")" = "$((2 * $(under input | tr -d '$')))\$ 1\$" ]
record "the printed line repeats a failure" repeats '^WA'
stresses "--tolerance and --ignore" 1 '^WA .*expected .[0-9]*., found .1.$' 'my try.rs' --tolerance 1e-9 --ignore space,case --debug
record "the printed line repeats --tolerance and --ignore" repeats '^WA .*found .1.$'
echo 'grep -qx "$(cat "$3")\|1" "$2"' >checker.sh
stresses "--checker" 0 '^40 passed' 'my try.rs' --checker checker.sh
program 'println!("{}", 2 * line.trim().parse::<u32>().unwrap());' right.rs
stresses "a class" 1 '^right.rs  *40  *40  *AC' 'my try.rs' right.rs
stresses "a reference in another language" 1 '^WA' 'my try.rs' --reference right.rs
stresses "a reference that is also the attempt is refused" 2 'only agree with itself' ./right.rs --reference right.rs
stresses "--files" 0 '^40 passed' --command "{ $right; } <a.in >a.out" --files a.in,a.out
record "no reference" gives 2 'both --generator and --reference' --command cat --stress 5 --generator 'my gen.sh'
record "no --stress" gives 2 'need --stress' --command cat --generator 'my gen.sh'
stresses "nowhere to save" 2 'needs a folder' 'my try.rs' --save found

put 1.in '4\n' && put 1.out '8\n'
stresses "--tests" 1 '^stress: the reference is right on 1 of 1 case$' 'my try.rs' --tests tests --save found
record "--save stores the case there" logged '^saved as tests/found.in and found.out$'
record "the printed line repeats a failure with --tests" repeats '^stress: the reference is right on 2 of 2'
judges "the new case fails the attempt" 1 '^WA  found' 'my try.rs'
judges "the saved case passes a right attempt" 0 '^2 passed' right.rs
stresses "--save never overwrites" 2 'tests/found.in exists already' 'my try.rs' --tests tests --save found
for pair in 01:01.a input02.txt:output02.txt 03.IN:03.ANS; do
	put "${pair%:*}" '1\n' && put "${pair#*:}" '2\n'
	name=${pair//[!0-9]/}
	stresses "--save does not take the name of $pair" 2 "${pair%:*} exists already" 'my try.rs' --tests tests --save "${name:0:2}"
	rm "tests/${pair%:*}" "tests/${pair#*:}"
done

put 2.in '5\n' && put 2.out '11\n'
stresses "a reference that gets a case wrong" 2 'the reference, brute.sh, is wrong on the case 2' --command "$right" --tests tests
record "a wrong reference stops the run" not logged 'passed\|inputs from'
stresses "the reference is tried only on the cases that are named" 0 '^40 passed' --command "$right" --tests tests 1
echo 'read -r number; [ "$number" != 5 ] && echo $((number + number))' >brute.sh
stresses "a reference that crashes on a case is refused" 2 'fails on the case 2: exit status 1' --command "$right" --tests tests
echo 'read -r number; while [ "$number" = 5 ]; do :; done; echo $((number + number))' >brute.sh
stresses "a case that is too large for it" 0 'right on 2 of 3 cases, and the rest are too large' --command "$right" --tests tests

rm -r tests
put problem.yaml 'limits:\n  time_limit: 0.1\n' && put data/sample/1.in '1\n' && put data/sample/1.ans '2\n'
stresses "a package gives the limits" 1 '^TLE .*over 0.1 s' --command 'while :; do :; done' --tests tests --save slow
judges "a case that is saved in a package runs with its others" 0 '^AC  data/secret/slow' right.rs --time-limit 2

echo 'echo 3' >'my gen.sh'
stresses "a generator that ignores its seed" 2 'the same input for every seed' --command "$right"
record "a refused generator gives no totals" not logged passed
: >seeds
echo 'echo >>"$SEEDS"; echo $(($(wc -l <"$SEEDS") == 9))' >'my gen.sh'
record "a generator that only seldom varies passes" gives 0 '^2 passed' --stress 2 --seed 1 "${helpers[@]}" --command "$right"
echo 'sleep 0.1; date +%s' >'my gen.sh'
stresses "a generator that takes its seed from the clock is refused" 2 'seed from the clock' --command "$right" --stress 25
: >seeds
echo 'echo >>"$SEEDS"; echo $(($(wc -l <"$SEEDS") / 10))' >'my gen.sh'
stresses "a generator that changes only slowly is refused" 2 'only repeat the one before' --command "$right"
echo 'echo $(($1 / 1000 % 8 == 0))' >'my gen.sh'
stresses "a generator with only two inputs passes" 0 '^40 passed' --command "$right"
echo 'echo >>"$SEEDS"; wc -l <"$SEEDS"' >'my gen.sh'
stresses "a generator that ignores its seed but varies passes" 0 '^40 passed' --command "$right"
stresses "a generator that cannot repeat itself is named" 1 'no command repeats this' --command false
echo 'cat >answer.txt' >brute.sh
stresses "a reference that prints nothing" 2 'printed nothing for any input' --command true
record "a reference leaves no file behind" [ ! -e answer.txt ]

if has python3 c++ javac; then
	source_file gen.py 'import random, sys' 'random.seed(int(sys.argv[1]))' 'print(random.randint(1, 99))'
	source_file Gen.java 'public class Gen { public static void main(String[] words) { System.out.println(Integer.parseInt(words[0]) % 99); } }'
	source_file brute.cpp '#include <cstdio>' 'int main() { int n;' '#ifdef ONLINE_JUDGE' 'if (scanf("%d", &n)) printf("%d\n", n + n);' '#endif' '}'
	for generator in gen.py Gen.java; do
		record "$generator and C++" gives 0 '^6 passed' right.rs --stress 6 --seed 1 --generator "$generator" --reference brute.cpp
	done
fi

finish
