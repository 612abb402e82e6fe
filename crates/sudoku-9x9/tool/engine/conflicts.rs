//! Chooses the cell to guess at when a puzzle has used up its budget of guesses. Such a puzzle
//! hides a contradiction in a few cells, and a search that guesses elsewhere proves that
//! contradiction over and over. A guess at one of those cells leads to a dead end soonest, so
//! counting the dead ends finds them. Constraint solvers call this conflict-directed search.

use super::board::Board;

/// For each cell, how many forks on it gave a dead board.
pub struct Conflicts([u64; 81]);

impl Conflicts {
	/// Starts each count at a noise of 0 to 7. With none, each attempt could fall into the same trap.
	pub fn seeded(seed: u64) -> Self {
		// 2^64 over the golden ratio: a product with it spreads any change to the top bits.
		const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
		let mut counts = [0; 81];
		for cell in 0..81 {
			let hash = ((cell as u64) << 32 ^ seed).wrapping_mul(SPREAD);
			// Squared, or the cells' noise would rise in even steps.
			counts[cell] = hash.wrapping_mul(hash) >> 61;
		}
		Conflicts(counts)
	}

	pub fn blame(&mut self, cell: usize) {
		self.0[cell] += 1;
	}

	/// The open cell with the most conflicts for each of its candidates, if any has a conflict.
	#[inline(always)]
	pub fn worst_cell(&self, board: &Board) -> Option<usize> {
		let (mut worst, mut worst_conflicts, mut worst_candidates) = (None, 0, 1);
		for (cell, &conflicts) in self.0.iter().enumerate() {
			let is_worse = |candidates| conflicts * worst_candidates > worst_conflicts * candidates;
			// Most cells lose even with two candidates, which spares counting them.
			if is_worse(2) {
				let candidates = u64::from(board[cell].count_ones());
				if candidates > 1 && is_worse(candidates) {
					(worst, worst_conflicts, worst_candidates) =
						(Some(cell), conflicts, candidates);
				}
			}
		}
		worst
	}
}
