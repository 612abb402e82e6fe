# The limit on the clock, on an idle machine and on a busy one.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

settings 'time-limit-seconds = 0.2'
expect "a nap within the limit is no CPU time" 0 '^AC .*([0-9]\{1,2\} ms' --command 'sleep 0.5; cat'
expect "a nap past the limit on the clock is TLE" 1 '^TLE .*over 0.2 s: asleep or waiting after 2.2 s' --command 'sleep 2.6; cat'

# Each uses the CPU for a moment and then waits, as a program does that must take turns with many.
settings 'time-limit-seconds = 1'
turn='for ((n = 0; n < 6000; n++)); do :; done; sleep 0.3'
expect "a program may compute past the limit on the clock" 0 '^AC' --command "while ((SECONDS < 6)); do $turn; done; cat"
expect "a slow program is stopped at its CPU limit" 1 '^TLE .*over 1 s$' --command "while ((SECONDS < 5)); do $turn; done; while :; do :; done"

# This sleep logs the pauses of the watchdog.
mkdir bin && source_file bin/sleep '#!/bin/sh' "echo \"\$1\" >>'$work/pauses'" "exec '$(type -P sleep)' \"\$1\"" && chmod +x bin/sleep
# pauses_after COMMAND: prints those that follow the moment at which the command has logged `now`.
pauses_after() {
	: >pauses
	PATH=$work/bin:$PATH gives 0 '^AC' echo --time-limit 20 --command "sleep 2; echo now >>pauses; $1; cat"
	sed '1,/^now$/d' pauses | grep '^0' | sort -u | wc -l
}
record "a long run is sampled at one pace" [ "$(pauses_after 'sleep 1')" -eq 1 ]
record "that pace is slower than at its start" [ "$(sed '/^now$/q' pauses | grep '^0' | sed -n '1p; $p' | sort -u | wc -l)" -eq 2 ]
record "it is sampled more often while it fills memory" [ "$(pauses_after 'dd if=/dev/zero bs=1048576 count=150 | tail -c 150000000 | sleep 1; :')" -eq 2 ]

echo 'read -r word; [ "$word" = yes ]' >interactor.sh
expect "the second run after TLE does not wait as long as the first" 1 '^TLE' --interactor interactor.sh --time-limit 2 \
	--command 'sleep 5; echo >>woken; sleep 60'
record "only the first run got to its end" [ "$(wc -l <woken)" -eq 1 ]
expect "an attempt that is slow only once" 1 '^TLE' --interactor interactor.sh --time-limit 0.1 \
	--command '[ -e tried ] || { : >tried; while :; do :; done; }; echo yes'
record "a run after TLE is never said to end differently" not logged differently

# The real ceiling would make this test slow.
sed 's/^watchdog_ceiling=10$/watchdog_ceiling=2/' "$scripts/check/run/watchdog.sh" >"$checkout/scripts/check/run/watchdog.sh"
expect "a program that creeps on for ever is stopped" 1 '^TLE .*: still running after 6 s by the clock$' --command "while :; do $turn; done"

finish
