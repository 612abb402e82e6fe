//! Arrays that stand in a table's columns, as pandas saves lists: `7,"[[0, 0, 5, ...], ...]",easy`.

use super::Nested;
use crate::input::Found;

/// The line with each array of a grid's cells packed into one field, if it has any.
pub fn pack_arrays(line: &str) -> Option<String> {
	let (mut packed, mut rest, mut has_grid) = (String::new(), line, false);
	while let Some(start) = rest.find('[').or_else(|| rest.find('{')) {
		let (length, found) = read_array(&rest[start..]);
		let (mut array, is_first) = (&rest[start..start + length], !has_grid);
		packed += &rest[..start];
		for puzzle in found.puzzles {
			let digits: String = match puzzle.clues {
				Ok(clues) => clues.iter().map(|clue| char::from(b'0' + clue)).collect(),
				// Any damaged field will do, if nothing beside it can join it.
				Err(_) if is_first => "0".repeat(79) + "1",
				// Beside a grid, it is other data.
				Err(_) => continue,
			};
			packed += &format!("({digits})");
			(array, has_grid) = ("", true);
		}
		packed += array;
		rest = &rest[start + length..];
	}
	has_grid.then(|| packed + rest)
}

/// The length of the array that starts the text, and what is in it.
fn read_array(text: &str) -> (usize, Found) {
	let (mut nested, mut found, mut length) = (Nested::default(), Found::default(), 0);
	for piece in text.split_inclusive([']', '}']) {
		length += piece.len();
		if nested.take(piece, 1, true, &mut found).is_err() || !nested.is_open() {
			break;
		}
	}
	(length, found)
}
