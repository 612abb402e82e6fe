//! Finds a cell that can take two digits, to show a person why a puzzle has several solutions.

use super::search::solve;
use super::tally::{Goal, Settings};
use super::vector::Backend;
use crate::Grid;

/// A cell that has different digits in two solutions.
pub struct Ambiguity {
	pub cell: usize,
	pub digits: [u8; 2],
}

/// For a puzzle with several solutions. It is solved again, alone and on the portable back end, so
/// that neither the other puzzles nor the CPU can change which cell is named.
pub fn ambiguity(clues: &Grid) -> Ambiguity {
	let findings = solve(&[clues], Settings::new(Goal::Count(2), Backend::Portable));
	let (first, second) = (findings.tallies[0].first, findings.last);
	let cell = (0..81).find(|&cell| first[cell] != second[cell]).expect("two solutions differ");
	Ambiguity { cell, digits: [first[cell], second[cell]] }
}
