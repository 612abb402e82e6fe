//! The backtracking search. It keeps every lane supplied with a board, and counts the solutions.
//!
//! Each lane runs a depth-first search of its own. After a round, a stalled board *forks*: the lane
//! goes on with one candidate of a cell, and puts the rest on its trail. A dead or solved board
//! makes way for the newest on the trail, or else for the next puzzle. When the puzzles run out,
//! idle lanes *share* the trails of busy ones.
//!
//! A puzzle that exceeds its budget of forks is *stubborn*. Its search restarts, with all the lanes
//! to itself, until one attempt ends within its budget. Most attempts end quickly and a few take
//! very long, so each gets only an eighth of the forks that were spent before it.

use super::board::{self, LAST_FORK, PADDED};
use super::conflicts::Conflicts;
use super::lanes::{Boards, LaneSet};
use super::round::{Forking, Round};
use super::tally::{Goal, Progress, Settings, Tally};
use super::trail::Trail;
use super::vector::{Task, Vector, MAX_LANES, MIN_LANES};
use crate::Grid;
use std::ops::Range;

/// After this many forks a lane turns to its oldest untried board. On a sparse grid one early
/// wrong guess can take thousands of forks to refute, while its other side has many solutions.
const PATIENCE: u64 = 64;
/// With a trail this deep it stays depth first, which bounds its memory.
const MAX_DEPTH: usize = 256;

pub struct Findings {
	/// One for each puzzle.
	pub tallies: Vec<Tally>,
	/// The last solution, other than a first, that brought a `Goal::Count` to its limit.
	pub last: Grid,
	pub rounds: u64,
}

pub fn solve(puzzles: &[&Grid], settings: Settings) -> Findings {
	let findings =
		Findings { tallies: vec![Tally::EMPTY; puzzles.len()], last: [0; 81], rounds: 0 };
	let mut search =
		Search { puzzles, queue: 0..puzzles.len(), settings, attempt: Attempt::First, findings };
	settings.backend.run(&mut search);
	for puzzle in 0..puzzles.len() {
		while search.findings.tallies[puzzle].progress == Progress::OverBudget {
			search.restart(puzzle);
			settings.backend.run(&mut search);
		}
	}
	search.findings
}

enum Attempt {
	/// All the puzzles side by side, each forking on its best score.
	First,
	/// One stubborn puzzle, forking where most of its boards have died.
	Restart(Box<Conflicts>),
}

struct Search<'a> {
	puzzles: &'a [&'a Grid],
	/// Those that no lane has taken yet.
	queue: Range<usize>,
	settings: Settings,
	attempt: Attempt,
	findings: Findings,
}

struct Lanes<V> {
	boards: Boards<V>,
	trails: [Trail; MAX_LANES],
	busy: LaneSet,
}

impl Task for &mut Search<'_> {
	#[inline(always)]
	fn run<V: Vector>(self) {
		let mut lanes =
			Lanes { boards: Boards::EMPTY, trails: [Trail::EMPTY; MAX_LANES], busy: LaneSet(0) };
		let mut round = Round::<V>::empty();
		let is_repeatable = self.settings.goal == Goal::Any;
		let forking = if is_repeatable { Forking::AtOnce } else { Forking::InCompany };
		loop {
			self.feed_idle(&mut lanes);
			if lanes.busy.0 == 0 {
				return;
			}
			let outcomes = round.play(&mut lanes.boards, lanes.busy, forking);
			self.findings.rounds += 1;
			for lane in outcomes.solved {
				self.count_solution(&mut lanes, lane);
			}
			if let Attempt::Restart(conflicts) = &mut self.attempt {
				for lane in outcomes.dead {
					conflicts.blame(usize::from(*lanes.boards.cell(lane, LAST_FORK)));
				}
			}
			let mut ended = LaneSet(outcomes.solved.0 | outcomes.dead.0);
			for lane in outcomes.stalled {
				if self.tally(&lanes.trails[lane]).is_open() {
					self.fork(&mut lanes, lane, outcomes.fork_cell(lane));
				} else {
					ended.0 |= 1 << lane;
				}
			}
			for lane in ended {
				self.backtrack(&mut lanes, lane);
			}
		}
	}
}

impl Search<'_> {
	fn restart(&mut self, puzzle: usize) {
		let tally = &mut self.findings.tallies[puzzle];
		(tally.solutions, tally.progress) = (0, Progress::Open);
		self.settings.budget.forks = tally.forks + tally.forks / 8;
		self.attempt = Attempt::Restart(Box::new(Conflicts::seeded(self.settings.budget.forks)));
		self.queue = puzzle..puzzle + 1;
	}

	#[inline(always)]
	fn tally(&mut self, trail: &Trail) -> &mut Tally {
		&mut self.findings.tallies[trail.puzzle]
	}

	/// Gives each idle lane the next puzzle, or else a share of a busy lane's work.
	#[inline(always)]
	fn feed_idle<V: Vector>(&mut self, lanes: &mut Lanes<V>) {
		for lane in LaneSet(!lanes.busy.0 & LaneSet::first(V::LANES).0) {
			if let Some(puzzle) = self.queue.next() {
				lanes.boards.set(lane, &board::set_up(self.puzzles[puzzle]));
				lanes.trails[lane].puzzle = puzzle;
			} else if !self.may_share(lane) || !lanes.share_with(lane) {
				return;
			}
			lanes.busy.0 |= 1 << lane;
		}
	}

	/// Sharing changes which solution comes first, and `Goal::Any` prints that. So there only a
	/// lone puzzle shares, and only among the lanes that every back end has.
	fn may_share(&self, lane: usize) -> bool {
		match (self.settings.goal, &self.attempt) {
			(Goal::Any, Attempt::First) => false,
			(Goal::Any, Attempt::Restart(_)) => lane < MIN_LANES,
			_ => true,
		}
	}

	#[inline(always)]
	fn count_solution<V: Vector>(&mut self, lanes: &mut Lanes<V>, lane: usize) {
		let tally = &mut self.findings.tallies[lanes.trails[lane].puzzle];
		if !tally.is_open() {
			return;
		}
		tally.solutions += 1;
		if tally.solutions == self.settings.goal.limit() {
			tally.progress = Progress::LimitReached;
		}
		let solution = match tally.solutions {
			1 => &mut tally.first,
			found if self.settings.goal == Goal::Count(found) => &mut self.findings.last,
			_ => return,
		};
		let mut solved = [0; PADDED];
		lanes.boards.get(lane, &mut solved);
		board::read_off(&solved, solution);
	}

	/// Goes on with a cell's smallest candidate, and keeps a board with the others.
	#[inline(always)]
	fn fork<V: Vector>(&mut self, lanes: &mut Lanes<V>, lane: usize, best_scored: usize) {
		let untried = lanes.trails[lane].push();
		lanes.boards.get(lane, untried);
		let cell = match &self.attempt {
			Attempt::First => best_scored,
			Attempt::Restart(conflicts) => conflicts.worst_cell(untried).unwrap_or(best_scored),
		};
		let smallest = untried[cell] & untried[cell].wrapping_neg();
		untried[cell] ^= smallest;
		untried[LAST_FORK] = cell as u16;
		*lanes.boards.cell(lane, cell) = smallest;
		*lanes.boards.cell(lane, LAST_FORK) = cell as u16;

		let budget = self.settings.budget;
		let tally = self.tally(&lanes.trails[lane]);
		tally.forks += 1;
		if tally.forks % PATIENCE == 0 {
			if tally.forks >= budget.forks + tally.solutions * budget.per_solution {
				tally.progress = Progress::OverBudget;
			}
			lanes.turn_to_oldest(lane);
		}
	}

	/// Turns a lane to its newest untried board, or leaves it idle.
	#[inline(always)]
	fn backtrack<V: Vector>(&mut self, lanes: &mut Lanes<V>, lane: usize) {
		let trail = &mut lanes.trails[lane];
		if !self.tally(trail).is_open() {
			trail.clear();
		}
		match trail.pop() {
			Some(untried) => lanes.boards.set(lane, untried),
			None => lanes.busy.0 ^= 1 << lane,
		}
	}
}

impl<V: Vector> Lanes<V> {
	/// Gives an idle lane the oldest board of the deepest trail. False if all trails are empty.
	#[inline(always)]
	fn share_with(&mut self, lane: usize) -> bool {
		let mut giver = lane;
		for other in self.busy {
			if self.trails[other].depth() >= self.trails[giver].depth() {
				giver = other;
			}
		}
		match self.trails[giver].take_oldest() {
			Some(oldest) => self.boards.set(lane, &oldest),
			None => return false,
		}
		self.trails[lane].puzzle = self.trails[giver].puzzle;
		true
	}

	/// Puts a lane's board on its trail, in exchange for the oldest there.
	#[inline(always)]
	fn turn_to_oldest(&mut self, lane: usize) {
		let trail = &mut self.trails[lane];
		if trail.depth() <= MAX_DEPTH {
			let oldest = trail.take_oldest().expect("the lane has just forked");
			self.boards.get(lane, trail.push());
			self.boards.set(lane, &oldest);
		}
	}
}
