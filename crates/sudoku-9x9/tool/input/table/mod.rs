//! Reads puzzles that take one line each, perhaps among other columns. Each column is a slot.
//!
//! The first record shows the table's *shape*: its separator, and what each column holds. So a
//! later line that has lost its puzzle, such as `2,,hard`, still gets the answer `invalid`. The
//! lines above the first record wait until the shape is known. Below a header, a line with the
//! right number of columns goes to `headed` instead.

pub mod csv;
pub mod headed;
mod record;
mod shape;

use super::fault::Fault;
use super::slots::{Slot, Slots, ANYWHERE};
use super::text::{before_comment, is_count};
use super::value::{Kind, Value};
use super::Found;
use csv::Csv;
use record::Record;
use shape::Shape;

/// This keeps memory flat.
const MAX_LINES_ABOVE: usize = 256;

#[derive(Default)]
pub struct Table {
	shape: Option<Shape>,
	/// Only a table with a strict separator has one.
	header: Option<String>,
	/// Whether a line above has named the columns, with any separator.
	has_names: bool,
	/// Before the first record: the columns of the last line that may be a header.
	guess: Option<Csv>,
	/// Each line's text and number, and whether it is *broken*: with cells and no word, as no title is.
	above: Vec<(String, u64, bool)>,
	slots: Slots,
	/// The line that `find_record` took last.
	record: Record,
}

impl Table {
	pub fn is_open(&self) -> bool {
		self.shape.is_some()
	}

	/// Whether every line of 81 cells is a puzzle.
	pub fn is_bare(&self) -> bool {
		matches!(&self.shape, Some(shape) if shape.kinds.len() == 1)
	}

	/// Whether a line is a record. `code` is the part before any `#`.
	pub fn find_record(&mut self, text: &str, code: &str, line: u64) -> bool {
		// A cut record may have been split in the wrong way.
		let proven = self.shape.as_ref().filter(|shape| shape.kinds[shape.place] != Kind::Cut);
		let known = proven.map(|shape| shape.split);
		let is_in_code = self.record.find(code, line, known);
		if code.len() == text.len() || is_in_code && self.record.place_of(Kind::Cut).is_some() {
			return is_in_code;
		}
		// A `#` within a key starts no comment, nor does one before the column that a header names.
		let is_in_text = self.record.find(text, line, known) && {
			let own = Shape::of(&self.record, text);
			let is_named = match &self.shape {
				Some(shape) => {
					self.header.is_some() && (own.split, own.place) == (shape.split, shape.place)
				}
				None => {
					own.split.is_strict() && self.above.iter().any(|line| own.is_header(&line.0))
				}
			};
			is_named
				|| !code.trim().is_empty() && (!is_in_code || own.kinds[own.place] >= Kind::Cut)
		};
		is_in_text || self.record.find(code, line, known)
	}

	/// Takes the record that `find_record` has found in this text.
	pub fn take_record(&mut self, text: &str, line: u64, found: &mut Found) {
		if self.is_labelled_solution(text, found) {
			return;
		}
		let puzzle_place = self.record.place_of(Kind::Cut);
		match self.shape.as_ref().filter(|shape| self.fits(shape, puzzle_place)) {
			None => self.begin(Shape::of(&self.record, text), found),
			// A puzzle shows the shape better than a full grid has.
			Some(shape) if puzzle_place.is_some() && shape.kinds[shape.place] < Kind::Cut => {
				self.shape = Some(Shape::of(&self.record, text))
			}
			Some(_) => {}
		}
		let (shape, record) = (self.shape.as_ref().expect("it has begun"), &self.record);
		// Under a header, only the first column with puzzles is open.
		let header = self.header.as_deref().filter(|_| shape.kinds[shape.place] >= Kind::Cut);
		let mut is_short_or_joined = header.is_some() && record.columns <= shape.place;
		for (place, value) in &record.values {
			match header.filter(|_| *place != shape.place) {
				None => self.slots.take(*place as Slot, value, found),
				// A puzzle in a record with too many columns is the next one's, after a lost line end.
				Some(header) if value.opens_slot() => {
					if record.columns > shape.split.columns(header).count() {
						is_short_or_joined = true;
					} else if headed::is_sound(value) {
						self.refuse_second_column(*place, line, found);
					}
				}
				Some(_) => {}
			}
		}
		if is_short_or_joined {
			found.push(
				line,
				false,
				Err(Fault::Count(shape.kinds.len(), "columns", record.columns)),
			);
		}
	}

	/// Takes the record's label, and tells whether the record only repeats the puzzle above, solved.
	fn is_labelled_solution(&self, text: &str, found: &mut Found) -> bool {
		let place = self.record.grid_place();
		let prefix = self.record.split.before_column(text, place);
		// `title: Easy` passes for a header too, but the lines below it are no table.
		if self.header.is_some() || self.has_names && place > 0 && !prefix.contains([':', '=']) {
			found.labels.clear();
			return false;
		}
		found.labels.begin_grid(prefix);
		let mut grids =
			self.record.values.iter().filter_map(|(_, value)| value.clues.as_ref().ok());
		self.record.place_of(Kind::Cut).is_none()
			&& matches!((grids.next(), grids.next()), (Some(grid), None) if found.passes_over(grid))
	}

	/// Whether the record, with its first puzzle in this place, goes on the table of this shape.
	fn fits(&self, shape: &Shape, puzzle_place: Option<usize>) -> bool {
		let record = &self.record;
		let has_lost_puzzle =
			shape.split.is_strict() && record.columns > shape.place && puzzle_place.is_none();
		let is_alike = record.columns == shape.kinds.len() || self.header.is_some();
		// In a list, a stray tab may stand on either side of a puzzle.
		let has_moved = puzzle_place.map_or(false, |place| place != shape.place)
			&& self.header.is_none()
			&& shape.kinds[shape.place] == Kind::Puzzle
			&& shape.has_one_value();
		record.split == shape.split && (is_alike || has_lost_puzzle) && !has_moved
	}

	/// Starts a new table, and reads any lines above it by its shape.
	fn begin(&mut self, shape: Shape, found: &mut Found) {
		std::mem::take(&mut self.slots).settle(found);
		let above = std::mem::take(&mut self.above);
		if shape.kinds.len() == 1 {
			self.slots.open(0, found);
		}
		let first = above.iter().position(|line| shape.is_header(&line.0));
		let surest = shape.find_header(&above.iter().map(|line| &*line.0).collect::<Vec<_>>());
		self.has_names = surest.is_some();
		self.header = surest.filter(|_| shape.split.is_strict()).map(|at| above[at].0.clone());
		for (at, (text, line, is_broken)) in above.iter().enumerate() {
			let is_at_top = self.header.is_none() || Some(at) < first;
			let is_header = Some(at) == first || self.header.as_ref() == Some(text);
			let code = before_comment(text);
			if !is_header
				&& !is_count(code.trim())
				&& (*is_broken || shape.is_lost(code, is_at_top))
			{
				self.slots.take(ANYWHERE, &Value::of_text(shape.column_of(code), *line), found);
			}
		}
		self.shape = Some(shape);
	}

	/// Takes a line that has neither a grid nor a sound row.
	pub fn take_gridless(&mut self, text: &str, line: u64, is_broken: bool, found: &mut Found) {
		if text.is_empty() || self.header.as_deref() == Some(text) {
			return;
		}
		if let Some(shape) = &self.shape {
			let code = before_comment(text);
			if is_broken || shape.is_lost(code, false) || code != text && shape.is_lost(text, false)
			{
				self.slots.take(ANYWHERE, &Value::of_text(shape.column_of(code), line), found);
			}
		} else {
			if self.above.len() == MAX_LINES_ABOVE {
				// A header is likely to be among the first or the last.
				self.above.drain(MAX_LINES_ABOVE / 4..MAX_LINES_ABOVE * 3 / 4);
			}
			self.above.push((text.into(), line, is_broken));
			self.guess = Csv::guess(text);
		}
	}

	/// Another reader has accounted for the lines above.
	pub fn forget_lines(&mut self) {
		self.above.clear();
		self.guess = None;
	}

	/// Gives up what it holds, before another reader's puzzles.
	pub fn settle(&mut self, found: &mut Found) {
		self.slots.settle(found);
	}
}
