# Turns the record that recording.sh writes into the last `most` lines of the conversation, each marked with its
# side. A line takes its place when it begins, and gets a $ if it was ended.

$1 == "stopped" { is_cut_short = 1; exit }

function add_line(text) {
	lines[++count] = text
	delete lines[count - most]
	return count
}

# What the interactor says after this, the attempt has not heard.
$1 == "attempt" && $2 == "closed" { is_unheard = 1 }
$2 == "closed" { next }

{
	side = $1
	if (is_unheard) add_line("(here the attempt had ended)")
	is_unheard = 0
	if (!open_line[side]) open_line[side] = add_line(sprintf("%-12s", side ":"))
	at = open_line[side]
	if (at in lines) lines[at] = substr(lines[at] substr($0, length($1 " " $2 " ") + 1), 1, 121)
	if ($2 == "end") { is_ended[at % most] = at; open_line[side] = 0 }
}

END {
	if (count == 0) print "(nothing was said)"
	if (count > most) print "(" count - most " earlier " (count - most == 1 ? "line is" : "lines are") " left out)"
	for (at = (count > most ? count - most + 1 : 1); at <= count; at++) {
		if (length(lines[at]) > 120) print substr(lines[at], 1, 120) "..."
		else print lines[at] (is_ended[at % most] == at ? "$" : "")
	}
	if (is_cut_short) print "(it went on, but was too long to record)"
}
