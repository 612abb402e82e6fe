# Reads an answer as the stock checker of testlib that `checker` names would. It prints `suits`, or else what
# that checker could not read. `number_pattern` is the regular expression for a number.

# testlib takes no plus sign, leading zero or -0.
function is_integer(word) { return word ~ /^(0|-?[1-9][0-9]*)$/ }

# The digits are compared as text, since a double would round.
function is_64_bit_integer(word,    limit) {
	if (!is_integer(word)) return 0
	limit = word ~ /^-/ ? "-9223372036854775808" : "9223372036854775807"
	return length(word) < length(limit) || length(word) == length(limit) && (word "") <= limit
}

function is_readable(word) {
	if (checker == "ncmp") return is_64_bit_integer(word)
	if (checker == "hcmp") return is_integer(word)
	if (checker ~ /yesno/) return tolower(word) == "yes" || tolower(word) == "no"
	if (checker ~ /^rcmp/) return word ~ number_pattern
	return 1
}

checker ~ /^[wfl]cmp$/ { exit }

{
	words += NF
	for (at = 1; at <= NF; at++) {
		if (!is_readable($at)) { fault = "cannot read '" substr($at, 1, 60) "'"; exit }
	}
}

END {
	if (fault == "" && checker ~ /^(yesno|hcmp)$/ && words != 1) fault = "reads exactly one word"
	print (fault == "" ? "suits" : fault)
}
