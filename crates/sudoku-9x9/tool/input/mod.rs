//! The reader. It finds the puzzles in a file, and knows nothing about solving them.
//!
//! ```text
//! bytes --> lines --+--> rows -----------> grids --------------+
//!                   +--> columns --+                           +--> puzzles
//!                   +--> tokens ---+--> (slot, value) --> slots +
//! ```
//!
//! The `parser` hands each line to one of three readers: `grid`, `table` or `nested`. All three
//! read cells with `cells`. The last two only say what each `value` is and where they found it, and
//! `slots` then decides which values are puzzles. `solutions` drops a solution that is printed
//! below its puzzle.

mod cells;
mod decoder;
mod fault;
mod grid;
mod nested;
mod parser;
mod slots;
mod solutions;
mod table;
mod text;
mod value;

use crate::Grid;
pub use parser::Parser;
use solutions::{completes, Labels};

/// A puzzle, or what is wrong with its text.
pub type Clues = Result<Grid, String>;

pub struct Puzzle {
	pub line: u64,
	/// Whether it was written as rows, and so is answered as rows.
	pub is_grid: bool,
	pub clues: Clues,
}

/// What the readers have found, in the order of the input.
#[derive(Default)]
pub struct Found {
	pub puzzles: Vec<Puzzle>,
	/// How many puzzles there have been, with those that were taken away since.
	total: u64,
	/// The last puzzle that was taken away, if it was whole.
	last_taken: Option<Grid>,
	labels: Labels,
	/// Why the file fails, though it is read to its end.
	fault: Option<String>,
}

impl Found {
	/// Takes away the puzzles so far.
	pub fn take(&mut self) -> Vec<Puzzle> {
		self.last_taken = self.last().copied();
		std::mem::take(&mut self.puzzles)
	}

	fn last(&self) -> Option<&Grid> {
		self.puzzles.last().map_or(self.last_taken.as_ref(), |puzzle| puzzle.clues.as_ref().ok())
	}

	/// Whether a grid is the solution of the puzzle just before it. Its title is then used up.
	fn passes_over(&mut self, grid: &Grid) -> bool {
		let is_solution =
			self.labels.has_changed() && matches!(self.last(), Some(last) if completes(grid, last));
		if is_solution {
			self.labels.clear();
		}
		is_solution
	}

	fn push(&mut self, line: u64, is_grid: bool, clues: Result<Grid, impl ToString>) {
		if matches!(&clues, Ok(grid) if self.passes_over(grid)) {
			return;
		}
		self.labels.end_puzzle();
		self.puzzles.push(Puzzle { line, is_grid, clues: clues.map_err(|why| why.to_string()) });
		self.total += 1;
	}

	/// A line that may be a lost puzzle, or only a title.
	fn doubt(&mut self, line: u64, is_grid: bool, why: fault::Fault) {
		self.push(line, is_grid, Err(format!("{why} (if it is a title, put # in front of it)")));
	}
}
