//! Builds values from tokens, with a stack of the open brackets. When a bracket closes, it becomes
//! one value of the bracket around it, as a row becomes part of a grid. A bracket that holds whole
//! grids has already sent those to their slots, and becomes nothing.

use super::bracket::{below, Bracket};
use super::tokens::Token;
use crate::input::cells::{lone_cell, read_cells};
use crate::input::fault::Fault;
use crate::input::slots::Slots;
use crate::input::value::{puzzles_within, Kind, Value, FEWEST_CUT};
use crate::input::Found;

const MAX_DEPTH: usize = 100;

#[derive(Default)]
pub struct Fold {
	/// The first is around the line itself. Those past `depth` only keep their memory.
	stack: Vec<Bracket>,
	depth: usize,
	pub slots: Slots,
	/// Whether the line starts with a name, as a declaration does.
	has_label: bool,
	after_comma: bool,
	/// Whether a puzzle has been found within this string.
	has_found: bool,
}

pub fn stray(closer: u8) -> String {
	format!("{:?} closes no bracket", char::from(closer))
}

impl Fold {
	pub fn begin(&mut self, line: u64, has_label: bool) {
		self.stack.resize_with(MAX_DEPTH + 1, Bracket::default);
		self.stack[0].reopen(0, 0, line);
		(self.has_label, self.after_comma) = (has_label, false);
	}

	#[inline(always)]
	pub fn take(&mut self, token: Token, line: u64, found: &mut Found) -> Result<(), String> {
		let is_comma = matches!(token, Token::Comma);
		// A value is lost between two commas, and after a key that has none.
		if std::mem::replace(&mut self.after_comma, is_comma) && is_comma
			|| self.stack[self.depth].key.is_some()
				&& matches!(token, Token::Comma | Token::Close(_))
		{
			self.take_text("", false, line, found);
		}
		match token {
			Token::Open(symbol) => return self.open(symbol, line),
			Token::Close(symbol) => return self.close(symbol, found),
			Token::Text { text, is_quoted, is_key: true } => {
				self.take_key(&text, is_quoted, line, found)
			}
			Token::Text { text, is_quoted, .. } => self.take_text(&text, is_quoted, line, found),
			Token::Comma | Token::Comment => {}
		}
		Ok(())
	}

	/// Most of an array is single digits. They are cells as they stand, so they need no tokens.
	#[inline(always)]
	pub fn take_digits<'a>(&mut self, text: &'a str, line: u64, found: &mut Found) -> &'a str {
		let (inner, mut rest) = (&mut self.stack[self.depth], text.as_bytes());
		if self.depth == 0 || inner.key.is_some() {
			return text;
		}
		while let [digit @ b'0'..=b'9', end @ (b',' | b']'), after @ ..] = rest {
			inner.cells.push(*digit);
			(inner.last_line, self.after_comma) = (line, *end == b',');
			rest =
				if *end == b',' { after.strip_prefix(b" ").unwrap_or(after) } else { &rest[1..] };
		}
		self.place_list(found);
		&text[text.len() - rest.len()..]
	}

	fn open(&mut self, symbol: u8, line: u64) -> Result<(), String> {
		let Bracket { key, slot, .. } = self.stack[self.depth];
		if self.depth == MAX_DEPTH {
			return Err(format!("more than {MAX_DEPTH} brackets are open"));
		}
		self.depth += 1;
		self.stack[self.depth].reopen(symbol, key.unwrap_or(slot), line);
		Ok(())
	}

	fn close(&mut self, closer: u8, found: &mut Found) -> Result<(), String> {
		let (outers, inners) = self.stack.split_at_mut(self.depth);
		let (outer, inner) = (outers.last_mut().ok_or_else(|| stray(closer))?, &inners[0]);
		let Bracket { symbol, line, has_grid, .. } = *inner;
		if !matches!([symbol, closer], [b'[', b']'] | [b'{', b'}'] | [b'(', b')']) {
			let (symbol, closer) = (char::from(symbol), char::from(closer));
			return Err(format!("{closer:?} does not pair with the {symbol:?} of line {line}"));
		}
		let value = match (inner.as_cells(), &inner.values[..]) {
			// A constructor around a cell, such as `np.int64(5)`, leaves the cell.
			(None, []) if symbol == b'(' && inner.cells.len() == 1 && outer.takes_cells() => {
				outer.cells.push(inner.cells[0]);
				outer.last_line = line;
				None
			}
			(Some((value, Some(row))), _) if outer.key.is_none() => {
				outer.add(&value, Some(row));
				None
			}
			(Some((value, _)), _) => Some(value),
			// Round brackets around one value are a constructor's.
			(_, &[value]) if symbol == b'(' && inner.placed + inner.cells.len() == 1 => Some(value),
			_ => {
				outer.has_grid |= has_grid;
				self.end_inner(found);
				let other = Fault::Said("expected a puzzle, found other data in brackets");
				(!has_grid).then(|| Value::new(Kind::Other, Err(other), line))
			}
		};
		self.depth -= 1;
		if let Some(value) = value {
			self.add(&value, None, found);
		}
		self.end_value(found);
		Ok(())
	}

	/// Returns whether the data ends with this line.
	pub fn end_line(&mut self, found: &mut Found) -> bool {
		let line = &mut self.stack[0];
		if self.depth == 0 {
			if let Some((grid, None)) = line.as_cells() {
				line.reopen(0, 0, grid.line);
				line.add(&grid, None);
			}
			// A lone grid is a puzzle, as it would be on plain lines.
			if matches!(line.values[..], [only] if only.kind >= Kind::Full && line.placed == 0) {
				self.slots.open(line.slot, found);
			}
			self.end_inner(found);
		}
		self.depth == 0
	}

	/// Gives up the grids that wait, and returns the line of any bracket that is still open.
	pub fn break_off(&mut self, found: &mut Found) -> Option<u64> {
		for bracket in self.stack.iter_mut().take(self.depth + 1).filter(|it| it.has_grid) {
			bracket.place(&mut self.slots, found);
		}
		(self.depth > 0).then(|| self.stack[self.depth].line)
	}

	fn end_inner(&mut self, found: &mut Found) {
		let inner = &self.stack[self.depth];
		let is_item = self.depth > 1 && self.stack[self.depth - 1].key.is_none();
		let is_list = inner.is_list_at_end(is_item || self.slots.is_open(inner.slot));
		self.stack[self.depth].is_list |= is_list;
		self.place(self.stack[self.depth].has_grid, found);
	}

	/// Sends the inner bracket's items to their slots. Before any answer, those of the others go too.
	fn place(&mut self, may_answer: bool, found: &mut Found) {
		let first = if may_answer { 0 } else { self.depth };
		for bracket in &mut self.stack[first..=self.depth] {
			bracket.place(&mut self.slots, found);
		}
	}

	fn take_key(&mut self, key: &str, is_quoted: bool, line: u64, found: &mut Found) {
		let slot = self.stack[self.depth].slot;
		// A map may lead from puzzles to their solutions.
		let value = (key.len() >= FEWEST_CUT).then(|| Value::of_text(key, line));
		if let Some(puzzle) = value.filter(Value::opens_slot) {
			self.stack[self.depth].key = Some(below(slot, ":"));
			self.add(&puzzle, None, found);
		}
		// Outside all brackets, a key with no quotes is only a label.
		self.stack[self.depth].key = (self.depth > 0 || is_quoted).then(|| below(slot, key));
	}

	fn take_text(&mut self, text: &str, is_quoted: bool, line: u64, found: &mut Found) {
		let inner = &mut self.stack[self.depth];
		let is_item = inner.takes_cells() && !self.has_found;
		if let Some(cell) = lone_cell(text).filter(|_| is_item) {
			inner.cells.push(cell);
			inner.last_line = line;
		} else {
			let value = Value::of_text(text, line);
			if value.kind == Kind::Other {
				self.take_puzzles_within(text, line, found);
			}
			// Deeper down, a bare number of nine digits is an id.
			let may_be_row = is_item && (is_quoted || self.depth == 1) && value.kind < Kind::Full;
			let row = may_be_row.then(|| read_cells::<9>(text).ok()).flatten();
			if !std::mem::take(&mut self.has_found) || value.opens_slot() {
				self.add(&value, row.as_ref().map(|cells| &cells[..]), found);
			}
		}
		self.end_value(found);
	}

	pub fn take_puzzles_within(&mut self, text: &str, line: u64, found: &mut Found) {
		for puzzle in puzzles_within(text, line) {
			self.add(&puzzle, None, found);
			self.place_list(found);
			self.has_found = true;
		}
	}

	/// Takes a value of the inner bracket, and its cells if it may be a row.
	fn add(&mut self, value: &Value, row: Option<&[u8]>, found: &mut Found) {
		let inner = &mut self.stack[self.depth];
		// Outside the brackets stand titles, and the other words and values of a program.
		let least = if self.has_label { Kind::Full } else { Kind::Void };
		if let Some(slot) = inner.key {
			inner.has_grid |= value.kind >= Kind::Full;
			if value.opens_slot() || self.slots.is_open(slot) {
				self.place(true, found);
			}
			self.slots.take(slot, value, found);
		} else if self.depth > 0 || value.kind >= least {
			inner.add(value, row);
		}
	}

	fn end_value(&mut self, found: &mut Found) {
		self.stack[self.depth].key = None;
		self.place_list(found);
	}

	/// A list's items need not wait.
	fn place_list(&mut self, found: &mut Found) {
		let inner = &mut self.stack[self.depth];
		if inner.is_surely_list() {
			inner.is_list = true;
			self.place(self.stack[self.depth].has_grid, found);
		}
	}
}
