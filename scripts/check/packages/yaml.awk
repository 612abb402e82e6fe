# Reads the YAML files that it is given, and prints a line for each key, with tabs between:
#
#     FILE KEY KIND VALUE
#
# KEY is a path such as `limits.memory`, or `.` for the whole file. KIND is one of these:
#
#     text          VALUE is the text, which is empty for a null.
#     list          VALUE has each item, followed by the byte 037.
#     map           Its keys follow, on lines of their own.
#     unreadable    VALUE is the start of what was not understood, such as an alias.
#
# It reads indented maps and lists, brackets and braces, and quoted, plain and folded text. It never guesses,
# so the caller can refuse a key that matters and pass over one that does not.

BEGIN {
	OFS = "\t"
	ITEM_END = "\037"
	KEY = "^[ \t]*(\"[^\"]*\"|'[^']*'|[^[{\"' \t:-][^:]*)[ \t]*:"
	ITEM = "^[ \t]*-([ \t]|$)"
}

FNR == 1 {
	read_file()
	file = FILENAME
	if (index($0, mark) == 1) $0 = substr($0, 4)
}

{
	count = split($0, pieces, "\r")
	for (piece = 1; piece <= count; piece++) add_line(pieces[piece])
}

END { read_file() }

function add_line(text) {
	sub(/^---/, "", text)
	if (text !~ /^[ \t]*(#|$)/ && text !~ /^(%|\.\.\.)/) lines[++line_count] = text
}

function read_file() {
	if (line_count) read_value(".", "", 1, line_count)
	line_count = 0
}

function emit(path, kind, value) {
	gsub(/[\t\n]/, " ", value)
	print file, path, kind, value
}

function give_up(path, text) {
	sub(/^[ \t\n]+/, "", text)
	emit(path, "unreadable", substr(text, 1, 60))
}

# A merge key takes other keys from an alias.
function child_path(path, key) {
	if (key == "<<") give_up(path, key)
	gsub(/[\t\n]/, " ", key)
	return (path == "." ? "" : path ".") (key == "" ? "?" : key)
}

function indent_of(at) {
	match(lines[at], /^[ \t]*/)
	return RLENGTH
}

function joined(text, first, last) {
	for (; first <= last; first++) text = text "\n" lines[first]
	return text
}

# The structure that indentation gives. `head` is the rest of a key's line, and the value goes on from the
# line `first` to the line `last`.

function read_value(path, head, first, last,    is_below) {
	sub(/^[ \t]*(#.*)?/, "", head)
	is_below = head == "" && first <= last
	if (is_below && lines[first] ~ ITEM) {
		read_indented_list(path, first, last)
	} else if (is_below && lines[first] ~ KEY) {
		read_indented_map(path, first, last)
	} else if (head ~ /^[|>]/) {
		emit(path, "text", folded(joined("", first, last)))
	} else {
		rest = joined(head, first, last)
		if (!read_inline(path, 0) || !is_at_end()) give_up(path, joined(head, first, last))
	}
}

function read_indented_map(path, first, last,    depth, end, key, head) {
	emit(path, "map", "")
	depth = indent_of(first)
	for (; first <= last; first = end + 1) {
		if (indent_of(first) != depth) return give_up(path, lines[first])
		end = first
		while (end < last && (indent_of(end + 1) > depth || lines[end + 1] !~ KEY)) end++
		match(lines[first], KEY)
		key = substr(lines[first], 1, RLENGTH - 1)
		head = substr(lines[first], RLENGTH + 1)
		gsub(/^[ \t"']+|[ \t"']+$/, "", key)
		if (end > first && is_stray(first + 1, head, depth)) return give_up(path, lines[first + 1])
		read_value(child_path(path, key), head, first + 1, end)
	}
}

# Whether a line below a finished value is a key with the wrong indentation or without its colon.
function is_stray(at, head, depth) {
	if (head !~ /^[ \t]*([^[{|>&!#"' \t]|"[^"]*"|'[^']*'|\[.*\]|[{].*[}])/) return 0
	return indent_of(at) <= depth || lines[at] ~ /^[^#]*:([ \t]|$)/
}

function read_indented_list(path, first, last,    depth, end, items) {
	depth = indent_of(first)
	for (; first <= last; first = end + 1) {
		end = first
		while (end < last && indent_of(end + 1) > depth) end++
		rest = joined(lines[first], first + 1, end)
		if (!sub(/^[ \t]*-[ \t\n]/, "", rest) || !read_item(0) || !is_at_end()) return give_up(path, lines[first])
		items = items scalar ITEM_END
	}
	emit(path, "list", items)
}

# The structure that brackets and quotes give. Each function takes what it reads off the front of `rest`,
# and returns 0 if it cannot.

function skip_gap() {
	while (sub(/^[ \t\n]+/, "", rest) || sub(/^#[^\n]*/, "", rest)) continue
}

function is_at_end() {
	skip_gap()
	return rest == ""
}

function take(symbol) {
	skip_gap()
	if (substr(rest, 1, 1) != symbol) return 0
	rest = substr(rest, 2)
	return 1
}

function read_inline(path, is_in_brackets) {
	if (take("{")) return read_braces(path)
	if (take("[")) return read_brackets(path)
	if (!read_scalar(is_in_brackets ? "[]{},[]" : "")) return 0
	emit(path, has_escape ? "unreadable" : "text", scalar)
	return 1
}

function read_braces(path) {
	emit(path, "map", "")
	while (!take("}")) {
		if (!read_scalar("[]{},:[]") || !take(":")) return 0
		if (!read_inline(child_path(path, scalar), 1)) return 0
		if (!take(",")) return take("}")
	}
	return 1
}

function read_brackets(path,    items, is_closed) {
	while (!is_closed && !take("]")) {
		if (!read_item(1)) return pass_over_list(path)
		items = items scalar ITEM_END
		is_closed = take("]")
		if (!is_closed && !take(",")) return pass_over_list(path)
	}
	emit(path, "list", items)
	return 1
}

# A list of maps, as of authors, must not make the keys after it unreadable.
function pass_over_list(path,    depth, symbol) {
	give_up(path, rest)
	for (depth = 1; depth > 0 && match(rest, /"[^"]*"|[][]/); rest = substr(rest, RSTART + RLENGTH)) {
		symbol = substr(rest, RSTART, 1)
		depth += (symbol == "[") - (symbol == "]")
	}
	return depth == 0
}

# An item becomes an argument, so it has to arrive exactly.
function read_item(is_in_brackets) {
	skip_gap()
	if (rest ~ /^[[{|>]/ || !read_scalar(is_in_brackets ? "[]{},[]" : "")) return 0
	return !has_escape && scalar !~ /\t/ && (is_quoted || scalar !~ /:( |$)/)
}

# Sets `scalar`, `is_quoted` and `has_escape`. Plain text ends before a match of `stop`, if there is one.
function read_scalar(stop,    size) {
	skip_gap()
	is_quoted = rest ~ /^["']/
	has_escape = 0
	if (rest ~ /^[&*!]/) return 0
	if (is_quoted) return read_quoted()
	size = length(rest)
	if (match(rest, /[ \t]#/)) size = RSTART - 1
	if (stop != "" && match(substr(rest, 1, size), stop)) size = RSTART - 1
	scalar = folded(substr(rest, 1, size))
	rest = substr(rest, size + 1)
	if (scalar ~ /^(null|Null|NULL|~)$/) scalar = ""
	return 1
}

# Of the escapes, only those for a quote, a slash and a backslash are read. Another sets `has_escape`.
function read_quoted(    quote, symbol, at) {
	quote = substr(rest, 1, 1)
	scalar = ""
	for (at = 2; at <= length(rest); at++) {
		symbol = substr(rest, at, 1)
		if (quote == "'" && substr(rest, at, 2) == "''") {
			at++
		} else if (symbol == quote) {
			rest = substr(rest, at + 1)
			gsub(/[ \t]*\n[ \t]*/, " ", scalar)
			return 1
		} else if (quote == "\"" && symbol == "\\") {
			symbol = substr(rest, ++at, 1)
			if (!index("\"/\\", symbol)) has_escape = 1
		}
		scalar = scalar symbol
	}
	return 0
}

function folded(text) {
	gsub(/[ \t]*\n[ \t]*/, " ", text)
	gsub(/^[ \t]+|[ \t]+$/, "", text)
	return text
}
