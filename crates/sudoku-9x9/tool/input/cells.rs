//! The one notion of a cell: how a text gives a row of nine, or a puzzle of 81.

use super::fault::Fault;
use super::text::{is, CELL, DIGIT, DOT, JOINER, OTHER, SEPARATOR};
use crate::Grid;
use std::convert::TryFrom;

/// A symbol for each cell, or what is wrong. A blank keeps the way in which it was written:
///
/// | Symbol | Stands for |
/// |---|---|
/// | `0` | Itself, or a word such as `null` |
/// | `,` and `~` | An empty column, and a column with a dash |
/// | `;` | Either, in a row that ends in one more separator |
/// | `. _ x X - * ?` | Themselves |
/// | `m` | `-1` |
pub type Cells<const COUNT: usize> = Result<[u8; COUNT], Fault>;

/// Whether it is nothing, as programs write that.
pub fn is_void(text: &str) -> bool {
	let words = ["", "null", "none", "nil", "nan", "na", "n/a"];
	text.len() <= 4 && words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether a cell is a clue, or a blank that can be nothing else.
pub fn is_written(cell: u8) -> bool {
	is(cell, DIGIT | DOT)
}

/// The symbol of a field that is one cell. Standing apart, it may be any spelling of its number.
#[inline(always)]
pub fn lone_cell(field: &str) -> Option<u8> {
	match *field.as_bytes() {
		[symbol] => is(symbol, CELL).then_some(symbol),
		// Longer strings of digits, such as `005`, have a cell for each.
		[b'0'..=b'9' | b'-' | b'+', _]
		| [b'0'..=b'9', b'.' | b'e' | b'E', b'0'..=b'9' | b'e' | b'E' | b'+' | b'-', ..]
		| [b'-' | b'+', b'0'..=b'9', b'.' | b'e' | b'E', ..] => number_as_cell(field),
		_ => is_void(field).then_some(b'0'),
	}
}

fn number_as_cell(field: &str) -> Option<u8> {
	let number: f64 = field.parse().ok()?;
	match number as i8 {
		whole if f64::from(whole) != number => None,
		-1 => Some(b'm'),
		digit @ 0..=9 => Some(b'0' + digit as u8),
		_ => None,
	}
}

/// The first symbols of a run, and its whole length.
struct Run<const COUNT: usize> {
	symbols: [u8; COUNT],
	length: usize,
}

impl<const COUNT: usize> Run<COUNT> {
	const EMPTY: Self = Run { symbols: [b' '; COUNT], length: 0 };

	fn push(&mut self, symbol: u8) {
		if let Some(place) = self.symbols.get_mut(self.length) {
			*place = symbol;
		}
		self.length += 1;
	}
}

/// Three ways to count a text's cells. Dashes and empty columns are blanks only if they are needed.
struct Readings<const COUNT: usize> {
	written: Run<COUNT>,
	without_dashes: Run<COUNT>,
	/// One for each column, as a spreadsheet has them.
	sheet: Run<COUNT>,
	/// Of the column that is being read: how many cells it has, and the last.
	column: (usize, u8),
	has_crowded_column: bool,
	fields: usize,
}

/// Finds just `COUNT` cells.
#[inline(always)]
pub fn read_cells<const COUNT: usize>(text: &str) -> Cells<COUNT> {
	if let Ok(cells) = <[u8; COUNT]>::try_from(text.as_bytes()) {
		if text.bytes().all(|byte| is(byte, CELL)) {
			return Ok(cells);
		}
	}
	Readings::of(text).and_then(|readings| readings.choose(text))
}

impl<const COUNT: usize> Readings<COUNT> {
	fn of(text: &str) -> Result<Self, Fault> {
		let mut readings = Readings {
			written: Run::EMPTY,
			without_dashes: Run::EMPTY,
			sheet: Run::EMPTY,
			column: (0, b','),
			has_crowded_column: false,
			fields: 0,
		};
		let mut start = 0;
		for (at, byte) in text.bytes().chain([b' ']).enumerate() {
			if is(byte, CELL | OTHER | JOINER) {
				continue;
			} else if start < at {
				readings.take_field(&text[start..at])?;
			}
			start = at + 1;
			if is(byte, SEPARATOR) {
				readings.end_column();
			} else if byte == b']' && COUNT == 81 && readings.written.length % 9 != 0 {
				// A long row must not make up for a short one.
				let whole_rows = (readings.written.length.max(5) - 5) / 9;
				let found = readings.written.length - 9 * whole_rows;
				return Err(Fault::Cells { expected: 9, found });
			}
		}
		Ok(readings)
	}

	fn take_field(&mut self, field: &str) -> Result<(), Fault> {
		self.fields += 1;
		if let Some(cell) = lone_cell(field) {
			self.push(cell);
			return Ok(());
		}
		for symbol in field.chars() {
			if !symbol.is_ascii() || is(symbol as u8, OTHER) {
				return Err(Fault::Symbol(symbol));
			} else if is(symbol as u8, CELL) {
				self.push(symbol as u8);
			}
		}
		Ok(())
	}

	fn push(&mut self, cell: u8) {
		self.written.push(cell);
		if cell != b'-' {
			self.without_dashes.push(cell);
		}
		self.column = (self.column.0 + 1, if cell == b'-' { b'~' } else { cell });
	}

	fn end_column(&mut self) {
		let (cells, last) = std::mem::replace(&mut self.column, (0, b','));
		self.has_crowded_column |= cells > 1 && cells != COUNT;
		self.sheet.push(last);
	}

	fn choose(mut self, text: &str) -> Cells<COUNT> {
		let ends_in_separator = self.column.0 == 0;
		self.end_column();
		let (columns, is_sheet) = (self.sheet.length, self.sheet.length >= COUNT);
		let keeps_dashes = !is_sheet && self.written.length == COUNT;
		let Run { symbols, length } = if keeps_dashes { self.written } else { self.without_dashes };
		if is_sheet && self.has_crowded_column || length > COUNT + 1 && self.fields == COUNT {
			return Err(Fault::PencilMarks);
		}
		// A stray comma must not complete a row with written blanks that is a cell short.
		let has_blank = symbols.iter().any(|&cell| cell == b'0' || is(cell, DOT));
		let needs_columns = length + usize::from(has_blank) < COUNT;
		if length == COUNT {
			Ok(symbols)
		} else if needs_columns && columns == COUNT {
			Ok(self.sheet.symbols)
		} else if needs_columns && COUNT == 9 && columns == 10 && ends_in_separator {
			Ok(self.sheet.symbols.map(|cell| if is(cell, CELL) { cell } else { b';' }))
		} else if length + text.matches(':').count() == COUNT {
			Err(Fault::Colons)
		} else if needs_columns && columns > length + 1 {
			Err(Fault::Columns { expected: COUNT, found: columns })
		} else {
			Err(Fault::Cells { expected: COUNT, found: length })
		}
	}
}

/// A puzzle's cells agree on their blank: a dash among zeros is a slip, and beside `-1` a 0 may
/// be a digit.
pub fn to_clues(cells: &[u8; 81]) -> Result<Grid, Fault> {
	if let Some(clues) = read_bare(cells) {
		return Ok(clues);
	}
	if let Some(mark) =
		cells.iter().find(|&&cell| !is_written(cell) && !matches!(cell, b',' | b'~'))
	{
		if cells.iter().any(|cell| cell != mark && !matches!(cell, b'1'..=b'9')) {
			return Err(Fault::MixedBlanks);
		}
	}
	Ok(cells.map(|cell| if cell.is_ascii_digit() { cell - b'0' } else { 0 }))
}

/// The clues of 81 digits or dots, which is how most puzzles come.
#[inline(always)]
pub fn read_bare(symbols: &[u8]) -> Option<Grid> {
	// With no early exit, this compiles to vector instructions.
	let (mut clues, mut is_sound, symbols) = ([0; 81], true, symbols.get(..81)?);
	for cell in 0..81 {
		is_sound &= symbols[cell].is_ascii_digit() | (symbols[cell] == b'.');
		clues[cell] = symbols[cell].saturating_sub(b'0');
	}
	is_sound.then_some(clues)
}
