//! One open bracket, and the names that it gives to its values.
//!
//! | They are | Example | And so |
//! |---|---|---|
//! | Cells or rows | `[5, 3, 0, ...]` | They join into one value of the bracket around |
//! | Keyed | `{"id": 7, "board": PUZZLE}` | Each is named by its key, digits aside |
//! | A *list* | `[PUZZLE, FULL, PUZZLE]` | They share one name |
//! | A *tuple* | `[7, PUZZLE, SOLUTION]` | Each is named by its place |

use super::names::{Names, Value, OF_SOLUTIONS};
use crate::clash::first_clash;
use crate::input::{cells::read_puzzle, value::Kind, Found};
use std::mem;

/// For flat memory: a longer word is cut off, and a bracket with more values is a list.
pub const MAX_LENGTH: usize = 1000;

#[derive(Default)]
pub struct Bracket {
	pub name: String,
	pub line: u64,
	/// The symbol that opened it.
	pub symbol: char,
	/// How many puzzles the file had before it.
	pub total: u64,
	/// The name that a key has given to the next value, and the first such name.
	pub key: Option<String>,
	pub first_key: String,
	/// The cells and rows so far, joined, and the line of the last.
	pub cells: String,
	pub last_line: u64,
	pub is_ragged: bool,
	/// Whether some of the cells came in brackets of one or three.
	pub is_pieced: bool,
	/// Whether its rows have made a grid already, and so the rest are one too.
	pub has_grids: bool,
	/// The values that wait for their names, each with its place.
	pub values: Vec<(usize, Value)>,
	pub places: usize,
	/// How many of its own values are puzzles, and how many are full grids.
	pub open: usize,
	pub full: usize,
	pub is_list: bool,
	/// Whether it is one of a series: in a list, or on the line after a tuple.
	pub is_record: bool,
	/// Its last grid, and whether that has a digit where the one before had another.
	pub last_grid: String,
	pub has_unrelated: bool,
	/// The line of its first value that may be a puzzle under another name.
	pub vacancy: Option<u64>,
}

impl Bracket {
	pub fn new(symbol: char, name: String, line: u64, total: u64, is_record: bool) -> Self {
		Bracket { symbol, name, line, total, is_record, ..Bracket::default() }
	}

	pub fn is_closed_by(&self, symbol: char) -> bool {
		matches!((self.symbol, symbol), ('[', ']') | ('{', '}') | ('(', ')'))
	}

	/// If they take a line or more for each row, so does the answer.
	pub fn take_cells(&mut self) -> Value {
		if self.is_ragged && self.cells.len() == 81 {
			self.cells.pop();
		}
		let mut value = Value::new(mem::take(&mut self.cells), self.line);
		value.is_grid = self.last_line > self.line + 7;
		if self.is_pieced && value.kind >= Kind::Full && are_other_digits(&value.text) {
			value.kind = Kind::Mask;
		}
		value
	}

	/// Its values so far were the parts of one grid, and another follows from this line.
	pub fn begin_list(&mut self, line: u64) {
		(self.is_list, self.has_grids, self.line) = (true, true, line);
		self.values.clear();
	}

	/// Another grid has come. If this bracket has all the cells of one, it only lacks its end.
	pub fn end_unclosed_grid(&mut self, names: &mut Names, found: &mut Found) {
		if self.cells.len() == 81 {
			let grid = self.take_cells();
			self.begin_list(self.last_line);
			self.values.push((0, grid));
			self.flush(names, found);
		}
	}

	/// Counts a value, before it is named.
	pub fn count(&mut self, value: &Value, key: Option<&String>) {
		self.places += 1;
		self.open += usize::from(matches!(value.kind, Kind::Open | Kind::Cut));
		// In a record, or beside other data, a solved puzzle is followed by itself.
		let is_repeat = (self.is_record || self.places > self.open + self.full + 1)
			&& value.text == self.last_grid;
		self.full += usize::from(value.kind == Kind::Full && !is_repeat);
		self.is_list |= self.open > 1 || self.full > 1 || self.values.len() > MAX_LENGTH;
		if key.map_or(false, |key| key.starts_with(OF_SOLUTIONS)) {
			return;
		}
		if value.kind >= Kind::Full && (key.is_some() || !self.is_list) {
			let is_clue = |cell| matches!(cell, b'1'..=b'9');
			let mut pairs = self.last_grid.bytes().zip(value.text.bytes());
			self.has_unrelated = self.last_grid.len() == value.text.len()
				&& pairs.any(|(one, other)| one != other && is_clue(one) && is_clue(other));
			self.last_grid.clone_from(&value.text);
		}
		// Grids under one name are all puzzles or all none, so they leave no doubt.
		let is_renamed = key.map_or(true, |key| self.first_key.strip_prefix(':') != Some(key));
		if value.is_sure && value.kind < Kind::Mask
			|| self.has_unrelated && self.full > 0 && is_renamed
		{
			self.vacancy = self.vacancy.or(Some(value.line));
		}
	}

	pub fn flush(&mut self, names: &mut Names, found: &mut Found) {
		let has_full = self.values.iter().any(|(_, value)| value.kind == Kind::Full);
		if self.is_list && has_full && !self.name.starts_with(OF_SOLUTIONS) {
			names.add(&self.name, found);
		}
		// A tuple's solution is known by its digits, even where a lost member has shifted its place.
		let has_solution = !self.is_list && self.open > 0 && !self.has_unrelated;
		for (place, value) in self.values.drain(..) {
			if has_solution && value.kind == Kind::Full {
				continue;
			}
			let name =
				if self.is_list { self.name.clone() } else { format!("{}{place}", self.name) };
			if value.kind == Kind::Cut && !names.known.contains(&name) {
				found.doubt(value.line);
			}
			names.take(name, value, found);
		}
	}
}

/// Moves such as `[4, 0, 7]`, or candidates, can add up to about 81 digits. But they have few zeros,
/// and break the rules.
fn are_other_digits(cells: &str) -> bool {
	cells.matches('0').count() * 3 < cells.len()
		&& read_puzzle(cells).map_or(true, |clues| first_clash(&clues).is_some())
}
