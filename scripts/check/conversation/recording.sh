# Records what an attempt and its interactor say to each other, and shows the end of it.
#
# A relay stands in each direction. It writes a piece of text to the record before it passes that piece on, so an
# answer never comes before its question. That is slow, and so it is done only in a second run, for the report.
# Gives: recording_is_on.
# shellcheck shell=bash

recording_is_on=''

# The first pieces are single characters, so that a prompt with no line end gets through. The later ones are
# lines, or so many characters of a long line, which is much faster.
recording_single_characters=20000 recording_longest_piece=4096
# After so long, the rest is passed on but not recorded.
recording_seconds=5
recording_lines_shown=20

# with_recording COMMAND...: any conversation that the command holds is recorded.
with_recording() {
	recording_is_on=yes
	"$@"
	recording_is_on=''
}

# run_recorded COMMAND...: runs the interactor between two relays. Only the second may keep hold of the output.
run_recorded() {
	empty "$work/record"
	relay attempt <&0 | "$@" | relay interactor &
	exec >/dev/null
	wait
}

# relay SIDE: a line of the record has the side, `part` or `end` for how the piece ends, and the piece.
# The last one is `SIDE closed`, or `stopped` if the time for recording is up.
relay() {
	local piece='' size=1 count=0 deadline=$((SECONDS + recording_seconds))
	exec 3>>"$work/record"
	while IFS= read -r -n "$size" piece; do
		if [ ${#piece} -eq "$size" ]; then
			printf '%s part %s\n' "$1" "${piece:0:200}" >&3
			printf %s "$piece" || return
		else
			printf '%s end %s\n' "$1" "${piece:0:200}" >&3
			printf '%s\n' "$piece" || return
		fi
		count=$((count + 1))
		if ((count == recording_single_characters)); then
			size=$recording_longest_piece
		elif ((count > recording_single_characters && SECONDS > deadline)); then
			echo stopped >&3
			exec cat
		fi
	done
	if [ -n "$piece" ]; then
		printf '%s part %s\n' "$1" "${piece:0:200}" >&3
		printf %s "$piece"
	fi
	echo "$1 closed" >&3
}

show_conversation() {
	say "    the conversation, from a second run:"
	awk -v most="$recording_lines_shown" -f "$parts/conversation/recording.awk" <"$work/record" | indented $((recording_lines_shown + 2)) 140
}
