//! Collects the items of one open bracket. Those that have no key decide what the bracket stands
//! for:
//!
//! | Its items | Example | It is |
//! |---|---|---|
//! | Cells, or rows | `[5, 3, 0, ...]` | A row or a grid: one value of the bracket around |
//! | Two puzzles, only grids, or many | `[PUZZLE, FULL, PUZZLE]` | A *list*, whose items share a slot |
//! | Any others, or a puzzle and a full grid | `[7, PUZZLE, FULL]` | A *record*, with a slot for each place |

use crate::input::cells::to_clues;
use crate::input::fault::Fault;
use crate::input::slots::{Slot, Slots};
use crate::input::value::{Kind, Value, FEWEST_CUT, MOST_CUT};
use crate::input::Found;
use std::convert::TryInto;
use std::ops::RangeInclusive;

/// A record seldom has more places than this. More items make a list, unless they may be a grid's cells.
const MAX_PLACES: usize = 16;
/// A row that has lost or gained up to two cells is still a row, so that its grid is `invalid`.
/// Fewer cells are other data, such as `[9, 9]`, and more are a damaged grid.
const ROW_LENGTHS: RangeInclusive<usize> = 7..=11;
/// More than this share of the items must be cells, or rows. It allows for two damaged ones in nine.
const MOST_ITEMS_PERCENT: usize = 75;
/// With a line for each of its nine rows, a grid's last row is at least so many lines below its first.
const LINES_OF_ROWS: u64 = 8;
/// In place of an item that is no cell.
const NO_CELL: u8 = b'!';

#[derive(Default)]
pub struct Bracket {
	/// The symbol that opened it, its line, and the line of its last item.
	pub symbol: u8,
	pub line: u64,
	pub last_line: u64,
	/// The slot of its first place, and of all its items if it is a list.
	pub slot: Slot,
	/// The slot that a key has given to the next value.
	pub key: Option<Slot>,
	/// Whether there is a grid anywhere within it.
	pub has_grid: bool,
	pub is_list: bool,
	/// The items that wait for their slots: a symbol for each, and the value of each `NO_CELL`.
	pub cells: Vec<u8>,
	pub values: Vec<Value>,
	/// How many items went to their slots before those, and how many of all are puzzles.
	pub placed: usize,
	puzzles: usize,
	/// The items that may be rows: how many, their cells, and whether one is short or long.
	rows: usize,
	row_cells: Vec<u8>,
	ragged_row: Option<usize>,
}

/// One step along a path: a hash, so that a slot has one size however deep it is.
pub fn below(path: Slot, key: &str) -> Slot {
	const FNV_PRIME: Slot = 0x100_0000_01b3;
	let name = key.bytes().filter(|byte| !byte.is_ascii_digit()).chain([u8::MAX]);
	name.fold(!path, |hash, byte| (hash ^ Slot::from(byte)).wrapping_mul(FNV_PRIME))
}

impl Bracket {
	/// Starts afresh, but keeps the memory.
	pub fn reopen(&mut self, symbol: u8, path: Slot, line: u64) {
		(self.symbol, self.slot, self.line, self.key) = (symbol, below(path, "["), line, None);
		(self.has_grid, self.is_list, self.ragged_row) = (false, false, None);
		(self.placed, self.puzzles, self.rows) = (0, 0, 0);
		self.cells.clear();
		self.values.clear();
		self.row_cells.clear();
	}

	/// Whether the next value is an item within brackets, and not the value of a key.
	pub fn takes_cells(&self) -> bool {
		self.symbol != 0 && self.key.is_none()
	}

	/// Takes an item, and its cells if it may be a row.
	pub fn add(&mut self, value: &Value, row: Option<&[u8]>) {
		self.cells.push(NO_CELL);
		self.values.push(*value);
		self.last_line = value.line;
		self.has_grid |= value.kind >= Kind::Full;
		self.puzzles += usize::from(value.opens_slot());
		if let Some(cells) = row.filter(|_| !self.is_list) {
			self.rows += 1;
			self.row_cells.extend(cells);
			self.ragged_row = self.ragged_row.or((cells.len() != 9).then_some(cells.len()));
		}
	}

	/// Whether the items so far make it a list. Rows beside a puzzle are another, without brackets.
	pub fn is_surely_list(&self) -> bool {
		let (items, rows) = (self.placed + self.cells.len(), self.row_cells.len());
		let others =
			if self.has_grid { items } else { self.values.len().saturating_sub(self.rows) };
		self.is_list
			|| self.puzzles + usize::from(rows >= FEWEST_CUT) > 1
			|| others > MAX_PLACES
			|| items.max(rows) > MOST_CUT
	}

	/// The same once all have come. Among pairs, a puzzle that is solved already is its own solution.
	pub fn is_list_at_end(&self, is_among_pairs: bool) -> bool {
		let is_grid = |value: &&Value| matches!(value.kind, Kind::Puzzle | Kind::Full);
		let is_pair = matches!(&self.values[..], [one, other]
			if one.kind != other.kind || is_among_pairs && one.clues.ok() == other.clues.ok());
		self.values.iter().filter(is_grid).count() == self.placed + self.cells.len() && !is_pair
	}

	/// The value of a bracket that has mostly cells or mostly rows, and its cells if it may be a row.
	pub fn as_cells(&self) -> Option<(Value, Option<&[u8]>)> {
		let items = self.cells.len();
		let are_most = |count: usize| {
			100 * count > MOST_ITEMS_PERCENT * items && !self.has_grid && !self.is_list
		};
		let (cells, miscount) = if items >= *ROW_LENGTHS.start()
			&& are_most(items - self.values.len())
		{
			let miscount = Fault::Count(81, "cells", items);
			if ROW_LENGTHS.contains(&items) {
				return Some((Value::new(Kind::Few, Err(miscount), self.line), Some(&self.cells)));
			}
			(&self.cells, (items != 81).then_some(miscount))
		} else if self.row_cells.len() >= FEWEST_CUT && are_most(self.rows) {
			let ragged = self.ragged_row.map(|length| Fault::Count(9, "cells", length));
			let is_whole = items == 9 && self.rows == 9;
			(&self.row_cells, ragged.or((!is_whole).then_some(Fault::Count(9, "rows", self.rows))))
		} else {
			return None;
		};
		let clues = match miscount {
			_ if cells.contains(&NO_CELL) => Err(Fault::Said("found an item that is no cell")),
			Some(fault) => Err(fault),
			None => to_clues(cells[..].try_into().expect("there are 81")),
		};
		// If it takes a line or more for each row, so does its answer.
		let is_grid = self.last_line >= self.line + LINES_OF_ROWS;
		Some((Value { is_grid, ..Value::of_cells(cells, clues, self.line) }, None))
	}

	/// Sends the items that wait to their slots.
	pub fn place(&mut self, slots: &mut Slots, found: &mut Found) {
		let lone = Fault::Said("expected a puzzle, found a digit or an empty value");
		let (lone, mut values) =
			(Value::new(Kind::Few, Err(lone), self.last_line), self.values.iter());
		for cell in self.cells.drain(..) {
			let slot = self.slot.wrapping_add(if self.is_list { 0 } else { self.placed as Slot });
			let value = if cell == NO_CELL { values.next() } else { None };
			slots.take(slot, value.unwrap_or(&lone), found);
			self.placed += 1;
		}
		self.values.clear();
	}
}
