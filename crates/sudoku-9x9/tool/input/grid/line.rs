//! What a line is, if no field of it is long enough for a puzzle.

use crate::input::cells::{is_void, read_cells, read_puzzle, Cells};
use crate::input::table::record::Record;
use crate::input::text::{
	count, fields, has_any, has_word, is, is_count, is_date, trim, DIGIT, DOT, MARK, OTHER,
	SEPARATOR,
};
use crate::input::value::{kind_of, Kind};

/// A line with more cells than this is no row, however damaged.
const WIDEST_ROW: usize = 27;

pub enum Line {
	Record(Record),
	/// Or what can only be a damaged row, or a damaged record.
	Row(Cells),
	Title,
	/// How many puzzles follow, or a grid's number.
	Count,
	/// A blank line, or a rule.
	Gap,
}

/// Within a grid, a number is no count.
pub fn classify_line(mut line: &str, in_grid: bool) -> Line {
	// A name in front of an array, as in `row = [5, 3, ...]`, is only its label.
	if let Some((label, array)) = line.split_once(['[', '{']) {
		if label.trim_end().ends_with(['=', ':'])
			&& (array.matches(',').count() > 7 || !array.contains([']', '}']))
		{
			line = array;
		}
	}
	let (line, text) = (line.strip_suffix("],").unwrap_or(line), trim(line));
	// A row has at least eight commas, and is never as long as 81 cells with theirs.
	let row =
		if line.len() < 8 || text.len() > 150 { Err(String::new()) } else { read_cells(line, 9) };
	match row {
		// A date of this century has a 0 beside its dots or dashes, which no row has.
		Ok(_)
			if text.len() == 9
				&& count(text, DIGIT) == 7
				&& has_any(text, &["20"])
				&& is_date(text) =>
		{
			return Line::Title
		}
		Ok(_) if !line.contains('+') || count(text, DIGIT | DOT) > 0 => return Line::Row(row),
		_ => {}
	}
	let (digits, width) = (count(text, DIGIT), count(text, DIGIT | DOT));
	let is_mistyped_row = width > 6 && text.chars().count() == 9;
	// Between separators, a word such as `NaN` is a cell.
	let is_word = |field: &&str| has_word(field) && !is_void(field);
	let is_prose = !is_mistyped_row
		&& has_word(text)
		&& (digits == 0 || count(text, SEPARATOR) == 0 || fields(text).iter().any(is_word));
	// In a title, dashes and asterisks are ornament.
	let is_cut = |field: &&str| count(field, MARK) == 0 && kind_of(field) == Kind::Cut;
	let is_wide = digits > 0
		&& (width > WIDEST_ROW || line.len() > 80)
		&& (width == 81 || fields(text).len() != 9);
	if is_prose && (width < 9 || !fields(text).iter().any(is_cut)) {
		Line::Title
	} else if digits == 0 && (width == 0 || has_any(line, &["--", "==", "___"])) {
		Line::Gap
	} else if is_prose || is_wide {
		Line::Record(Record { puzzles: vec![read_puzzle(line)], ..Record::default() })
	} else if is_date(text)
		|| !in_grid && line.len() < 8 && !has_word(text) && is(text.as_bytes()[0], OTHER)
	{
		Line::Title
	} else if !in_grid && width < 8 && is_count(text) {
		Line::Count
	} else {
		Line::Row(read_cells(line, 9))
	}
}
