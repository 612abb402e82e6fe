//! What one value of a table, or of nested data, is.

use super::cells::{is_void, lone_cell, read_bare, read_cells, to_clues};
use super::fault::Fault;
use super::text::{count, fields, has_word, is, is_date, without};
use super::text::{CELL, DIGIT, DOT, JOINER, OTHER, PADDING, SEPARATOR};
use crate::Grid;
use std::convert::TryFrom;
use std::ops::RangeInclusive;

/// How many cells a cut value has: more than any key, and fewer than a grid's candidates.
pub const CUT_CELLS: RangeInclusive<usize> = 33..=243;
/// With more digits before its point, a number may as well be the start of a puzzle.
pub const COUNT_DIGITS: usize = 7;
/// A field so long is a puzzle by itself, and the cells beside it are no part of it.
const LONG_FIELD: usize = 65;

/// From the least like a puzzle to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Kind {
	Other,
	Number,
	/// Nothing, as programs write that.
	Void,
	/// Cells that are too few, or have too few blanks, to be surely of a puzzle.
	Few,
	/// 81 cells with no blank or no clue: a solution or a blank form, unless it stands where puzzles do.
	Full,
	/// So many cells, with so many blanks, that they are what is left of a puzzle.
	Cut,
	/// 81 cells, with a clue and a blank.
	Puzzle,
}

#[derive(Clone, Copy)]
pub struct Value {
	pub kind: Kind,
	/// What it gives if it stands where puzzles do.
	pub clues: Result<Grid, Fault>,
	pub line: u64,
	/// Whether it was written as rows.
	pub is_grid: bool,
}

impl Value {
	pub fn faulty(kind: Kind, fault: Fault, line: u64) -> Self {
		Value { kind, clues: Err(fault), line, is_grid: false }
	}

	fn of_clues(clues: Grid, line: u64) -> Self {
		let times = |digit: u8| clues.iter().map(|&clue| u8::from(clue == digit)).sum::<u8>();
		let kind = match times(0) {
			0 | 81 => Kind::Full,
			blanks if is_mask(usize::from(81 - blanks), times(1).into()) => Kind::Other,
			_ => Kind::Puzzle,
		};
		Value { kind, clues: Ok(clues), line, is_grid: false }
	}

	/// Takes the symbols of `cells::Cells`, and any fault that is known of them.
	pub fn of_cells(cells: &[u8], fault: Option<Fault>, line: u64) -> Self {
		let miscount = Fault::Cells { expected: 81, found: cells.len() };
		let whole = fault.map_or_else(|| <&[u8; 81]>::try_from(cells).map_err(|_| miscount), Err);
		match whole.and_then(to_clues) {
			Ok(clues) => Value::of_clues(clues, line),
			Err(fault) if is_cut(cells.iter().copied()) => Value::faulty(Kind::Cut, fault, line),
			Err(fault) => Value::faulty(Kind::Few, fault, line),
		}
	}

	pub fn of_text(text: &str, line: u64) -> Self {
		let core = without(text, PADDING);
		match read_bare(core.as_bytes()) {
			Some(clues) if core.len() == 81 => return Value::of_clues(clues, line),
			_ if core.is_empty() => return Value::faulty(Kind::Void, Fault::Nothing, line),
			// A spreadsheet does this to solutions too, so it alone shows no puzzle.
			_ if is_rounded(core) => return Value::faulty(Kind::Full, Fault::Rounded, line),
			_ if is_number(core) => return Value::faulty(Kind::Number, Fault::text(core), line),
			_ if is_void(core) => return Value::faulty(Kind::Void, Fault::text(core), line),
			_ => {}
		}
		let strays = count(core, OTHER);
		if strays > 0 && core.len() < *CUT_CELLS.start() || !is_one_run(core) {
			return Value::faulty(Kind::Other, Fault::text(core), line);
		}
		match read_cells::<81>(core).and_then(|cells| to_clues(&cells)) {
			Ok(clues) => Value::of_clues(clues, line),
			Err(fault) if is_cut_text(core) => Value::faulty(Kind::Cut, fault, line),
			Err(fault) if strays == 0 && count(core, DIGIT | DOT) > 0 && !is_date(core) => {
				Value::faulty(Kind::Few, fault, line)
			}
			Err(_) => Value::faulty(Kind::Other, Fault::text(core), line),
		}
	}

	/// Whether it shows that puzzles stand where it does.
	pub fn opens_slot(&self) -> bool {
		self.kind >= Kind::Cut
	}
}

/// The puzzles, sound or cut, among the fields of a text that is other data as a whole.
pub fn puzzles_within(text: &str, line: u64) -> impl Iterator<Item = Value> + '_ {
	let long = fields(text).filter(|field| field.len() >= *CUT_CELLS.start());
	long.map(move |field| Value::of_text(field, line)).filter(Value::opens_slot)
}

/// A mask has a 1 for each clue of a puzzle.
fn is_mask(clues: usize, ones: usize) -> bool {
	ones == clues && ones > 9
}

fn is_cut(cells: impl Iterator<Item = u8>) -> bool {
	let (mut all, mut clues, mut ones) = (0, 0, 0);
	for cell in cells {
		all += 1;
		clues += usize::from(matches!(cell, b'1'..=b'9'));
		ones += usize::from(cell == b'1');
	}
	// A title between rows of dashes may have a number too, but no long one.
	CUT_CELLS.contains(&all) && 4 * (all - clues) >= all && clues > 4 && !is_mask(clues, ones)
}

fn is_cut_text(text: &str) -> bool {
	let (mut cells, mut strays) = (Vec::new(), 0);
	for field in fields(text) {
		match lone_cell(field) {
			Some(cell) => cells.push(cell),
			// Such as Os for zeros.
			None if !has_word(field) && field.len() >= LONG_FIELD => cells.extend(field.bytes()),
			None => {
				cells.extend(field.bytes().filter(|&byte| is(byte, CELL)));
				strays += count(field, OTHER);
			}
		}
	}
	4 * strays <= cells.len() && is_cut(cells.into_iter())
}

/// Whether its fields can be the cells of one grid, and are not a key and a puzzle, or prose.
fn is_one_run(text: &str) -> bool {
	let (mut all, mut even, mut longest, mut total) = (0, 0, 0, 0);
	// Rules and frames do not count.
	for field in fields(text).filter(|field| count(field, DIGIT | DOT | OTHER) > 0) {
		let width = field.len() - count(field, JOINER);
		even += usize::from(matches!(width, 3 | 9 | 27) || lone_cell(field).is_some());
		(all, longest, total) = (all + 1, longest.max(width), total + width);
	}
	let has_columns = count(text, SEPARATOR) > 0;
	if longest >= LONG_FIELD {
		return all == 1 && !has_columns;
	}
	// Spaces may stand anywhere in a puzzle that has all its cells.
	all <= 1 || 4 * even > 3 * all || total == 81 && !has_columns && count(text, OTHER) == 0
}

fn is_number(text: &str) -> bool {
	let digits = text.strip_prefix('-').unwrap_or(text);
	let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
	let fraction = &digits[whole..];
	(whole == 1 || (2..=COUNT_DIGITS).contains(&whole) && !digits.starts_with('0'))
		&& (fraction.is_empty() || text.len() < LONG_FIELD && text.parse::<f64>().is_ok())
}

/// Whether it is what a spreadsheet makes of 81 digits, such as `4.30021E+78`.
fn is_rounded(text: &str) -> bool {
	let ending = &text.as_bytes()[text.len().saturating_sub(4)..];
	text.len() < LONG_FIELD
		&& ending.contains(&b'+')
		&& text.replace(',', ".").parse().map_or(false, |number| (1e50..1e81).contains(&number))
}
