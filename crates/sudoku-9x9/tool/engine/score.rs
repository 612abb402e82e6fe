//! Chooses the cell to fork on, that is, to guess at. A good cell has few candidates, and each of
//! them rules out many others.
//!
//! A score is one 16-bit number, with its points above its cell's index. So the greatest score
//! names the best cell, and no lane needs a branch to find it. The weights were tuned for the
//! fewest forks on hard puzzles.
//!
//! ```text
//! 0 ppppppppp ccccccc
//!   points    cell
//! ```

use super::board::ALL_DIGITS;
use super::rules::{repeated, Cells, Triads};
use super::vector::Vector;

/// The lowest bit above the 81 indices.
const POINT: u16 = 128;
/// What a cell with two candidates starts from. It outweighs all the penalties together.
const OPEN_CELL: u16 = 64 * POINT;
/// A digit that its box confines to one triad is half placed already: choosing it teaches little.
const CONFINED_PENALTY: u16 = 32 * POINT;
/// For a third candidate, and again for a fourth.
const CANDIDATE_PENALTY: u16 = 8 * POINT;
/// For each cell of the box that has two candidates: a fork may set off a chain of them.
const PAIR_BONUS: u16 = POINT;

/// From a box's first cell to another of its cells.
pub const fn offset(cell: usize) -> usize {
	cell / 3 * 9 + cell % 3
}

/// The best score in the box that starts at `corner`, or 0 if all its cells are solved.
#[inline(always)]
pub fn best_in_box<V: Vector>(
	cells: &Cells<V>,
	corner: usize,
	rows: Triads<V>,
	columns: Triads<V>,
) -> V {
	let confined = (repeated(rows) & repeated(columns)) ^ V::all(ALL_DIGITS);
	let (mut best, mut bonus) = (V::all(0), V::all(corner as u16));
	for (index, &cell) in cells.iter().enumerate() {
		let points = V::all(OPEN_CELL + offset(index) as u16)
			- V::all(CONFINED_PENALTY).if_any(cell & confined);
		// For a solved cell this wraps to a huge number, which takes all its points.
		let penalty = cell.bits_past_two(CANDIDATE_PENALTY);
		best = best.max(points.saturating_sub(penalty));
		bonus = bonus + V::all(PAIR_BONUS).saturating_sub(penalty);
	}
	(best + bonus).if_any(best)
}

#[inline(always)]
pub fn cell_of<V: Vector>(score: V) -> V {
	score & V::all(POINT - 1)
}
