# Reads a Polygon package's problem.xml, and prints the few keys that matter, each with its value.
# The environment's WANTED names the set of tests. A record is one tag, with the text after it.

BEGIN { RS = "<" }

function attribute(name,    text) {
	if (!match($0, "[ \t\r\n]" name "[ \t\r\n]*=[ \t\r\n]*(\"[^\"]*\"|'[^']*')")) return ""
	text = substr($0, RSTART, RLENGTH - 1)
	sub(/^[^"']*["']/, "", text)
	return text
}

function print_attribute(key, name) {
	if (attribute(name) != "") print key, attribute(name)
}

# A comment may hold tags, and may stand in the middle of a value.
/^!--/ { is_in_comment = 1 }
is_in_comment {
	end = index($0, "-->")
	if (end) { text = text substr($0, end + 3); is_in_comment = 0 }
	next
}

{
	if (is_wanted && tag ~ /^(time-limit|memory-limit|test-count|input-path-pattern)$/) {
		gsub(/[ \t\r\n]/, "", text)
		print tag, text
	}
	last_tag = tag
	tag = text = $0
	sub(/[ \t\r\n>].*/, "", tag)
	sub(/\/$/, "", tag)
	sub(/[^>]*>/, "", text)
}

tag == "judging" {
	print_attribute("run-count", "run-count")
	print_attribute("input-file", "input-file")
	print_attribute("output-file", "output-file")
}
tag == "testset" {
	is_wanted = attribute("name") == ENVIRON["WANTED"]
	print_attribute(is_wanted ? "testset" : "other-testset", "name")
}
tag == "interactor" { print tag }
tag == "checker" { print_attribute("checker-name", "name") }
tag == "source" && last_tag ~ /^(checker|interactor)$/ { print_attribute(last_tag, "path") }

# A file that is built with the solution is a grader. `for-types` lists its languages, as in `cpp.*;java*`.
tag == "file" { types = attribute("for-types") }
tag == "/file" { types = "" }
tag == "asset" && attribute("name") == "solution" {
	count = split(types == "" ? "*" : types, languages, /[;,] */)
	for (at = 1; at <= count; at++) {
		sub(/[^a-z].*/, "", languages[at])
		print "grader", (languages[at] == "" ? "default" : languages[at])
	}
}
