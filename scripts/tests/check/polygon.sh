# Polygon packages, and the stock checkers that they name.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# polygon JUDGING_ATTRIBUTES [MORE [CHECKER_NAME]]
polygon() {
	put problem.xml "<?xml version=\"1.0\"?>\r\n<problem><judging $1>\r\n<testset name=\"tests\">\r\n<time-limit>1500</time-limit>
		<memory-limit>67108864</memory-limit><test-count>2</test-count><input-path-pattern>tests/%02d</input-path-pattern></testset></judging>
		<assets><checker ${3:+name=\"$3\" }type=\"testlib\"><source path=\"files/mine.cpp\"/><testset><test-count>9</test-count></testset></checker>${2:-}</assets></problem>"
}
polygon 'input-file="" output-file="" run-count="1"'
for name in 01 02; do put "tests/$name" "$name\n" && put "tests/$name.a" "$name\r\n"; done
for name in statements/english/example.01 statements/english/example.01.a files/tests/checker-tests/01.o; do put "$name" "$name"; done
put files/testlib.h '#define WRONG 1\n'
put check.cpp '#include <cstdio>\n#include "testlib.h"\nint main(int, char **files) { return fgetc(fopen(files[2], "r")) == 48 ? 0 : WRONG; }\n'
judges "a Polygon package" 0 '^2 passed, 0 failed$' --command cat
record "the first line says what a Polygon package gave" logged '^Polygon package tests: 1.5 s, 64 MB, its own checker is not run$'
record "a Polygon package's folder of tests keeps its settings" gives 1 '^WA  01 .*add --checker tests/check.cpp$' --tests tests/tests --command 'echo 0'
judges "the checker is named also when the first failure is no WA" 1 '^WA .*add --checker' --command 'grep -q 2 && echo 0'
! has c++ || judges "a Polygon checker finds testlib.h" 0 '^2 passed' --command 'echo 0' --checker tests/check.cpp
put files/mine.cpp ''
judges "the checker that it declares" 1 'add --checker tests/files/mine.cpp$' --command 'echo 0'
polygon 'input-file="input.txt" output-file="output.txt"'
judges "a Polygon package's named files are followed" 0 '^2 passed' --command 'cp input.txt output.txt'
polygon 'input-file="../x"'
judges "a named file outside the program's folder is refused" 2 'needs two different names' --command cat
polygon 'run-count="2"'
judges "multi-pass" 2 'a multi-pass problem' --command cat
polygon '' '<interactor>\n<source path="files/i.cpp"/></interactor>'
judges "interactive" 2 'an interactive problem' --command cat
polygon '' '<!-- <interactor/> --><testset name="tests"><!-- <time-limit>9000</time-limit> --></testset>'
judges "a comment holds no setting" 0 ': 1.5 s, ' --command cat
polygon '' "<testset name='tests'><time-limit>3<!-- 9 -->000</time-limit></testset>"
judges "a comment hides no setting" 0 ': 3 s, ' --command cat

program "$echo_line" echo.rs
polygon '' '<file for-types="cpp.*;java*"><assets><asset name="solution"/></assets></file>'
judges "a grader for other languages" 0 '^2 passed' echo.rs
for types in 'for-types="cpp.*;rust*"' ''; do
	polygon '' "<file $types><assets><asset name=\"solution\"/></assets></file>"
	judges "a grader with $types" 2 'problem.xml adds a grader' echo.rs
done
judges "a grader is no obstacle for a command" 0 '^2 passed' --command cat

# stock CHECKER VERDICT ANSWER OUTPUT [OPTION...]: the verdicts are those of testlib's own checkers.
stock() {
	local status=1
	[ "$2" != AC ] || status=0
	polygon '' '' "std::$1.cpp" && put tests/01.a "$3\n"
	judges "$*" "$status" "^$2 " --command "printf -- '$4'" 01 "${@:5}"
}
stock wcmp AC 'a B' ' a\nB'
record "a stock checker is named" logged "ignoring space, as testlib's wcmp does$"
stock wcmp WA 'a B' 'a b'
stock wcmp AC '' '\n'
stock ncmp AC '0 -9223372036854775808 9223372036854775807' '0\n-9223372036854775808\n9223372036854775807'
for number in +1 01 1.0 '1 1'; do stock ncmp WA 1 "$number"; done
for number in 01 -0 9223372036854775808; do stock ncmp BAD "$number" "$number"; done
stock ncmp WA '1 2' '1\n2' --ignore none
stock ncmp AC 01 01 --ignore none
stock yesno AC YES ' yEs'
stock yesno WA YES 'YES 1'
stock yesno BAD 'YES NO' 'YES NO'
stock nyesno AC 'YES\nNO' 'yes no'
stock nyesno BAD 'YES maybe' 'YES maybe'
stock rcmp4 AC '0.5 20000' '0.50009 20001.9'
stock rcmp4 WA 0.5 0.5002
stock rcmp6 AC 0.5 0.5000009
stock rcmp6 WA 0.5 0.500002
record "no hint overrules a stock checker" not logged --tolerance
stock rcmp9 AC 0.5 0.5000000009
stock rcmp9 WA 0.5 0.500000002
stock rcmp9 BAD nan nan
stock fcmp AC '1 2\n\n3' '1 2\r\n\r\n3'
stock fcmp AC '1 2' '1 2\n \n\n'
stock fcmp AC '1 2 \n\n' '1 2 '
for output in '1 2 \n3' '1 2\n3 ' ' 1 2\n3' '1  2\n3' '1 2\n\n3' '1 2' '1 2\n3\n4'; do stock fcmp WA '1 2\n3' "$output"; done
stock fcmp WA '1 2 ' '1 2'
stock fcmp AC '1\n' '1\n \n'
stock fcmp WA '1\n\n' '1\n \n'
stock lcmp AC '1 2\n\n3' ' 1\t 2 \r\n \n3\n\n'
for output in '1 2 3' '1\n2\n3' '\n1 2\n3' '1 2\n\n3' '1 2\n3 4' '1 2'; do stock lcmp WA '1 2\n3' "$output"; done
stock hcmp AC -123456789012345678901234567890 '\n -123456789012345678901234567890 '
for output in 123456789012345678901234567891 0123456789012345678901234567890; do stock hcmp WA 123456789012345678901234567890 "$output"; done
for answer in '1 2' 01 ''; do stock hcmp BAD "$answer" "$answer"; done
stock uncmp WA '1 2' '2 1'
record "an unknown stock checker is the package's own" logged 'add --checker'

polygon ''
put tests/01.a '01\n'
rm tests/tests/02.a
judges "a test with no answer" 1 '^BAD tests/02 .*has no answer' --command cat
rm tests/tests/02
judges "a test that was never generated" 1 '^BAD tests/02: the package lacks 1 of the tests' --command cat

finish
