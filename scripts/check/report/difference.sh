# Shows where an output differs from the answer.
# Takes: case_answer, case_stored_answer, evidence_compared, evidence_view, excerpt_width.
# shellcheck shell=bash

has_difference() {
	has_wrong_output && [ "$evidence_view" = difference ]
}

show_difference() {
	if fits_a_diff "$case_answer" && fits_a_diff "$evidence_compared"; then
		diff "$case_answer" "$evidence_compared" | as_plain_diff | indented 20 "$excerpt_width" '$' "$case_stored_answer"
	else
		first_difference | indented 3 120
	fi
} 2>/dev/null

# Whether a file is small, and each of its lines fits a screen.
fits_a_diff() {
	read_text "$1" && ! grep -q '.\{115\}' "$1"
}

# Busybox prints only unified diffs, so those are turned into the plain kind.
as_plain_diff() {
	sed -e '/^--- /d' -e '/^+++ /d' -e '/^ /d' -e '/^---$/b' -e 's/^-/< /' -e 's/^+/> /'
}

# The place where the files first differ, and that much of both lines as fits a screen.
first_difference() {
	EXPECTED=$case_answer ACTUAL=$evidence_compared awk '
		function around(has_line, text) {
			if (has_line <= 0) return "(no such line)"
			return (from > 1 ? "..." : "") substr(text, from, 70) (length(text) >= from + 70 ? "..." : "$")
		}
		BEGIN {
			do {
				line++; wanted = found = ""
				has_wanted = (getline wanted <ENVIRON["EXPECTED"]); has_found = (getline found <ENVIRON["ACTUAL"])
			} while (has_wanted > 0 && has_found > 0 && wanted "" == found "")
			# A line may have megabytes, so the length that agrees is found by halving.
			same = 0; most = length(wanted)
			while (same < most) {
				middle = int((same + most + 1) / 2)
				if (substr(wanted, 1, middle) == substr(found, 1, middle)) same = middle; else most = middle - 1
			}
			from = same > 50 ? same - 30 : 1
			printf "line %d, column %d:\n< %s\n> %s\n", line, same + 1, around(has_wanted, wanted), around(has_found, found)
		}'
}
