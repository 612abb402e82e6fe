//! A table with a header. One column holds the puzzles, and each record gets one answer from it,
//! whatever the other columns hold.

use super::csv::Csv;
use super::shape::Shape;
use super::Table;
use crate::clash::first_clash;
use crate::input::fault::Fault;
use crate::input::slots::Slot;
use crate::input::text::{before_comment, is_comment, trim};
use crate::input::value::{puzzles_within, Kind, Value};
use crate::input::Found;
use std::cmp::Reverse;

/// A line of the input, with its number.
pub type NumberedLine = (String, u64);

impl Table {
	/// How to split the next line, if it is below a header or below a line that may be one.
	#[inline(always)]
	pub fn csv(&self) -> Option<Csv> {
		match &self.shape {
			None => self.guess,
			Some(shape) => {
				let is_ready = self.header.is_some() && self.slots.is_open(shape.place as Slot);
				let csv = Csv { split: shape.split, width: shape.kinds.len() };
				(is_ready && shape.split.is_unlimited()).then_some(csv)
			}
		}
	}

	/// Looks at the lines below a possible header. If they are its records, it returns their shape,
	/// and how many of the lines still belong to the top, as a header below a title does.
	pub fn confirm_header(&mut self, lines: &[NumberedLine]) -> Option<(Shape, usize)> {
		let csv = self.guess.take()?;
		// The puzzles are in the first column that has a sound one, or else the most like one.
		let (mut best, mut first_with_grid) = (None, None);
		for (at, (text, _)) in lines.iter().enumerate() {
			for (place, column) in csv.columns(text).iter().flatten().enumerate() {
				let kind = value_of(column, 0).kind;
				if kind >= Kind::Full {
					first_with_grid = first_with_grid.or(Some(at));
					best = best.max(Some((is_sound_puzzle(column), kind, Reverse((at, place)))));
				}
			}
		}
		let (_, _, Reverse((at, place))) = best?;
		let kinds = csv.columns(&lines[at].0)?.iter().map(|text| value_of(text, 0).kind).collect();
		let shape = Shape::new(csv.split, kinds, place, &lines[at].0);
		let above = self.above.iter().map(|line| &*line.0);
		let top: Vec<&str> =
			above.chain(lines[..first_with_grid?].iter().map(|line| &*line.0)).collect();
		let header = shape.find_header(&top)?;
		Some((shape, (header + 1).saturating_sub(self.above.len())))
	}

	/// Starts the table that `confirm_header` has found.
	pub fn begin_with_header(&mut self, shape: Shape, top: &[NumberedLine], found: &mut Found) {
		let place = shape.place as Slot;
		let top = top.iter().filter(|(text, _)| !is_comment(text));
		self.above.extend(top.map(|(text, line)| (text.clone(), *line, false)));
		self.begin(shape, found);
		self.slots.open(place, found);
	}

	/// Takes a line that has the table's columns.
	pub fn take_columns(&self, text: &str, columns: &[&str], line: u64, found: &mut Found) {
		let place = self.shape.as_ref().expect("it has begun").place;
		let own = value_of(columns[place], line);
		let is_spacer =
			|| columns.iter().all(|it| it.bytes().all(|byte| b"-=: \"".contains(&byte)));
		match own.clues {
			_ if own.kind < Kind::Cut && is_spacer() => return,
			_ if own.kind < Kind::Full
				&& (is_comment(text) || self.header.as_deref() == Some(text)) =>
			{
				return
			}
			Err(why) if own.kind < Kind::Full => found.doubt(line, false, why),
			clues => found.push(line, false, clues),
		}
		for (other, column) in columns.iter().enumerate() {
			if other != place && column.len() >= 81 && has_another_puzzle(column, &own) {
				self.refuse_second_column(other, line, found);
			}
		}
	}

	/// Nobody can tell which column was meant. The first is still answered, but the file fails.
	pub(super) fn refuse_second_column(&self, other: usize, line: u64, found: &mut Found) {
		if let (Some(shape), Some(header), None) = (&self.shape, &self.header, &found.fault) {
			let name = |place: usize| {
				let name = shape.split.columns(header).nth(place).map_or("", trim);
				format!("column {} ({name:?})", place + 1)
			};
			found.fault = Some(format!(
				"line {line}: {} was answered, but {} has a puzzle too: delete one of the columns to \
				 read the other, or delete the header to read both",
				name(shape.place),
				name(other)
			));
		}
	}
}

/// Whether a column is just a puzzle whose clues do not clash. 81 counts or ratings nearly always do.
pub fn is_sound_puzzle(column: &str) -> bool {
	is_sound(&Value::of_text(column, 0))
}

pub(super) fn is_sound(value: &Value) -> bool {
	value.kind == Kind::Puzzle && matches!(&value.clues, Ok(clues) if first_clash(clues).is_none())
}

/// A note or a link may repeat the record's own puzzle, and then nothing is passed over.
fn has_another_puzzle(column: &str, own: &Value) -> bool {
	let value = Value::of_text(column, 0);
	let is_another = |puzzle: Value| is_sound(&puzzle) && puzzle.clues.ok() != own.clues.ok();
	match value.kind {
		Kind::Other if column.starts_with('"') => puzzles_within(column, 0).any(is_another),
		Kind::Other => puzzles_within(before_comment(column), 0).any(is_another),
		_ => is_sound(&value),
	}
}

/// A column's one value. The puzzle may have a comment after it, or stand in other text, such as a link.
fn value_of(column: &str, line: u64) -> Value {
	let whole = Value::of_text(column, line);
	if whole.clues.is_ok() || whole.kind == Kind::Full {
		return whole;
	}
	let code = Value::of_text(before_comment(column), line);
	if code.kind >= Kind::Full {
		return code;
	} else if whole.kind != Kind::Other {
		return whole;
	}
	let mut puzzles = puzzles_within(column, line);
	match (puzzles.next(), puzzles.next()) {
		(None, _) => whole,
		(Some(puzzle), None) => puzzle,
		_ => Value::new(Kind::Cut, Err(Fault::Said("found several puzzles in one column")), line),
	}
}
