//! The installed `sudoku-9x9`: it solves whole collections, and proves each solution unique.
//!
//! `input` reads the puzzles, `engine` solves them, and `cli` connects the two:
//!
//! ```text
//! bytes --> input --> grids --> engine --> tallies --> cli::output --> text
//! ```
//!
//! | Word | Meaning |
//! |---|---|
//! | cell, clue, blank | One of the 81 squares, a digit given in one, and a cell with no clue |
//! | grid | The 81 cells as digits: a puzzle, or a solution |
//! | candidates | The digits that a cell may still take, as nine bits |
//! | board | A puzzle in progress: the candidates of each cell |
//! | band, stack | Three boxes side by side, and three in a pile |
//! | triad | The three cells that a row or a column has in one box |
//! | lane | One 16-bit slot of a vector. Each lane works on a board of its own |
//! | sweep, round | The rules applied to each box in turn, and three such sweeps |
//! | dead, stalled | A board with no solution, and one on which the rules get no further |
//! | fork | To split a stalled board in two on one cell |
//! | tally | What the search found for one puzzle |
//!
//! It shares no code with the submission, `src/main.rs`, so each is an oracle for the other. The
//! library is for `main.rs`, the tests and the examples, and its API may change at any time.

pub mod clash;
pub mod cli;
pub mod engine;
pub mod input;

/// The cells in reading order: 1 to 9, or 0 for a blank.
pub type Grid = [u8; 81];
