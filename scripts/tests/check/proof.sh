# A checker or an interactor has to show that it can reject a wrong output, and an empty one.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

put 1.in '37\n' && put 1.out '37\n'
digits='read -r word; case $word in "" | *[!0-9]*) exit 3 ;; esac'

# helps NAME STATUS PATTERN --checker|--interactor SCRIPT [OPTION...]: the attempt prints 37.
helps() {
	source_file helper.sh "$5"
	judges "$1" "$2" "$3" "$4" helper.sh --command 'echo 37' "${@:6}"
}

helps "an interactor that crashes on words and accepts any number is refused" 2 'cannot reject' --interactor "$digits"
helps "an interactor that crashes on words and rejects a number passes" 0 '^1 passed' --interactor "$digits"'; [ "$word" = 37 ]'
for rest in 0 1; do
	helps "an interactor that rejects only numbers with the remainder $rest passes" 0 '^1 passed' --interactor \
		"$digits; [[ \$word == 37 || \$((word % 2)) != $rest ]]"
done
helps "an interactor that rejects only after 1,500 guesses passes" 0 '^1 passed' --interactor \
	'for ((n = 0; n < 1500; n++)); do read -r word || exit 3; [ "$word" != 37 ] || exit 0; printf "%200s\n" no; done; exit 1' --time-limit 20
helps "a checker that crashes on all that is wrong passes" 0 '^1 passed' --checker 'cmp -s "$2" "$3" || exit 3'
helps "a checker that rejects only an empty output is refused" 2 'cannot reject' --checker '[ -s "$2" ]'

quiet='while read -r word; do [ "$word" = 37 ] || exit 1; done'
helps "a checker that accepts an empty output is refused" 2 'prints nothing' --checker "exec <\"\$2\"; $quiet"
helps "an interactor that accepts silence is refused" 2 'prints nothing' --interactor "$quiet"
helps "an interactor whose result is empty after silence is refused" 2 'prints nothing' --interactor 'cat >"$2"'
put 1.out ' \r\n'
helps "silence is not tried where the answer is blank" 0 '^1 passed' --interactor "$quiet"
put 2.in '37\n'
helps "silence is tried on a later case that has no answer" 2 'prints nothing' --interactor "$quiet"
record "a refusal for silence comes before any verdict" not logged '^AC'
rm tests/2.in

source_file gen.sh 'echo "$1"'
source_file late.sh 'read -r seed; [ "$seed" = 1 ] || echo 37'
helps "a stress run tries silence on its first input with an answer" 2 'prints nothing' --interactor "$quiet" \
	--stress 3 --seed 1 --generator gen.sh --reference late.sh

for ((number = 1; number <= 12; number++)); do put "$number.in" "$number\n" && put "$number.out" '37\n'; done
helps "each half may hold on a different case, however late" 0 '^12 passed' --checker \
	'case $(cat "$1") in 11) [ -s "$2" ] ;; 12) [ ! -s "$2" ] || cmp -s "$2" "$3" ;; esac'

icpc_package 'validation: custom' && put data/secret/testdata.yaml 'output_validator_flags: strict\n'
put output_validator/run 'if [ "$4" = strict ]; then grep -qx "Yes 100" || exit 43; fi; exit 42'
judges "a validator is tried on each case with that case's flags" 1 '^1 passed, 1 failed' --checker tests/output_validator --command 'echo no'
record "the trials leave the first case its own flags" names_are AC data/sample/1

rm -r tests && put 1.in '37\n' && put 1.out '37\n'
helps "an interactor that only rejects its arguments is BAD" 1 '^BAD .*failed: Usage: tool' --interactor 'echo "Usage: tool -f FILE" >&2; exit 2'
helps "a usage line after others counts too" 1 '^BAD .*checker failed: usage: tool' --checker 'printf "oh\nusage: tool\n" >&2; exit 1'
helps "the word usage within a line is only a message" 1 '^WA .*bad usage: no' --interactor 'echo "bad usage: no" >&2; exit 1'

finish
