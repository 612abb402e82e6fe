//! Text in, grids out. The input knows no candidates.
//!
//! The `parser` cuts bytes into lines, and hands each to one of three readers:
//!
//! | Reader | Takes |
//! |---|---|
//! | `grid` | Puzzles of nine rows |
//! | `table` | Puzzles on one line each, perhaps among other columns |
//! | `nested` | JSON, and the arrays of programming languages |
//!
//! They share one notion of a cell, in `cells`, and of what a piece of text holds, in `value`.
//!
//! Every line is accounted for. One that is surely a puzzle gets an answer, even if that is
//! `invalid`. One that only may be is passed over with a *note*. Damage stays in its own puzzle.

mod cells;
mod grid;
mod nested;
mod parser;
mod table;
mod text;
mod value;

use crate::Grid;
pub use parser::Parser;

/// A puzzle, or what is wrong with its text.
pub type Clues = Result<Grid, String>;
/// A line, and a doubt about it that changes no answer and no exit status.
pub type Note = (u64, &'static str);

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
	pub notes: Vec<Note>,
	/// How many puzzles there have been, with those that were taken away since.
	total: u64,
}

impl Found {
	fn push(&mut self, line: u64, is_grid: bool, clues: Clues) {
		self.puzzles.push(Puzzle { line, is_grid, clues });
		self.total += 1;
	}

	/// A record that has lost its puzzle.
	fn lose(&mut self, line: u64) {
		self.push(line, false, Err("found no field of 81 cells for a puzzle".into()));
	}

	fn doubt(&mut self, line: u64) {
		self.notes.push((line, "passed over what may be a puzzle, or a damaged one"));
	}
}
