//! The one notion of a cell: how a text gives a row of nine, or a puzzle of 81.

use super::text::{count, fields, is, CELL, DOT, OTHER, SEPARATOR};
use super::Clues;
use crate::Grid;

/// A symbol for each cell, or what is wrong. A blank keeps the way in which it was written:
///
/// | Symbol | Stands for |
/// |---|---|
/// | `0` | `0 . _ x X`, or a word such as `null` |
/// | `,` and `~` | An empty column, and a column with a dash |
/// | `;` | Either, in a row that ends in one more separator |
/// | `- * ?` | Themselves |
/// | `m` | `-1` |
pub type Cells = Result<Vec<u8>, String>;

/// Whether it is nothing, as programs write that.
pub fn is_void(text: &str) -> bool {
	["", "null", "none", "nil", "nan", "na", "n/a"]
		.iter()
		.any(|word| word.eq_ignore_ascii_case(text))
}

/// The symbol of a field that is one cell. Standing apart, a cell can be longer than one symbol.
#[inline(always)]
pub fn lone_cell(field: &str) -> Option<u8> {
	match *field.as_bytes() {
		[symbol] if is(symbol, DOT) => Some(b'0'),
		[symbol] | [symbol @ b'0'..=b'9', b'.', b'0'] => is(symbol, CELL).then_some(symbol),
		[b'-', b'1'] | [b'-', b'1', b'.', b'0'] => Some(b'm'),
		_ => (field.len() < 5 && is_void(field)).then_some(b'0'),
	}
}

/// In place of a column that has several cells.
const CROWDED: u8 = b'#';

/// Finds just `expected` cells. Dashes and empty columns are blanks only if they are needed.
pub fn read_cells(text: &str, expected: usize) -> Cells {
	if text.len() == expected && count(text, CELL) == expected {
		return Ok(plain_symbols(text).collect());
	}
	// The cells as they are written, and as a spreadsheet has them: one for each column.
	let (mut cells, mut sheet) = (Vec::with_capacity(text.len()), [0; 82]);
	let (mut columns, mut column_start, mut field_start) = (0, 0, 0);
	for at in 0..=text.len() {
		let byte = *text.as_bytes().get(at).unwrap_or(&b',');
		if is(byte, CELL | OTHER) {
			continue;
		} else if field_start < at {
			push_cells(&mut cells, &text[field_start..at])?;
		}
		field_start = at + 1;
		if is(byte, SEPARATOR) {
			sheet[columns.min(81)] = match cells[column_start..] {
				[] => b',',
				[b'-'] => b'~',
				[symbol] => symbol,
				ref all if all.len() == expected => b'0',
				_ => CROWDED,
			};
			(columns, column_start) = (columns + 1, cells.len());
		}
	}
	let (sheet, is_sheet) = (&sheet[..columns.min(82)], columns >= expected);
	if is_sheet || cells.len() != expected {
		cells.retain(|&symbol| symbol != b'-');
	}
	if is_sheet && sheet.contains(&CROWDED)
		|| cells.len() > 10 && expected == 9 && fields(text).len() == 9
	{
		return Err("found several digits in one cell: pencil marks are not read".into());
	}
	// A stray comma must not complete a row with written blanks that is a cell short.
	if is_sheet && cells.len() + usize::from(cells.contains(&b'0')) < expected {
		cells.clear();
		match sheet {
			[row @ .., b','] if columns == 10 => {
				cells.extend(row.iter().map(|&cell| if is(cell, CELL) { cell } else { b';' }))
			}
			_ => cells.extend(sheet),
		}
	}
	match cells.len() {
		found if found == expected => Ok(cells),
		found if found + text.matches(':').count() == expected => {
			Err("colons are no blanks: write 0".into())
		}
		found => Err(format!("expected {expected} cells, found {found}")),
	}
}

fn plain_symbols(field: &str) -> impl Iterator<Item = u8> + '_ {
	field.bytes().map(|symbol| if is(symbol, DOT) { b'0' } else { symbol })
}

fn push_cells(cells: &mut Vec<u8>, field: &str) -> Result<(), String> {
	if let Some(cell) = lone_cell(field) {
		cells.push(cell);
	} else if let Some(symbol) =
		field.chars().find(|&symbol| !symbol.is_ascii() || is(symbol as u8, OTHER))
	{
		return Err(format!("expected a digit or a blank, found {symbol:?}"));
	} else {
		cells.extend(plain_symbols(field));
	}
	Ok(())
}

/// A puzzle's cells agree on their blank: a dash among zeros is a slip, and beside `-1` a 0 may
/// be a digit.
pub fn to_clues(cells: &[u8]) -> Clues {
	if let Some(mark) = cells.iter().find(|cell| !matches!(cell, b'0'..=b'9' | b',' | b'~')) {
		if cells.iter().any(|cell| cell != mark && !matches!(cell, b'1'..=b'9')) {
			return Err("expected one kind of blank, and one number of columns".into());
		}
	}
	let mut clues = [0; 81];
	for (clue, cell) in clues.iter_mut().zip(cells) {
		*clue = if cell.is_ascii_digit() { cell - b'0' } else { 0 };
	}
	Ok(clues)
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

pub fn read_puzzle(text: &str) -> Clues {
	match read_bare(text.as_bytes()) {
		Some(clues) if text.len() == 81 => Ok(clues),
		_ => to_clues(&read_cells(text, 81)?),
	}
}
