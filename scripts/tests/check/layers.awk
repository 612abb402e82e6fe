# Reads the harness's parts in the order in which they are loaded, and prints each fault in their structure.
# A variable belongs to the part that assigns it outside any function.

FNR == 1 { part++; name[part] = FILENAME; sub(/.*\/check\//, "", name[part]); in_takes = 0 }

/^# Takes:/ { in_takes = 1; sub(/Takes:/, "") }
in_takes {
	in_takes = !/\.$/
	count = split($0, words, /[^A-Za-z0-9_*]+/)
	for (at = 1; at <= count; at++) if (words[at] != "") listed[part, words[at]] = 0
}
/^[ \t]*#/ { next }

/^[a-z_]+\(\) / { sub(/\(.*/, ""); function_home[$0] = part; next }
/^[a-z_]+=/ {
	for (rest = " " $0; match(rest, / [a-z_]+=/); rest = substr(rest, RSTART + RLENGTH))
		variable_home[substr(rest, RSTART + 1, RLENGTH - 2)] = part
}
{
	# A call is a word where a command may start.
	count = split($0, commands, /[;&|({]|(^|[ \t])(if|elif|then|do|else|while|until|!|start|must) /)
	for (at = 1; at <= count; at++) if (split(commands[at], words, " ")) calls[part, words[1]] = 1
	# Arithmetic needs no dollar, so any word with an underscore may be a variable.
	for (rest = $0; match(rest, /(\$\{?#?)?[A-Za-z_][A-Za-z0-9_]*/); rest = substr(rest, RSTART + RLENGTH)) {
		word = substr(rest, RSTART, RLENGTH)
		if (sub(/^\$\{?#?/, "", word) || word ~ /^[a-z]+_/) uses[part, word] = 1
	}
}

function is_environment(word) {
	return word ~ /^[A-Z_]+$/ && word !~ /^(BASH|BASH_REMATCH|PWD|RANDOM|SECONDS)$/
}

function is_source_of_settings(word) {
	return word ~ /^(package_|manifest_|option_settings$|has_option$)/
}

function check_use(part, word,    family) {
	if (variable_home[word] > part) print name[part], "uses", word ", of a later part"
	family = word; sub(/_.*/, "_*", family)
	if ((part, word) in listed) listed[part, word] = 1
	else if ((part, family) in listed) listed[part, family] = 1
	else print name[part], "does not list", word
}

END {
	settings = variable_home["problem_name"]
	for (pair in calls) {
		split(pair, both, SUBSEP)
		if (function_home[both[2]] > both[1] + 0) print name[both[1]], "calls", both[2] ", of a later part"
	}
	for (pair in uses) {
		split(pair, both, SUBSEP); part = both[1] + 0; word = both[2]
		if (part > settings && is_source_of_settings(word)) print name[part], "reads", word ", which only the settings may"
		if (is_environment(word) || variable_home[word] && variable_home[word] != part && word != "work") check_use(part, word)
	}
	for (pair in listed) {
		split(pair, both, SUBSEP)
		if (!listed[pair]) print name[both[1]], "lists", both[2], "but does not use it"
	}
}
