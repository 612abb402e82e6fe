//! Tells a solution that is printed below its puzzle from a puzzle that is already solved:
//!
//! ```text
//! puzzle: 0053...      Puzzle 1        Grid 1        0053...
//! solution: 1453...    0053...         0053...       1453...
//!                      Solution 1      Grid 2
//!                      1453...         1453...
//!
//! one answer           one answer      two answers   two answers
//! ```
//!
//! A grid's *label* is the words in front of it on its line, or else those of the title above it.

use crate::Grid;

/// A hash of a label's letters, so that `Grid 1` and `Grid 2` are one label. 0 if it has none.
type Label = u64;

#[derive(Default)]
pub struct Labels {
	title: Label,
	/// The label of what is being read, and that of the puzzle before it.
	current: Label,
	previous: Label,
}

fn label_of(text: &str) -> Label {
	let letters = text.bytes().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
	letters.fold(0, |hash: Label, letter| hash.wrapping_mul(257).wrapping_add(letter.into()))
}

impl Labels {
	pub fn take_title(&mut self, text: &str) {
		self.title = label_of(text);
	}

	/// A grid begins, with this text in front of it.
	pub fn begin_grid(&mut self, prefix: &str) {
		self.current = match label_of(prefix) {
			0 => self.title,
			own => own,
		};
	}

	/// The grid that has begun is a puzzle.
	pub fn end_puzzle(&mut self) {
		self.previous = self.current;
	}

	/// No label applies from here on.
	pub fn clear(&mut self) {
		(self.title, self.current) = (0, 0);
	}

	/// Whether the grid that has begun has a label, and another one than the puzzle before it.
	pub fn has_changed(&self) -> bool {
		self.current != self.previous && self.current != 0
	}
}

/// Whether a grid is full, and keeps a puzzle's clues.
pub fn completes(grid: &Grid, puzzle: &Grid) -> bool {
	grid.iter().zip(puzzle).all(|(&digit, &clue)| digit != 0 && (clue == 0 || clue == digit))
}
