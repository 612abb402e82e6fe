//! Classifies a line that is not a table's record: it is a grid's row, a title, a count or a gap.

use crate::input::cells::{is_void, is_written, read_cells, Cells};
use crate::input::text::{count, fields, has_any, has_word, is, is_count, is_date, trim};
use crate::input::text::{DIGIT, DOT, OTHER, SEPARATOR};
use crate::input::value::COUNT_DIGITS;

pub enum Line {
	/// Or what can only be a damaged row, or a damaged record.
	Row(Cells<9>),
	Title,
	/// How many puzzles follow, or a grid's number.
	Count,
	/// A blank line, or a rule.
	Gap,
}

/// Within a grid, a number is no count.
#[inline(always)]
pub fn classify_line(line: &str, in_grid: bool) -> Line {
	let line = if line.len() > 9 { without_label(line) } else { line };
	if line.is_empty() {
		return Line::Gap;
	}
	match read_cells::<9>(line) {
		Ok(cells) if is_recent_date(line, &cells) => Line::Title,
		Ok(cells)
			if is_written(cells[0]) || !line.contains('+') || count(line, DIGIT | DOT) > 0 =>
		{
			Line::Row(Ok(cells))
		}
		row => classify_rowless(line, row, in_grid),
	}
}

/// Such as `2024-5-12`. It has a 0 beside its dots or dashes, which no row has.
#[inline(always)]
fn is_recent_date(line: &str, cells: &[u8; 9]) -> bool {
	let has_year = |at: usize| cells[at..at + 2] == *b"20";
	(has_year(0) | has_year(5))
		&& count(line, DIGIT) == 7
		&& trim(line).len() == 9
		&& is_date(trim(line))
}

fn classify_rowless(line: &str, row: Cells<9>, in_grid: bool) -> Line {
	let text = trim(line);
	let (digits, width) = (count(text, DIGIT), count(text, DIGIT | DOT));
	let is_mistyped_row = width > 6 && text.chars().count() == 9;
	// Between separators, a word such as `NaN` is a cell.
	let is_word = |field: &str| has_word(field) && !is_void(field);
	let is_prose = !is_mistyped_row
		&& has_word(text)
		&& (digits == 0 || count(text, SEPARATOR) == 0 || fields(text).any(is_word));
	if is_prose {
		Line::Title
	} else if digits == 0 && (width == 0 || has_any(line, &["--", "==", "___"])) {
		Line::Gap
	} else if is_date(text)
		|| !in_grid && line.len() < 8 && !has_word(text) && is(text.as_bytes()[0], OTHER)
	{
		Line::Title
	} else if !in_grid && digits <= COUNT_DIGITS && is_count(text) {
		Line::Count
	} else {
		Line::Row(row)
	}
}

/// A name in front of an array, as in `row = [5, 3, ...],`, is only its label. So is the dash of
/// an item in a list, as in `- [5, 3, ...]`.
fn without_label(mut line: &str) -> &str {
	if let Some((label, array)) = line.split_once(['[', '{']) {
		let is_item = label.contains('-') && label.trim_start_matches([' ', '\t', '-']).is_empty();
		if (is_item || label.trim_end().ends_with(['=', ':'])) && array.matches(',').count() > 7 {
			line = array;
		}
	}
	line.strip_suffix("],").unwrap_or(line)
}
