# The output validators of ICPC packages: how they are built and called.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# This validator wants the number in the answer file, doubled or multiplied by its flag.
icpc_package 'validation: custom' && rm -r tests/data/sample && put data/secret/1.ans '21\n'
put 'output_validators/my own/check.sh' 'touch "$RAN"; [ -d "$3" ] && [[ $3 == */ ]] || exit 1
	read -r number; [ "$number" != "$(($(cat "$2") * ${4:-2}))" ] || exit 42
	printf "that is\\nnot it\\n" >"$3judgemessage.txt"; exit 43'
mv tests/output_validators/my\ own/{check.sh,body} && put 'output_validators/my own/run' "#!$BASH\n. \"\${0%/*}/body\"" && chmod +x tests/output_validators/*/run
export RAN=$work/ran
judges "without --checker, the comparison is strict" 1 "^WA .* add --checker 'tests/output_validators/my own'$" --command 'echo 42'
record "a package's code is not run unasked" [ ! -e "$RAN" ]
validator=(--checker 'tests/output_validators/my own/run')
judges "a validator need not accept the answer file" 0 '^AC' --command 'echo 42' "${validator[@]}"
judges "a copy of a validator's answer file may be WA" 1 '^WA .*: that is not it$' --command 'echo 21' "${validator[@]}"
put problem.yaml 'validation: custom\nvalidator_flags: 3\n'
judges "a validator gets the flags, and may be named by its folder" 0 '^AC' --command 'echo 63' --checker tests/output_validators
put data/secret/1.ans ''
judges "an empty answer file passes no silent program" 1 '^BAD .*only the package.s own checker.*add --checker' --command true
put output_validator/zero.sh 'exit 0' && put output_validator/lenient.sh 'exit 42'
judges "a validator that exits 0 has failed" 1 '^BAD .*must exit 42 or 43' --command cat --checker tests/output_validator/zero.sh
judges "a validator that accepts anything is refused" 2 'plainly wrong.*exit 43' --command cat --checker tests/output_validator/lenient.sh

put output_validator/broken.sh 'echo "the answer is cut" >"$3judgeerror.txt"; exit 1'
judges "a validator that fails says why" 1 '^BAD .*: the answer is cut$' --command cat --checker tests/output_validator/broken.sh

# This one is right only with the argument that its `run` adds, and that is made by its `build`.
icpc_package 'validation: custom'
put output_validators/v/lenient.rs 'fn main() { std::process::exit(42) }'
put output_validators/v/body 'read -r line; [ "$line" = "$4" ] && exit 42; exit 43'
put output_validators/v/build "#!/bin/sh\necho 'sh \"\${0%/*}/body\" \"\$@\" \"Yes 100\"' >run"
before=$(find tests | sort)
judges "the hint names a folder with scripts" 1 'add --checker tests/output_validators/v$' --command 'echo no'
for path in output_validators output_validators/v/ output_validators/v/lenient.rs; do
	judges "the scripts come first, for $path" 1 '^WA ' --command 'echo no' --checker "tests/$path"
done
judges "a validator's scripts pass a right answer" 0 '^2 passed' --command cat --checker tests/output_validators
record "the package has not changed" [ "$(find tests | sort)" = "$before" ]
put output_validators/second.rs ''
judges "of two validators, none is chosen" 2 'cannot tell which file' --command cat --checker tests/output_validators
put output_validators/v/build 'echo no compiler >&2; exit 1'
judges "a build that fails" 2 'no compiler' --command cat --checker tests/output_validators/v
put output_validators/v/build 'true'
judges "a build that makes no run is refused" 2 'no file named run' --command cat --checker tests/output_validators/v

icpc_package 'constants:\n  most: 5\n  word: {value: Yes}'
put output_validator/run '# {{other}} is no constant.\ngrep -q Yes && exit 42; exit 43'
judges "constants that a validator does not use" 0 '^2 passed' --command cat --checker tests/output_validator
put data/secret/test_group.yaml 'output_validator_args: ["{{most}}"]\n'
judges "a constant in a validator's flags is refused" 2 'flag {{most}} uses the constants' --command cat --checker tests/output_validator
rm tests/data/secret/test_group.yaml && put output_validator/limits.h 'WORD = {{word.value}}'
judges "a constant in a validator's source is refused" 2 'limits.h uses the constants' --command cat --checker tests/output_validator
judges "a constant matters only if the validator is run" 0 '^2 passed' --command cat

# The real limit would make this test slow.
sed 's/^helper_seconds=20 /helper_seconds=1 /' "$scripts/check/build/helpers.sh" >"$checkout/scripts/check/build/helpers.sh"
icpc_package 'limits: {validation_time: 30}'
put output_validator/run 'grep -q Yes || exit 43; sleep 4; exit 42'
judges "a validator gets the time that its package promises" 0 '^AC' --command cat --checker tests/output_validator secret

# made_of NAME FILE TEXT...: a validator of these sources accepts the cases' own inputs.
made_of() {
	local name=$1
	icpc_package 'validation: custom' && shift
	while [ $# -gt 0 ]; do put "output_validators/v/$1" "$2\n" && shift 2; done
	judges "$name" 0 '^2 passed' --command cat --checker tests/output_validators
}
if has cc; then
	made_of "a validator of several C sources, of which one is included" \
		a.c '#include <stdio.h>\nint ruling(void) { return getchar() == 89 ? 42 : 43; }' b.c 'int zero;' \
		v.c '#include "b.c"\nint ruling(void);\nint main(void) { return ruling() + zero; }'
	put output_validators/v/a.c 'int ruling(void) { return 43; }\n'
	judges "a change to a validator's second source is built" 1 '^WA' --command cat --checker tests/output_validators/v/v.c
	put output_validators/v/w.c 'int main(void) { return 42; }\n'
	judges "a folder with two programs is refused" 2 'cannot tell which file' --command cat --checker tests/output_validators
	judges "one of two programs in a folder may be named" 1 '^WA' --command cat --checker tests/output_validators/v/v.c
fi
! has javac || made_of "a validator of two Java sources" \
	Kattio.java 'class Kattio { static int first() throws Exception { return System.in.read(); } }' \
	V.java 'public class V { public static void main(String[] words) throws Exception { System.exit(Kattio.first() == 89 ? 42 : 43); } }'
! has python3 || made_of "a validator of two Python sources" \
	a.py 'def main():\n    exit(42 if input()[0] == "Y" else 43)' v.py 'import sys, a\na.main()'
! has go || made_of "a validator of two Go sources" v.go 'package main\nimport "os"\nfunc main() { os.Exit(ruling()) }' \
	a.go 'package main\nimport "fmt"\nfunc ruling() int { word := ""; fmt.Scan(&word); if word == "Yes" { return 42 }; return 43 }'

finish
