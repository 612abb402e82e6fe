//! One open bracket, and what its items without a key make it.
//!
//! | Its items | Example | It is |
//! |---|---|---|
//! | Cells, or rows | `[5, 3, 0, ...]` | A row or a grid: one value of the bracket around |
//! | Two puzzles, only grids, or many | `[PUZZLE, FULL, PUZZLE]` | A *list*, whose items share a slot |
//! | Any others, or a puzzle and a full grid | `[7, PUZZLE, FULL]` | A *record*, with a slot for each place |

use crate::input::fault::Fault;
use crate::input::slots::{Slot, Slots};
use crate::input::value::{Kind, Value, CUT_CELLS};
use crate::input::Found;
use std::ops::RangeInclusive;

/// A row that is a little short or long is still one.
pub const ROW_CELLS: RangeInclusive<usize> = 7..=11;
/// More items than this make a list, unless they may be the cells or the rows of a grid.
const MAX_PLACES: usize = 16;
/// In place of an item that is no cell.
const NO_CELL: u8 = b'!';

/// The slot one step below a path: a hash, so that it has one size however deep the path is.
fn below(path: Slot, step: impl Iterator<Item = u8>) -> Slot {
	const FNV_PRIME: Slot = 0x100_0000_01b3;
	step.chain([u8::MAX])
		.fold(!path, |hash, byte| (hash ^ Slot::from(byte)).wrapping_mul(FNV_PRIME))
}

#[derive(Default)]
pub struct Bracket {
	/// The symbol that opened it, and its line.
	pub symbol: u8,
	pub line: u64,
	path: Slot,
	/// The slot that a key has given to the next value.
	pub key: Option<Slot>,
	/// Whether there is a grid anywhere within it, and whether it has had a key.
	pub has_grid: bool,
	has_keys: bool,
	/// Whether it stands in another bracket, with no key.
	pub is_item: bool,
	/// A symbol and a line for each item that waits for its slot, and the value of each `NO_CELL`.
	/// Most items are cells, and never need a value.
	cells: Vec<u8>,
	lines: Vec<u64>,
	values: Vec<Value>,
	/// How many items went to their slots before those.
	placed: usize,
	/// The items that may be rows: how many, their cells, and their first fault.
	rows: usize,
	row_cells: Vec<u8>,
	row_fault: Option<Fault>,
	puzzles: usize,
	is_list: bool,
}

impl Bracket {
	/// Starts afresh, but keeps the memory.
	pub fn reopen(&mut self, symbol: u8, path: Slot, line: u64) {
		(self.symbol, self.path, self.line, self.key) = (symbol, path, line, None);
		(self.has_grid, self.has_keys, self.is_list) = (false, false, false);
		(self.placed, self.rows, self.puzzles, self.row_fault) = (0, 0, 0, None);
		self.cells.clear();
		self.lines.clear();
		self.values.clear();
		self.row_cells.clear();
	}

	pub fn set_key(&mut self, key: &str) {
		self.key = Some(below(self.path, key.bytes().filter(|byte| !byte.is_ascii_digit())));
		self.has_keys = true;
	}

	/// A list's items share the slot of its first place, so that a list of one is like a longer one.
	pub fn slot_at(&self, place: usize) -> Slot {
		below(self.path, std::iter::once(0xfe)).wrapping_add(place as Slot)
	}

	/// For the puzzles that are its keys.
	pub fn slot_of_keys(&self) -> Slot {
		below(self.path, std::iter::once(0xfd))
	}

	#[inline(always)]
	pub fn add_cells(&mut self, cells: &[u8], line: u64) {
		self.cells.extend_from_slice(cells);
		self.lines.resize(self.cells.len(), line);
		self.is_list |=
			self.cells.len() > if self.has_grid { MAX_PLACES } else { *CUT_CELLS.end() };
	}

	/// Takes an item, and its cells if it may be a row.
	pub fn add(&mut self, value: &Value, row: Option<&[u8]>) {
		self.add_cells(&[NO_CELL], value.line);
		self.values.push(*value);
		if let Some(cells) = row.filter(|_| !self.is_list) {
			self.rows += 1;
			self.row_cells.extend(cells);
			self.row_fault = self.row_fault.or_else(|| fault_of(cells, 9));
		}
		self.puzzles += usize::from(value.opens_slot());
		// Rows beside a puzzle are another, which has lost its brackets.
		let puzzles = self.puzzles + usize::from(self.rows >= *ROW_CELLS.start());
		self.is_list |= puzzles > 1 || self.placed + self.values.len() > MAX_PLACES + self.rows;
	}

	pub fn is_list(&self) -> bool {
		self.is_list
	}

	pub fn is_empty(&self) -> bool {
		self.cells.is_empty() && self.placed == 0 && !self.has_keys
	}

	/// Its item, if it has just one: a cell, or a value.
	pub fn only_item(&self) -> Option<(u8, Option<&Value>)> {
		(self.cells.len() == 1 && self.placed == 0).then(|| (self.cells[0], self.values.first()))
	}

	/// The value of a bracket that has mostly cells or mostly rows, and its cells if it may be a row.
	pub fn as_cells(&self) -> Option<(Value, Option<&[u8]>)> {
		let items = self.cells.len();
		if self.has_grid || self.has_keys || self.is_list {
			return None;
		}
		let are_most = |count: usize| 4 * count > 3 * items;
		let (cells, fault) = if items >= *ROW_CELLS.start() && are_most(items - self.values.len()) {
			if ROW_CELLS.contains(&items) {
				let fault = Fault::Cells { expected: 81, found: items };
				return Some((Value::faulty(Kind::Few, fault, self.line), Some(&self.cells)));
			}
			(&self.cells, fault_of(&self.cells, 81))
		} else if self.row_cells.len() >= *CUT_CELLS.start() && are_most(self.rows) {
			let miscount = (items != 9).then_some(Fault::Rows(items));
			(&self.row_cells, self.row_fault.or(miscount))
		} else {
			return None;
		};
		let mut value = Value::of_cells(cells, fault, self.line);
		// If it takes a line or more for each row, so does its answer.
		value.is_grid = self.lines[items - 1] > self.line + 7;
		Some((value, None))
	}

	/// All its items have come. Only now does it show whether they are all grids.
	pub fn end(&mut self, slots: &Slots) {
		let are_grids = self.placed == 0
			&& self.values.len() == self.cells.len()
			&& self.values.iter().all(|value| matches!(value.kind, Kind::Puzzle | Kind::Full));
		let is_pair = match &self.values[..] {
			// Among pairs, a puzzle that is solved already is its own solution.
			[one, other] if one.kind == other.kind => {
				one.clues.ok() == other.clues.ok()
					&& (self.is_item || slots.is_open(self.slot_at(0)))
			}
			values => values.len() == 2,
		};
		self.is_list |= are_grids && !is_pair;
	}

	/// Sends the items that wait to their slots.
	pub fn place(&mut self, slots: &mut Slots, found: &mut Found) {
		let mut values = self.values.iter();
		for (place, (&cell, &line)) in (self.placed..).zip(self.cells.iter().zip(&self.lines)) {
			let slot = self.slot_at(if self.is_list { 0 } else { place });
			let lone = Value::faulty(Kind::Few, Fault::OneCell, line);
			let value = if cell == NO_CELL { values.next().expect("each has one") } else { &lone };
			slots.take(slot, value, found);
		}
		self.placed += self.cells.len();
		self.cells.clear();
		self.lines.clear();
		self.values.clear();
	}
}

fn fault_of(cells: &[u8], expected: usize) -> Option<Fault> {
	if cells.contains(&NO_CELL) {
		return Some(Fault::NoCell);
	}
	(cells.len() != expected).then_some(Fault::Cells { expected, found: cells.len() })
}
