# ICPC and Polygon packages, and their checkers.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

put problem.yaml 'name: Echo\n# type: interactive\n'
for name in sample/1 secret/easy/1 secret/hard/1; do put "data/$name.in" 'Yes 100\n' && put "data/$name.ans" 'Yes 100\n'; done
for name in data/sample/1.out data/sample/1.in.download data/invalid_input/1.in data/invalid_output/1.ans attachments/1.in; do
	put "$name" 'no case\n'
done
judges "an ICPC package" 0 '^3 passed, 0 failed$' --command cat
record "says what it took" logged '^ICPC package tests: 2 s (by default), 2048 MB (by default), ignoring space and case$'
record "and has nothing to note" not logged note:
record "the tests within one" gives 0 '^1 passed' --tests tests/data/secret/hard --command 'printf "YES\n100"'
mkdir download && cp -R tests download/inner && : >download/mine.cpp
record "a folder that holds only a package" gives 0 '^ICPC package download/inner:' --tests download --command 'echo YES 100'
cp tests/data/sample/1.{in,ans} download
record "one that holds other tests too" gives 1 'note: inner is a package' --tests download --command 'echo YES 100'

# with_yaml VERDICT YAML OUTPUT [OPTION...]
with_yaml() {
	local status=1
	[ "$1" != AC ] || status=0
	put problem.yaml "$2\n"
	judges "$*" "$status" "^$1" --command "printf '$3'" sample "${@:4}"
}
with_yaml WA '' 'Yes 100.0'
with_yaml WA '' 'YES 100' --ignore none
with_yaml WA 'validator_flags: case_sensitive' 'YES 100'
with_yaml AC 'validator_flags: space_change_sensitive' 'YES 100\n'
for output in 'Yes  100\n' 'Yes 100 \n' 'Yes 100' 'Yes 100\n\n'; do with_yaml WA 'validator_flags: space_change_sensitive' "$output"; done
with_yaml AC "validator_flags: 'float_tolerance 1E-2' # near\r" 'yes 100.9'
with_yaml WA 'validator_flags: float_tolerance 1e-2' 'yes 100.9' --tolerance 1e-6
with_yaml WA '\0357\0273\0277validator_flags: >\n  float_absolute_tolerance\n  1e-2' 'yes 100.9'
record "an absolute tolerance" logged 'absolute tolerance 1e-2$'
with_yaml AC 'validator_flags: float_relative_tolerance 1e-2' 'yes 100.9'
with_yaml AC 'validator_flags: sorted' 'yes 100'
record "an unknown flag is named" logged 'note: .*flag sorted is not followed'

put problem.yaml 'limits:\n  time_multipliers:\n    time_limit_to_tle: 9\n  time_limit: 0.1\n  validation_memory: 1\n  memory: 300\n'
judges "its limits" 1 '^TLE .*over 0.1 s' --command 'while :; do :; done' sample
record "are named" logged ': 0.1 s, 300 MB,'
judges "options override them" 0 ': 3 s (by --time-limit), 300 MB,' --command cat --time-limit 3
put problem.yaml 'limits: {memory: 512, code: 1, output: 4}\n' && put .timelimit '7\n'
printf '//%2000s\n' '' >long.rs
judges "a limit on the source" 1 '^CE .*over the limit of 1024' long.rs
record "DOMjudge's time limit" logged ': 7 s, 512 MB,'
record "a limit that is not followed" logged 'note: tests/problem.yaml: the limit on output is not followed'
put .timelimit '7 or 8\n'
judges "a limit that cannot be read" 2 '.timelimit: the time limit needs' --command cat
judges "can be overridden" 0 '^3 passed' --command cat --time-limit 1
rm tests/.timelimit

put problem.yaml ''
put data/testdata.yaml 'output_validator_flags: case_sensitive\n'
put data/secret/easy/test_group.yaml 'output_validator_args:\n- float_tolerance\n- "0.1"\nargs: [fast]\n'
put data/secret/hard/1.yaml 'output_validator_args: []\n' && put data/secret/hard/1.files/map.in ''
judges "the nearest flags count" 1 '^1 passed, 2 failed$' --command 'echo yes 101'
record "a group's" names_are AC data/secret/easy/1
record "which are named" logged 'easy/test_group.yaml gives its cases these validator flags: float_tolerance 0.1$'
record "arguments are not followed" logged 'test_group.yaml: args is not followed'
record "nor are files" logged '1.files: .* is not followed'
judges "a case's own flags" 1 '^WA  data/sample/1' --command 'echo yes 100'
record "replace those above it" names_are AC data/secret/easy/1 data/secret/hard/1
rm -r tests/data/testdata.yaml tests/data/secret

for kind in 'validation: custom interactive:an interactive' 'type: [scoring, interactive]:an interactive' 'type:\n  - multi-pass:a multi-pass'; do
	put problem.yaml "${kind%:*}\n"
	judges "$kind" 2 "tests is ${kind##*:} problem" --command cat
done

# This validator wants the number in the answer file, doubled or multiplied by its flag.
put problem.yaml 'validation: custom\n' && put data/sample/1.ans '21\n'
put 'output_validators/my own/check.sh' 'touch "$RAN"; [ -d "$3" ] && [[ $3 == */ ]] || exit 1
	read -r number; [ "$number" != "$(($(cat "$2") * ${4:-2}))" ] || exit 42
	printf "that is\\nnot it\\n" >"$3judgemessage.txt"; exit 43'
mv tests/output_validators/my\ own/{check.sh,body} && put 'output_validators/my own/run' "#!$BASH\n. \"\${0%/*}/body\"" && chmod +x tests/output_validators/*/run
export RAN=$work/ran
judges "without --checker, the comparison is strict" 1 "^WA .* add --checker 'tests/output_validators/my own/run'$" --command 'echo 42'
record "and the package's code is not run" [ ! -e "$RAN" ]
validator=(--checker 'tests/output_validators/my own/run')
judges "a validator need not accept the answer file" 0 '^AC' --command 'echo 42' "${validator[@]}"
judges "so a copy of that is not right either" 1 '^WA .*: that is not it$' --command 'echo 21' "${validator[@]}"
put problem.yaml 'validation: custom\nvalidator_flags: 3\n'
judges "it gets the flags, and may be named by its folder" 0 '^AC' --command 'echo 63' --checker tests/output_validators
put data/sample/1.ans ''
judges "an empty answer file passes no silent program" 1 '^BAD .*only the package.s own checker.*add --checker' --command true
put output_validator/zero.sh 'exit 0' && put output_validator/lenient.sh 'exit 42'
judges "a validator that exits 0 has failed" 1 '^BAD .*must exit 42 or 43' --command cat --checker tests/output_validator/zero.sh
judges "one that accepts anything" 2 'plainly wrong.*exit 43' --command cat --checker tests/output_validator/lenient.sh

# polygon JUDGING_ATTRIBUTES [MORE]
polygon() {
	put problem.xml "<?xml version=\"1.0\"?>\r\n<problem><judging $1>\r\n<testset name=\"tests\">\r\n<time-limit>1500</time-limit>
		<memory-limit>67108864</memory-limit><test-count>2</test-count><input-path-pattern>tests/%02d</input-path-pattern></testset></judging>
		<assets><checker type=\"testlib\"><source path=\"files/mine.cpp\"/><testset><test-count>9</test-count></testset></checker>${2:-}</assets></problem>"
}
rm -r tests
polygon 'input-file="" output-file="" run-count="1"'
for name in 01 02; do put "tests/$name" "$name\n" && put "tests/$name.a" "$name\r\n"; done
for name in statements/english/example.01 statements/english/example.01.a files/tests/checker-tests/01.o; do put "$name" "$name"; done
put files/testlib.h '#define WRONG 1\n'
put check.cpp '#include <cstdio>\n#include "testlib.h"\nint main(int, char **files) { return fgetc(fopen(files[2], "r")) == 48 ? 0 : WRONG; }\n'
judges "a Polygon package" 0 '^2 passed, 0 failed$' --command cat
record "says what it took" logged '^Polygon package tests: 1.5 s, 64 MB, its own checker is not run$'
record "its tests" gives 1 '^WA  01 .*add --checker tests/check.cpp$' --tests tests/tests --command 'echo 0'
judges "also when the first failure is no WA" 1 '^WA .*add --checker' --command 'grep -q 2 && echo 0'
! has c++ || judges "its checker finds testlib.h" 0 '^2 passed' --command 'echo 0' --checker tests/check.cpp
put files/mine.cpp ''
judges "the checker that it declares" 1 'add --checker tests/files/mine.cpp$' --command 'echo 0'
polygon 'input-file="input.txt" output-file="output.txt"'
judges "its files" 0 '^2 passed' --command 'cp input.txt output.txt'
polygon 'input-file="../x"'
judges "but none outside the program's folder" 2 'needs two different names' --command cat
polygon 'run-count="2"'
judges "multi-pass" 2 'a multi-pass problem' --command cat
polygon '' '<interactor>\n<source path="files/i.cpp"/></interactor>'
judges "interactive" 2 'an interactive problem' --command cat
polygon ''
rm tests/tests/02.a
judges "a test with no answer" 1 '^BAD tests/02 .*has no answer' --command cat
rm tests/tests/02
judges "a test that was never generated" 1 '^BAD tests/02: the package lacks 1 of the tests' --command cat

finish
