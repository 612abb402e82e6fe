//! What one value of a table, or of nested data, holds.

use super::cells::{is_void, read_puzzle};
use super::text::{count, has_any, has_word, is_date, CELL, DIGIT, DOT, JOINER, MARK};
use std::ops::Range;

/// Longer than any key, of which SHA-256 digests are the longest.
pub const LONG: usize = 65;
/// Too long for one grid, and too short for the candidates of one.
pub const JOINED: Range<usize> = 91..243;
const FEWEST_CLUES: usize = 17;

/// From the least like a puzzle to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Kind {
	Text,
	Number,
	/// Nothing, as programs write that.
	Void,
	/// A few cells that are no number.
	Stump,
	/// More cells, with so many blanks that they are surely what is left of a puzzle.
	Cut,
	/// Other data about a puzzle's cells: which are clues, or their candidates.
	Mask,
	/// About 81 cells with no blank: a solution, unless it stands where puzzles do.
	Full,
	/// About 81 cells, with a blank.
	Open,
}

pub fn kind_of(text: &str) -> Kind {
	let is_long = text.len() >= LONG;
	if let Some(Ok(clues)) = is_long.then(|| read_puzzle(text)) {
		let times = |digit| clues.iter().map(|&clue| u8::from(clue == digit)).sum();
		match (times(0), times(1)) {
			(0u8, _) => return Kind::Full,
			// Dashes or asterisks alone are a rule.
			(81, _) if count(text, MARK) > 0 => {}
			(blanks, ones @ 10..) if blanks + ones == 81 => return Kind::Mask,
			_ => return Kind::Open,
		}
	}
	let (digits, dots, length) =
		(count(text, DIGIT), count(text, DOT), text.len() - count(text, JOINER));
	let blanks = text.matches('0').count() + dots + count(text, MARK);
	// A web address is long too, but it has words. A title between dashes has few digits.
	let cells = if digits < FEWEST_CLUES { digits + dots } else { count(text, CELL) };
	if is_long && digits > 0 && (cells >= LONG || text.is_ascii() && !has_word(text)) {
		match (length, blanks) {
			(91.., _) => Kind::Mask,
			(_, 0) => Kind::Full,
			_ => Kind::Open,
		}
	} else if is_void(text) {
		Kind::Void
	} else if count(text, CELL) < length || is_date(text) && text.contains('-') {
		Kind::Text
	} else if digits > 0
		&& blanks * 3 > length
		&& (length > 32 || length > 9 && has_any(text, &["..", "--"]))
	{
		Kind::Cut
	} else if text.parse::<f32>().is_ok() && !text.starts_with("00") {
		Kind::Number
	} else {
		Kind::Stump
	}
}

/// Whether a value is a puzzle that has run into another grid. Other long numbers have fewer blanks.
pub fn are_joined_grids(text: &str) -> bool {
	JOINED.contains(&text.len())
		&& count(text, CELL) == text.len()
		&& text.matches(['0', '.']).count() * 5 > text.len()
}

/// Whether a key or a heading says that no puzzles stand under it.
pub fn names_solutions(name: &str) -> bool {
	has_any(&name.to_ascii_lowercase().replace("unsol", ""), &["sol", "answer", "output", "target"])
}
