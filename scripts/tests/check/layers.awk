# Reads the harness's parts in the order in which they are loaded, and prints each fault in their structure.
# A variable belongs to the part that assigns it outside any function. Only that part may change it, and any other
# variable must be local to the function that uses it.

FNR == 1 { part++; name[part] = FILENAME; sub(/.*\/check\//, "", name[part]); in_takes = 0 }

/^# Takes:/ { in_takes = 1; sub(/Takes:/, "") }
in_takes {
	in_takes = !/\.$/
	count = split($0, words, /[^A-Za-z0-9_*]+/)
	for (at = 1; at <= count; at++) if (words[at] != "") listed[part, words[at]] = 0
}
/^[ \t]*#/ { next }

/^[a-z_]+\(\) / {
	in_function = substr($0, 1, index($0, "(") - 1)
	if (in_function in function_home) print name[part], "defines", in_function, "again"
	function_home[in_function] = part
	next
}
/^[})]/ { in_function = "" }
/^[a-z_]+=/ {
	for (rest = " " $0; match(rest, / [a-z_]+=/); rest = substr(rest, RSTART + RLENGTH))
		variable_home[substr(rest, RSTART + 1, RLENGTH - 2)] = part
}
{
	# A call is a word where a command may start.
	count = split($0, commands, /[;&|({]|(^|[ \t])(if|elif|then|do|else|while|until|!|start|must) /)
	for (at = 1; at <= count; at++) if (split(commands[at], words, " ")) calls[part, words[1]] = function_calls[in_function, words[1]] = 1
	for (rest = $0; match(rest, /\$work"?\/[a-z][-a-z]*/); rest = substr(rest, RSTART + RLENGTH)) note_work_file(substr(rest, RSTART, RLENGTH))
	# Arithmetic needs no dollar, so any word with an underscore may be a variable.
	for (rest = $0; match(rest, /(\$\{?#?)?[A-Za-z_][A-Za-z0-9_]*/); rest = substr(rest, RSTART + RLENGTH)) {
		word = substr(rest, RSTART, RLENGTH)
		if (sub(/^\$\{?#?/, "", word) || word ~ /^[a-z]+_/) uses[part, word] = 1
	}
}

/\$problem_method"? *(=|!=|in)/ { tests_method[part] = 1 }

# An awk program that starts at the end of a line is no bash.
in_awk { in_awk = !/'/; next }
/[ "]'$/ { in_awk = 1 }
/&&.*\|\||\|\|.*&&/ && !/\$\(.*&&.*\) \|\|/ { print name[part], "mixes && with || on line", FNR }
in_function != "" {
	text = $0
	gsub(/awk( -v [a-z_]+=[^ ]*)* '[^']*'|-[vo] [a-z_]+=|echo "[^"$]*"/, "", text)
	note_words(text, "[$][{]?[#!]?[a-z][a-z_]*", reads)
	note_words(text, "(^|[ \t;(])[a-z_]+([[][^]]*[]])?([+]?=| [-+]=)|\tfor [a-z_]+|printf -v [a-z_]+", writes)
	is_local = text ~ /^[ \t]*local /
	if (sub(/.*(\tlocal|read( -[a-z]( ''| [0-9"][^ ]*)?)+) /, " ", text)) {
		gsub(/=("[^"]*"|'[^']*'|[$]?[(]+[^)]*[)]+|[^ ]*)/, "", text)
		sub(/[;<|].*/, "", text)
		note_words(text, " [a-z_]+", writes)
		if (is_local) note_words(text, " [a-z_]+", locals)
	}
}

# Enters the variable of each match into the table, for the function in hand.
function note_words(text, pattern, table,    word) {
	while (match(text, pattern)) {
		word = substr(text, RSTART, RLENGTH)
		text = substr(text, RSTART + RLENGTH)
		sub(/^(\tfor |printf -v )?[^a-z_]*/, "", word)
		sub(/[^a-z_].*/, "", word)
		if (word != "_") table[in_function, word] = 1
	}
}

function note_work_file(file) {
	sub(/.*\//, "", file)
	if (file in file_home && file_home[file] != part) print name[part], "names the work file", file ", of", name[file_home[file]]
	file_home[file] = part
}

# Enters into the table each function that calls one of those in it, directly or through others.
function add_callers(table,    has_grown, pair, both) {
	do {
		has_grown = 0
		for (pair in function_calls) {
			split(pair, both, SUBSEP)
			if (both[1] != "" && both[2] in table && !(both[1] in table)) table[both[1]] = has_grown = 1
		}
	} while (has_grown)
}

function check_effects(    called, home) {
	sets_verdict["set_verdict"] = sets_verdict["add_reason"] = runs_attempt["time_program"] = 1
	add_callers(sets_verdict)
	add_callers(runs_attempt)
	for (called in sets_verdict) {
		home = name[function_home[called]]
		if (called ~ /^(is|has|was|can|may|needs)_/) print home, "sets a verdict in", called ", which is named as a question"
		if (home ~ /^report\//) print home, "sets a verdict in", called
	}
	for (called in runs_attempt) {
		home = name[function_home[called]]
		if (home ~ /^report\//) print home, "runs the attempt in", called
	}
}

function tells_the_method(word) {
	return word ~ /^(problem_(comparison|checker|interactor)|is_interactive|is_lenient|follows_icpc)$/
}

function check_is_declared(pair,    both) {
	split(pair, both, SUBSEP)
	if (pair in locals || variable_home[both[2]] || both[2] ~ /^(root|parts|user_locale)$/) return
	print name[function_home[both[1]]], "uses", both[2], "in", both[1] ", where it is not local"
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
	settings = variable_home["fixture_names"]
	methods = function_home["icpc_interactor_judge"]
	check_effects()
	for (at in tests_method) if (at + 0 > methods) print name[at], "asks for the method, by problem_method"
	for (pair in calls) {
		split(pair, both, SUBSEP)
		if (function_home[both[2]] > both[1] + 0) print name[both[1]], "calls", both[2] ", of a later part"
	}
	for (pair in uses) {
		split(pair, both, SUBSEP); part = both[1] + 0; word = both[2]
		if (part > settings && is_source_of_settings(word)) print name[part], "reads", word ", which only the settings may"
		if (part > methods && tells_the_method(word)) print name[part], "asks for the method, by", word
		if (is_environment(word) || variable_home[word] && variable_home[word] != part && word != "work") check_use(part, word)
	}
	for (pair in reads) check_is_declared(pair)
	for (pair in writes) {
		check_is_declared(pair)
		split(pair, both, SUBSEP); part = function_home[both[1]]; word = both[2]
		if (variable_home[word] && variable_home[word] != part) print name[part], "changes", word ", of", name[variable_home[word]]
	}
	for (pair in listed) {
		split(pair, both, SUBSEP)
		if (!listed[pair]) print name[both[1]], "lists", both[2], "but does not use it"
	}
}
