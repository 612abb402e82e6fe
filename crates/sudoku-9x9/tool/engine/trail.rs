//! The stack that a lane backtracks on. It holds the untried side of each fork that led to the
//! lane's board.

use super::board::{Board, PADDED};

/// A stack of untried boards, oldest first. It hands out its own slots, and keeps them when they
/// are popped, so that a board is copied only once on its way in or out.
pub struct Trail {
	/// The puzzle that the lane's board and these belong to.
	pub puzzle: usize,
	slots: Vec<Board>,
	depth: usize,
}

impl Trail {
	pub const EMPTY: Self = Trail { puzzle: 0, slots: Vec::new(), depth: 0 };

	pub fn depth(&self) -> usize {
		self.depth
	}

	pub fn clear(&mut self) {
		self.depth = 0;
	}

	/// A new top, for the caller to fill.
	#[inline(always)]
	pub fn push(&mut self) -> &mut Board {
		if self.depth == self.slots.len() {
			self.slots.push([0; PADDED]);
		}
		self.depth += 1;
		&mut self.slots[self.depth - 1]
	}

	#[inline(always)]
	pub fn pop(&mut self) -> Option<&Board> {
		self.depth = self.depth.checked_sub(1)?;
		Some(&self.slots[self.depth])
	}

	/// The board with the most left to search.
	pub fn take_oldest(&mut self) -> Option<Board> {
		self.depth = self.depth.checked_sub(1)?;
		let oldest = self.slots[0];
		self.slots.copy_within(1..=self.depth, 0);
		Some(oldest)
	}
}
