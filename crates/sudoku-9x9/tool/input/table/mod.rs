//! Puzzles that stand on one line each, perhaps among other columns. Each column is a slot.
//!
//! The first record shows the table's *shape*. So a line that has lost its puzzle still gets its
//! answer, `invalid`. The lines above that record wait until the shape is known.

mod columns;
mod record;
mod shape;

use super::fault::Fault;
use super::slots::{Slot, Slots, ANYWHERE};
use super::text::is_count;
use super::value::{Kind, Value};
use super::Found;
use record::Record;
use shape::Shape;

/// This keeps memory flat.
const MAX_LINES_ABOVE: usize = 256;

/// A line with no grid.
#[derive(Clone, Copy)]
pub struct Gridless<Text> {
	pub number: u64,
	pub text: Text,
	/// Whether it has cells and no word, so that it can be no title.
	pub is_broken: bool,
}

#[derive(Default)]
pub struct Table {
	shape: Option<Shape>,
	/// Whether a puzzle, and not only a full grid, gave the shape.
	is_settled: bool,
	/// Only a table with a strict separator has one.
	header: Option<String>,
	above: Vec<Gridless<String>>,
	slots: Slots,
	/// The line that `find_record` took last.
	record: Record,
}

fn before_comment(text: &str) -> &str {
	text.split('#').next().unwrap_or(text)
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
		let is_proven = |shape: &&Shape| shape.kinds[shape.place] != Kind::Cut;
		let known = self.shape.as_ref().filter(is_proven).map(|shape| shape.split);
		let is_in_code = self.record.find(code, line, known);
		if code.len() == text.len() || is_in_code && self.record.place_of(Kind::Cut).is_some() {
			return is_in_code;
		}
		if self.record.find(text, line, known) {
			// A `#` within a key starts no comment.
			let adds_puzzle = !is_in_code || self.record.place_of(Kind::Cut).is_some();
			if adds_puzzle && !code.trim().is_empty() || self.is_under_header(text) {
				return true;
			}
		}
		self.record.find(code, line, known)
	}

	/// Whether the record has its grid in the column that a header has named.
	fn is_under_header(&self, text: &str) -> bool {
		let own = Shape::of(&self.record, text);
		match &self.shape {
			Some(shape) => {
				self.header.is_some() && (own.split, own.place) == (shape.split, shape.place)
			}
			None => {
				own.split.is_strict() && self.above.iter().any(|line| own.is_header(&line.text))
			}
		}
	}

	/// Takes the record that `find_record` has found in this text.
	pub fn take_record(&mut self, text: &str, found: &mut Found) {
		if !self.fits_shape() {
			self.reshape(text, found);
		}
		if !self.is_settled && self.record.place_of(Kind::Cut).is_some() {
			(self.shape, self.is_settled) = (Some(Shape::of(&self.record, text)), true);
		}
		if self.header.is_some() && self.is_settled {
			return self.take_named_column(found);
		}
		for (place, value) in &self.record.values {
			self.slots.take(*place as Slot, value, found);
		}
	}

	fn fits_shape(&self) -> bool {
		let record = &self.record;
		self.shape.as_ref().map_or(false, |shape| {
			let has_lost_puzzle = || {
				shape.split.is_strict()
					&& record.columns > shape.place
					&& record.place_of(Kind::Cut).is_none()
			};
			record.split == shape.split
				&& (record.columns == shape.kinds.len()
					|| self.header.is_some()
					|| has_lost_puzzle())
		})
	}

	/// Starts a new table, and reads any lines above it by its shape.
	fn reshape(&mut self, text: &str, found: &mut Found) {
		self.slots.settle(found);
		(self.slots, self.header, self.is_settled) = (Slots::default(), None, false);
		let (shape, above) = (Shape::of(&self.record, text), std::mem::take(&mut self.above));
		if shape.kinds.len() == 1 {
			self.slots.open(0, found);
		}
		let header = above.iter().position(|line| shape.is_header(&line.text));
		if let Some(first) = header.filter(|_| shape.split.is_strict()) {
			// A title with a comma may have passed for it.
			let surest = above.iter().rfind(|line| shape.is_surely_header(&line.text));
			self.header = Some(surest.unwrap_or(&above[first]).text.clone());
		}
		for (index, line) in above.iter().enumerate() {
			let code = before_comment(&line.text);
			let is_lost = match (header, &self.header) {
				(Some(header), _) if index == header => false,
				(Some(header), Some(text)) if index > header => {
					let is_header = line.text == *text || shape.is_surely_header(code);
					!is_header && (line.is_broken || shape.is_lost(code))
				}
				_ => !is_count(code.trim()) && (line.is_broken || shape.is_lost_at_top(code)),
			};
			if is_lost {
				self.slots.take(ANYWHERE, &lost(&shape, &line.text, line.number), found);
			}
		}
		self.shape = Some(shape);
	}

	/// Under a header, only the first column with puzzles is open.
	fn take_named_column(&mut self, found: &mut Found) {
		let (shape, values) = (self.shape.as_ref().expect("it is settled"), &self.record.values);
		let line = values[0].1.line;
		if self.record.columns <= shape.place {
			self.slots.take(ANYWHERE, &Value::faulty(Kind::Void, Fault::Nothing, line), found);
		}
		let mut has_other_puzzle = false;
		for (place, value) in values {
			if *place == shape.place {
				self.slots.take(*place as Slot, value, found);
			} else {
				has_other_puzzle |= value.opens_slot();
			}
		}
		if has_other_puzzle {
			let expected = shape.split.columns(self.header.as_deref().unwrap_or("")).count();
			if self.record.columns > expected {
				let why = Fault::Columns { expected, found: self.record.columns };
				found.push(line, false, Err(format!("{why}: is a line end lost?")));
			}
		}
	}

	pub fn take_gridless(&mut self, line: Gridless<&str>, found: &mut Found) {
		let Gridless { number, text, is_broken } = line;
		match &self.shape {
			_ if text.is_empty() || self.header.as_deref() == Some(text) => {}
			Some(shape) => {
				let code = before_comment(text);
				if is_broken || shape.is_lost(code) || code != text && shape.is_lost(text) {
					self.slots.take(ANYWHERE, &lost(shape, text, number), found);
				}
			}
			None => {
				if self.above.len() == MAX_LINES_ABOVE {
					// A header is likely to be among the first or the last.
					self.above.drain(MAX_LINES_ABOVE / 4..MAX_LINES_ABOVE * 3 / 4);
				}
				self.above.push(Gridless { number, text: text.into(), is_broken });
			}
		}
	}

	/// Another reader has accounted for the lines above.
	pub fn forget_lines(&mut self) {
		self.above.clear();
	}

	/// Gives up what it holds, before another reader's puzzles.
	pub fn settle(&mut self, found: &mut Found) {
		self.slots.settle(found);
	}
}

/// What is wrong with a line that has lost its puzzle.
fn lost(shape: &Shape, text: &str, line: u64) -> Value {
	let fault = Value::of_text(shape.column_of(text), line).clues.err();
	Value::faulty(Kind::Void, fault.unwrap_or(Fault::OtherData), line)
}
