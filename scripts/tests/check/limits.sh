# Time and memory, as judges count them.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

spin='while :; do :; done'
# An awk program that doubles a string so many times.
fill() {
	echo "awk 'BEGIN { s = 1; for (n = 0; n < $1; n++) s = s s; ${2:-} }'"
}

settings 'time-limit-seconds = 0.2' 'memory-limit-megabytes = 64'
expect "CPU time is measured" 1 '^TLE .*([2-9][0-9][0-9] ms.*over 0.2 s$' --command "$spin"
expect "a child that nothing waits for" 1 '^TLE .*over 0.2 s$' --command "($spin &); sleep 2; cat"
program "let start = std::time::Instant::now(); while start.elapsed().as_millis() < 1500 {} $echo_line"
expect "right, but late" 1 '^TLE .*over 0.2 s'
expect "--time-limit" 0 '^AC' --time-limit 5
EMULATOR="env" expect "an emulator gets more time" 0 '^AC'
for option in --time-limit=0 --time-limit=1s --time-limit=1.2.3 --memory-limit=0 --memory-limit=1.5; do
	expect "$option" 2 'needs' "$option"
done

put 1.in '' && put 1.out '' && put 2.in '' && put 2.out ''
judges "a limit that is only the default" 1 '^TLE 1 .*2 s is only a default.*--time-limit' --command "$spin"
record "a default limit is named once" [ "$(grep -c -e --time-limit "$work/log")" -eq 1 ]

settings 'time-limit-seconds = 20' 'memory-limit-megabytes = 64'
program 'let work = move || print!("{}", line);
	std::thread::Builder::new().stack_size(256 << 20).spawn(work).unwrap().join().unwrap();'
expect "memory that is only reserved" 0 '^AC'
program 'fn descend(depth: u32) -> u8 {
		let frame = std::hint::black_box([1u8; 1000]);
		if depth > 0 { descend(depth - 1) & std::hint::black_box(&frame)[0] } else { 1 }
	}
	assert_eq!(descend(15_000), 1);'" $echo_line"
expect "deep recursion" 0 '^AC'
program "let table = std::hint::black_box(vec![1u8; 100 << 20]);
	std::thread::sleep(std::time::Duration::from_millis(200)); drop(table); $echo_line"
expect "memory that is filled" 1 '^MLE .*over 64 MB'
expect "--memory-limit" 0 '^AC .*, 1[0-9][0-9]\.[0-9] MB)' --memory-limit 200 --times
program 'println!("{:p}", std::hint::black_box(vec![0u8; 1 << 60]).as_ptr());'
expect "an allocation that fails" 1 '^MLE'
# It stops by itself at 1 GB, in case the harness does not stop it.
program 'for _ in 0..1000 {
		std::mem::forget(std::hint::black_box(vec![1u8; 1 << 20]));
		std::thread::sleep(std::time::Duration::from_millis(1));
	}'
expect "a runaway is stopped" 1 '^MLE .*, [0-9]\{2\}[0-9]\{0,1\}\.[0-9] MB)' --times
record "a runaway is stopped early" not logged ', [5-9][0-9][0-9]\.[0-9] MB'
expect "the memory of a child that nothing waits for" 1 '^MLE' --command "($(fill 26 'system("sleep 9")') &); sleep 2; cat"

# The meter is found by its name, so a script of that name can take it away.
mkdir "$work/no-meter"
printf '#!/bin/sh\nexit 1\n' >"$work/no-meter/time"
chmod +x "$work/no-meter/time"
fixture 'yes\n' 'yes\n' second
PATH=$work/no-meter:$PATH expect "samples find MLE without a meter" 1 '^MLE' --command "$(fill 26 'system("sleep 1")'); cat"
record "the lack of a meter is noted once" [ "$(grep -c 'memory is only sampled' "$work/log")" -eq 1 ]
if type -P time >/dev/null; then
	expect "a run with a meter" 0 '^AC' --command cat
	record "the system's time is used" not logged note:
	record "the meter sees even the briefest run" logged '^AC .* MB)'
fi

# A system with no /proc, as macOS is.
sed 's|-r /proc/|-r /nowhere/|' "$scripts/check/run/group_usage.sh" >"$checkout/scripts/check/run/group_usage.sh"
if ps -A -o pgid= -o rss= -o time= -o state= >/dev/null 2>&1; then
	expect "ps takes the samples" 1 '^TLE' --command "$spin" --time-limit 0.1 --fail-fast
fi
mv "$work/no-meter/time" "$work/no-meter/ps"
PATH=$work/no-meter:$PATH expect "a system with neither /proc nor ps is refused" 2 'neither /proc nor a working ps' --command cat

# The first case leaves a process outside its group, which writes while the second case runs.
make_checkout
rm -r tests && put 1.in 'first\n' && put 1.out 'ok\n' && put 2.in 'second\n' && put 2.out 'ok\n'
source_file stray.sh 'touch "$BEGUN"; until [ -e "$GO" ] || ((SECONDS > 20)); do sleep 0.05; done' 'echo stray; echo stray >left; touch "$DONE"'
source_file leaves.sh 'read -r word || exit; if [ "$word" = first ]; then set -m; "$BASH" "$STRAY" 2>/dev/null & set +m; until [ -e "$BEGUN" ]; do sleep 0.05; done' \
	'else touch "$GO"; until [ -e "$DONE" ]; do sleep 0.05; done; ls; fi; echo ok'
source_file leaves.rs 'fn main() { std::process::Command::new("bash").arg(std::env::var("LEAVES").unwrap()).status().unwrap(); }'
export LEAVES=$work/leaves.sh STRAY=$work/stray.sh BEGUN=$work/begun GO=$work/go DONE=$work/done
judges "a process that leaves its group reaches neither the next output nor the next folder" 0 '^2 passed' --time-limit 20 leaves.rs

finish
