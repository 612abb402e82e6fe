//! Defines what counts as a cell, and reads a text as a row of 9 cells or a puzzle of 81.

use super::fault::Fault;
use super::text::{fields, is, CELL, DIGIT, DOT, OTHER};
use crate::Grid;
use std::convert::TryInto;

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

/// The symbol of a field that is one cell. Standing apart, it may be any spelling of its number,
/// but for a string of digits such as `005`, which has a cell for each.
#[inline(always)]
pub fn lone_cell(field: &str) -> Option<u8> {
	let number: f64 = match *field.as_bytes() {
		[symbol] => return is(symbol, CELL).then_some(symbol),
		[b'0'..=b'9' | b'-' | b'+', _]
		| [b'0'..=b'9', b'.' | b'e' | b'E', b'0'..=b'9' | b'e' | b'E' | b'+' | b'-', ..]
		| [b'-' | b'+', b'0'..=b'9', b'.' | b'e' | b'E', ..] => field.parse().ok()?,
		_ => return is_void(field).then_some(b'0'),
	};
	let mut cells = (-1..).zip(b"m0123456789");
	cells.find(|&(own, _)| f64::from(own) == number).map(|(_, &symbol)| symbol)
}

/// In place of a column that has several cells.
const CROWDED: u8 = b'#';

/// Finds just `COUNT` cells.
#[inline(always)]
pub fn read_cells<const COUNT: usize>(text: &str) -> Cells<COUNT> {
	match text.as_bytes().try_into() {
		Ok(cells) if text.bytes().all(|byte| is(byte, CELL)) => Ok(cells),
		_ => read_padded(text),
	}
}

/// Dashes and empty columns are blanks only if they are needed.
fn read_padded<const COUNT: usize>(text: &str) -> Cells<COUNT> {
	// The cells as they are written, and as a spreadsheet has them: one for each column.
	let (mut cells, mut sheet, mut columns) = (Vec::with_capacity(text.len()), [b','; 82], 0);
	for column in text.split([',', ';', '\t']) {
		let start = cells.len();
		fields(column).try_for_each(|field| push_cells(&mut cells, field))?;
		if COUNT == 81 && column.contains(']') && cells.len() % 9 != 0 {
			return Err(Fault::Said("found a row that does not have 9 cells"));
		}
		sheet[columns.min(81)] = match cells[start..] {
			[] => b',',
			[b'-'] => b'~',
			[symbol] => symbol,
			ref all if all.len() == COUNT => b'0',
			_ => CROWDED,
		};
		columns += 1;
	}
	if columns >= COUNT || cells.len() != COUNT {
		cells.retain(|&symbol| symbol != b'-');
	}
	if columns >= COUNT && sheet.contains(&CROWDED)
		|| cells.len() > 10 && fields(text).count() == 9 && COUNT == 9
	{
		return Err(Fault::Said("found several digits in one cell: pencil marks are not read"));
	}
	// A stray comma must not complete a row with written blanks that is a cell short.
	let has_blank = cells.iter().any(|&cell| cell == b'0' || is(cell, DOT));
	if cells.len() + usize::from(has_blank) < COUNT.min(columns) && columns > 1 {
		let row: [u8; COUNT] = std::array::from_fn(|column| sheet[column]);
		return match sheet[COUNT] {
			_ if columns == COUNT => Ok(row),
			b',' if columns == 10 && COUNT == 9 => {
				Ok(row.map(|cell| if is(cell, CELL) { cell } else { b';' }))
			}
			_ => Err(Fault::Count(COUNT, "columns", columns)),
		};
	}
	cells[..].try_into().map_err(|_| match cells.len() + text.matches(':').count() == COUNT {
		true => Fault::Said("colons are no blanks: write 0"),
		false => Fault::Count(COUNT, "cells", cells.len()),
	})
}

fn push_cells(cells: &mut Vec<u8>, field: &str) -> Result<(), Fault> {
	let is_stray = |&symbol: &char| !symbol.is_ascii() || is(symbol as u8, OTHER);
	if let Some(cell) = lone_cell(field) {
		cells.push(cell);
	} else if let Some(symbol) = field.chars().find(is_stray) {
		return Err(Fault::Symbol(symbol));
	} else {
		cells.extend(field.bytes().filter(|&byte| is(byte, CELL)));
	}
	Ok(())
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
			return Err(Fault::Said("expected one kind of blank, and one number of columns"));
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
