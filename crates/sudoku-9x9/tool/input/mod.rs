//! Text in, grids out. The input knows no candidates.
//!
//! ```text
//! bytes --> lines --+--> rows -----------> grids --------------+
//!                   +--> columns --+                           +--> puzzles
//!                   +--> tokens ---+--> (slot, value) --> slots +
//! ```
//!
//! The `parser` hands each line to one of three readers: `grid`, `table` or `nested`. They share one
//! notion of a cell, in `cells`. The last two only say what each `value` is and where it stands,
//! and `slots` decides which are puzzles.

mod cells;
mod decoder;
mod fault;
mod grid;
mod nested;
mod parser;
mod slots;
mod table;
mod text;
mod value;

use crate::Grid;
pub use parser::Parser;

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
}

impl Found {
	fn push(&mut self, line: u64, is_grid: bool, clues: Result<Grid, impl ToString>) {
		self.puzzles.push(Puzzle { line, is_grid, clues: clues.map_err(|why| why.to_string()) });
		self.total += 1;
	}

	/// A line that may be a lost puzzle, or only a title.
	fn doubt(&mut self, line: u64, is_grid: bool, why: fault::Fault) {
		self.push(line, is_grid, Err(format!("{why} (if it is a title, put # in front of it)")));
	}
}
