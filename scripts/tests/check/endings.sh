# Interactive problems: the verdict follows from how each side ends, and from which ends first.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

spin='while :; do :; done'
put 1.in ''

# ends NAME VERDICT PATTERN INTERACTOR ATTEMPT [OPTION...]: the attempt first says `go`, which nonsense does not.
ends() {
	local status=1
	[ "$2" != AC ] || status=0
	source_file interactor.sh 'read -r word; [ "$word" = go ] || exit 1' "$4"
	judges "$1" "$status" "^$2 .*$3" --interactor interactor.sh --command "echo go; $5" --time-limit 0.5 "${@:6}"
}

ends "an interactor that crashes first" BAD 'the interactor failed: signal SEGV' 'kill -SEGV $$' 'read -r reply; exit 3'
ends "wrong, and then a crash" WA '' 'exit 1' 'read -r reply || exit 3'
ends "wrong, and then no end" WA '' 'exit 2' "$spin" --time-limit 600
ends "a crash, and then wrong" RE 'exit status 3' 'read -r word || exit 1' 'exit 3'
ends "a crash, and then a crash" RE 'exit status 3' 'read -r word || kill -SEGV $$' 'exit 3'
ends "a crash while the interactor sleeps" RE 'exit status 3' 'sleep 0.5; exit 1' 'exit 3'
ends "too slow, and then a crash" TLE 'over 0.5 s$' 'read -r word || kill -SEGV $$' "$spin"
ends "too large" MLE '' 'read -r word || exit 1' "awk 'BEGIN { s = 1; for (n = 0; n < 26; n++) s = s s }'" --memory-limit 16 --time-limit 20
ends "right, and then a crash" RE 'exit status 3' 'exit 0' 'read -r reply || exit 3'
ends "an end, and then a crash" BAD 'the interactor failed' 'read -r word || kill -SEGV $$' ''
ends "an end, and then wrong" WA '' 'read -r word || exit 1' ''
ends "testlib's _pc(0)" WA 'partially correct' 'echo partially correct >&2' ''
ends "the attempt may write after the interactor's end" AC '' 'exit 0' 'read -r reply; yes | head -n 100000; true'
ends "the interactor may write after the attempt's end" AC '' 'read -r word; awk "BEGIN { for (n = 0; n < 100000; n++) print n }"' ''
ends "the interactor's work is not the attempt's" AC '([0-9]\{1,2\} ms' 'while ((SECONDS < 5)); do :; done; echo done' 'read -r reply'
ends "the interactor's memory is not the attempt's" AC '' "awk 'BEGIN { s = 1; for (n = 0; n < 26; n++) s = s s }'" 'read -r reply; true' --memory-limit 16

ends "a flood" WA '' 'read -r word; exit 1' 'yes' --time-limit 600
ends "a flood that is read" TLE '' 'cat >/dev/null' 'yes' --time-limit 0.1
record "a flood is not recorded to its end" logged 'too long to record'
ends "an output that is closed early" TLE 'over 0.5 s$' 'read -r word || exit 1' "exec >&-; $spin"
ends "an attempt that never reads" TLE 'both sides were waiting.*not flushed: flush it' 'yes' 'sleep 600' --time-limit 0.1
ends "an interactor that closes its output ends the attempt's input" AC '' 'echo 7; exec >&-; read -r word; [ "$word" = 7 ]' 'echo "$(cat)"'
ends "a closed output gets through when it is recorded" WA '' 'echo 7; exec >&-; read -r word; exit 1' 'echo "$(cat)"'
record "the recording goes on after a closed output" logged '^      attempt:    7\$$'
ends "the attempt may open /dev/stdin after the interactor's end" AC '' 'echo 7' 'sleep 0.5; [ "$(cat /dev/stdin)" = 7 ]'
ends "the interactor may open /dev/stdin after the attempt's end" AC '' 'sleep 0.5; [ "$(cat /dev/stdin)" = 7 ]' 'echo 7'
if has python3; then
	ends "an interactor may leave its input non-blocking" AC '' 'python3 -c "import os; os.set_blocking(0, False)"' 'read -r reply; sleep 0.3; echo bye' --time-limit 9
	source_file quiet.py 'import sys' 'print("go")' 'sys.stdin.readline()'
	echo 'read -r word; echo ok; [ "$word" = go ]' >interactor.sh
	PYTHONUNBUFFERED=1 judges "a missing flush" 1 '^TLE .*flush=True' --interactor interactor.sh quiet.py --time-limit 0.5
	record "a missing flush is not hidden from the conversation" [ "$(under 'the conversation, from a second run')" = '(here the attempt had ended)' ]
	ends "an attempt that leaves its input non-blocking" AC '' 'read -r word; sleep 0.3; echo bye' 'python3 -c "import os; os.set_blocking(0, False)"' --time-limit 9
	echo 'exit(int(input()) != 37)' >crash.py
	judges "an exception is no ruling" 1 '^BAD .*the interactor failed: ValueError' --interactor crash.py --command 'echo go'
fi

# Both sides end at once, or the interactor is still working out its ruling.
for ((number = 2; number <= 30; number++)); do put "$number.in" ''; done
ends "a wrong answer and a crash together" WA '' 'for ((n = RANDOM; n > 0; n--)); do :; done; exit 1' 'exit 3'
record "a wrong answer and a crash together are WA every time" [ "$(grep -c '^WA' "$work/log")" -eq 30 ]
ends "a crash at the interactor's last word" WA '' 'echo no; exit 1' 'read -r reply; exit 3'
record "a crash at the interactor's last word is WA every time" [ "$(grep -c '^WA' "$work/log")" -eq 30 ]

# The real limit would make these tests slow.
sed 's/^helper_seconds=20 /helper_seconds=1 /' "$scripts/check/build/helpers.sh" >"$checkout/scripts/check/build/helpers.sh"
ends "an interactor that never ends" BAD 'it was stopped at 1 s' 'sleep 600' '' 1
ends "an interactor that never answers is stopped" BAD 'it was stopped at 1 s' "$spin" 'read -r reply || exit 3' 1

finish
