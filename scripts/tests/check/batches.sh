# A stress run makes its inputs and answers on all cores, and reports what it would on one.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# This nproc tells the harness how many cores there are.
mkdir bin && source_file bin/nproc '#!/bin/sh' 'echo "$CORES"' && chmod +x bin/nproc
export PATH=$work/bin:$PATH CORES=4 NOTES=$work/notes
mkdir "$NOTES"

# stresses STATUS PATTERN ATTEMPT [OPTION...]: the first seeds from 7 on are these.
seeds=(7 1025555898 1775940049 483148028 1833871403)
stresses() {
	gives "$1" "$2" --stress 20 --seed 7 --generator gen.sh --reference brute.sh --command "${@:3}"
}

# Each generator waits until a second one has begun.
source_file gen.sh ': >"$NOTES/began-$1"; until [ "$(ls "$NOTES" | grep -c began)" -ge 2 ]; do sleep 0.05; done; echo "$1"'
echo cat >brute.sh
record "helpers run side by side" stresses 0 '^20 passed' cat

source_file gen.sh '[ -z "$(ls -A)" ] && : >.left && echo "$1"'
source_file brute.sh ': >"$NOTES/busy-$$"; [ -z "$(ls -A)" ] && : >left && cat; sleep 0.02; rm "$NOTES/busy-$$"'
record "the attempt runs alone, and each helper starts in an empty folder" stresses 0 '^20 passed' '! ls notes | grep busy && cat'
echo 'echo "$1" >>"$NOTES/seeds"; ls -A; : >left; echo "$1"' >gen.sh
record "a helper sees nothing of the one before" stresses 0 '^20 passed' 'grep -v left'
record "each input is made once" [ "$(wc -l <notes/seeds)" -eq 20 ]

echo 'echo "$1"' >gen.sh && echo cat >brute.sh
for CORES in 1 3 8; do
	stresses 1 '^WA' 'tee -a inputs-$CORES | sed /99/d' --stress 60
	sed 's/([0-9]* ms[^)]*)//' "$work/log" >"report-$CORES"
done
record "the inputs come in the order of their seeds" [ "$(head -n 5 inputs-8 | tr '\n' ' ')" = "${seeds[*]} " ]
for CORES in 3 8; do
	record "$CORES cores give the inputs and the report of one" [ "$(cat inputs-1 report-1)" = "$(cat "inputs-$CORES" "report-$CORES")" ]
done

# The real limit would make this test slow.
sed 's/^helper_seconds=20 /helper_seconds=3 /' "$scripts/check/build/helpers.sh" >"$checkout/scripts/check/build/helpers.sh"
for trouble in 'echo why >&2; exit 3' 'sleep 600'; do
	echo "read -r seed; echo \$seed; if [ \$seed = ${seeds[2]} ]; then $trouble; fi" >brute.sh
	record "a reference's trouble is reported at its seed: $trouble" stresses 1 '^BAD input 3: the reference gave no answer' cat
	record "and not before: $trouble" stresses 1 '^WA  input 2' "sed /${seeds[1]}/d" --stress 4
done
echo cat >brute.sh
echo "echo \$1; [ \$1 != ${seeds[2]} ]" >gen.sh
record "a generator that fails is reported at its seed" stresses 2 "gave no input for seed ${seeds[2]}: exit status 1" cat
echo "[ \$1 = ${seeds[2]} ] || echo \$1" >gen.sh
record "so is one that prints nothing" stresses 2 "gave no input for seed ${seeds[2]}: exit status 0" cat

# This generator ignores its seed, and gives the input that the reference fails on only once.
echo 'if mkdir "$NOTES/once"; then echo rare; else echo "$$"; fi' >gen.sh && echo 'grep -v rare' >brute.sh
record "an input on which the reference fails is not replaced by another" stresses 1 '^BAD input' cat

finish
