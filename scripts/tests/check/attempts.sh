# --solution and --command.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

program 'println!("no");'
program "$echo_line" "my try.rs"
expect "Rust" 0 '^AC  echo.a case ([0-9]* ms' --solution "my try.rs"
expect "a source as an argument" 0 '^AC  echo.a case ([0-9]* ms' "my try.rs"
expect "a missing source is refused" 2 "cannot read the solution './absent.py'" ./absent.py
record "a source with no problem and no tests is refused" gives 2 'found no tests .* beside the source.* --tests FOLDER' "my try.rs"
cp "my try.rs" echo.rs
expect "a source may be named after its problem" 0 '^AC  echo.a case ([0-9]* ms' echo.rs
fixture 'no\n' 'no\n' rs
record "a fixture of that name is still a fixture" gives 0 '^AC  echo.rs$' echo.rs
rm "$fixtures"/echo.rs.*
program "$echo_line"
echo 'int puts(const char *); int main(void) { puts("yes"); }' >right.c
echo 'extern "C" int puts(const char *); int main() { puts(true ? "yes" : nullptr); }' >right.cpp
echo 'print(input())' >right.py
for language in c:cc cpp:c++ py:python3; do
	suffix=${language%:*}
	has "${language#*:}" || continue
	expect "right .$suffix" 0 '^AC' "--solution=right.$suffix"
	sed -e s/yes/no/ -e 's/input()/1/' "right.$suffix" >"wrong.$suffix"
	expect "wrong .$suffix" 1 '^WA' --solution "wrong.$suffix"
	echo ')' >"broken.$suffix"
	expect "broken .$suffix" 1 '^CE' --solution "broken.$suffix"
	CC=absent CXX=absent PYTHON=absent expect "no tool for .$suffix" 2 "compiler 'absent'" --solution "right.$suffix"
done
: >a.kt
unknown="'a.kt' is in none of the known languages.* Rust (.rs), .*run it with --command, as in --command "
expect "an unknown language" 2 "$unknown" --solution a.kt
for arguments in a.kt 'echo a.kt' 'a.kt --tests .' 'a.kt --stress 5' 'a.kt right.c'; do
	# shellcheck disable=SC2086 # They are several words.
	record "an unknown language is refused in $arguments" gives 2 "$unknown" $arguments
done
: >a.out && chmod +x a.out
record "a program that is built already" gives 2 'run it with --command' ./a.out
expect "missing file" 2 'cannot read the solution' --solution missing.rs
expect "no value" 2 'needs a value' --command
expect "an empty command is not our submission" 2 'needs a value' --command ''
expect "two attempts" 2 'give one attempt' --command cat --solution right.c
record "no problem" gives 2 'found no folder test or tests here' --command cat
RUSTC=absent expect "a command needs no rustc" 0 '^AC' --command cat

program 'println!("{}", std::env::var("LC_ALL").unwrap());' locale.rs
fixture 'yes\n' 'C\n'
LC_ALL=POSIX expect "a source keeps the fixed locale" 0 '^AC' locale.rs
LC_ALL=POSIX expect "a command gets the user's" 0 '^AC' --command '[ "$LC_ALL" = POSIX ] && echo C'
LC_ALL='' expect "a command gets no LC_ALL if the user has none" 0 '^AC' --command '[ -z "${LC_ALL+set}" ] && echo C'

fixture '' 'a b\n\nc\n'
for output in 'a b\r\n\r\nc\r\n' 'a b \n \nc\t\n' 'a b\n\nc' 'a b\n\nc\n\n'; do
	expect "accepts $output" 0 '^AC' --command "printf '$output'"
done
for output in '\na b\n\nc\n' ' a b\n\nc\n' 'a  b\n\nc\n' 'a b\nc\n' 'a b\n\nc\nd' 'a b\n\nc\n\0d' \
	'a b\0x\n\nc\n' 'a\1 b\n\nc\n' 'a b\n\177\nc\n' '\357\273\277a b\n\nc\n' ''; do
	expect "refuses $output" 1 '^WA' --command "printf '$output'"
done

fixture 'yes\n' 'yes\n'
expect "right, then a failing status" 1 '^RE .*exit status 1' --command 'cat; false'
expect "an unknown command" 1 '^RE .*exit status 127' --command no-such-command

settings 'time-limit-seconds = 0.5'
expect "hang" 1 '^TLE' --command 'sleep 60 & echo $! >"$PID_FILE"; wait'
record "a hung program's child is ended" is_gone
expect "a child left running" 0 '^AC' --command 'sleep 60 & echo $! >"$PID_FILE"; cat'
record "a child that was left running is ended" is_gone
expect "endless debug output" 1 '^TLE' --command 'yes >&2'
settings
expect "debug output stays off the disk" 0 '^AC' --command \
	'yes | head -n 3000000 >&2; [ "$(du -sk "$TMPDIR" | cut -f 1)" -lt 500 ] && cat'

new_problem other
fixture 'yes\n' 'yes\n'
record "two problems" gives 2 'for one problem' echo other --command cat

put 1.in 'a\n' && put 1.out 'a\n' && put more/2.in 'b\n' && put more/2.out 'b\n'
record "the usual folder of tests" gives 0 '^2 passed' "my try.rs"
record "the usual folder is named in the report" logged '^using the tests in tests/$'
record "a name chooses cases of the usual folder" gives 0 '^1 passed' --command cat 2
record "a file in an unknown language chooses no case" gives 2 "$unknown" --command cat a.kt
record "a problem comes first" gives 0 '^AC  other.a case' other --command cat
echo 'echo $(($1 % 100))' >seed.sh && echo cat >cat.sh
record "a stress run does not use it" gives 0 'no case to try it on' --command cat --stress 2 --generator seed.sh --reference cat.sh
cp -R tests/more test
record "two usual folders" gives 2 'test and tests: choose one with --tests' --command cat
record "a folder as an argument" gives 0 '^1 passed' "my try.rs" test/
record "a folder that was named gets no line about it" not logged using
record "a name chooses cases of a folder that is an argument" gives 0 '^1 passed' --command cat 1 tests
record "two folders" gives 2 'give one folder' --command cat test tests
mv test more && mkdir other && cp tests/1.* other
record "with --tests, a folder's name chooses cases" gives 0 '^AC  more/2 ' --command cat --tests tests more
record "a problem's name wins over a folder" gives 0 '^AC  other.a case' --command cat other
record "a folder with a problem's name is meant if it is written as a path" gives 0 '^AC  1 ' --command cat other/
mv tests test
record "the other usual folder" gives 0 '^using the tests in test/$' --command cat

finish
