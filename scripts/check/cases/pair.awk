# Finds the cases among the paths of a folder, given one to a line.
#
# Judges name their tests in dozens of ways, but nearly all swap one word between a case's two paths:
#
#     1.in  1.out      input/input00.txt  output/output00.txt      kino.in.1a  kino.out.1a      01  01.a
#
# Such a word gives a path its *role*, and what is left without those words is its *key*. An input and
# an answer with the same key are a case.
#
# Each line that is printed has a text to sort it by, and then one of these, with tabs between:
#
#     case NAME KEY INPUT ANSWER...    Several answers must agree.
#     input PATH, answer PATH          It has no partner.
#     packed PATH                      It is half of a case, but compressed.
#     unknown PATH                     It has no role, but is named like a test.
#     other PATH                       It is probably no test.
#
# `archives` has the suffixes of archives. With `has_only_tests` set, a path with no role is an input.
# With `may_have_strays` set, it is no test, unless it is the input of an answer.
# With `has_scratch` set, that holds too, and neither is a path that has only role words, such as in.txt or out.
# With `needs_no_answer` set, as for an interactive problem, an input alone is a case.

BEGIN {
	OFS = "\t"
	SOURCE = "c|cc|cpp|cxx|c\\+\\+|h|hpp|rs|py|java|kt|go|js|ts|cs|pas|bas|rb|hs|pl|r|sh|bat|cmd|ps1|mk|cmake|ipynb"
	DOCUMENT = "md|rst|rtf|tex|sty|ftl|html?|css|desc|hint|log|toml|ya?ml|ini|cfg|conf|lock|iml|code-workspace"
	NO_TEXT = "exe|o|obj|so|dll|class|jar|pyc|pdf|docx?|pptx?|xlsx?|png|jpe?g|gif|svg|bak|orig|swp"
	ARCHIVE = archives; gsub(/[.]/, "", ARCHIVE); gsub(/ /, "|", ARCHIVE)
}

# An `answer` is the judge's. An `output` is an answer too, but may be what a program printed. A `result`
# is more often that, or a diff, so it is the answer only if there is no other.
function role_of(word, is_suffix, is_stem) {
	if (word ~ /^(in|inp|inputs?|stdin)$/ || is_suffix && word == "dat" || is_stem && word == "i") return "input"
	if (word ~ /^(ans|answers?|expected)$/ || is_suffix && word ~ /^(a|ok|sol|exp)$/) return "answer"
	if (word ~ /^(out|outputs?|stdout)$/ || is_stem && word == "o") return "output"
	if (is_suffix && word ~ /^(res|diff)$/) return "result"
	return ""
}

function has_suffix(path, suffixes) {
	return tolower(path) ~ "\\.(" suffixes ")$"
}

# A program may take sources or documents as its input, so those count in a folder named `in` or `out`.
function takes_no_part(path) {
	if (has_suffix(path, NO_TEXT) || path ~ /~$/) return 1
	if (tolower(path) ~ /(^|\/)(readme|license|makefile|cmakelists)(\.(md|txt))?$/) return 1
	return has_suffix(path, SOURCE "|" DOCUMENT) && tolower(path) !~ /(^|\/)(in|out)\//
}

# In a folder such as `in` or `out`, a name may have a role word of its own, as large_input.txt has. So the
# folder gives the role, and the rest of the path is the file's *folder key*. Only a suffix counts for more.
function read_folder(file, path,    pieces, count, at, role, suffix) {
	folder_role[file] = last_role[file]
	count = split(path, pieces, "/")
	suffix = pieces[count]
	if (sub(/.*\./, "", suffix) && role_of(tolower(suffix), 1, 0)) return
	for (at = 1; at <= count; at++) {
		role = at < count ? role_of(tolower(pieces[at]), 0, 0) : ""
		if (role) folder_role[file] = role
		folder_key[file] = folder_key[file] "/" (role ? "*" : pieces[at])
	}
}

# Sets a file's key and roles. Its exact key lacks only the last role word and the folders that are
# one, so it tells `zoom-in.in` from `zoom-out.in`, and `A.in` from `a.in`.
function read_words(file, path,    rest, before, word, role, loose, head, last_word, tail) {
	rest = path
	if (has_suffix(rest, "txt")) rest = substr(rest, 1, length(rest) - 4)
	while (match(rest, /[A-Z]?[a-z]+|[A-Z]+/)) {
		before = substr(rest, 1, RSTART - 1); word = substr(rest, RSTART, RLENGTH); rest = substr(rest, RSTART + RLENGTH)
		role = role_of(tolower(word), before ~ /\.$/ && rest == "", (loose before) ~ /(^|\/)$/ && rest ~ /^\.[0-9]+$/)
		if (!role) { loose = loose before word; tail = tail before word; continue }
		if (!first_role[file]) first_role[file] = role
		last_role[file] = role
		rank[file] += 2 * (role == "answer") - (role == "result")
		head = head last_word tail before; tail = ""
		last_word = (head ~ /(^|\/)$/ && rest ~ /^\//) ? "*" : word
		sub(/[._ -]$/, "", before)
		loose = loose before
	}
	exact_key[file] = head "*" tail rest substr(path, length(path) - 3, 4 * has_suffix(path, "txt"))
	loose = tolower(loose rest)
	gsub(/\/[._ -]*\/*/, "/", loose); sub(/^[._ \/-]+/, "", loose)
	key[file] = loose
}

function is_scratch(file) {
	return has_scratch && key[file] == ""
}

!takes_no_part($0) {
	paths[++files] = $0
	if (has_suffix($0, ARCHIVE)) { read_words(files, substr($0, 1, match($0, /\.[^.]*$/) - 1)); is_packed[files] = 1; next }
	read_words(files, $0)
	if (is_scratch(files)) next
	read_folder(files, $0)
	members[key[files]] = members[key[files]] " " files
}

# Puts the files of one key into `inputs` and `answers`, by the given roles. Returns whether both have one.
function sort_by_role(group, size, roles,    at, plain) {
	input_count = answer_count = 0
	for (at = 1; at <= size; at++) {
		if (roles[group[at]] == "input") inputs[++input_count] = group[at]
		else if (roles[group[at]]) answers[++answer_count] = group[at]
	}
	# A file with no role word is the input of an answer that has its key.
	plain = !input_count
	for (at = 1; plain && at <= size; at++) if (!roles[group[at]]) inputs[++input_count] = group[at]
	return input_count && answer_count
}

# A folder's role decides, or else the last role word. In `output1.dat` only the first gives a pair.
function sort_by_any_role(group, size) {
	return sort_by_role(group, size, folder_role) || sort_by_role(group, size, last_role) || sort_by_role(group, size, first_role)
}

# Prints the case of an input with the best of the free answers that have its entry in `keys`, if there is one.
function pair(input, keys,    at, file, best, list) {
	if (is_used[input]) return
	best = -2
	for (at = 1; at <= answer_count; at++) {
		file = answers[at]
		if (is_used[file] || keys[file] != keys[input]) continue
		is_used[file] = is_used[input] = 1
		if (rank[file] > best) { best = rank[file]; list = "" }
		if (rank[file] == best) list = list OFS paths[file]
	}
	if (!is_used[input]) return
	print_case(input, list)
	is_case_key[key[input]] = is_input_shape[shape_of(paths[input])] = 1
}

function print_case(input, answer_list,    name) {
	name = name_of(paths[input])
	print "1" natural(name), "case", name, "/" key[input], paths[input] answer_list
}

# A case is named by its input's path, without a suffix such as `.in` or a folder `in`.
function name_of(path) {
	if (match(tolower(path), /[^\/]\.(in|inp|dat)$/)) path = substr(path, 1, RSTART)
	if (match(tolower("/" path), /.*\/in\//)) path = substr(path, 1, RLENGTH - 4) substr(path, RLENGTH)
	return path
}

# Pads each number, so that 2 sorts before 10.
function natural(rest,    padded) {
	for (; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH))
		padded = padded substr(rest, 1, RSTART - 1) substr("00000000000000000000", RLENGTH) substr(rest, RSTART, RLENGTH)
	return padded rest
}

function shape_of(path) { gsub(/[0-9]+/, "#", path); return path }
function numbers_of(path) { gsub(/[^0-9]+/, " ", path); gsub(/^ | $/, "", path); return path }
function stem_of(path) { sub(/\.[^.\/]*$/, "", path); return path }

# A file with no role is named like a test if it is one of a series, as q1 and q2, or of a pair, as q1 and r1.
function kind_of_spare(file,    path) {
	path = paths[file]
	if (last_role[file] == "result" || is_scratch(file)) return "other"
	if (last_role[file]) return is_packed[file] ? "packed" : last_role[file] == "input" ? "input" : "answer"
	if (may_have_strays || has_scratch || is_packed[file] || stem_of(key[file]) in is_case_key) return "other"
	if (has_only_tests || path ~ /[0-9]/ && shape_of(path) in is_input_shape) return "input"
	if (shapes[shape_of(path)] > 1 || stems[stem_of(path)] > 1) return "unknown"
	if (path ~ /[0-9][^\/]*$/ && numbers[numbers_of(path)] > 1) return "unknown"
	return "other"
}

END {
	for (group_key in members) {
		size = split(members[group_key], group, " ")
		if (!sort_by_any_role(group, size)) continue
		# Several inputs with one key are told apart by the closest match.
		for (at = 1; input_count > 1 && at <= input_count; at++) if (folder_key[inputs[at]]) pair(inputs[at], folder_key)
		for (at = 1; input_count > 1 && at <= input_count; at++) pair(inputs[at], exact_key)
		for (at = 1; at <= input_count; at++) pair(inputs[at], key)
	}
	for (file = 1; file <= files; file++) {
		if (is_used[file] || last_role[file] || is_packed[file]) continue
		shapes[shape_of(paths[file])]++; stems[stem_of(paths[file])]++; numbers[numbers_of(paths[file])]++
	}
	for (file = 1; file <= files; file++) {
		if (is_used[file]) continue
		kind = kind_of_spare(file)
		if (kind == "input" && needs_no_answer) print_case(file, "")
		else print "2" natural(paths[file]), kind, paths[file]
	}
}
