//! Why some text is no puzzle. Most text is none, so a fault costs nothing until it is printed.

use std::fmt::{self, Display, Formatter};

const EXCERPT_BYTES: usize = 32;

#[derive(Clone, Copy)]
pub enum Fault {
	Cells {
		expected: usize,
		found: usize,
	},
	Columns {
		expected: usize,
		found: usize,
	},
	Rows(usize),
	Symbol(char),
	/// The start of some other text, and its whole length.
	Text([u8; EXCERPT_BYTES], usize),
	Nothing,
	OneCell,
	OtherData,
	NoCell,
	MixedBlanks,
	Colons,
	PencilMarks,
	Rounded,
	Misaligned,
	TwoReadings,
}

impl Fault {
	pub fn text(text: &str) -> Self {
		let (mut start, length) = ([0; EXCERPT_BYTES], text.len().min(EXCERPT_BYTES));
		start[..length].copy_from_slice(&text.as_bytes()[..length]);
		Fault::Text(start, text.len())
	}
}

impl Display for Fault {
	fn fmt(&self, f: &mut Formatter) -> fmt::Result {
		match *self {
			Fault::Cells { expected, found } => {
				write!(f, "expected {expected} cells, found {found}")
			}
			Fault::Columns { expected, found } => {
				write!(f, "expected {expected} columns, found {found}")
			}
			Fault::Rows(found) => write!(f, "expected 9 rows, found {found}"),
			Fault::Symbol(symbol) => write!(f, "expected a digit or a blank, found {symbol:?}"),
			Fault::Text(start, length) => {
				let start = String::from_utf8_lossy(&start[..length.min(EXCERPT_BYTES)]);
				let more = if length > EXCERPT_BYTES { " and more" } else { "" };
				write!(f, "expected a puzzle, found {start:?}{more}")
			}
			Fault::Nothing => f.write_str("expected a puzzle, found nothing"),
			Fault::OneCell => f.write_str("expected a puzzle, found a digit or an empty value"),
			Fault::NoCell => f.write_str("found an item that is neither a digit nor a blank"),
			Fault::OtherData => f.write_str("expected a puzzle, found other data"),
			Fault::MixedBlanks => {
				f.write_str("expected one kind of blank, and one number of columns")
			}
			Fault::Colons => f.write_str("colons are no blanks: write 0"),
			Fault::PencilMarks => {
				f.write_str("found several digits in one cell: pencil marks are not read")
			}
			Fault::Rounded => f.write_str(
				"found a number with an exponent, as when a spreadsheet has rounded a puzzle: \
				 import the original's column as text",
			),
			Fault::Misaligned => {
				f.write_str("found spaces for blanks, but the columns do not line up")
			}
			Fault::TwoReadings => f.write_str(
				"found spaces for blanks, and two ways to read the columns: frame each row with |",
			),
		}
	}
}
