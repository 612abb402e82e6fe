//! Puzzles that stand on one line each, perhaps among other columns.
//!
//! A sound record shows the table's *shape*: where a puzzle stands, and what stands beside it. So a
//! line that has lost its puzzle still gets its answer, `invalid`. The lines above the first such
//! record are *held*, and read once the shape is known.

pub mod record;
mod shape;

use super::text::{count, is_count, trim, SEPARATOR};
use super::value::{names_solutions, Kind};
use super::{cells::read_puzzle, Found};
use record::{Counts, Record};
use shape::{Account, Shape};
use std::mem;

const MAX_HELD_LINES: usize = 256;

#[derive(Default)]
pub struct Table {
	shape: Shape,
	/// Of the record that gave the shape.
	counts: Counts,
	header: Option<String>,
	/// Each line's number and text, and whether it has cells that make neither a row nor a puzzle.
	held: Vec<(u64, String, bool)>,
	/// Whether a record with no blank is among them: a solved puzzle, or the solution of a lost one.
	holds_solved: bool,
}

impl Table {
	pub fn is_open(&self) -> bool {
		!self.shape.kinds.is_empty()
	}

	pub fn is_bare(&self) -> bool {
		self.counts.fields == 1
	}

	pub fn take_record(&mut self, record: Record, line: u64, found: &mut Found) {
		let Record { text, mut puzzles, counts } = record;
		if counts.open == 0 && counts.others > 0 {
			if !self.is_open() {
				self.holds_solved = true;
				self.take_other(&text, line, false, found);
				return if text.len() == 81 {
					self.release(found)
				};
			} else if counts.others <= self.counts.others {
				// Only as many grids are left as stand beside a puzzle.
				return found.lose(line);
			}
		} else if counts != self.counts && !text.is_empty() || !self.is_open() {
			let columns = self.shape.columns(&text);
			let places = columns.iter().zip(&self.shape.kinds).filter(|pair| *pair.1 == Kind::Open);
			if counts.open < places.clone().count() && columns.len() == self.shape.kinds.len() {
				// It has all the columns, but has lost the puzzle in one.
				puzzles = places.map(|pair| read_puzzle(pair.0)).collect();
			} else {
				self.reshape(Shape::of(&text, Kind::Open), counts, found);
				if counts.has_joined
					|| self.shape.kinds.contains(&Kind::Cut)
					|| self.header.is_some() && counts.open > 1
				{
					found.doubt(line);
				}
			}
		}
		// Under a header, a record gets just one answer.
		puzzles.truncate(if self.header.is_some() { 1 } else { usize::MAX });
		for clues in puzzles {
			found.push(line, false, clues);
		}
	}

	/// Takes a line that has neither a puzzle nor a sound row.
	pub fn take_other(&mut self, text: &str, line: u64, is_broken: bool, found: &mut Found) {
		if text.is_empty() || self.header.as_deref() == Some(text) {
		} else if !self.is_open() {
			self.held.push((line, text.into(), is_broken));
			if self.held.len() > MAX_HELD_LINES {
				self.release(found);
				self.held.truncate(MAX_HELD_LINES / 2);
			}
		} else if !is_broken {
			match self.shape.judge(text) {
				Account::Lost => found.lose(line),
				Account::Title => {}
				_ => found.doubt(line),
			}
		}
	}

	/// Takes a new shape, and reads any held lines by it. Those above a header are titles.
	fn reshape(&mut self, shape: Shape, counts: Counts, found: &mut Found) {
		(self.shape, self.counts, self.holds_solved) = (shape, counts, false);
		let held = mem::take(&mut self.held);
		// pandas numbers the columns that have no names.
		let is_header = |text: &str| {
			matches!(text, ",0" | "0,1" | ",0,1") || self.shape.judge(text) == Account::Header
		};
		let header = held.iter().position(|held| is_header(&held.1));
		if let Some(header) = header {
			self.header = Some(held[header].1.clone());
		}
		for (place, (line, text, is_broken)) in held.iter().enumerate() {
			match Record::of(text) {
				Some(record) => self.take_record(record, *line, found),
				None if Some(place) <= header
					|| is_count(trim(text)) && count(text, SEPARATOR) == 0 => {}
				None if *is_broken => found.lose(*line),
				None => self.take_other(text, *line, false, found),
			}
		}
	}

	/// Answers the held records, for which no sound one has come to show the shape. They are solved
	/// puzzles then, unless the first has what looks like a lost puzzle beside its grid.
	pub fn release(&mut self, found: &mut Found) {
		let held = if self.holds_solved { &self.held[..] } else { &[] };
		if let Some(Record { text, mut counts, .. }) =
			held.iter().find_map(|held| Record::of(&held.1))
		{
			let shape = Shape::of(&text, Kind::Mask);
			let is_named = held.iter().any(|held| names_solutions(&held.1));
			let beside = if is_named {
				&shape.kinds[..]
			} else {
				&shape.kinds[shape.place.saturating_sub(1)..shape.place]
			};
			if counts.others > 1
				|| !beside.iter().any(|kind| (Kind::Void..=Kind::Cut).contains(kind))
			{
				counts.others -= 1;
			}
			self.reshape(shape, counts, found);
		}
	}

	/// A grid has begun.
	pub fn end(&mut self, found: &mut Found) {
		self.release(found);
		*self = Table::default();
	}
}
