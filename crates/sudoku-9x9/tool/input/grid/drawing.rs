//! Grids that are drawn with spaces for blanks. No such row can be read alone, but nine together
//! show where the columns are.
//!
//! ```text
//! |     5 | 3     |       |
//! | 8     |       |   2   |
//!   ^ ^ ^   ^ ^ ^   ^ ^ ^    a start of 2, a step of 2, and a gap of 2 more between the stacks
//! ```

use super::Row;
use crate::input::text::{count, DIGIT};
use crate::input::Clues;
use crate::Grid;

/// Whether a line has only clues, spaces and bars. One with no clue must be as wide as a row.
pub fn is_drawn(line: &str) -> bool {
	line.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|'))
		&& match count(line, DIGIT) {
			0 => line.len() > 8 && !line.contains("|||"),
			clues => clues <= 9,
		}
}

/// The clues of nine rows, if there is just one way to lay nine even columns over them.
pub fn read_drawing(rows: &[Row]) -> Clues {
	let mut readings = Vec::new();
	for start in 0..16 {
		for step in 1..6 {
			for gap in 0..6 {
				readings
					.extend(read_columns(rows, &|column| start + column * step + column / 3 * gap));
			}
		}
		// An empty first column looks like an indent, but it takes one only to pad a row to ten.
		if start == 0 && !readings.is_empty() && rows[0].text.len() != 10 {
			break;
		}
	}
	match readings.pop() {
		Some(grid) if readings.iter().all(|other| *other == grid) => Ok(grid),
		_ => Err("found spaces for blanks, but the columns do not line up".into()),
	}
}

/// Each clue must be in a column, and no bar.
fn read_columns(rows: &[Row], place: &dyn Fn(usize) -> usize) -> Option<Grid> {
	let (mut grid, mut used, mut unplaced) =
		([0; 81], [0; 9], rows.iter().map(|row| count(&row.text, DIGIT)).sum::<usize>());
	for cell in 0..81 {
		let text = &rows[cell / 9].text;
		match text.as_bytes().get(place(cell % 9)) {
			Some(b' ') => {}
			// An editor may trim a row's last spaces, but not within a frame.
			None if !text.starts_with('|') => {}
			Some(b'|') | None => return None,
			Some(digit) => (grid[cell], used[cell % 9], unplaced) = (digit - b'0', 1, unplaced - 1),
		}
	}
	// Two empty columns in a stack could be swapped, so no puzzle with one solution has them.
	(unplaced == 0 && used.chunks(3).all(|stack| stack.iter().sum::<u8>() > 1)).then_some(grid)
}
