mod damage;
mod formats;
mod grids;
mod headed;
mod layouts;
mod nested;
mod other_data;
mod samples;
mod tables;

use sudoku_9x9::input::{Clues, Found, Parser};

#[derive(Debug, PartialEq)]
struct Reading {
	/// Each puzzle's clues or fault, and last any fault of the whole file.
	puzzles: Vec<Clues>,
	/// The line of each puzzle.
	lines: Vec<u64>,
}

/// What the parser makes of bytes that come `size` at a time.
fn parse(bytes: &[u8], size: usize) -> Reading {
	let mut parser = Parser::default();
	let taken = bytes.chunks(size).chain([&[][..]]).try_for_each(|piece| parser.take(piece));
	let fault = taken.and(parser.finish()).err().map(Err);
	let Found { puzzles, .. } = parser.found;
	Reading {
		lines: puzzles.iter().map(|puzzle| puzzle.line).collect(),
		puzzles: puzzles.into_iter().map(|puzzle| puzzle.clues).chain(fault).collect(),
	}
}
