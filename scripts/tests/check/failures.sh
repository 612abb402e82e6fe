# No failure of a tool, of the disk or of the harness itself passes a wrong program.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# Each stand-in logs its call. The one named by FAILING prints nothing and exits 1 from its call FROM on.
mkdir stand-ins
for tool in awk cat cksum cmp cp cut diff find getconf grep head ln mkdir mkfifo mv od ps rm sed sleep sort tail tr wc; do
	source_file "stand-ins/$tool" '#!/bin/sh' "echo $tool >>\"\$CALLS\"" \
		"if [ $tool = \"\$FAILING\" ] && [ \"\$('$(type -P grep)' -cx $tool \"\$CALLS\")\" -ge \"\$FROM\" ]; then exit 1; fi" \
		"exec '$(type -P "$tool")' \"\$@\""
done
chmod +x stand-ins/*
export CALLS=$work/calls

# with_failing TOOL FROM ARGUMENT...: sets `status`.
with_failing() {
	: >"$CALLS"
	rm -rf "${TMPDIR:?}"/*
	PATH=$work/stand-ins:$PATH FAILING=$1 FROM=$2 "$BASH" "$harness" "${@:3}" >"$work/log" 2>&1
	status=$?
}

# The case named `wrong` is never AC. The run ends with failing totals, or else with status 2 and a reason.
is_safe() {
	! logged '^AC .*wrong' || return
	case $status in
	1) logged '^[0-9]* passed, [1-9][0-9]* failed$' ;;
	2) logged '^check.sh: .' && ! logged ' passed, ' ;;
	*) false ;;
	esac
}

# survives NAME ARGUMENT...: for each call of each tool, runs once with that call and all its later ones failing.
survives() {
	local count tool from
	with_failing none 0 "${@:2}"
	record "$1 is wrong when nothing fails" [ "$status" -eq 1 ]
	sort "$CALLS" | uniq -c >counts
	while read -r count tool; do
		# The watchdog sleeps again and again.
		[ "$tool" != sleep ] || count=2
		for ((from = 1; from <= count && from <= 16; from++)); do
			with_failing "$tool" "$from" "${@:2}" </dev/null
			record "$1, when $tool fails from its call $from on" is_safe
		done
	done <counts
}

put right.in '' && put right.out '\r\n' && put wrong.in 'a\r\n' && put wrong.out 'a \r\n'
survives "a silent program" --tests tests --command :
awk 'BEGIN { for (line = 0; line < 20000; line++) print line "\r" }' | tee tests/wrong.in >tests/wrong.out
put spare.in ''
survives "a large case" --tests tests --command 'echo 0' wrong spare
rm -r tests && put problem.yaml 'validator_flags: float_tolerance 1e-6 case_sensitive\n'
put data/secret/wrong.in '' && put data/secret/wrong.ans 'Yes 1\n'
survives "a package" --tests tests --command 'echo yes 1.0'
rm -r tests && put right.in '1\n' && put right.out '1\n' && put wrong.in '2\n' && put wrong.out '1\n'
survives "named files" --tests tests --files in,out --command 'read -r number <in; [ "$number" = 2 ] || echo 1 >out'
echo 'read -r word <"$2"; [ "$word" = 1 ]' >checker.sh
survives "a checker" --tests tests --checker checker.sh --command : wrong
source_file crash.rs 'fn main() { println!("1"); panic!(); }'
survives "a crash after the right answer" crash.rs --tests tests --debug wrong
echo 'read -r word; echo "$word" >"$2"' >interactor.sh
survives "an interactor" --tests tests --interactor interactor.sh --command 'echo 2' wrong
echo 'echo "$1"' >generator.sh && source_file reference.sh 'printf "1 \r\n"'
survives "a stress run" --stress 1 --generator generator.sh --reference reference.sh --command :

with_failing awk 1 --tests tests --command :
record "the harness says why it stopped" logged '^check.sh: the run broke off: '
with_failing sleep 2 echo --command 'while :; do :; done'
record "a watchdog that fails leaves no program running for ever" logged '^check.sh: the run broke off: the watchdog'

# breaks_off_with LINE: of code that replaces a function of the harness.
breaks_off_with() {
	make_checkout
	rm -rf "${TMPDIR:?}"/*
	fixture 'no\n' 'no\n' b
	echo "$1" >>"$checkout/scripts/check/judge.sh"
	gives 2 '^check.sh: the run broke off' echo --command cat && ! logged ' passed, '
}
record "an error in an expansion" breaks_off_with 'add_case_to_row() { add_to_row AC "$1" $((1 / (1 - row_passed))); }'
record "an unbound variable, where stderr is silenced" breaks_off_with 'read_meter() { echo "$unbound"; }'
record "a part that cannot be loaded" breaks_off_with 'if'

make_checkout
source_file stand-ins/df '#!/bin/sh' 'echo "Filesystem 1024-blocks Used Available Capacity Mounted on"; echo "my disk 99 90 9 91% /"'
chmod +x stand-ins/df
RUSTC=false with_failing none 0 echo
record "a compile that fails on a nearly full disk is no CE" logged '^check.sh: the run broke off: .*is the disk full'
if [ -w /dev/full ]; then
	"$BASH" "$harness" echo --command cat >/dev/full 2>"$work/log"
	record "a report that cannot be written" [ "$? $(grep -c 'the run broke off' "$work/log")" = '2 1' ]
	expect "a disk that fills up" 2 'the run broke off: .*is the disk full' --command 'for folder in "$TMPDIR"/*; do ln -sf /dev/full "$folder/room"; done'
fi

finish
