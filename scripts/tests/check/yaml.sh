# A package's YAML files, as people write them, are read or refused.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# Each of these gives 3 s and makes letter case count.
for yaml in '  limits:\n    time_limit: 3\n  validator_flags: case_sensitive' \
	'limits:\r  time_limit: 3\rvalidator_flags: case_sensitive\r' \
	'{"limits": {"time_limit":3}, "credits": [{"name": "A ]"}],\n "validator_flags": "case_sensitive"}' \
	'--- {limits: {time_limit: 3,}, validator_flags: [case_sensitive]} # all' \
	'%YAML 1.1\n---\n"limits" : {\n  time_limit: 3 # s\n}\nvalidator_flags:\n- case_sensitive\n...' \
	'name: It'\''s A: B\nsource: &s |\n  limits: none\nlicense: *s\nlimits:\n  time_limit:\n    3\n  memory: ~\nvalidator_flags: case_sensitive' \
	'credits:\n  authors:\n  - name: "\\\\u00e5"\n    time_limit: 9\nlimits: {time_limit: "3"}\nvalidator_flags: >-\n  case_sensitive'; do
	icpc_package "$yaml"
	judges "read: $yaml" 1 ': 3 s, .*, ignoring space$' --command 'echo yes 100'
done

for yaml in 'name: x\n  validator_flags: case_sensitive' 'name: x\nvalidator_flags case_sensitive' \
	'  name: x\nvalidator_flags: case_sensitive' '{validator_flags: case_sensitive' 'validator_flags case_sensitive' \
	'a: &a {validator_flags: case_sensitive}\n<<: *a' 'a: &a case_sensitive\nvalidator_flags: *a' \
	'limits: *a' 'limits: [3]' 'limits: {time_limit: *a}' 'limits:\n  time_limit: [3]' 'type: !kind interactive' \
	'\0377\0376n\0a\0m\0e\0:\0 \0x\0\n\0'; do
	icpc_package "$yaml"
	judges "refused: $yaml" 2 'tests/problem.yaml: ' --command cat
done
icpc_package '' && put data/secret/test_group.yaml '{args: [1]\n'
judges "a group's file that cannot be read" 2 'secret/test_group.yaml: cannot read' --command cat
judges "an unreadable group's file stops only its own cases" 0 '^1 passed' --command cat sample

# with_flags YAML: the validator rejects everything, and shows its arguments.
with_flags() {
	icpc_package '' && put data/secret/1.yaml "$1\n"
	put output_validator/run 'shift 3; printf "<%s>" "$@"; exit 43'
}
validator=(--command cat --checker tests/output_validator secret)
with_flags 'output_validator_args: ["a, b", '\''it'\'\''s: "x"'\'', c:d, "", "#", "\\"*"]'
judges "arguments in brackets arrive whole" 1 ': <a, b><it.s: "x"><c:d><><#><"\*>$' "${validator[@]}"
with_flags 'output_validator_args:\n  - a, b # two\n  - "[c]"\n  - -1'
judges "the arguments of a list arrive whole" 1 ': <a, b><\[c\]><-1>$' "${validator[@]}"
with_flags 'output_validator_flags: range=1,2 at:3 "x" {y}'
judges "the words of a text arrive whole" 1 ': <range=1,2><at:3><"x"><{y}>$' "${validator[@]}"
for yaml in 'flags: sep="a b"' 'args: ["a\\tb"]' 'args: [[a]]' 'args: [a: b]' 'args:\n- a: b' 'flags: {name: v, flags: a}'; do
	with_flags "output_validator_$yaml"
	judges "refused: $yaml" 2 'data/secret/1.yaml: ' "${validator[@]}"
done
judges "flags are not refused if the validator is not run" 0 '^2 passed' --command cat

icpc_package '' && long=$(printf '%0210d' 0)
for group in "a/$long" "b/$long"; do put "data/secret/$group/1.in" 'yes\n' && put "data/secret/$group/1.ans" 'YES\n'; done
put "data/secret/a/$long/1.yaml" 'output_validator_args: [case_sensitive]\n'
judges "long paths that end alike keep their own flags" 1 '^3 passed, 1 failed$' --command cat

finish
