//! Tokens to values. A bracket that closes is one value of the bracket around it, unless it has
//! sent grids of its own to their slots.

use super::bracket::Bracket;
use super::tokens::{Malformed, Sink, Text, Token};
use crate::input::cells::{lone_cell, read_cells};
use crate::input::fault::Fault;
use crate::input::slots::{Slot, Slots};
use crate::input::value::{puzzles_within, Kind, Value, CUT_CELLS};
use crate::input::Found;

const MAX_DEPTH: usize = 100;

pub struct Brackets {
	/// The first stands for the line itself. Those past `depth` only keep their memory.
	stack: Vec<Bracket>,
	depth: usize,
	pub slots: Slots,
	/// Whether the line starts with a name, as a declaration does.
	has_label: bool,
	/// Whether the pieces of this long string have had a puzzle.
	has_given: bool,
}

impl Default for Brackets {
	fn default() -> Self {
		let (stack, slots) = (vec![Bracket::default()], Slots::default());
		Brackets { stack, depth: 0, slots, has_label: false, has_given: false }
	}
}

/// The brackets, and where their puzzles go.
pub struct Fold<'a>(pub &'a mut Brackets, pub &'a mut Found);

impl Sink for Fold<'_> {
	#[inline(always)]
	fn take(&mut self, token: Token, line: u64) -> Result<(), Malformed> {
		let Fold(brackets, found) = self;
		match token {
			Token::Open(symbol) => return brackets.open(symbol, line),
			Token::Close(symbol) => return brackets.close(symbol, line, found),
			Token::Key(key) => brackets.take_key(key, found),
			Token::Value(text) => brackets.take_text(text, found),
			Token::Digits(digits) => brackets.take_digits(digits, line, found),
			Token::Piece(text) => brackets.take_puzzles_within(text, found),
		}
		Ok(())
	}
}

impl Brackets {
	/// The line of the innermost bracket that is open.
	pub fn unclosed(&self) -> Option<u64> {
		(self.depth > 0).then(|| self.stack[self.depth].line)
	}

	fn inner(&mut self) -> &mut Bracket {
		&mut self.stack[self.depth]
	}

	fn open(&mut self, symbol: u8, line: u64) -> Result<(), Malformed> {
		if self.depth == MAX_DEPTH {
			return Err(format!("more than {MAX_DEPTH} brackets are open"));
		}
		let outer = &self.stack[self.depth];
		let path = outer.key.unwrap_or_else(|| outer.slot_at(0));
		let is_item = self.depth > 0 && outer.key.is_none();
		self.depth += 1;
		if self.depth == self.stack.len() {
			self.stack.push(Bracket::default());
		}
		self.inner().reopen(symbol, path, line);
		self.inner().is_item = is_item;
		Ok(())
	}

	fn close(&mut self, symbol: u8, line: u64, found: &mut Found) -> Result<(), Malformed> {
		let Bracket { symbol: opener, line: first_line, .. } = *self.inner();
		if self.depth == 0 {
			return Err(stray(symbol));
		} else if !matches!([opener, symbol], [b'[', b']'] | [b'{', b'}'] | [b'(', b')']) {
			let (opener, symbol) = (char::from(opener), char::from(symbol));
			return Err(format!(
				"{symbol:?} does not pair with the {opener:?} of line {first_line}"
			));
		}
		self.end_key(line, found);
		let (outers, inners) = self.stack.split_at_mut(self.depth);
		let (outer, inner) = (&mut outers[self.depth - 1], &inners[0]);
		let value = match (inner.as_cells(), inner.only_item()) {
			(Some((value, Some(row))), _) if outer.key.is_none() => {
				outer.add(&value, Some(row));
				self.depth -= 1;
				self.place_list(found);
				return Ok(());
			}
			(Some((value, _)), _) => Some(value),
			// Round brackets are a constructor's.
			(_, Some((_, Some(value)))) if opener == b'(' => Some(*value),
			_ if inner.is_empty() => Some(Value::faulty(Kind::Void, Fault::Nothing, first_line)),
			_ => {
				outer.has_grid |= inner.has_grid;
				let other = Value::faulty(Kind::Other, Fault::OtherData, first_line);
				let value = (!inner.has_grid).then_some(other);
				self.end_inner(found);
				value
			}
		};
		self.depth -= 1;
		if let Some(value) = value {
			self.add(&value, None, found);
		}
		self.inner().key = None;
		Ok(())
	}

	/// The values of a line that stand in no bracket are read as if one were around them.
	pub fn begin_line(&mut self, line: u64, has_label: bool) {
		self.stack[0].reopen(0, 0, line);
		self.has_label = has_label;
	}

	pub fn end_line(&mut self, found: &mut Found) {
		let root = &self.stack[0];
		match (root.as_cells(), root.only_item()) {
			// A lone grid is a puzzle, as it would be on plain lines.
			(Some((value, _)), _) | (_, Some((_, Some(&value)))) if value.kind >= Kind::Full => {
				let slot = root.slot_at(0);
				if !self.slots.is_open(slot) {
					self.slots.open(slot, found);
				}
				self.slots.take(slot, &value, found);
			}
			_ => self.end_inner(found),
		}
		self.begin_line(0, false);
	}

	/// The data has broken off. What came before still counts.
	pub fn break_off(&mut self, found: &mut Found) {
		for bracket in self.stack[..=self.depth].iter_mut().filter(|bracket| bracket.has_grid) {
			bracket.place(&mut self.slots, found);
		}
	}

	fn end_inner(&mut self, found: &mut Found) {
		if self.stack[self.depth].has_grid {
			self.make_way(self.depth, found);
		}
		let inner = &mut self.stack[self.depth];
		inner.end(&self.slots);
		inner.place(&mut self.slots, found);
	}

	/// The items that wait in the outer brackets go first, which keeps the answers in order.
	fn make_way(&mut self, depth: usize, found: &mut Found) {
		for bracket in &mut self.stack[..depth] {
			bracket.place(&mut self.slots, found);
		}
	}

	/// A key that has had no value has lost it.
	fn end_key(&mut self, line: u64, found: &mut Found) {
		if self.inner().key.is_some() {
			self.add(&Value::faulty(Kind::Void, Fault::Nothing, line), None, found);
			self.inner().key = None;
		}
	}

	fn take_key(&mut self, key: Text, found: &mut Found) {
		self.end_key(key.line, found);
		// A map may lead from puzzles to their solutions.
		let value =
			(key.text.len() >= *CUT_CELLS.start()).then(|| Value::of_text(key.text, key.line));
		if let Some(puzzle) = value.filter(Value::opens_slot) {
			let slot = self.inner().slot_of_keys();
			self.send(slot, &puzzle, found);
			self.inner().set_key("");
		} else if self.depth > 0 || key.is_quoted {
			self.inner().set_key(key.text);
		}
	}

	fn take_digits(&mut self, mut digits: &[u8], line: u64, found: &mut Found) {
		while self.depth == 0 || self.inner().key.is_some() {
			match digits.split_first() {
				Some((_, rest)) => digits = rest,
				None => return,
			}
			self.add(&Value::faulty(Kind::Number, Fault::OneCell, line), None, found);
			self.inner().key = None;
		}
		self.inner().add_cells(digits, line);
		self.place_list(found);
	}

	fn take_text(&mut self, text: Text, found: &mut Found) {
		let is_item = self.depth > 0 && self.inner().key.is_none() && !self.has_given;
		match lone_cell(text.text).filter(|_| is_item) {
			Some(cell) => {
				self.inner().add_cells(&[cell], text.line);
				self.place_list(found);
			}
			None => self.take_value(text, found),
		}
	}

	fn take_value(&mut self, text: Text, found: &mut Found) {
		let value = Value::of_text(text.text, text.line);
		if value.kind == Kind::Other {
			self.take_puzzles_within(text, found);
		}
		if !std::mem::take(&mut self.has_given) || value.opens_slot() {
			// Deeper down, a bare number of nine digits is an id.
			let may_be_row = (text.is_quoted || self.depth == 1) && value.kind < Kind::Full;
			let is_item = self.inner().key.is_none();
			let row = (may_be_row && is_item).then(|| read_cells::<9>(text.text).ok()).flatten();
			self.add(&value, row.as_ref().map(|cells| &cells[..]), found);
		}
		self.inner().key = None;
	}

	fn take_puzzles_within(&mut self, text: Text, found: &mut Found) {
		for puzzle in puzzles_within(text.text, text.line) {
			self.add(&puzzle, None, found);
			self.has_given = true;
		}
	}

	/// Takes a value of the innermost bracket, and its cells if it may be a row.
	fn add(&mut self, value: &Value, row: Option<&[u8]>, found: &mut Found) {
		// Outside the brackets stand titles, and the other words and values of a program.
		let least = if self.has_label { Kind::Full } else { Kind::Void };
		match self.stack[self.depth].key {
			Some(slot) => self.send(slot, value, found),
			None if self.depth == 0 && value.kind < least => {}
			None => {
				self.inner().has_grid |= value.kind >= Kind::Full;
				self.inner().add(value, row);
				self.place_list(found);
			}
		}
	}

	fn send(&mut self, slot: Slot, value: &Value, found: &mut Found) {
		self.inner().has_grid |= value.kind >= Kind::Full;
		if value.opens_slot() || self.slots.is_open(slot) {
			self.make_way(self.depth + 1, found);
		}
		self.slots.take(slot, value, found);
	}

	/// A list's items need not wait.
	#[inline(always)]
	fn place_list(&mut self, found: &mut Found) {
		if self.inner().is_list() {
			self.end_inner(found);
		}
	}
}

pub fn stray(closer: u8) -> Malformed {
	format!("{:?} closes no bracket", char::from(closer))
}
