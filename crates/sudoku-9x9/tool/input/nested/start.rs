//! Where nested data starts. Brackets also frame rows, keys and titles, and those are plain lines.

use super::bracket::MAX_LENGTH;
use crate::input::cells::read_cells;
use crate::input::text::{fields, has_any};
use crate::input::value::LONG;

/// Whether a line that stands in no bracket is the start of nested data.
///
/// | It is | It is not |
/// |---|---|
/// | `[`, `board = [[5, 3, 0, ...],` | `[Puzzle]`, `[5, 3, 0, 0, 7, 0, 0, 0, 0],` |
/// | `{"id": 1}`, `[1, "PUZZLE"]`, `[1, null]` | `[1] PUZZLE`, `1,"[[5, 3, 0, ...]]"` |
pub fn opens_nested(line: &str) -> bool {
	let line = line.trim();
	let (label, data) =
		line.split_at(line.bytes().take_while(|byte| !matches!(byte, b'[' | b'{' | b'(')).count());
	if data.is_empty() {
		// The member of an object may have been pasted without its braces.
		return line.starts_with('"')
			&& line.len() >= LONG
			&& line.contains("\":")
			&& line.matches(':').count() == 1
			&& line.find(':') < Some(LONG);
	}
	let is_closed = |text: &str| text.trim_end_matches([',', ';']).ends_with([']', '}', ')']);
	// A short cut through JSON Lines: no row or title is so long. A table may start with an array too.
	let is_long_data = line.len() > 2 * LONG && line.starts_with("[[")
		|| line.len() > 81 && line.starts_with("{\"");
	if is_long_data && is_closed(line) {
		return true;
	}
	let data = data.split(" #").next().filter(|_| !is_closed(data)).unwrap_or(data).trim_end();
	// A label ends in a colon, or is a declaration, or a constructor such as `np.array`.
	let is_due = label.len() < LONG
		&& (!label.trim_end_matches(' ').contains([' ', ',', ';', '\t', '"'])
			|| label.trim_end().ends_with(':')
			|| has_any(line, &["= ", "=[", "={"])
			|| line.ends_with('['));
	let has_strings = has_any(data, &["\"", "'", "null", "None"]);
	match data.matches(['[', '{', '(']).count() > data.matches([']', '}', ')']).count() {
		// A title or a record's key may lack its closing bracket, but it does not end as data does.
		true => {
			let is_record =
				|| data.len() < MAX_LENGTH && fields(data).iter().any(|field| field.len() >= LONG);
			is_due
				&& (has_strings
					|| data.ends_with([',', ';', '[', '{', '(', ']'])
					|| data.len() > 16 && data.contains([' ', ',']) && !is_record())
		}
		false => {
			is_due
				&& is_closed(data)
				&& (has_strings || data.matches([',', ' ']).count() > 26)
				&& read_cells(data.trim_end_matches(','), 9).is_err()
		}
	}
}
