# Compares the files named by the environment's ACTUAL and EXPECTED, token by token. It prints `same`, or
# else what is wrong with the first token that differs. Printing nothing is thus never a pass.
#
# number_pattern      The regular expression for a number.
# spacing             `any` if white space only separates tokens, and `line_breaks` if the end of a line is a token.
#                     Otherwise each gap is a token too. With `whole_lines`, the ends of the texts may differ in those.
# ignores_case        Not empty if letter case does not count.
# absolute, relative  A number may be off by this much, or by this share of the expected one.
# is_for_hint         Not empty if the question is whether to suggest that tolerance. It then does not excuse a
#                     large whole number that is slightly off, and it has to excuse some number that is not whole.

# Splits a line into the array, and returns the number of tokens. \013 is the vertical tab, since an old awk
# reads \v as the letter.
function tokens_of(text, tokens,    count) {
	if (spacing == "any" || spacing == "line_breaks") {
		gsub(/[\r\013\f]/, " ", text)
		count = split(text, tokens)
		if (spacing == "line_breaks") tokens[++count] = LINE_END
		return count
	}
	if (spacing == "whole_lines") sub(/\r$/, "", text)
	gsub(/[ \t\r\013\f]+|[^ \t\r\013\f]+/, "&\n", text)
	return split(text LINE_END, tokens, "\n")
}

function has_next_line(file,    status) {
	status = (getline next_line <file)
	if (status < 0) exit 2
	return status
}

function next_wanted() {
	while (wanted_at == wanted_count) {
		if (!has_next_line(EXPECTED)) return ""
		# As in testlib's fcmp, a last line that is empty is only the end of the text.
		if (next_line == "" && wanted_line + 1 == last_line) return ""
		wanted_count = tokens_of(next_line, wanted_tokens); wanted_at = 0; wanted_line++
	}
	return wanted_tokens[++wanted_at] ""
}

function size(number) { return number < 0 ? -number : number }

function is_number(token) {
	return token ~ number_pattern && size(token + 0) < 1e308
}

# Gives `nan`, `inf` or `-inf` for any spelling of them, and otherwise nothing. C prints `-nan` too.
function special_value(token) {
	token = tolower(token)
	if (token ~ /^[-+]?nan$/) return "nan"
	if (token ~ /^[-+]?inf(inity)?$/) return (token ~ /^-/ ? "-" : "") "inf"
	return ""
}

# Returns a number's digits, and sets `power` so that its size is those digits times 10^power.
function digits_of(token,    pieces) {
	split(token, pieces, /[eE]/)
	token = pieces[1]
	power = pieces[2] - (index(token, ".") ? length(token) - index(token, ".") : 0)
	gsub(/[^0-9]/, "", token)
	return token
}

# The distance between two numbers of one sign, subtracted digit by digit so that no digit is lost.
function exact_distance(one, other,    other_power, at, distance) {
	other = digits_of(other); other_power = power
	one = digits_of(one)
	for (; power > other_power; power--) one = one "0"
	for (; other_power > power; other_power--) other = other "0"
	while (length(one) < length(other)) one = "0" one
	while (length(other) < length(one)) other = "0" other
	for (at = 1; at <= length(one); at++) distance = distance * 10 + substr(one, at, 1) - substr(other, at, 1)
	return distance ? size(distance) * ("1e" power) : 0
}

function is_near(token, wanted,    allowed, distance, blur) {
	if (!is_number(token) || !is_number(wanted)) return special_value(token) != "" && special_value(token) == special_value(wanted)
	allowed = relative * size(wanted + 0)
	if (is_for_hint && is_whole(wanted)) allowed = 0
	if (allowed < absolute + 0) allowed = absolute + 0
	distance = size(token - wanted)
	# A double keeps only about 15 digits, so it cannot decide when the distance is that close to the limit.
	blur = size(wanted + 0) * 1e-15
	if (size(distance - allowed) < blur && token * wanted > 0) distance = exact_distance(token, wanted)
	# The tolerance is not exact in binary either, so a number at the very edge gets a little room.
	return distance <= allowed * 1.000001
}

function is_whole(token) { return token ~ /^[-+]?[0-9]+$/ }

function agrees(token, wanted) {
	if (token == wanted || ignores_case && tolower(token) == tolower(wanted)) return 1
	if (spacing == "whole_lines" && wanted == "") return token == LINE_END || token ~ /^[ \t\r]+$/
	if (!has_tolerance || !is_near(token, wanted)) return 0
	if (is_number(wanted) && !is_whole(wanted)) has_excused_fraction = 1
	return 1
}

function named(token) {
	return token == "" ? "nothing" : token == LINE_END ? "the end of the line" : "'" substr(token, 1, 60) "'"
}

function reject(line, wanted, token) {
	print "line " line ": expected " named(wanted) ", found " named(token)
	exit
}

BEGIN {
	ACTUAL = ENVIRON["ACTUAL"]; EXPECTED = ENVIRON["EXPECTED"]
	# No other token has both a space and something else.
	LINE_END = " end"
	has_tolerance = (absolute relative) != ""
	wanted_at = wanted_count = last_line = 0
	while (spacing == "whole_lines" && has_next_line(EXPECTED)) last_line++
	close(EXPECTED)
	while (has_next_line(ACTUAL)) {
		line++
		count = tokens_of(next_line, tokens)
		for (at = 1; at <= count; at++) {
			wanted = next_wanted()
			if (!agrees(tokens[at] "", wanted)) reject(line, wanted, tokens[at] "")
		}
	}
	do wanted = next_wanted(); while (spacing == "whole_lines" && wanted == LINE_END)
	if (wanted != "") reject(wanted_line, wanted, "")
	print (is_for_hint && !has_excused_fraction ? "no fraction differs" : "same")
}
