//! Grids that are drawn with spaces for blanks. No such row can be read alone, but nine together
//! show where the columns are.
//!
//! ```text
//! |     5 | 3     |       |
//! | 8     |       |   2   |
//!   ^ ^ ^   ^ ^ ^   ^ ^ ^    a start of 2, a step of 2, and a gap of 2 more between the stacks
//! ```

use crate::input::fault::Fault;
use crate::input::text::{count, DIGIT};
use crate::Grid;

const MAX_STEP: usize = 5;

/// The place of each column in a row's text.
type Columns = [usize; 9];

/// Whether a line has only clues, spaces and bars. One with no clue must be as wide as a row.
pub fn is_drawn(line: &str) -> bool {
	line.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|'))
		&& match count(line, DIGIT) {
			0 => line.len() > 8 && !line.contains("|||"),
			clues => clues <= 9,
		}
}

/// The clues of nine rows, if there is just one way to lay nine even columns over them. An empty
/// first column looks like an indent, so there may be two.
pub fn read_drawing(rows: &[&str]) -> Result<Grid, Fault> {
	let first_clue = rows.iter().filter_map(|row| row.find(char::is_numeric)).min().unwrap_or(0);
	let mut readings: Vec<(Columns, Grid)> = Vec::new();
	for step in 1..=MAX_STEP {
		// The first clue is in the first column or the second.
		for start in [Some(first_clue), first_clue.checked_sub(step)].iter().flatten() {
			for gap in 0..=MAX_STEP {
				let columns =
					std::array::from_fn(|column| start + column * step + column / 3 * gap);
				readings.extend(read_columns(rows, &columns).map(|grid| (columns, grid)));
			}
		}
	}
	if readings.is_empty() {
		return Err(Fault::Said("found spaces for blanks, but the columns do not line up"));
	}
	let width = rows[0].len();
	let is_padded =
		rows.iter().all(|row| row.len() == width) && rows.iter().any(|row| row.ends_with(' '));
	if is_padded && readings.iter().any(|(columns, _)| fills(columns, width)) {
		readings.retain(|(columns, _)| fills(columns, width));
	}
	if readings.iter().any(|(_, other)| *other != readings[0].1) {
		return Err(Fault::Said(
			"found spaces for blanks, and two readings: frame each row with |",
		));
	}
	Ok(readings[0].1)
}

/// Whether rows of this width end in the last column, or in the space after it.
fn fills(columns: &Columns, width: usize) -> bool {
	let step = columns[1] - columns[0];
	// One space more than nine cells may be on either side.
	let room = if columns[0] == 0 { step.max(2) } else { step };
	(columns[8] + 1..=columns[8] + room).contains(&width)
}

/// Each clue must be in a column.
fn read_columns(rows: &[&str], columns: &Columns) -> Option<Grid> {
	let (mut grid, mut is_used) = ([0; 81], [false; 9]);
	for (row, text) in rows.iter().enumerate() {
		if !fits_bars(text, columns) {
			return None;
		}
		for (place, clue) in text.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_digit()) {
			let column = columns.iter().position(|&own| own == place)?;
			(grid[row * 9 + column], is_used[column]) = (clue - b'0', true);
		}
	}
	// Two empty columns in a stack could be swapped, so no puzzle with one solution has them.
	let are_used = |stack: &[bool]| stack.iter().filter(|&&is_used| is_used).count() > 1;
	is_used.chunks(3).all(are_used).then_some(grid)
}

/// Bars stand between the stacks or around them, or else between all the columns.
fn fits_bars(text: &str, columns: &Columns) -> bool {
	let to_the_left = |(place, _)| columns.binary_search(&place).err();
	match text.match_indices('|').map(to_the_left).collect::<Option<Vec<usize>>>() {
		Some(bars) if bars.len() >= 8 => bars[0] + bars[bars.len() - 1] == 9 || bars.len() == 9,
		Some(bars) => bars.iter().all(|columns| columns % 3 == 0),
		None => false,
	}
}
