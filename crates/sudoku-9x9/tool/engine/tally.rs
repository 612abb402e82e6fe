//! The types that say what a search is to look for, and what it has found for each puzzle.

use super::vector::Backend;
use crate::Grid;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
	/// A solution, and the proof that there is no other.
	Unique,
	/// Some solution: the same one in any list, and on any back end.
	Any,
	/// The number of solutions, up to this one.
	Count(u64),
}

impl Goal {
	/// The search of a puzzle ends at this many solutions.
	pub fn limit(self) -> u64 {
		match self {
			Goal::Any => 1,
			Goal::Unique => 2,
			Goal::Count(limit) => limit,
		}
	}
}

/// How many forks an attempt at a puzzle may take. One that needs more is *stubborn*.
#[derive(Clone, Copy)]
pub struct Budget {
	pub forks: u64,
	/// A search that keeps finding solutions is not stuck, so each earns it more.
	pub per_solution: u64,
}

#[derive(Clone, Copy)]
pub struct Settings {
	pub goal: Goal,
	pub backend: Backend,
	pub budget: Budget,
}

impl Settings {
	pub fn new(goal: Goal, backend: Backend) -> Self {
		Settings { goal, backend, budget: Budget { forks: 2048, per_solution: 16 } }
	}
}

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
	/// Its boards are still worth trying. Once none is left, the count is exact.
	Open,
	LimitReached,
	/// The attempt is given up, and another is due.
	OverBudget,
}

#[derive(Clone)]
pub struct Tally {
	/// How many solutions there are, up to the goal's limit.
	pub solutions: u64,
	/// The first that was found, if there is one.
	pub first: Grid,
	/// In all the attempts together.
	pub forks: u64,
	pub progress: Progress,
}

impl Tally {
	pub const EMPTY: Self =
		Tally { solutions: 0, first: [0; 81], forks: 0, progress: Progress::Open };

	pub fn is_open(&self) -> bool {
		self.progress == Progress::Open
	}
}
