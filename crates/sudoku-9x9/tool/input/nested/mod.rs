//! JSON, and arrays as programming languages print them, read by their structure and not by their
//! lines. A `bracket` joins its cells into rows and puzzles, and gives a name to each other value.
//! `names` tells which names are those of puzzles.

mod bracket;
pub mod column;
mod names;
pub mod start;

use super::cells::{lone_cell, read_cells};
use super::text::{fields, stem};
use super::value::{are_joined_grids, kind_of, names_solutions, Kind, LONG};
use super::Found;
use bracket::{Bracket, MAX_LENGTH};
use names::{Names, Value, OF_SOLUTIONS};
use std::mem;

const MAX_BRACKETS: usize = 100;

#[derive(Default)]
pub struct Nested {
	/// The innermost bracket, and those around it. The outermost is the file itself.
	inner: Bracket,
	outer: Vec<Bracket>,
	names: Names,
	line: u64,
	/// The last word, with its opening quote. The next symbol shows whether it is a key.
	word: String,
	is_word_over: bool,
	quote: Option<char>,
	is_escaped: bool,
	/// The name and the first key of the last bracket with a puzzle of its own.
	record: String,
	/// While that is the only tuple of its name, it may be a list of two. This is the line of a value
	/// in it that would then be a puzzle.
	lone_tuple: Option<u64>,
	/// Where the last array of 81 cells ended.
	array_line: u64,
	/// Whether only the brackets, and not the lines, told where some puzzle was.
	needs_brackets: bool,
}

impl Nested {
	pub fn is_open(&self) -> bool {
		!self.outer.is_empty() || !self.word.is_empty()
	}

	pub fn release(&mut self, found: &mut Found) {
		self.names.release(Kind::Full, found);
	}

	/// Notes a line outside the brackets that closes one more: the data above ended too early.
	pub fn take_plain(&self, text: &str, line: u64, found: &mut Found) {
		if self.line > 0 && text.trim_start().starts_with([']', '}']) {
			found.doubt(line);
		}
	}

	/// Takes a whole line, or a piece of one.
	pub fn take(
		&mut self,
		text: &str,
		line: u64,
		is_whole: bool,
		found: &mut Found,
	) -> Result<(), &'static str> {
		self.line = line;
		for symbol in text.chars() {
			match (self.quote, symbol) {
				// No escape stands for a cell.
				_ if mem::take(&mut self.is_escaped) => self.word.push(' '),
				(Some(_), '\\') => self.is_escaped = self.word.len() < MAX_LENGTH,
				(Some(quote), _) if symbol == quote => {
					(self.quote, self.is_word_over) = (None, true)
				}
				(None, '#') => break,
				(None, '/') if self.word == "/" => {
					self.word.clear();
					break;
				}
				(None, ' ' | '\t') => self.is_word_over = true,
				(None, ':' | '=') => self.take_key(found),
				(None, '[' | '{' | '(') if self.outer.len() == MAX_BRACKETS => {
					return Err("more than 100 brackets are open")
				}
				(None, '[' | '{' | '(') => self.open(symbol, found),
				(None, ',' | ';' | '|') => self.take_word(found),
				(None, ']' | '}' | ')') => {
					if !self.inner.is_closed_by(symbol) {
						found.doubt(line);
					}
					self.close(found)
				}
				(None, _) if self.is_word_over || self.word.is_empty() => {
					self.take_word(found);
					self.quote = Some(symbol).filter(|_| symbol == '"' || symbol == '\'');
					self.word.push(self.quote.map_or(symbol, |_| '"'));
				}
				_ if self.word.len() < MAX_LENGTH => self.word.push(symbol),
				_ => {}
			}
		}
		if is_whole {
			if self.quote.take().is_some() {
				// With a quote missing, a string may have swallowed a puzzle.
				found.doubt(line);
			}
			self.take_word(found);
			if !self.is_open() {
				self.take_loose_rows(found);
			}
		}
		Ok(())
	}

	/// The rows up to the end of a line, or to a key, are a grid even with no bracket around them.
	fn take_loose_rows(&mut self, found: &mut Found) {
		self.inner.line = self.line;
		self.end_grids(found);
		let cells = self.take_cells();
		if cells.text.len() >= 9 && cells.kind < Kind::Cut {
			found.doubt(self.line);
		}
		self.add(cells, None, found);
	}

	/// A file that ends inside a bracket keeps its puzzles so far. If each had lines of its own, it
	/// is as sound as a list that ends there.
	pub fn finish(&mut self, found: &mut Found) -> Result<(), String> {
		const UNCLOSED: &str = "a bracket is still open at the end: is the file cut short?";
		let is_cut = self.is_open();
		while self.is_open() {
			self.close(found);
		}
		self.names.release(if found.total == 0 { Kind::Stump } else { Kind::Full }, found);
		if let Some(line) = self.lone_tuple {
			found.doubt(line);
		}
		if is_cut && self.needs_brackets {
			return Err(UNCLOSED.into());
		}
		found.notes.extend(is_cut.then_some((self.line, UNCLOSED)));
		Ok(())
	}

	fn take_key(&mut self, found: &mut Found) {
		if self.word.len() > LONG {
			// A map from puzzles to their solutions.
			self.take_word(found);
			self.word += "solution";
		}
		if self.outer.is_empty() && !self.inner.cells.is_empty() {
			self.take_loose_rows(found);
		}
		let (word, inner) = (mem::take(&mut self.word), &mut self.inner);
		if word.find(['"', '\'']).map_or(false, |at| at > 0 && at + 1 == word.len()) {
			// Its opening quote ended a string that had run on.
			found.doubt(self.line);
		}
		// Outside all brackets, a key with no quotes is only a label.
		if word.starts_with('"') || !self.outer.is_empty() {
			let mut key = stem(word.trim_start_matches('"'));
			if key.is_empty() {
				key += &inner.name;
			} else if inner.name.starts_with(OF_SOLUTIONS) || names_solutions(&key) {
				key.insert(0, OF_SOLUTIONS);
			}
			if inner.first_key.is_empty() {
				inner.first_key = format!(":{key}");
			}
			inner.key = Some(key);
		}
	}

	fn take_word(&mut self, found: &mut Found) {
		self.is_word_over = false;
		if self.word.is_empty() {
			return;
		}
		if self.word.ends_with('"') && !self.word.starts_with('"') {
			// The start of this string is lost.
			found.doubt(self.line);
		}
		let (mut text, inner) = (self.word.trim_start_matches('"'), &mut self.inner);
		// NumPy writes `5.` for 5.
		let cell =
			lone_cell(text.strip_suffix('.').filter(|digit| digit.len() == 1).unwrap_or(text));
		if let Some(cell) = cell.filter(|_| inner.key.is_none() && inner.cells.len() < MAX_LENGTH) {
			inner.cells.push(if cell == b'm' { '?' } else { cell.into() });
			inner.last_line = self.line;
			// A short cut through most arrays: a digit is no puzzle, and needs no name.
			if text.len() == 1 && (self.word.len() == 1 || inner.places > 1) && !inner.is_list {
				inner.places += 1;
				return self.word.clear();
			}
		} else if text.len() > 81 {
			// A string may be a record of its own, or an address with a puzzle in it.
			text =
				fields(text).into_iter().find(|field| kind_of(field) == Kind::Open).unwrap_or(text);
		}
		let mut value = Value::new(text.into(), self.line);
		let is_quoted = text.len() < self.word.len();
		value.is_sure |= is_quoted && value.kind == Kind::Number;
		// A bare number of nine digits is an id.
		let may_be_row = (9..LONG).contains(&text.len())
			&& (is_quoted || value.kind != Kind::Number || inner.name.len() < 3);
		let row = may_be_row.then(|| String::from_utf8(read_cells(text, 9).ok()?).ok()).flatten();
		self.word.clear();
		self.add(value, row.as_deref(), found);
	}

	/// Takes a value of the innermost bracket, and the cells that it brings if it is part of a grid.
	fn add(&mut self, mut value: Value, part: Option<&str>, found: &mut Found) {
		if let Some(part) = part {
			// One bracket may have the rows of many grids.
			if self.inner.cells.len() == 81 && part.len() == 9 {
				let grid = self.take_cells();
				self.inner.begin_list(value.line);
				self.add(grid, None, found);
				return self.inner.cells += part;
			}
			self.inner.cells += if self.inner.cells.len() < MAX_LENGTH { part } else { "" };
			self.inner.last_line = self.line;
		}
		let (inner, kind) = (&mut self.inner, value.kind);
		if kind == Kind::Mask && are_joined_grids(&value.text) {
			found.doubt(value.line);
		}
		if kind >= Kind::Full {
			// Earlier puzzles must come out first.
			for outer in &mut self.outer {
				outer.end_unclosed_grid(&mut self.names, found);
				if outer.open > 0 {
					outer.flush(&mut self.names, found);
				}
			}
			inner.end_unclosed_grid(&mut self.names, found);
		}
		let key = inner.key.take();
		inner.count(&value, key.as_ref());
		match key {
			Some(key) => {
				value.depth = Some(self.outer.len());
				if inner.open + inner.full > 0 {
					inner.flush(&mut self.names, found);
				}
				self.names.take(key, value, found);
			}
			// A grid that stands in no bracket is a puzzle, as it would be on plain lines.
			None if self.outer.is_empty() => {
				if kind >= Kind::Cut {
					self.names.release(Kind::Full, found);
					value.answer(found);
				}
			}
			// It is surely a row.
			None if part.is_some() && inner.places > 7 && inner.cells.len() > 9 => {}
			None => {
				inner.values.push((inner.places, value));
				if inner.is_list {
					inner.flush(&mut self.names, found);
				}
			}
		}
	}

	/// Rows that are left over after a grid are a puzzle, however few they are.
	fn end_grids(&mut self, found: &mut Found) {
		if mem::take(&mut self.inner.has_grids) && !self.inner.cells.is_empty() {
			self.take_cells().answer(found);
		}
	}

	/// The cells of the innermost bracket.
	fn take_cells(&mut self) -> Value {
		let Bracket { line, last_line, .. } = self.inner;
		let mut value = self.inner.take_cells();
		if value.kind >= Kind::Full {
			self.needs_brackets |= last_line > line + 30 || line == self.array_line;
			self.array_line = last_line;
			// Saved games have such an array for what the player has filled in.
			if value.text.trim_matches('0').is_empty() {
				value.kind = Kind::Mask;
			}
		}
		value
	}

	fn open(&mut self, symbol: char, found: &mut Found) {
		// A constructor, such as `array(` or `vec![`, says nothing.
		if !self.is_word_over && self.word.starts_with(char::is_alphabetic) {
			self.word.clear();
		}
		self.take_word(found);
		let name = self.inner.key.clone().unwrap_or_else(|| self.inner.name.clone() + "[");
		let is_record = self.inner.key.is_none() && (self.is_open() || name == self.record);
		let bracket = Bracket::new(symbol, name, self.line, found.total, is_record);
		self.outer.push(mem::replace(&mut self.inner, bracket));
	}

	fn close(&mut self, found: &mut Found) {
		self.take_word(found);
		let parent = match self.outer.pop() {
			Some(parent) => parent,
			None => return,
		};
		self.end_grids(found);
		let cells = self.take_cells();
		let mut bracket = mem::replace(&mut self.inner, parent);

		let (width, grids) = (cells.text.len(), bracket.open + bracket.full);
		// A few cells may as well be a tuple with no puzzle, such as `[2, null]`.
		if bracket.last_grid.len() == 81
			|| width != 81 && (width < 8 || bracket.places < 8 || grids > 0)
		{
			// One grid is a list. So are two under a key such as `boards`, and two that have nothing
			// in common and a line each, unless they are a record in a list.
			let is_plural = bracket.name.ends_with('s') || bracket.name.starts_with("unsol");
			let is_apart = self.line > bracket.line + 1 && !bracket.is_record;
			bracket.is_list |= grids == bracket.places
				&& (grids < 2 || is_plural || is_apart && bracket.has_unrelated);
			bracket.flush(&mut self.names, found);
			self.account_for(&bracket, found);
		}
		if width > 0 && (found.total == bracket.total || width == 81) || bracket.places == 0 {
			// A row that is a little short or long is passed on too, but must not be made up for.
			let is_ragged = matches!(width, 7 | 8 | 10 | 11) && !bracket.is_pieced;
			// What stands beside a whole grid is no part of another.
			let is_part = grids == 0 && (is_ragged || matches!(width, 1 | 3 | 9 | 27));
			self.inner.is_ragged |= is_part && is_ragged;
			self.inner.is_pieced |= is_part && width <= 3;
			let part = is_part.then(|| cells.text.clone());
			return self.add(cells, part.as_deref(), found);
		}
		self.inner.key = None;
		self.inner.places += 1;
	}

	/// Notes what may be a lost puzzle: a record with none, or a `null` beside some.
	fn account_for(&mut self, bracket: &Bracket, found: &mut Found) {
		let record = bracket.name.clone() + &bracket.first_key;
		let is_keyed = !bracket.first_key.is_empty();
		match bracket.vacancy {
			_ if is_keyed && found.total == bracket.total && record == self.record => {
				found.doubt(bracket.line)
			}
			Some(line)
				if if is_keyed {
					bracket.open > 1 || bracket.has_unrelated
				} else {
					bracket.open == 0 && self.record.starts_with(&(record.clone() + "["))
				} =>
			{
				found.doubt(line)
			}
			_ => {}
		}
		if bracket.open > 0 {
			if !is_keyed && !bracket.is_list {
				self.lone_tuple = bracket.vacancy.filter(|_| record != self.record);
			}
			self.record = record;
		}
	}
}
