# --stress, --seed and --save.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

expect "no generator" 2 'declares no generator' --command cat --stress 5
settings 'generator = "generator.sh"'
echo 'echo "$1"' >"$crate/generator.sh"
expect "a right attempt" 0 '^20 passed, 0 failed$' --command 'tee -a seen' --stress 20 --seed 7
record "twenty different inputs" [ "$(sort -u seen | wc -l)" -eq 20 ]
expect "the same seed" 0 'from seed 7$' --command 'tee -a again' --stress=20 --seed=07
record "the same seed gives the same inputs" cmp -s seen again

fifth=$(sed -n 5p seen)
wrong="sed 's/^$fifth\$/oops/'"
expect "a stress run stops at the first failure" 1 '^4 passed, 1 failed$' --command "$wrong" --stress 20 --seed 7
record "a failure shows the input and both answers" [ "$(grep -A 5 '^    input:' "$work/log" | tr -d ' \n')" = \
	"input:$fifth\$ouranswer:$fifth\$theattempt'sanswer:oops\$" ]
repeat=$(sed -n 's/^repeat it with: //p' "$work/log")
"$BASH" -c "$repeat" >"$work/log"
record "the command repeats it" logged '^      > oops'

expect "a stress run with --save may pass" 0 '^4 passed' --command "$wrong" --stress 4 --seed 7 --save found
record "a run that passes saves nothing" [ ! -e "$fixtures/echo.found.in" ]
expect "--save" 1 '^saved as' --command "$wrong" --stress 20 --seed 7 --save found
record "a case is saved with our answer" [ "$(cat "$fixtures"/echo.found.{in,out} | tr '\n' ' ')" = "$fifth $fifth " ]
record "the new fixture fails the attempt" gives 1 '^WA  echo.found' echo --command "$wrong"
expect "a problem's seeds stay as they were" 0 passed --command 'tee -a seeds' --stress 3 --seed 7
record "a problem's seeds have all 32 bits" [ "$(tr '\n' ' ' <seeds)" = '7 1025555898 3923423697 ' ]
rm "$fixtures/echo.found.in"
expect "--save never overwrites an answer" 2 'found.out exists already' --command false --stress 1 --save found
rm "$fixtures/echo.found.out"
expect "--save does not overwrite a file made during the run" 2 'exists already' --stress 1 --save late \
	--command ": >'$fixtures/echo.late.out'"
rm "$fixtures/echo.late.out"
expect "a crash" 1 '^RE ' --command 'cat; false' --stress 3

expect "no attempt" 2 'needs --solution or --command' --stress 5
expect "no inputs" 2 'from 1 up' --command cat --stress 0
expect "a bad seed" 2 'needs a whole number' --command cat --stress 1 --seed x
expect "--seed alone" 2 'need --stress' --command cat --seed 1
expect "a path to save" 2 'name of a case' --command cat --stress 1 --save ../x
record "a case" gives 2 'and no case' 'echo.a case' --command cat --stress 1
echo ')' >broken.rs
expect "an attempt that does not build is CE in a stress run" 1 '^CE' --solution broken.rs --stress 1

program 'println!("Hello, world!");'
expect "our submission is tried on the fixtures" 2 'our submission.* is wrong on the case echo.a case' --command 'echo Hello, world!' --stress 3
program "assert!(line == \"yes\\n\"); $echo_line"
expect "our submission fails" 1 '^BAD .*our submission' --command true --stress 3 --save bad
record "a case on which our submission fails is not saved" [ ! -e "$fixtures/echo.bad.in" ]
echo 'true' >"$crate/generator.sh"
expect "a silent generator" 2 'gave no input' --command cat --stress 3
echo 'echo 1; false' >"$crate/generator.sh"
expect "a failing generator" 2 'gave no input' --command cat --stress 3

finish
