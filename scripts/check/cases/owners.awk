# Tells which source each test of a contest's folder belongs to, as b1.in and b/1.in belong to b.py.
#
# The input has the names of the files in the attempt's folder, the attempt first, then an empty line, and then the
# paths of the tests. For each path, one line is printed: the name of its source's file, or nothing.
# `suffixes` has those of the sources, with spaces between them.

!has_all_sources && $0 == "" { has_all_sources = 1; next }
!has_all_sources { add_source($0); next }
{ print owner_of(tolower($0)) }

# Sources that differ only in suffix or letter case count as one, which is called after the first.
function add_source(file,    name) {
	name = tolower(file)
	if (!match(name, /\.[^.]*$/) || !index(" " suffixes " ", " " substr(name, RSTART) " ")) return
	name = substr(name, 1, RSTART - 1)
	if (name !~ /^[0-9]*$/ && !(name in file_of)) file_of[name] = file
}

# Whether the name is another source's plus digits, as that of a second attempt a2.cpp is.
function is_numbered_copy(name) {
	while (sub(/[0-9]$/, "", name)) if (name in file_of) return 1
	return 0
}

# A byte beyond ASCII is taken for part of a letter.
function is_letter(symbol) {
	return symbol ~ /[a-z]/ || symbol > "\177"
}

function owner_of(path,    size, name, following) {
	for (size = length(path); size >= 1; size--) {
		name = substr(path, 1, size); following = substr(path, size + 1, 1)
		if (!(name in file_of) || is_letter(following)) continue
		if (following ~ /[_\/-]/ || !is_numbered_copy(name)) return file_of[name]
	}
	return ""
}
