//! Classifies one value of a table or of nested data: is it a puzzle, a damaged one, or something
//! else?

use super::cells::{is_void, lone_cell, read_bare, read_cells, to_clues};
use super::fault::Fault;
use super::text::{count, fields, has_word, is, is_date, starts_with_error_value, without};
use super::text::{CELL, DIGIT, DOT, JOINER, OTHER, PADDING, SEPARATOR};
use crate::Grid;
use std::ops::Range;

/// A *cut* value is what is left of a damaged puzzle. It has more cells than a key of 32 hexadecimal
/// digits, and at most three grids' worth, which is fewer than a grid's candidates.
pub const FEWEST_CUT: usize = 33;
pub const MOST_CUT: usize = 243;
/// A title between rows of dashes may hold a number too, but none longer than a year.
const MOST_TITLE_DIGITS: usize = 4;
/// The longest that a 128-bit id is in decimal, with a sign or a leading zero.
const LONGEST_ID: usize = 40;
/// A puzzle has each digit at most nine times. More 1s and no other clue make a mask of its clues.
const MOST_ONES: usize = 9;
/// With more digits before its point, a number may as well be the start of a puzzle.
pub const COUNT_DIGITS: usize = 7;
/// A field that is longer than a SHA-256 digest is a puzzle by itself, and the cells beside it are no
/// part of it.
const LONG_FIELD: usize = 65;
/// A grid is written cell by cell, or in groups of a third of a row, a row or a third of the grid.
const GROUP_WIDTHS: [usize; 4] = [1, 3, 9, 27];
/// Damage spoils only a few of those groups, so more than this share of them must be whole.
const WHOLE_GROUPS_PERCENT: usize = 75;
/// With a larger share of symbols that are no cells, a text is prose and no mistyped puzzle.
const MOST_STRAYS_PERCENT: usize = 20;
/// What 81 digits come to as a number. The lower end allows for 30 blanks at the start.
const ROUNDED_SIZES: Range<f64> = 1e50..1e81;
/// The end of such a number, as in `E+78`.
const EXPONENT_LENGTH: usize = 4;
const ROUNDED: &str = "found a number with an exponent, as when a spreadsheet has rounded a \
                       puzzle: import the original's column as text";

/// From the least like a puzzle to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
	pub fn new(kind: Kind, clues: Result<Grid, Fault>, line: u64) -> Self {
		Value { kind, clues, line, is_grid: false }
	}

	/// Takes a run of cells, and the puzzle that they make or their fault.
	pub fn of_cells(cells: &[u8], clues: Result<Grid, Fault>, line: u64) -> Self {
		let cells = &cells[..cells.len().min(MOST_CUT + 1)];
		let times =
			|test: fn(&u8) -> bool| cells.iter().map(|cell| u8::from(test(cell))).sum::<u8>();
		let (given, ones) =
			(times(|cell| matches!(cell, b'1'..=b'9')), times(|&cell| cell == b'1'));
		let (given, ones) = (usize::from(given), usize::from(ones));
		let is_cut = (FEWEST_CUT..=MOST_CUT).contains(&cells.len())
			&& 100 * (cells.len() - given) >= fewest_blanks_percent(cells.len()) * cells.len()
			&& given > MOST_TITLE_DIGITS;
		let kind = match clues {
			Ok(_) if given == 0 || given == 81 => Kind::Full,
			_ if ones == given && ones > MOST_ONES => Kind::Other,
			Ok(_) => Kind::Puzzle,
			Err(_) if is_cut => Kind::Cut,
			Err(_) => Kind::Few,
		};
		Value::new(kind, clues, line)
	}

	pub fn of_text(text: &str, line: u64) -> Self {
		let (is_error, text) = (starts_with_error_value(text), without(text, PADDING));
		let kind = match read_bare(text.as_bytes()) {
			Some(clues) if text.len() == 81 => {
				return Value::of_cells(text.as_bytes(), Ok(clues), line)
			}
			// A spreadsheet does this to solutions too, so it alone shows no puzzle.
			_ if is_rounded(text) => {
				return Value::new(Kind::Full, Err(Fault::Said(ROUNDED)), line)
			}
			_ if is_number(text) => Kind::Number,
			_ if is_error || is_void(text) => Kind::Void,
			_ if text.len() >= FEWEST_CUT => match as_one_run(text) {
				Some(cells) => {
					return Value::of_cells(
						&cells,
						read_cells(text).and_then(|it| to_clues(&it)),
						line,
					)
				}
				None => Kind::Other,
			},
			_ if count(text, OTHER) == 0 && count(text, DIGIT | DOT) > 0 && !is_date(text) => {
				Kind::Few
			}
			_ => Kind::Other,
		};
		Value::new(kind, Err(Fault::text(text)), line)
	}

	/// Whether it shows that puzzles stand where it does.
	pub fn opens_slot(&self) -> bool {
		self.kind >= Kind::Cut
	}
}

/// The share of blanks that makes so many cells a cut puzzle. Over half of a puzzle is blank, and a
/// tenth of a random number's digits are zeros. The shorter a number, the more can be so by chance:
/// a quarter in one 128-bit id of 300, but half in fewer than one of a billion.
fn fewest_blanks_percent(cells: usize) -> usize {
	match cells {
		0..=LONGEST_ID => 50,
		_ if cells < LONG_FIELD => 40,
		_ => 25,
	}
}

/// Whether a text is a number with about as many digits as a 128-bit id.
pub fn is_long_id(text: &str) -> bool {
	let digits = without(text, PADDING);
	(FEWEST_CUT..=LONGEST_ID).contains(&digits.len()) && count(digits, DIGIT) == digits.len()
}

/// The puzzles, sound or cut, among the fields of a text that is other data as a whole.
pub fn puzzles_within(text: &str, line: u64) -> impl Iterator<Item = Value> + '_ {
	let long = fields(text).filter(|field| field.len() >= FEWEST_CUT);
	long.map(move |field| Value::of_text(field, line)).filter(Value::opens_slot)
}

/// The cells of a text whose fields can be those of one grid, and are not prose, or a key and a puzzle.
fn as_one_run(text: &str) -> Option<Vec<u8>> {
	let (mut cells, mut all, mut even, mut longest, mut strays) = (Vec::new(), 0, 0, 0, 0);
	for field in fields(text) {
		let before = cells.len();
		match lone_cell(field) {
			Some(cell) => cells.push(cell),
			None => cells.extend(field.bytes().filter(|&byte| !is(byte, JOINER))),
		}
		let width = cells.len() - before;
		// A rule fits any grid. A long field with no word may have Os for zeros.
		even +=
			usize::from(GROUP_WIDTHS.contains(&width) || count(field, DIGIT | DOT | OTHER) == 0);
		strays += if width == 1 || width >= LONG_FIELD && !has_word(field) {
			0
		} else {
			count(field, OTHER)
		};
		(all, longest) = (all + 1, longest.max(width));
	}
	let has_columns = count(text, SEPARATOR) > 0;
	let is_one_run = match longest >= LONG_FIELD {
		true => all == 1 && !has_columns,
		// Spaces may stand anywhere in a puzzle that has all its cells.
		false => {
			all == 1
				|| 100 * even > WHOLE_GROUPS_PERCENT * all
				|| count(text, CELL) == 81 && !has_columns
		}
	};
	// A digest or a UUID is shorter, and has letters, or dashes beside its zeros.
	let is_id =
		cells.len() < LONG_FIELD && (strays > 0 || cells.contains(&b'-') && cells.contains(&b'0'));
	let is_prose = 100 * strays > MOST_STRAYS_PERCENT * cells.len();
	(is_one_run && !is_id && !is_prose).then_some(cells)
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
	let is_so_large = |number: f64| ROUNDED_SIZES.contains(&number);
	let has_exponent = text.len() < LONG_FIELD
		&& text.bytes().rev().take(EXPONENT_LENGTH).any(|byte| byte == b'+');
	has_exponent && text.replace(',', ".").parse().map_or(false, is_so_large)
}
