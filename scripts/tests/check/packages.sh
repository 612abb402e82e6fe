# ICPC packages: their cases and settings, and what is refused.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

put problem.yaml 'name: Echo\n# type: interactive\n'
for name in sample/1 secret/easy/1 secret/hard/1; do put "data/$name.in" 'Yes 100\n' && put "data/$name.ans" 'Yes 100\n'; done
for name in data/sample/1.out data/sample/1.in.download data/invalid_input/1.in data/invalid_output/1.ans attachments/1.in; do
	put "$name" 'no case\n'
done
judges "an ICPC package" 0 '^3 passed, 0 failed$' --command cat
record "the first line says what an ICPC package gave" logged '^ICPC package tests: 2 s (by default), 2048 MB (by default), ignoring space and case$'
record "a plain ICPC package has nothing to note" not logged note:
record "the tests within a package keep its settings" gives 0 '^1 passed' --tests tests/data/secret/hard --command 'printf "YES\n100"'
mkdir download && cp -R tests download/inner && : >download/mine.cpp
record "a folder that holds only a package" gives 0 '^ICPC package download/inner:' --tests download --command 'echo YES 100'
cp tests/data/sample/1.{in,ans} download
record "a folder with a package and other tests is refused" gives 2 'inner is a package.*--tests download/inner$' --tests download --command cat
record "the tests beside a package may be chosen" gives 0 '^1 passed' --tests download --command cat 1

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
record "no hint overrules a package's letter case" not logged --ignore
put data/sample/1.ans '0.5\n'
with_yaml WA 'validator_flags: float_tolerance 1e-6' 0.50002
record "no hint overrules a package's tolerance" not logged --tolerance
put data/sample/1.ans 'Yes 100\n'
with_yaml AC 'validator_flags: space_change_sensitive' 'YES 100\n'
for output in 'Yes  100\n' 'Yes 100 \n' 'Yes 100' 'Yes 100\n\n'; do with_yaml WA 'validator_flags: space_change_sensitive' "$output"; done
with_yaml AC "validator_flags: 'float_tolerance 1E-2' # near\r" 'yes 100.9'
with_yaml WA 'validator_flags: float_tolerance 1e-2' 'yes 100.9' --tolerance 1e-6
with_yaml WA '\0357\0273\0277validator_flags: >\n  float_absolute_tolerance\n  1e-2' 'yes 100.9'
record "an absolute tolerance" logged 'absolute tolerance 1e-2$'
with_yaml AC 'output_validator_flags: float_tolerance 1e-2' 'yes 100.9'
with_yaml AC 'validator_flags: float_relative_tolerance 1e-2' 'yes 100.9'
with_yaml WA 'validator_flags: float_tolerance 1e-2' 'Yes\n100' --ignore none
with_yaml AC 'validator_flags: float_tolerance 1e-2' 'Yes 100.9' --tolerance 0.1 --ignore none
with_yaml AC 'validator_flags: sorted' 'Yes 100' --ignore none
judges "an unknown flag" 2 'flag sorted is not known' --command cat
with_yaml AC 'validator_flags: float_tolerance small' 'Yes 100.9' --tolerance 0.1
judges "a tolerance that is no number" 2 "float_tolerance needs a number.*not 'small'" --command cat
put output_validator/.gitkeep ''
with_yaml AC '' 'YES 100'

put problem.yaml 'limits:\n  time_multipliers:\n    time_limit_to_tle: 9\n  time_limit: 0.1\n  validation_memory: 1\n  memory: 300\n'
judges "a package's limits are followed" 1 '^TLE .*over 0.1 s' --command 'while :; do :; done' sample
record "a package's limits are named" logged ': 0.1 s, 300 MB,'
record "a package's limits are not called a default" not logged --time-limit
judges "options override a package's limits" 0 ': 3 s (by --time-limit), 300 MB,' --command cat --time-limit 3
put problem.yaml 'limits: {memory: 512, code: 1, output: 4}\n' && put .timelimit '7\n'
printf '//%2000s\n' '' >long.rs
judges "a limit on the source" 1 '^CE .*over the limit of 1024' long.rs
record "DOMjudge's time limit" logged ': 7 s, 512 MB,'
put .timelimit '7 or 8\n'
judges "a limit that cannot be read" 2 '.timelimit: the time limit needs' --command cat
judges "a limit that cannot be read can be overridden" 0 '^3 passed' --command cat --time-limit 1
rm tests/.timelimit

put problem.yaml ''
put data/testdata.yaml 'output_validator_flags: case_sensitive\n'
put data/secret/easy/test_group.yaml 'output_validator_args:\n- float_tolerance\n- "0.1"\nargs: []\non_reject: break\n'
put data/secret/hard/1.yaml 'output_validator_args: []\n'
judges "the nearest flags count" 1 '^1 passed, 2 failed$' --command 'echo yes 101'
record "a group's flags count for its cases" names_are AC data/secret/easy/1
record "the flags of several files get one note" [ "$(grep -c '^note: 2 files give flags' "$work/log") $(grep -c note: "$work/log")" = '1 1' ]
record "a group's flags are named" gives 0 'easy/test_group.yaml gives its cases these validator flags: float_tolerance 0.1$' \
	--tests tests/data/secret/easy --command cat
judges "a case's own flags" 1 '^WA  data/sample/1' --command 'echo yes 100'
record "a case's own flags replace those above it" names_are AC data/secret/easy/1 data/secret/hard/1
put data/secret/test_group.yaml 'args: [fast]\n'
judges "arguments are refused" 2 'secret/test_group.yaml: args, ' --command cat
record "arguments are refused before any verdict" not logged '^AC'
judges "only the arguments of the chosen cases are refused" 0 '^2 passed' --command cat sample easy
put data/secret/easy/1.files/map.in ''
judges "a case's .files are refused" 2 'easy/1.files: .* is not followed' --command cat easy
judges "only the .files of the chosen cases are refused" 0 '^1 passed' --command cat sample
rm -r tests/data/testdata.yaml tests/data/secret

for kind in 'validation: custom interactive:an interactive' 'type: [interactive, multi-pass]:a multi-pass' 'type:\n  - multi-pass:a multi-pass'; do
	put problem.yaml "${kind%:*}\n"
	judges "$kind" 2 "tests is ${kind##*:} problem" --command cat
done

put problem.yaml 'type: communication\n'
judges "a type that is not known" 2 "'communication' is no type" --command cat

icpc_package ''
put include/python3/grader.py '' && put include/rust/.gitkeep ''
source_file echo.py 'print(input())' && program "$echo_line" echo.rs
judges "files for another language are no obstacle" 0 '^2 passed' echo.rs
! has python3 || judges "files for the attempt's language are refused" 2 'tests/include/python3 is added to a source' echo.rs echo.py
put include/default/grader.h ''
judges "files for all languages are refused" 2 'tests/include/default is added' echo.rs
judges "files to include are no obstacle for a command" 0 '^2 passed' --command cat
icpc_package '' && put static_validator/lint.py ''
judges "a validator of the source" 2 'static_validator judges a source' echo.rs
icpc_package 'languages: [cpp, python3]'
judges "a language that is not allowed" 2 'does not allow echo.rs' echo.rs
for languages in all '[c, rust]'; do
	put problem.yaml "languages: $languages\n"
	judges "languages: $languages" 0 '^2 passed' echo.rs
done

icpc_package 'limits:\n  output: 1'
awk 'BEGIN { for (line = 0; line < 524288; line++) print 1 }' >tests/data/secret/1.ans
judges "an output at the limit" 0 '^AC' --command 'cat tests/data/secret/1.ans' secret
judges "an output one byte past the limit is WA" 1 '^WA .*over the package.s limit of 1 MB' --command 'cat tests/data/secret/1.ans; echo' secret
printf '%5000s\n' 1 >>tests/data/secret/1.ans
judges "a copy of an answer that is over the limit" 0 '^AC' --command 'cat tests/data/secret/1.ans' secret
icpc_package 'limits:\n  output: 3\nvalidation: custom'
judges "a limit above the judge's own" 0 '^AC' --command 'cat; printf %2500000s ""' secret

icpc_package ''
put domjudge-problem.ini "; timelimit = 9\r\n  timelimit = '3' ; seconds\r\nspecial_run=''\r\n" && put .timelimit ''
judges "the ini comes before .timelimit" 0 ': 3 s, ' --command cat
put problem.yaml 'limits:\n  time_limit: 5\n'
judges "problem.yaml comes before the ini and .timelimit" 0 ': 5 s, ' --command cat
put problem.yaml '' && put domjudge-problem.ini ''
judges "an empty .timelimit" 2 '.timelimit: the time limit needs' --command cat
judges "an option replaces an empty .timelimit" 0 '^2 passed' --command cat --time-limit 1
rm tests/.timelimit
put domjudge-problem.ini 'special_run = "talk"\n'
judges "DOMjudge's own way to run" 2 'special_run' --command cat
put domjudge-problem.ini 'special_compare = float\n'
judges "DOMjudge's own way to compare is a checker" 1 '^WA .*needs a checker of its own' --command 'echo YES 100'

icpc_package ''
put data/secret/2.IN 'a\n' && put data/secret/2.ANS 'b\n' && put data/secret/input3.txt 'c\n' && put data/secret/output3.txt 'c\n'
put data/secret/4.in 'd\n' && put data/secret/4.out 'd\n'
for name in secret/1.{out,desc,hint,png,interaction,in.statement,ans.download} sample/2.{out,in.statement} sample/all.zip; do
	put "data/$name" 'for display\n'
done
judges "secret cases under any names" 1 '^4 passed, 1 failed$' --command cat
record "secret cases under any names are all judged" names_are WA data/secret/2
for name in 5.out 5.IN 5.in.gz all.ZIP; do
	put "data/secret/$name" 'odd\n'
	judges "data/secret/$name" 1 "^BAD data/secret/$name" --command cat
	rm "tests/data/secret/$name"
done
rm tests/data/secret/* && cp tests/data/sample/1.in tests/data/secret
judges "only samples" 1 '^BAD data/secret: .*naming data/sample runs the samples alone' --command cat
judges "the samples may be named" 0 '^1 passed, 0 failed$' --command cat data/sample
record "the samples may be given as the folder" gives 0 '^1 passed, 0 failed$' --tests tests/data/sample --command cat

rm -r tests && put 1.in '1\n' && put 1.ans '1\n' && put problem.yaml 'limits:\n  time_limit: 1\n'
judges "a package's settings, with the tests beside them" 2 'but not its folder data' --command cat
mkdir around && cp -R tests around/flat
record "a package's settings with no data are refused further down too" gives 2 'flat is a package' --tests around --command cat
put problem.yaml 'title: Echo\n'
judges "another judge's problem.yaml" 0 '^1 passed' --command cat

rm -r tests && put domjudge-problem.ini 'timelimit = 3\n' && put nuts.1.in 'Yes\n' && put nuts.1.out 'YES\n' && put nuts.zip ''
judges "DOMjudge's ini beside the tests is followed" 0 '^ICPC package tests: 3 s, .*ignoring space and case$' --command cat
put nuts.2.in 'odd\n'
judges "a lone input beside DOMjudge's ini is BAD" 1 '^BAD nuts.2.in' --command cat
put domjudge-problem.ini 'special_run = talk\n'
judges "special_run is refused in an ini beside the tests" 2 special_run --command cat

icpc_package 'limits: {memory: 1024.0, output: 8., validation_time: 60.0, compilation_time: 60.5}'
judges "whole limits may have a point" 0 ', 1024 MB, an output of up to 8 MB' --command cat
for name in sample/{1,2}.interaction.pstmp secret/{q,r}3.txt; do put "data/$name" 'stray\n'; done
judges "stray files in a package's data get a note" 0 '^note: not taken for tests: data/sample/1.interaction.pstmp, ' --command cat

rm -r tests && put input/input0.txt 'Yes\n' && put output/output0.txt 'Yes\n' && put task.yaml 'name: "x"\r\ntime_limit: 0.2\r\nmemory_limit: 64.0\r\n'
judges "CMS's limits are named" 0 '^CMS package tests: 0.2 s, 64 MB$' --command cat
judges "CMS's time limit is followed" 1 '^TLE .*over 0.2 s$' --command 'while :; do :; done'
mkdir olympiad && cp -R tests olympiad/one
record "a folder that holds only a CMS task has its limits" gives 0 '^CMS package olympiad/one: 0.2 s' --tests olympiad --command cat
cp -R tests olympiad/two
record "a folder of several CMS tasks says that their limits do not count" gives 0 '^note: two is a package' --tests olympiad --command cat
put task.yaml 'time_limit: soon\n'
judges "a CMS limit that is no number is refused" 2 'task.yaml: time_limit needs' --command cat
put task.yaml 'name: x\n  time_limit: 1\n'
judges "a task.yaml that cannot be read is refused" 2 'task.yaml: cannot read' --command cat
put task.yaml 'steps: [build]\n'
judges "another tool's task.yaml is passed over" 0 '^1 passed' --command cat
record "another tool's task.yaml makes no package" not logged CMS

finish
