//! A line that has a whole grid on it.

use crate::input::cells::read_puzzle;
use crate::input::nested::column::pack_arrays;
use crate::input::text::fields;
use crate::input::value::{kind_of, Kind, JOINED, LONG};
use crate::input::Clues;

#[derive(Default)]
pub struct Record {
	/// Empty if its one puzzle is spread over the whole line.
	pub text: String,
	/// Its grids that have a blank, or else its first.
	pub puzzles: Vec<Clues>,
	pub counts: Counts,
}

/// While these stay the same from record to record, so does the table's shape.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Counts {
	pub fields: usize,
	/// The grids that have a blank, and the others.
	pub open: usize,
	pub others: usize,
	/// Whether a field looks like a grid with something stuck to it, as when a line end is lost.
	pub has_joined: bool,
}

impl Record {
	pub fn of(text: &str) -> Option<Self> {
		let fields = fields(Some(text).filter(|text| text.len() >= LONG)?);
		let (mut puzzles, mut others) = (Vec::new(), Vec::new());
		for field in fields.iter().filter(|field| field.len() >= LONG) {
			match kind_of(field) {
				Kind::Open => puzzles.push(read_puzzle(field)),
				Kind::Full | Kind::Mask => others.push(field),
				_ => {}
			}
		}
		let has_joined = others.iter().any(|field| JOINED.contains(&field.len()));
		let counts =
			Counts { fields: fields.len(), open: puzzles.len(), others: others.len(), has_joined };
		if counts.open == 0 {
			if let Some(packed) = pack_arrays(text) {
				return Self::of(&packed);
			}
			puzzles.push(read_puzzle(others.first()?));
		}
		Some(Record { text: text.into(), puzzles, counts })
	}
}
