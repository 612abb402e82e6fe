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

# The real ceiling would make this test slow.
sed 's/^watchdog_ceiling=10$/watchdog_ceiling=2/' "$scripts/check/run/watchdog.sh" >"$checkout/scripts/check/run/watchdog.sh"
expect "a program that creeps on for ever is stopped" 1 '^TLE .*: still running after 6 s by the clock$' --command "while :; do $turn; done"

finish
