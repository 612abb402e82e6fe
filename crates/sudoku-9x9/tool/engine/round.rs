//! Runs one round of constraint propagation. The boards go into the vectors, and the rules sweep
//! over them three times. Each board then has no solution (it is *dead*), is solved, needs a guess
//! (it is *stalled*), or needs another round.
//!
//! A solved board is never checked again. It is right because the last sweep tests each box
//! against the final triads of the boxes before it. So a new rule must go into `tighten`, ahead of
//! the line that saves the triads, and must keep to its own box.

use super::board::{ALL_DIGITS, PADDED};
use super::lanes::{Boards, LaneSet};
use super::rules::{self, Cells, Triads};
use super::score::{self, offset};
use super::vector::{Piece, Vector, MAX_LANES};

/// A board has stalled if its last sweep changed at most this many boxes. To wait for no change at
/// all costs more than the forks that it saves.
const STALLED_BOXES: u16 = 2;
/// Scores cost the same for one lane as for all, so they wait until this share has stalled.
const LANES_PER_STALL: usize = 10;

/// Where the busy lanes stand after a round. Those in none of the sets go on as they are.
#[derive(Default)]
pub struct Outcomes {
	pub dead: LaneSet,
	pub solved: LaneSet,
	pub stalled: LaneSet,
	fork_cells: [Piece; MAX_LANES / 8],
}

impl Outcomes {
	/// The cell on which a stalled lane should fork.
	pub fn fork_cell(&self, lane: usize) -> usize {
		self.fork_cells[lane / 8][lane % 8].into()
	}
}

/// When a stalled board gets its fork.
#[derive(Clone, Copy, PartialEq)]
pub enum Forking {
	/// So that its search does not depend on what the other lanes hold.
	AtOnce,
	/// Once others have stalled too. It is swept on meanwhile, and may then fork elsewhere.
	InCompany,
}

#[derive(Clone, Copy, PartialEq)]
enum Sweep {
	/// Only the rules that do most of the work.
	Quick,
	/// Also those that seldom strike anything, but without which a dead board could look alive.
	Thorough,
}

/// Where a box lies. Boxes are numbered in reading order.
struct Place {
	number: usize,
	/// Its first cell.
	corner: usize,
	/// The two other boxes of its band, and of its stack.
	band: [usize; 2],
	stack: [usize; 2],
}

const fn at(band: usize, stack: usize) -> Place {
	let (first, number) = (band * 3, band * 3 + stack);
	Place {
		number,
		corner: band * 27 + stack * 3,
		band: [first + (stack + 1) % 3, first + (stack + 2) % 3],
		stack: [(number + 3) % 9, (number + 6) % 9],
	}
}

/// Diagonal by diagonal. The boxes of one do not see each other, so the CPU can overlap them.
const SWEEP_ORDER: [Place; 9] =
	[at(0, 0), at(1, 1), at(2, 2), at(0, 1), at(1, 2), at(2, 0), at(0, 2), at(1, 0), at(2, 1)];

/// Powers of two above every box's number and every corner. A `%` by one of these changes no
/// index, but shows the compiler that it needs no bounds check.
const BOX_BOUND: usize = 16;
const CORNER_BOUND: usize = 64;

/// The boards as the rules see them: a vector for each cell, and for each triad.
pub struct Round<V> {
	cells: [V; PADDED],
	rows: [Triads<V>; BOX_BOUND],
	columns: [Triads<V>; BOX_BOUND],
}

impl<V: Vector> Round<V> {
	#[inline(always)]
	pub fn empty() -> Self {
		let (cell, triads) = (V::all(0), [V::all(0); 3]);
		Round { cells: [cell; PADDED], rows: [triads; BOX_BOUND], columns: [triads; BOX_BOUND] }
	}

	#[inline(always)]
	pub fn play(&mut self, boards: &mut Boards<V>, busy: LaneSet, forking: Forking) -> Outcomes {
		let mut outcomes = Outcomes::default();
		// A narrow vector takes the lanes in groups.
		for first in (0..V::LANES / V::WIDTH).map(|group| group * V::WIDTH) {
			let busy = busy.0 >> first & LaneSet::first(V::WIDTH).0;
			if busy == 0 {
				continue;
			}
			boards.load(first, &mut self.cells);
			let moving = self.sweep_three_times();
			boards.store(first, &self.cells);
			let (alive, open) = (self.alive() & busy, self.open());
			outcomes.dead.0 |= (busy & !alive) << first;
			outcomes.solved.0 |= (alive & !open) << first;

			let stalled = alive & open & !moving;
			let has_company = stalled.count_ones() as usize >= V::WIDTH / LANES_PER_STALL;
			let is_due = forking == Forking::AtOnce || has_company || stalled == alive & open;
			if stalled != 0 && is_due {
				outcomes.stalled.0 |= stalled << first;
				self.fork_cells().store(&mut outcomes.fork_cells[first / 8..]);
			}
		}
		outcomes
	}

	/// Returns the lanes in which the rules still make progress.
	#[inline(always)]
	fn sweep_three_times(&mut self) -> u32 {
		// The first diagonal finds its own triads before any other box looks at them.
		for place in &SWEEP_ORDER[3..] {
			self.save_triads(place, &self.cells_at(place));
		}
		for _ in 0..2 {
			self.sweep(Sweep::Quick);
		}
		self.sweep(Sweep::Thorough).saturating_sub(V::all(STALLED_BOXES)).nonzero_lanes()
	}

	/// Returns how many boxes changed their row triads.
	#[inline(always)]
	fn sweep(&mut self, sweep: Sweep) -> V {
		let mut changed = V::all(0);
		for place in &SWEEP_ORDER {
			let [a, b, c] = self.rows[place.number % BOX_BOUND];
			self.tighten(place, sweep);
			let [d, e, f] = self.rows[place.number % BOX_BOUND];
			changed = changed + (a ^ d | b ^ e | c ^ f).min(V::all(1));
		}
		changed
	}

	/// Applies the rules to one box.
	#[inline(always)]
	fn tighten(&mut self, place: &Place, sweep: Sweep) {
		let mut cells = self.cells_at(place);
		let (band, stack) = (place.band, place.stack);
		rules::restrict(
			&mut cells,
			rules::viable(self.rows[band[0] % BOX_BOUND], self.rows[band[1] % BOX_BOUND]),
			rules::viable(self.columns[stack[0] % BOX_BOUND], self.columns[stack[1] % BOX_BOUND]),
		);
		let (rows, columns) = rules::triads(&cells);
		if sweep == Sweep::Thorough {
			rules::restrict(&mut cells, rules::room(rows), rules::room(columns));
		}
		let shared = rules::repeated(rows) | rules::repeated(columns);
		let clash = rules::place_singles(&mut cells, shared);
		if sweep == Sweep::Thorough {
			// Two equal singles each keep their digit, so the box looks sound. Emptying any one of
			// its cells makes `alive` see that it is not.
			cells[0] = cells[0].without(V::all(!0).if_any(clash));
		}
		self.save_triads(place, &cells);
		for cell in 0..9 {
			self.cells[place.corner % CORNER_BOUND + offset(cell)] = cells[cell];
		}
	}

	#[inline(always)]
	fn cells_at(&self, place: &Place) -> Cells<V> {
		let mut cells = [V::all(0); 9];
		for cell in 0..9 {
			cells[cell] = self.cells[place.corner % CORNER_BOUND + offset(cell)];
		}
		cells
	}

	#[inline(always)]
	fn save_triads(&mut self, place: &Place, cells: &Cells<V>) {
		let number = place.number % BOX_BOUND;
		(self.rows[number], self.columns[number]) = rules::triads(cells);
	}

	/// The lanes where each cell has a candidate, and each box has a place for each digit.
	#[inline(always)]
	fn alive(&self) -> u32 {
		let mut least = V::all(1);
		for &cell in &self.cells[..81] {
			least = least.min(cell);
		}
		for &[top, middle, bottom] in &self.rows[..9] {
			least = least.min((top | middle | bottom).saturating_sub(V::all(ALL_DIGITS - 1)));
		}
		least.nonzero_lanes()
	}

	/// The lanes where some digit has two places in a box. Any other board is solved, if alive.
	#[inline(always)]
	fn open(&self) -> u32 {
		let mut shared = V::all(0);
		for number in 0..9 {
			shared =
				shared | rules::repeated(self.rows[number]) | rules::repeated(self.columns[number]);
		}
		shared.nonzero_lanes()
	}

	#[inline(always)]
	fn fork_cells(&self) -> V {
		let mut best = V::all(0);
		for place in &SWEEP_ORDER {
			let number = place.number % BOX_BOUND;
			let (rows, columns) = (self.rows[number], self.columns[number]);
			best = best.max(score::best_in_box(&self.cells_at(place), place.corner, rows, columns));
		}
		score::cell_of(best)
	}
}
