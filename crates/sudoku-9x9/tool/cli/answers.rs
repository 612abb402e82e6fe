//! Turns the engine's results into text. Each puzzle gets one answer, as one line or as nine rows,
//! whichever way the puzzle was written.

use super::chunks::Chunk;
use crate::clash::{first_clash, Clash};
use crate::engine::explain::{ambiguity, Ambiguity};
use crate::engine::tally::{Goal, Tally};
use crate::input::Puzzle;
use crate::Grid;

const GRID_BYTES: usize = 90;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
	/// With a solution, or with a count, which may be 0.
	Answered,
	NoSolution,
	MultipleSolutions,
	/// The puzzle's text is damaged.
	Invalid,
}

/// A chunk that is ready to print.
pub struct Answers {
	pub chunk: Chunk,
	pub text: Vec<u8>,
	/// One for each puzzle.
	pub verdicts: Vec<Verdict>,
}

impl Answers {
	/// Takes a tally for each puzzle that is not damaged.
	pub fn new(chunk: Chunk, tallies: &[Tally], goal: Goal) -> Self {
		let mut text = Vec::with_capacity(chunk.puzzles.len() * (GRID_BYTES + 1));
		let mut verdicts = Vec::with_capacity(chunk.puzzles.len());
		let (mut tallies, mut after_grid) = (tallies.iter(), chunk.after_grid);
		for puzzle in &chunk.puzzles {
			// A grid stands one blank line from its neighbours.
			if let (Some(true), _) | (Some(_), true) = (after_grid, puzzle.is_grid) {
				text.push(b'\n');
			}
			after_grid = Some(puzzle.is_grid);
			let tally = if puzzle.clues.is_ok() { tallies.next() } else { None };
			verdicts.push(write_answer(&mut text, tally, goal, puzzle.is_grid));
		}
		Answers { chunk, text, verdicts }
	}
}

fn write_answer(text: &mut Vec<u8>, tally: Option<&Tally>, goal: Goal, is_grid: bool) -> Verdict {
	let (verdict, words) = match (tally, goal) {
		(None, _) => (Verdict::Invalid, "invalid\n"),
		(Some(&Tally { solutions, .. }), Goal::Count(limit)) => {
			text.extend_from_slice(solutions.to_string().as_bytes());
			(Verdict::Answered, if solutions == limit { "+\n" } else { "\n" })
		}
		(Some(Tally { solutions: 0, .. }), _) => (Verdict::NoSolution, "no solution\n"),
		(Some(Tally { solutions: 1, first, .. }), _) => {
			write_solution(text, first, is_grid);
			return Verdict::Answered;
		}
		(Some(_), _) => (Verdict::MultipleSolutions, "multiple solutions\n"),
	};
	text.extend_from_slice(words.as_bytes());
	verdict
}

fn write_solution(text: &mut Vec<u8>, solution: &Grid, is_grid: bool) {
	let digits = solution.map(|digit| b'0' + digit);
	if is_grid {
		let mut rows = [b'\n'; GRID_BYTES];
		for (row, cells) in rows.chunks_exact_mut(10).zip(digits.chunks_exact(9)) {
			row[..9].copy_from_slice(cells);
		}
		text.extend_from_slice(&rows);
	} else {
		text.extend_from_slice(&digits);
		text.push(b'\n');
	}
}

/// Why a puzzle was not answered, in words.
pub fn cause(puzzle: &Puzzle, verdict: Verdict) -> String {
	let clues = match &puzzle.clues {
		Ok(clues) => clues,
		Err(damage) => return damage.clone(),
	};
	if verdict == Verdict::MultipleSolutions {
		let Ambiguity { cell, digits: [one, other] } = ambiguity(clues);
		let (row, column) = (cell / 9 + 1, cell % 9 + 1);
		return format!("multiple solutions: row {row}, column {column} can be {one} or {other}");
	}
	match first_clash(clues) {
		Some(Clash { unit, number, digit }) => {
			let unit = ["row", "column", "box"][unit];
			format!("no solution: {unit} {} has two {digit}s", number + 1)
		}
		None => "no solution: every way to fill the blanks repeats a digit".into(),
	}
}
