# A run that is interrupted leaves no process and no file.
# shellcheck shell=bash disable=SC2016 # Commands are quoted for the harness to run.
# shellcheck source=mock.sh
. "$(dirname -- "$0")/mock.sh"

# stops_on SIGNAL STATUS OPTION...
stops_on() {
	local running
	rm -f "$PID_FILE"
	set -m
	"$BASH" "$harness" "$problem" "${@:3}" >"$work/log" 2>&1 &
	running=$!
	set +m
	while [ ! -s "$PID_FILE" ] && kill -0 "$running"; do sleep 0.1; done
	kill "-$1" -- "-$running"
	wait "$running"
	[ $? -eq "$2" ] && is_tidy && is_gone && [ "$(grep -c -v '^stress: \|^note: ' "$work/log")" -eq 0 ]
}

hang='sleep 600 & echo $! >"$PID_FILE"; wait'
settings 'time-limit-seconds = 600' 'generator = "generator.sh"'
echo 'echo "$1"' >"$crate/generator.sh"
record "terminated" stops_on TERM 143 --command "$hang"
echo 'sleep 600 & echo $! >"$PID_FILE"; wait' >waiting.sh
echo 'read -r word; [ "$word" = yes ]' >interactor.sh
record "an interactor is ended" stops_on TERM 143 --interactor waiting.sh --command cat
record "an interactor's attempt is ended" stops_on TERM 143 --interactor interactor.sh --command "$hang"
# A shell that was started with SIGINT ignored cannot catch it.
if "$BASH" -c 'trap "exit 0" INT; kill -INT $$; exit 1'; then
	record "Ctrl-C" stops_on INT 130 --command "$hang"
	record "Ctrl-C in a stress run" stops_on INT 130 --stress 999999 --save x \
		--command '[ -s "$PID_FILE" ] || echo $$ >"$PID_FILE"; cat'
	echo "$hang" >"$crate/generator.sh"
	record "Ctrl-C in a generator" stops_on INT 130 --stress 1 --save x --command cat
	record "Ctrl-C in a batch of generators" stops_on INT 130 --stress 9 --save x --command cat
	record "an interrupted stress run saves nothing" [ ! -e "$fixtures/echo.x.in" ]
	record "Ctrl-backslash" stops_on QUIT 131 --command "$hang"
else
	echo "skipped: Ctrl-C, which is ignored here"
fi

# ends_quietly COMMAND: the reader goes away after one line.
ends_quietly() {
	{ "$BASH" "$harness" "$problem" --command "$1" | head -n 1; } >"$work/log" 2>&1
	drop_stack_note
	[ "$(wc -l <"$work/log")" -eq 1 ] && is_tidy
}

for name in b c d e f g h; do fixture 'yes\n' 'yes\n' "$name"; done
for command in cat 'echo no' 'echo why >&2; false'; do
	record "a closed pipe, after $command" ends_quietly "$command"
	# As it is under Python and on some CI runners.
	trap '' PIPE
	record "a closed pipe with SIGPIPE ignored, after $command" ends_quietly "$command"
	trap - PIPE
done

finish
