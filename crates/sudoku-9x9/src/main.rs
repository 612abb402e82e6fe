//! The 9x9 sudoku: fill the grid so that each row, column and box holds 1 to 9 once, and prove
//! that there is no other way. It takes a judge's one puzzle, or whole collections.
//!
//! A *board* is a puzzle in progress: for each cell, its *candidates*, the digits that it may still
//! take, as nine bits. The solver takes 16 or 32 boards at once. One vector holds the same cell
//! of each, in the board's *lane*, so a rule written for one board applies to all.
//!
//! ```text
//!            lane 0   lane 1         lane 15
//! cell 0   | 1 4 7  | 8      | ... | 2 3     |   <- one vector
//! cell 1   | 5      | 1 2 4  | ... | 2 3 9   |
//!  ...       ^ one board
//! ```
//!
//! The rules strike candidates out. Where they stall, the board *forks* in two on one cell.
//!
//! The engine (`rules` to `explain`) knows grids and no text. The plumbing knows no candidates.

fn main() {
	std::process::exit(match options::parse() {
		Ok(options) => batch::run(&options),
		Err(why) => write::complain(&format!("{why} (try --help)")),
	});
}

/// The cells in reading order: 1 to 9, or 0 for a blank.
pub type Grid = [u8; 81];

/// The rules of sudoku, for all lanes at once. Read each `V` as one set of digits.
///
/// A *band* is three boxes side by side, and a *stack* is three in a pile. A *triad* is
/// the three cells that a row or a column has in one box. Boxes see each other only through the
/// candidates of their triads. A *sweep* tightens each box in turn.
///
/// All is inlined, to be compiled for the CPU that `vector::dispatch` found.
pub mod rules {
	use super::vector::*;

	pub const ALL_DIGITS: u16 = 0x1ff;
	/// A board has stalled if its last sweep changed at most this many boxes. Waiting for no
	/// change costs more than the forks it saves.
	const STALL: u16 = 2;
	/// The unit of a cell's score as a fork. Lower bits hold its index.
	const POINT: u16 = 128;

	/// Sets of lanes, after a round. In the others, the rules still progress.
	#[derive(Default)]
	pub struct Outcomes {
		pub alive: u32,
		pub solved: u32,
		pub stalled: u32,
		/// Each lane's cell to fork on.
		pub forks: [Piece; LANES / 8],
	}

	/// The candidates of a box's row or column triads.
	type Triads<V> = [V; 3];
	/// A box's cells in reading order.
	type Cells<V> = [V; 9];

	/// A box, its first cell, and the others of its band and stack.
	struct Place(usize, usize, [usize; 2], [usize; 2]);

	const fn at(band: usize, stack: usize) -> Place {
		let (top, own) = (band * 3, band * 3 + stack);
		let beside = [top + (stack + 1) % 3, top + (stack + 2) % 3];
		Place(own, top * 9 + stack * 3, beside, [(own + 3) % 9, (own + 6) % 9])
	}

	/// The CPU can overlap the boxes of a diagonal: none sees another.
	const SWEEP: [Place; 9] =
		[at(0, 0), at(1, 1), at(2, 2), at(0, 1), at(1, 2), at(2, 0), at(0, 2), at(1, 0), at(2, 1)];

	/// A board in each lane, with the triads of each box. A `%` on an index spares a bounds
	/// check, hence room for 16 boxes.
	pub struct Bundle<V> {
		cells: [V; PADDED],
		rows: [Triads<V>; 16],
		columns: [Triads<V>; 16],
	}

	impl<V: Vector> Bundle<V> {
		pub fn empty() -> Self {
			let none = V::all(0);
			Bundle { cells: [none; PADDED], rows: [[none; 3]; 16], columns: [[none; 3]; 16] }
		}

		/// One *round*: three sweeps, and a look at where each board stands.
		#[inline(always)]
		pub fn advance(&mut self, boards: &mut Boards) -> Outcomes {
			let mut outcomes = Outcomes::default();
			for first in (0..LANES / V::WIDTH).map(|group| group * V::WIDTH) {
				boards.load(first, &mut self.cells);
				// A new rule is safe here, or in `tighten` if it keeps to its box. See `sweep`.
				// The first diagonal finds its own triads, before any other box looks.
				for &Place(own, corner, ..) in &SWEEP[3..] {
					(self.rows[own], self.columns[own]) = triads(&self.cells_at(corner));
				}
				for _ in 0..2 {
					self.sweep(false);
				}
				let moving = self.sweep(true).saturating_sub(V::all(STALL)).to_set();
				boards.store(first, &self.cells);
				let best_fork = self.best_fork();
				(best_fork & V::all(POINT - 1)).store(&mut outcomes.forks[first / 8..]);
				let (alive, open) = (self.alive(), best_fork.to_set());
				outcomes.alive |= alive << first;
				outcomes.solved |= (alive & !open) << first;
				outcomes.stalled |= (alive & open & !moving) << first;
			}
			outcomes
		}

		/// Returns how many boxes changed. Add no rule here: a solved board is not checked again. It
		/// is right only because the last sweep tests each box against the final triads of those
		/// before it, so a rule that changes cells but not their triads can give wrong answers.
		#[inline(always)]
		fn sweep(&mut self, is_thorough: bool) -> V {
			let mut changed = V::all(0);
			for place in &SWEEP {
				let [a, b, c] = self.rows[place.0 % 16];
				self.tighten(place, is_thorough);
				let [d, e, f] = self.rows[place.0 % 16];
				changed = changed + (a ^ d | b ^ e | c ^ f).min(V::all(1));
			}
			changed
		}

		/// Applies the rules to one box.
		#[inline(always)]
		fn tighten(&mut self, &Place(own, corner, band, stack): &Place, is_thorough: bool) {
			let mut cells = self.cells_at(corner);
			restrict(&mut cells, viable(&self.rows, band), viable(&self.columns, stack));
			let (rows, columns) = triads(&cells);
			if is_thorough {
				restrict(&mut cells, room(rows), room(columns));
			}
			let clash = place_singles(&mut cells, repeated(rows) | repeated(columns));
			if is_thorough {
				cells[0] = cells[0].without(V::all(!0).if_any(clash));
			}
			(self.rows[own % 16], self.columns[own % 16]) = triads(&cells);
			for cell in 0..9 {
				self.cells[corner % 64 + offset(cell)] = cells[cell];
			}
		}

		#[inline(always)]
		fn cells_at(&self, corner: usize) -> Cells<V> {
			let mut cells = [V::all(0); 9];
			for cell in 0..9 {
				cells[cell] = self.cells[corner % 64 + offset(cell)];
			}
			cells
		}

		/// Lanes where each cell has a candidate, and each box a place for each digit.
		#[inline(always)]
		fn alive(&self) -> u32 {
			let mut least = V::all(1);
			for &cell in &self.cells[..81] {
				least = least.min(cell);
			}
			for &[top, middle, bottom] in &self.rows[..9] {
				least = least.min((top | middle | bottom).saturating_sub(V::all(ALL_DIGITS - 1)));
			}
			least.to_set()
		}

		/// The highest score of an open cell, or 0 if none is open. A cell loses most for a candidate
		/// confined to a triad, which is half placed already. It loses less for a third and a fourth,
		/// and gains for each cell in its box with two.
		#[inline(always)]
		fn best_fork(&self) -> V {
			let mut overall = V::all(0);
			for &Place(own, corner, ..) in &SWEEP {
				let spread = repeated(self.rows[own % 16]) & repeated(self.columns[own % 16]);
				let confined = spread ^ V::all(ALL_DIGITS);
				let (mut best, mut bonus) = (V::all(0), V::all(corner as u16));
				for (index, &cell) in self.cells_at(corner).iter().enumerate() {
					let points = V::all(64 * POINT + offset(index) as u16)
						- V::all(32 * POINT).if_any(cell & confined);
					// For a solved cell this wraps, and takes all its points.
					let loss = cell.past_two(8 * POINT);
					best = best.max(points.saturating_sub(loss));
					bonus = bonus + V::all(POINT).saturating_sub(loss);
				}
				overall = overall.max((best + bonus).if_any(best));
			}
			overall
		}
	}

	/// A digit takes each of a band's rows in a different box. So it is *viable* in one row of a
	/// box only if the `others` can share the other two rows. Likewise in a stack.
	#[inline(always)]
	fn viable<V: Vector>(boxes: &[Triads<V>; 16], others: [usize; 2]) -> Triads<V> {
		let (a, b) = (boxes[others[0] % 16], boxes[others[1] % 16]);
		[a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
	}

	/// A cell with one candidate, a *naked single*, takes that digit from the rest of the box.
	/// A digit that no two cells have `shared`, a *hidden single*, takes its cell.
	/// Returns 0, unless two cells take the same digit, which makes the sum exceed the union.
	#[inline(always)]
	fn place_singles<V: Vector>(cells: &mut Cells<V>, shared: V) -> V {
		let (mut taken, mut total, hidden) = (V::all(0), V::all(0), shared ^ V::all(ALL_DIGITS));
		for &cell in &*cells {
			(taken, total) = (taken | single(cell), total + single(cell));
		}
		for cell in cells {
			*cell = cell.without(taken | shared.if_any(*cell & hidden)) | single(*cell);
		}
		total - taken
	}

	/// The digits each triad has room for. Three with no other place in the box fill it, and
	/// a fourth has no place at all. This spares some sparse grids a long search.
	#[inline(always)]
	fn room<V: Vector>(mut triads: Triads<V>) -> Triads<V> {
		let shared = repeated(triads);
		for triad in &mut triads {
			let past_two = rest(rest(triad.without(shared)));
			*triad = (shared.if_any(past_two) | rest(past_two)) ^ V::all(!0);
		}
		triads
	}

	#[inline(always)]
	fn restrict<V: Vector>(cells: &mut Cells<V>, rows: Triads<V>, columns: Triads<V>) {
		for cell in 0..9 {
			cells[cell] = cells[cell] & rows[cell / 3] & columns[cell % 3];
		}
	}

	#[inline(always)]
	fn triads<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &Cells<V>) -> (Triads<V>, Triads<V>) {
		([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
	}

	/// The digits in more than one triad.
	#[inline(always)]
	fn repeated<V: Vector>([a, b, c]: Triads<V>) -> V {
		a & b | (a | b) & c
	}

	/// All the digits but the smallest.
	#[inline(always)]
	fn rest<V: Vector>(digits: V) -> V {
		digits & (digits - V::all(1))
	}

	/// The digits if they are just one, or else none. The left side is all bits up to the
	/// lowest, which exceeds `below` only if there is no higher bit.
	#[inline(always)]
	fn single<V: Vector>(digits: V) -> V {
		let below = digits - V::all(1);
		(digits ^ below).saturating_sub(below)
	}

	/// From a box's first cell to another.
	fn offset(cell: usize) -> usize {
		cell / 3 * 9 + cell % 3
	}
}

/// Feeds the lanes with boards, and tallies their solutions.
pub mod search {
	use super::{rules::*, vector::*, Grid};
	use std::{mem, ops::Range};

	/// After this many forks a lane turns to its oldest untried board. On a sparse grid one early
	/// wrong guess can take thousands to refute, while its other side has many solutions.
	const PATIENCE: u64 = 64;
	/// Past this many it stays depth first, to bound memory.
	const MAX_UNTRIED: usize = 256;
	/// A puzzle that needs more forks, beyond those its solutions earn, is *stubborn*. It starts
	/// again, alone, in slowly growing attempts, and forks where most boards have died.
	const FIRST_BUDGET: u64 = 2048;
	const FORKS_PER_SOLUTION: u64 = 16;
	/// Where a board's padding keeps its last fork's cell.
	const LAST_FORK: usize = 81;

	#[derive(Clone, Copy, Default, PartialEq)]
	pub enum Goal {
		#[default]
		Unique,
		Any,
		Count(u64),
	}

	#[derive(Clone)]
	pub struct Tally {
		/// The solutions found, up to the goal, and the first.
		pub solutions: u64,
		pub first: Grid,
		pub forks: u64,
		/// How many solutions meet the goal. While a restart is due, 0.
		limit: u64,
	}

	pub struct Search<'a> {
		pub tallies: Vec<Tally>,
		/// The last solution to bring a count to its limit.
		pub last: Grid,
		pub rounds: u64,
		puzzles: &'a [&'a Grid],
		queue: Range<usize>,
		goal: Goal,
		budget: u64,
		/// How many forks on each cell gave a dead board. Empty unless stubborn.
		conflicts: Vec<u64>,
	}

	/// Makes each puzzle's tally.
	pub fn solve<'a>(puzzles: &'a [&Grid], goal: Goal, portable: bool) -> Search<'a> {
		let limit = match goal {
			Goal::Any => 1,
			Goal::Unique => 2,
			Goal::Count(limit) => limit,
		};
		let blank = Tally { solutions: 0, first: [0; 81], forks: 0, limit };
		let mut search = Search {
			tallies: vec![blank; puzzles.len()],
			last: [0; 81],
			rounds: 0,
			puzzles,
			queue: 0..puzzles.len(),
			goal,
			budget: FIRST_BUDGET,
			conflicts: Vec::new(),
		};
		dispatch(&mut search, portable);
		for puzzle in 0..puzzles.len() {
			while mem::replace(&mut search.tallies[puzzle].limit, limit) == 0 {
				let budget = search.tallies[puzzle].forks * 9 / 8;
				search.tallies[puzzle].solutions = 0;
				(search.queue, search.budget) = (puzzle..puzzle + 1, budget);
				// Noise, or each attempt could fall into the same trap.
				let hash = |cell: u64| (cell << 32 ^ budget).wrapping_mul(0x9e37_79b9_7f4a_7c15);
				search.conflicts = (0..81).map(|cell| hash(cell).wrapping_pow(2) >> 61).collect();
				dispatch(&mut search, portable);
			}
		}
		search
	}

	struct Lane {
		/// The puzzle of its board.
		puzzle: usize,
		/// Up to `depth`, the other side of each fork that led there.
		untried: Vec<Board>,
		depth: usize,
	}

	const IDLE: Lane = Lane { puzzle: 0, untried: Vec::new(), depth: 0 };

	impl Task for &mut Search<'_> {
		#[inline(always)]
		fn run<V: Vector>(self) {
			let mut lanes = [IDLE; LANES];
			let (mut boards, mut bundle) = (Boards::EMPTY, Bundle::<V>::empty());
			// Sharing changes which solution comes first, and `Any` prints that. So there only a
			// lone puzzle shares, over the same lanes at either width.
			let sharers = match self.goal {
				Goal::Any if self.conflicts.is_empty() => 0,
				Goal::Any => 16,
				_ => LANES,
			};
			let mut busy = 0;
			loop {
				for index in LaneSet(!busy).take_while(|&index| index < LANES) {
					lanes[index].puzzle = match self.queue.next() {
						Some(puzzle) => {
							boards.set(index, &set_up(self.puzzles[puzzle]));
							puzzle
						}
						None if index >= sharers => break,
						// The lane with most boards shares its oldest.
						None => match lanes.iter_mut().max_by_key(|lane| lane.depth) {
							Some(giver) if giver.depth > 0 => {
								giver.depth -= 1;
								boards.set(index, &giver.untried.remove(0));
								giver.puzzle
							}
							_ => break,
						},
					};
					busy |= 1 << index;
				}
				if busy == 0 {
					return;
				}
				let outcomes = bundle.advance(&mut boards);
				let mut ended = (outcomes.solved | !outcomes.alive) & busy;
				self.rounds += 1;
				for index in LaneSet(outcomes.solved & busy) {
					let mut solution = [0; PADDED];
					boards.get(index, &mut solution);
					self.count(lanes[index].puzzle, &solution);
				}
				if !self.conflicts.is_empty() {
					for index in LaneSet(!outcomes.alive & busy) {
						self.conflicts[*boards.cell(index, LAST_FORK) as usize] += 1;
					}
				}
				for index in LaneSet(outcomes.stalled & busy) {
					let cell = outcomes.forks[index / 8][index % 8].into();
					match self.is_open(lanes[index].puzzle) {
						true => self.fork(&mut lanes[index], &mut boards, index, cell),
						false => ended |= 1 << index,
					}
				}
				// Each turns to its newest untried board, or idles.
				for index in LaneSet(ended) {
					let lane = &mut lanes[index];
					if lane.depth > 0 && self.is_open(lane.puzzle) {
						lane.depth -= 1;
						boards.set(index, &lane.untried[lane.depth]);
					} else {
						(lane.depth, busy) = (0, busy ^ 1 << index);
					}
				}
			}
		}
	}

	impl Search<'_> {
		/// Whether this attempt has yet to meet the puzzle's goal.
		fn is_open(&self, puzzle: usize) -> bool {
			self.tallies[puzzle].solutions < self.tallies[puzzle].limit
		}

		#[inline(always)]
		fn count(&mut self, puzzle: usize, solution: &Board) {
			if self.is_open(puzzle) {
				let tally = &mut self.tallies[puzzle];
				tally.solutions += 1;
				let grid = match tally.solutions {
					1 => &mut tally.first,
					found if self.goal == Goal::Count(found) => &mut self.last,
					_ => return,
				};
				// A float's exponent gives a bit's place, and unlike a bit count, is quick in vectors.
				for cell in 0..81 {
					grid[cell] = ((f32::from(solution[cell]).to_bits() >> 23) - 126) as u8;
				}
			}
		}

		/// Tries the cell's smallest candidate, and keeps the others.
		#[inline(always)]
		fn fork(&mut self, lane: &mut Lane, boards: &mut Boards, index: usize, mut cell: usize) {
			let (depth, tally) = (lane.depth, &mut self.tallies[lane.puzzle]);
			if depth == lane.untried.len() {
				lane.untried.push([0; PADDED]);
			}
			let board = &mut lane.untried[depth];
			boards.get(index, board);
			// The most conflicts for each candidate.
			let (mut most, mut size) = (0, 1);
			for (other, &conflicts) in self.conflicts.iter().enumerate() {
				if conflicts * size > most * 2 {
					let candidates = u64::from(board[other].count_ones());
					if candidates > 1 && conflicts * size > most * candidates {
						(cell, most, size) = (other, conflicts, candidates);
					}
				}
			}
			let smallest = board[cell] & board[cell].wrapping_neg();
			(board[cell], board[LAST_FORK]) = (board[cell] ^ smallest, cell as u16);
			*boards.cell(index, cell) = smallest;
			*boards.cell(index, LAST_FORK) = cell as u16;
			(lane.depth, tally.forks) = (depth + 1, tally.forks + 1);
			if tally.forks % PATIENCE == 0 {
				if tally.forks >= self.budget + tally.solutions * FORKS_PER_SOLUTION {
					tally.limit = 0;
				}
				if depth < MAX_UNTRIED {
					let oldest = lane.untried.remove(0);
					lane.untried.push(oldest);
					boards.get(index, &mut lane.untried[depth]);
					boards.set(index, &oldest);
				}
			}
		}
	}

	#[inline(always)]
	fn set_up(clues: &Grid) -> Board {
		// Zeros compile to slower stores.
		let mut board = [1; PADDED];
		for cell in 0..81 {
			let clue = clues[cell];
			board[cell] = if clue == 0 { ALL_DIGITS } else { (1u32 << (clue - 1)) as u16 };
		}
		board
	}
}

/// Vectors of 16-bit lanes: AVX-512 if the build is for it, AVX2 if the CPU has it, or else arrays.
#[macro_use]
pub mod vector {
	pub use std::ops::*;

	pub const LANES: usize = if cfg!(target_feature = "avx512bw") { 32 } else { 16 };
	/// The candidates of 81 cells, padded to whole blocks of eight.
	pub type Board = [u16; PADDED];
	pub const PADDED: usize = 88;

	/// Eight cells of one board, or one cell of eight.
	pub type Piece = [u16; 8];

	/// Each lane's board, in pieces that lie as an 8x8 transpose puts them.
	#[repr(align(64))]
	pub struct Boards([[Piece; LANES / 8]; PADDED]);

	impl Boards {
		pub const EMPTY: Self = Boards([[[0; 8]; LANES / 8]; PADDED]);

		fn piece(&mut self, lane: usize, block: usize) -> &mut Piece {
			&mut self.0[block * 8 + lane % 8][lane % LANES / 8]
		}

		pub fn cell(&mut self, lane: usize, cell: usize) -> &mut u16 {
			&mut self.piece(lane, cell / 8)[cell % 8]
		}

		#[inline(always)]
		pub fn get(&mut self, lane: usize, board: &mut Board) {
			for block in 0..PADDED / 8 {
				board[block * 8..][..8].copy_from_slice(self.piece(lane, block));
			}
		}

		#[inline(always)]
		pub fn set(&mut self, lane: usize, board: &Board) {
			for block in 0..PADDED / 8 {
				self.piece(lane, block).copy_from_slice(&board[block * 8..][..8]);
			}
		}

		/// Puts the boards from lane `first` on into the cells.
		#[inline(always)]
		pub fn load<V: Vector>(&self, first: usize, cells: &mut [V; PADDED]) {
			for top in (0..PADDED / 8).map(|block| block * 8) {
				let mut block = [V::all(0); 8];
				for row in 0..8 {
					block[row] = V::load(&self.0[top + row][first / 8..]);
				}
				cells[top..][..8].copy_from_slice(&transpose(&block));
			}
		}

		#[inline(always)]
		pub fn store<V: Vector>(&mut self, first: usize, cells: &[V; PADDED]) {
			for top in (0..PADDED / 8).map(|block| block * 8) {
				let block = transpose(&cells[top..]);
				for row in 0..8 {
					block[row].store(&mut self.0[top + row][first / 8..]);
				}
			}
		}
	}

	/// Transposes each 8x8 block of the first eight vectors, by three riffles.
	#[inline(always)]
	fn transpose<V: Vector>(vectors: &[V]) -> [V; 8] {
		let mut block = [V::all(0); 8];
		block.copy_from_slice(&vectors[..8]);
		for _ in 0..3 {
			let old = block;
			for pair in 0..4 {
				block[2 * pair] = old[pair].riffle_low(old[pair + 4]);
				block[2 * pair + 1] = old[pair].riffle_high(old[pair + 4]);
			}
		}
		block
	}

	/// Lane numbers, one bit each.
	pub struct LaneSet(pub u32);

	impl Iterator for LaneSet {
		type Item = usize;

		fn next(&mut self) -> Option<usize> {
			let lane = self.0.trailing_zeros() as usize;
			self.0 &= self.0.checked_sub(1)?;
			Some(lane)
		}
	}

	/// Every operation works on each lane alone. Sums wrap.
	pub trait Vector:
		Copy
		+ Add<Output = Self>
		+ Sub<Output = Self>
		+ BitAnd<Output = Self>
		+ BitOr<Output = Self>
		+ BitXor<Output = Self>
	{
		/// In lanes. A narrow vector takes the `LANES` boards in groups.
		const WIDTH: usize;

		fn all(value: u16) -> Self;
		fn saturating_sub(self, other: Self) -> Self;
		/// `self` where `other`, which must be below 2^15, is not zero. Elsewhere zero.
		fn if_any(self, other: Self) -> Self;
		/// Both compare as `i16`, which every x86-64 CPU can do.
		fn min(self, other: Self) -> Self;
		fn max(self, other: Self) -> Self;
		/// The nonzero lanes. Each must be below 2^15.
		fn to_set(self) -> u32;
		/// Interleaves the first or the last halves of each pair of pieces.
		fn riffle_low(self, other: Self) -> Self;
		fn riffle_high(self, other: Self) -> Self;
		fn load(pieces: &[Piece]) -> Self;
		fn store(self, pieces: &mut [Piece]);

		#[inline(always)]
		fn without(self, other: Self) -> Self {
			self & (other ^ Self::all(!0))
		}

		/// For 1, 2, 3 or more set bits: -1, 0, 1 or 2 times `weight`. Some bit must be set.
		#[inline(always)]
		fn past_two(mut self, weight: u16) -> Self {
			let mut total = Self::all(weight.wrapping_neg());
			for _ in 0..3 {
				self = self & (self - Self::all(1));
				total = total + Self::all(weight).if_any(self);
			}
			total
		}
	}

	/// Work written once, for any kind of vector.
	pub trait Task {
		fn run<V: Vector>(self);
	}

	pub fn dispatch(task: impl Task, portable: bool) {
		match portable {
			#[cfg(target_arch = "x86_64")]
			// SAFETY: the guard has just found AVX2.
			false if is_x86_feature_detected!("avx2") => unsafe { super::avx::run(task) },
			_ => super::portable::run(task),
		}
	}

	/// Defines two-sided operations, each by the macro `apply`.
	macro_rules! operations {
		($($name:ident = $how:tt),*) => {$(
			#[inline(always)]
			fn $name(self, other: Self) -> Self {
				apply!($how, self, other)
			}
		)*};
	}

	macro_rules! operators {
		($kind:ty: $($operator:ident::$name:ident = $how:tt),*) => {$(
			impl $operator for $kind {
				type Output = Self;
				operations!($name = $how);
			}
		)*};
	}
}

mod portable {
	use super::vector::*;

	#[derive(Clone, Copy)]
	#[repr(align(16))]
	struct Portable([u16; 8]);

	#[inline(never)]
	pub fn run(task: impl Task) {
		task.run::<Portable>();
	}

	macro_rules! apply {
		((|$a:ident, $b:ident| $lane:expr), $left:expr, $right:expr) => {{
			// Without `-O`, `for` takes twice as long.
			let (mut result, mut lane) = ($left, 0);
			while lane < 8 {
				let ($a, $b) = (result.0[lane], $right.0[lane]);
				result.0[lane] = $lane;
				lane += 1;
			}
			result
		}};
	}

	operators!(Portable: Add::add = (|a, b| a.wrapping_add(b)), Sub::sub = (|a, b| a.wrapping_sub(b)),
			BitAnd::bitand = (|a, b| a & b), BitOr::bitor = (|a, b| a | b), BitXor::bitxor = (|a, b| a ^ b));

	impl Vector for Portable {
		const WIDTH: usize = 8;

		operations!(
			saturating_sub = (|a, b| a.saturating_sub(b)),
			if_any = (|a, b| if b == 0 { 0 } else { a }),
			min = (|a, b| if (a as i16) < b as i16 { a } else { b }),
			max = (|a, b| if (a as i16) < b as i16 { b } else { a })
		);

		fn all(value: u16) -> Self {
			Portable([value; 8])
		}

		fn to_set(self) -> u32 {
			(0..8).map(|lane| u32::from(self.0[lane].wrapping_neg() >> 15) << lane).sum()
		}

		fn riffle_low(self, Portable([e, f, g, h, ..]): Self) -> Self {
			let [a, b, c, d, ..] = self.0;
			Portable([a, e, b, f, c, g, d, h])
		}

		fn riffle_high(self, Portable([.., e, f, g, h]): Self) -> Self {
			let [.., a, b, c, d] = self.0;
			Portable([a, e, b, f, c, g, d, h])
		}

		fn load(pieces: &[Piece]) -> Self {
			Portable(pieces[0])
		}

		fn store(self, pieces: &mut [Piece]) {
			pieces[0] = self.0;
		}
	}
}

/// Only `run` hands `Avx` out, so its methods have AVX2. The build's features cover the rest.
#[cfg(target_arch = "x86_64")]
mod avx {
	use super::vector::*;
	use std::{arch::x86_64::*, mem::transmute};

	/// Its transmutes compile only if `LANES` is this width.
	#[derive(Clone, Copy)]
	struct Avx(
		#[cfg(not(target_feature = "avx512bw"))] __m256i,
		#[cfg(target_feature = "avx512bw")] __m512i,
	);

	/// # Safety
	/// The CPU must have AVX2.
	#[target_feature(enable = "avx2")]
	pub unsafe fn run(task: impl Task) {
		task.run::<Avx>();
	}

	/// Takes two intrinsics: for 16 lanes, and for 32.
	macro_rules! apply {
		(($narrow:expr, $wide:expr), $left:expr, $right:expr) => {
			// SAFETY: the CPU has the intrinsic.
			unsafe {
				#[cfg(not(target_feature = "avx512bw"))]
				let intrinsic = $narrow;
				#[cfg(target_feature = "avx512bw")]
				let intrinsic = $wide;
				Avx(intrinsic($left.0, $right.0))
			}
		};
	}

	operators!(Avx: Add::add = (_mm256_add_epi16, _mm512_add_epi16),
			Sub::sub = (_mm256_sub_epi16, _mm512_sub_epi16),
			BitAnd::bitand = (_mm256_and_si256, _mm512_and_si512),
			BitOr::bitor = (_mm256_or_si256, _mm512_or_si512),
			BitXor::bitxor = (_mm256_xor_si256, _mm512_xor_si512));

	impl Vector for Avx {
		const WIDTH: usize = LANES;

		operations!(
			saturating_sub = (_mm256_subs_epu16, _mm512_subs_epu16),
			if_any =
				(_mm256_sign_epi16, |a, b| _mm512_maskz_mov_epi16(_mm512_test_epi16_mask(b, b), a)),
			min = (_mm256_min_epi16, _mm512_min_epi16),
			max = (_mm256_max_epi16, _mm512_max_epi16),
			riffle_low = (_mm256_unpacklo_epi16, _mm512_unpacklo_epi16),
			riffle_high = (_mm256_unpackhi_epi16, _mm512_unpackhi_epi16)
		);

		fn all(value: u16) -> Self {
			// SAFETY: any bits are a vector.
			unsafe { transmute([value; LANES]) }
		}

		#[cfg(target_feature = "avx512bitalg")]
		#[inline(always)]
		fn past_two(self, weight: u16) -> Self {
			let mut table = [2 * weight; LANES];
			(table[1], table[2], table[3]) = (weight.wrapping_neg(), 0, weight);
			// SAFETY: the build's CPU has these.
			unsafe { Avx(_mm512_permutexvar_epi16(_mm512_popcnt_epi16(self.0), transmute(table))) }
		}

		#[inline(always)]
		fn to_set(self) -> u32 {
			// SAFETY: every x86-64 CPU has these, and any bits are a vector.
			unsafe {
				let part: [__m128i; LANES / 8] = transmute(Self::all(0) - self);
				let set = |at: usize| _mm_movemask_epi8(_mm_packs_epi16(part[at], part[at + 1]));
				(set(0) | set(LANES / 8 - 2) << (LANES - 16)) as u32
			}
		}

		fn load(pieces: &[Piece]) -> Self {
			// SAFETY: the slice is as long as a vector, and any bits are one.
			unsafe { pieces[..LANES / 8].as_ptr().cast::<Self>().read_unaligned() }
		}

		fn store(self, pieces: &mut [Piece]) {
			// SAFETY: any bits are numbers.
			pieces.copy_from_slice(&unsafe { transmute::<_, [Piece; LANES / 8]>(self) });
		}
	}
}

/// Why a puzzle has no answer, in words.
pub mod explain {
	use super::{search::*, Grid};

	pub fn failure(clues: &Grid, solutions: usize) -> String {
		if solutions == 0 {
			let why = clash(clues).unwrap_or("every way to fill the blanks repeats a digit".into());
			return format!("no solution: {why}");
		}
		// Solved again, alone, so other puzzles cannot change the words.
		let Search { tallies, last, .. } = solve(&[clues], Goal::Count(2), true);
		let first = tallies[0].first;
		let cell = (0..81).find(|&cell| first[cell] != last[cell]).unwrap_or(0);
		let (row, column, a, b) = (cell / 9 + 1, cell % 9 + 1, first[cell], last[cell]);
		format!("multiple solutions: row {row}, column {column} can be {a} or {b}")
	}

	/// Names the first clue to repeat in a row, column or box.
	pub fn clash(clues: &Grid) -> Option<String> {
		let mut seen = [[[false; 10]; 9]; 3];
		for cell in 0..81 {
			let (digit, units) = (clues[cell], [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]);
			for kind in 0..3 {
				if std::mem::replace(&mut seen[kind][units[kind]][digit as usize], digit > 0) {
					let name = ["row", "column", "box"][kind];
					return Some(format!("{name} {} has two {digit}s", units[kind] + 1));
				}
			}
		}
		None
	}
}

/// The command line.
mod options {
	use super::{search::Goal, write::print};
	use std::{env, ffi::OsString, process::exit};

	const HELP: &str = "\
Usage: sudoku-9x9 [OPTION]... [FILE]...
Solves the puzzles in each FILE. With no FILE, or for -, reads standard input.
A puzzle is nine rows of nine cells, or 81 on a line. Blanks: 0 . _ x X - * ?

  --any        print a solution even where there are several
  --count[=N]  count the solutions; print N+ on reaching N (default 1000000)
  --threads N  use up to N threads (default: every core, on a long input)
  --portable   use no AVX
  --help, --version

Exit status: 0 all answered, 1 a puzzle has no solution or several,
2 a damaged puzzle, a bad option, or a failure to read or write.
";

	#[derive(Default)]
	pub struct Options {
		pub goal: Goal,
		pub threads: Option<u64>,
		pub portable: bool,
		pub files: Vec<OsString>,
	}

	pub fn parse() -> Result<Options, String> {
		let (mut options, mut arguments) = (Options::default(), env::args_os().skip(1));
		while let Some(argument) = arguments.next() {
			let text = argument.to_string_lossy();
			let (name, value) = text.split_at(text.find('=').unwrap_or(text.len()));
			let positive = |value: &str| match value.parse() {
				Ok(number @ 1..) => Ok(number),
				_ => Err(format!("{name} needs a whole number from 1 up, not {value:?}")),
			};
			match (name, value.get(1..), options.goal) {
				("--help" | "-h", None, _) => exit(print(HELP.as_bytes(), 0)),
				("--version", None, _) => exit(print(b"sudoku-9x9 0.2.0\n", 0)),
				("--any", None, Goal::Count(_)) | ("--count", _, Goal::Any) => {
					return Err("--any and --count exclude each other".into())
				}
				("--any", None, _) => options.goal = Goal::Any,
				("--count", value, _) => {
					options.goal = Goal::Count(positive(value.unwrap_or("1000000"))?)
				}
				("--threads", value, _) => {
					let value = value.map(Into::into).or_else(|| arguments.next());
					options.threads = Some(positive(&value.unwrap_or_default().to_string_lossy())?);
				}
				("--portable", None, _) => options.portable = true,
				("--", None, _) => options.files.extend(&mut arguments),
				_ if text == "-" || !text.starts_with('-') => options.files.push(argument),
				_ => return Err(format!("unknown option {text:?}")),
			}
		}
		if options.files.is_empty() {
			options.files.push("-".into());
		}
		Ok(options)
	}
}

/// The main loop. Each thread reads a chunk, solves it and prints it.
mod batch {
	use super::{options::Options, read, search, write::*};
	use std::{iter, sync::*, thread};

	/// On so few puzzles, a thread does not pay.
	const SHORT_INPUT: usize = 256;
	/// A thread's address space: glibc maps 128 MiB for it.
	const THREAD_BYTES: usize = 140 << 20;
	const MAX_THREADS: u64 = 1024;
	/// How many chunks a thread may lead the output by, for flat memory.
	const MAX_LEAD: usize = 8;

	/// Returns the exit status.
	pub fn run(options: &Options) -> i32 {
		let chunks = Mutex::new(read::chunks(&options.files));
		let (printer, printed) = (Mutex::new(Printer::default()), Condvar::new());
		// As `dyn`, compiled once.
		let next_chunk: &(dyn Fn() -> _ + Sync) = &|| chunks.lock().unwrap()();
		let answer: &(dyn Fn(read::Chunk) + Sync) = &|mut chunk| {
			let sound = chunk.puzzles.iter().filter_map(|puzzle| puzzle.clues.as_ref().ok());
			let grids: Vec<_> = sound.collect();
			let tallies = search::solve(&grids, options.goal, options.portable).tallies;
			render(&mut chunk, &tallies, options.goal);
			let mut printer = printer.lock().unwrap();
			while chunk.turn > printer.turn + MAX_LEAD {
				printer = printed.wait(printer).unwrap();
			}
			printer.accept(chunk);
			printed.notify_all();
		};
		thread::scope(|scope| {
			let (mut seen, help) = (0, || iter::from_fn(next_chunk).for_each(answer));
			while let Some(chunk) = next_chunk() {
				if seen <= SHORT_INPUT && seen + chunk.puzzles.len() > SHORT_INPUT {
					for _ in 0..helpers(options) {
						// If a thread cannot start, others do its share.
						let _ = thread::Builder::new().spawn_scoped(scope, help);
					}
				}
				seen += chunk.puzzles.len();
				answer(chunk);
			}
		});
		printer.into_inner().unwrap().finish()
	}

	/// How many more threads are wanted and fit in memory.
	fn helpers(options: &Options) -> usize {
		let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
		let mut spaces = Vec::new();
		for _ in 1..options.threads.unwrap_or_else(cores).min(MAX_THREADS) {
			let mut space = String::new();
			if space.try_reserve(THREAD_BYTES).is_ok() {
				spaces.push(space);
			}
		}
		spaces.len()
	}
}

/// Files to chunks of puzzles.
pub mod read {
	use super::parse::*;
	use std::{ffi::OsString, fs::File, io, io::Read, mem};

	pub const CHUNK_PUZZLES: usize = 1024;

	/// The puzzles of one read, answered before waiting for more.
	#[derive(Default)]
	pub struct Chunk {
		pub turn: usize,
		/// The file's name, to prefix messages.
		pub name: String,
		pub puzzles: Vec<Puzzle>,
		/// Why the file was read no further.
		pub error: Option<String>,
		/// Whether the puzzle before was a grid.
		pub after_grid: Option<bool>,
		pub answers: Vec<u8>,
		pub verdicts: Vec<usize>,
	}

	pub fn chunks(paths: &[OsString]) -> impl FnMut() -> Option<Chunk> + '_ {
		let (mut paths, mut input, mut next) = (paths.iter(), None, Chunk::default());
		let (mut buffer, mut parser) = (vec![0; CHUNK_PUZZLES * 82], Parser::default());
		move || {
			if input.is_none() && !parser.is_overlong() {
				let path = paths.next()?;
				next.name = if path == "-" { String::new() } else { format!("{path:?}: ") };
				let file = (path != "-").then(|| File::open(path)).transpose();
				(input, parser) = (Some(file), Parser::default());
			}
			let file = input.take()?.map_err(|why| format!("cannot open: {why}"));
			let mut outcome = file.and_then(|file| {
				let read = match file.as_ref() {
					Some(mut file) => file.read(&mut buffer),
					None => io::stdin().read(&mut buffer),
				};
				let length = read.map_err(|why| format!("cannot read: {why}"))?;
				// Ample: after freeing a large block, glibc keeps its pages.
				parser.puzzles.reserve(length / 16);
				parser.take(&buffer[..length])?;
				input = (length > 0).then_some(Ok(file));
				Ok(())
			});
			if input.is_none() {
				outcome = outcome.and(parser.finish());
			}
			let mut chunk = mem::take(&mut next);
			(chunk.puzzles, chunk.error) = (mem::take(&mut parser.puzzles), outcome.err());
			(next.turn, next.name) = (chunk.turn + 1, chunk.name.clone());
			next.after_grid = chunk.puzzles.last().map(|last| last.is_grid).or(chunk.after_grid);
			Some(chunk)
		}
	}
}

/// Bytes to puzzles, in layers: `cells` make a `line`, and lines make a `table` or a `grid`.
/// Damage stays in its own puzzle.
pub mod parse {
	use super::{cells::*, grid::Rows, line::*, table::Table};

	pub struct Puzzle {
		pub line: u64,
		pub is_grid: bool,
		pub clues: Clues,
	}

	#[derive(Default)]
	pub struct Parser {
		pub puzzles: Vec<Puzzle>,
		pub table: Table,
		rows: Rows,
		has_puzzle: bool,
		/// A long number that opens a list is its count, not a row.
		has_count: bool,
		/// How many lines have ended, and the next so far.
		line: u64,
		text: Vec<u8>,
		after_cr: bool,
		/// An unended last line may be cut, so a number there is a row.
		is_cut: bool,
	}

	impl Parser {
		/// No bytes mean the end.
		pub fn take(&mut self, mut bytes: &[u8]) -> Result<(), String> {
			if bytes.is_empty() {
				(self.is_cut, bytes) = (true, b"\n");
			}
			loop {
				// A short cut through most lists.
				let (last, is_idle) = (&self.table.last.text, self.text.is_empty());
				if is_idle && self.rows.is_empty() && last.len() == 81 && width(last) == 81 {
					while let Some(clues) = bare(&mut bytes).map(Ok) {
						(self.line, self.after_cr) = (self.line + 1, false);
						self.puzzles.push(Puzzle { line: self.line, is_grid: false, clues });
					}
				}
				let end =
					bytes.iter().take_while(|byte| !matches!(byte, b'\r' | b'\n' | 0)).count();
				self.text.extend(&bytes[..end]);
				if self.is_overlong() {
					self.take_text(false);
				}
				let fail = |why| Err(format!("line {}: {why}", self.line + 1));
				match bytes.get(end) {
					_ if self.is_overlong() => return fail("longer than 64 KiB: break it up"),
					Some(0) => return fail("NUL bytes, as in UTF-16: save it as UTF-8"),
					Some(b'\n') if self.after_cr && self.text.is_empty() => {}
					Some(_) => self.take_text(true),
					None => return Ok(()),
				}
				(self.after_cr, bytes) = (bytes[end] == b'\r', &bytes[end + 1..]);
			}
		}

		pub fn is_overlong(&self) -> bool {
			self.text.len() > 64 * 1024
		}

		pub fn finish(&mut self) -> Result<(), String> {
			self.close_grids(true);
			self.has_puzzle.then_some(()).ok_or(format!("no puzzle found: {ONLY_9X9}"))
		}

		/// JSON needs no line ends, so its long lines come in pieces.
		fn take_text(&mut self, is_whole: bool) {
			let text = unfold(&self.text);
			self.text.clear();
			let mut pieces = text.split('\n');
			if !is_whole {
				self.text = format!("{{{}", pieces.next_back().unwrap_or("")).into();
			}
			pieces.for_each(|piece| self.take_line(piece));
			self.line += u64::from(is_whole);
		}

		fn take_line(&mut self, text: &str) {
			let (line, mut listed) = (self.line + 1, Vec::new());
			match classify(text, line, &self.table.last.text, self.rows.is_open() || self.is_cut) {
				Line::Record(record) => {
					if self.has_count {
						self.rows = Rows::default();
					}
					listed = self.table.take(record);
				}
				Line::Lost => listed.push(Puzzle::lost(line)),
				Line::Row(cells) => {
					let is_first = !self.has_puzzle && self.rows.is_empty();
					self.has_count = is_first && cells.is_err() && is_number(text.trim());
					if self.rows.take(cells, line) {
						self.table = Table::default();
					}
				}
				Line::Comment => self.rows.take_comment(),
				other => {
					self.close_grids(matches!(other, Line::Title));
					self.rows.take_gap(matches!(other, Line::Title));
					self.table.pass(text, line);
				}
			}
			self.has_puzzle |= !listed.is_empty();
			self.close_grids(!listed.is_empty());
			self.puzzles.append(&mut listed);
		}

		fn close_grids(&mut self, is_over: bool) {
			while let Some(puzzle) = self.rows.close(is_over, self.table.last.long > 0) {
				self.puzzles.push(puzzle);
				self.has_puzzle = true;
			}
		}
	}

	impl Puzzle {
		pub fn listed(line: u64, text: &str) -> Self {
			Puzzle { line, is_grid: false, clues: to_clues(find(text, 81)) }
		}

		pub fn lost(line: u64) -> Self {
			let clues = Err("found no field of 81 cells for a puzzle".into());
			Puzzle { line, is_grid: false, clues }
		}
	}
}

/// Cells in a piece of text. *Columns* lie between separators, and *fields* between padding too.
mod cells {
	use super::Grid;

	pub type Clues = Result<Grid, String>;
	/// Each cell's symbol, or what is wrong. An empty column is `,` and a dashed one `~`.
	pub type Cells = Result<String, String>;

	pub const ONLY_9X9: &str = "only 9x9 grids are read, with no row or column labels";
	pub const DIGITS: &str = "0123456789";
	pub const BLANKS: &str = "0.-*?";
	pub const SYMBOLS: &str = "0123456789.-*?";

	/// Takes a first line of just 81 digits or dots.
	pub fn bare(bytes: &mut &[u8]) -> Option<Grid> {
		let rest = match bytes.get(81..)? {
			[b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
			_ => return None,
		};
		// With no early exit, it compiles to vectors.
		let (mut clues, mut is_sound) = ([0; 81], true);
		for cell in 0..81 {
			is_sound &= bytes[cell].is_ascii_digit() | (bytes[cell] == b'.');
			clues[cell] = bytes[cell].saturating_sub(b'0');
		}
		*bytes = is_sound.then_some(rest)?;
		Some(clues)
	}

	/// The text with `.` for a written blank, `,` for a separator, and a space for padding: white
	/// space, quotes, brackets, frames, a byte-order mark, a DOS end of file.
	pub fn plain(text: &str) -> String {
		let mut plain = String::with_capacity(text.len());
		for symbol in text.chars() {
			plain.push(match symbol {
				'_' | 'x' | 'X' => '.',
				';' | '\t' => ',',
				'"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')' | '\x1a' | '\u{feff}' => ' ',
				'|' | '!' | '+' | ':' | '=' | '#' | '\u{2500}'..='\u{257f}' => ' ',
				_ if symbol.is_whitespace() => ' ',
				_ => symbol,
			});
		}
		plain
	}

	/// Finds `expected` cells. Dashes and empty columns are blanks only if needed.
	pub fn find(text: &str, expected: usize) -> Cells {
		if text.len() == expected && only(text, SYMBOLS) {
			return Ok(text.into());
		}
		let commas = count(text, ",");
		let text = &if commas > 0 && has(text, ".") { text.replace(".0", "") } else { text.into() };
		let is_sheet = commas + 1 >= expected;
		let needs_dashes = !is_sheet && text.len() - count(text, " ,") == expected;
		let (mut cells, mut is_crowded) = (String::with_capacity(81), false);
		for symbol in text.chars() {
			match symbol {
				' ' | ',' => {}
				'-' if !needs_dashes => {}
				'0'..='9' | '.' | '-' | '*' | '?' => cells.push(symbol),
				_ => Err(format!("expected a digit or a blank, found {symbol:?}; {ONLY_9X9}"))?,
			}
		}
		if is_sheet {
			// A tenth, empty column gives a blank of its own, so every row must have it.
			let has_tenth = commas == 9 && text.trim_end().ends_with(',');
			let (columns, marks) = if has_tenth { (9, [';'; 2]) } else { (commas + 1, [',', '~']) };
			let mut sheet = String::with_capacity(81);
			for column in text.split(',').take(columns) {
				is_crowded |= column.len() > 1 && (2..expected).contains(&width(column));
				let cell = column.chars().find(|&symbol| matches!(symbol, '0'..='9' | '.'));
				sheet.push(cell.unwrap_or(marks[usize::from(column.contains('-'))]));
			}
			// A stray comma must not complete a row with written blanks that is a cell short.
			if !is_crowded && cells.len() + usize::from(has(&cells, BLANKS)) < expected {
				cells = sheet;
			}
		}
		let advice = match cells.len() {
			found if found == expected && !is_crowded => return Ok(cells),
			found if is_crowded || found > 10 && fields(text).len() == 9 => {
				"pencil marks are not read: write blanks"
			}
			1 | 162.. => "deeply nested JSON is not read: give each row or puzzle a line",
			found if found < expected && has(text, " ") && !has(&cells, BLANKS) => {
				"spaces and colons are no blanks: write 0"
			}
			_ => ONLY_9X9,
		};
		Err(format!("expected {expected} cells, found {}; {advice}", cells.len()))
	}

	/// A puzzle's cells agree on their blank: a dash among zeros is a slip.
	pub fn to_clues(cells: Cells) -> Clues {
		let (cells, mut clues) = (cells?, [0; 81]);
		for (clue, symbol) in clues.iter_mut().zip(cells.as_bytes()) {
			*clue = if symbol.is_ascii_digit() { symbol - b'0' } else { 0 };
		}
		let blanks = count(&cells, "0.,~;-*?");
		match ["0.,~", ";", "-", "*", "?"].iter().any(|kind| count(&cells, kind) == blanks) {
			true => Ok(clues),
			false => Err("expected one kind of blank, and one number of columns".into()),
		}
	}

	pub fn fields(text: &str) -> Vec<&str> {
		text.split([',', ' ']).filter(|run| !run.is_empty()).collect()
	}

	/// How many bytes are among the symbols. Inlined, it slows the build.
	#[inline(never)]
	pub fn count(text: &str, symbols: &str) -> usize {
		let mut set = [false; 256];
		symbols.bytes().for_each(|symbol| set[symbol as usize] = true);
		text.bytes().filter(|&byte| set[byte as usize]).count()
	}

	pub fn has(text: &str, symbols: &str) -> bool {
		count(text, symbols) > 0
	}

	pub fn only(text: &str, symbols: &str) -> bool {
		count(text, symbols) == text.len()
	}

	#[inline(never)]
	pub fn has_any(text: &str, pieces: &[&str]) -> bool {
		pieces.iter().any(|piece| text.contains(piece))
	}

	pub fn width(text: &str) -> usize {
		count(text, "0123456789.")
	}

	/// Two different letters make a word, so a row with Os for zeros has none.
	pub fn has_word(text: &str) -> bool {
		let mut letters = text.chars().filter(|symbol| symbol.is_alphabetic());
		let first = letters.next();
		letters.any(|letter| Some(letter) != first)
	}
}

/// What one line of text is.
mod line {
	use super::{cells::*, parse::Puzzle, table::*};

	pub enum Line {
		Record(Record),
		/// A record with too little of its puzzle.
		Lost,
		Row(Cells),
		Title,
		Comment,
		/// A blank line or a rule line.
		Gap,
	}

	/// Gives each JSON member and string a line, or each *tuple*: an array with one puzzle.
	pub fn unfold(bytes: &[u8]) -> String {
		let mut line = String::from_utf8_lossy(bytes).into_owned();
		if !line.trim_start_matches('\u{feff}').starts_with(['[', '{']) {
			return line;
		}
		if let Some(Record { long, open, .. }) = listed(&line, 0) {
			if long > 1 {
				line = line.replace("null", "\"\"");
			}
			let has_ids = line.trim_start_matches(['[', '{']).starts_with(char::is_numeric);
			let is_array =
				has(&line, "]") && !has_any(&line, &["{\""]) || has_any(&line, &["[[\""]);
			let arrays = line.trim_end_matches(',').split("],").count();
			let has_room = open <= arrays && long <= if open > 0 { 2 * arrays } else { arrays };
			// An empty string, or either of two, may be a cut puzzle.
			let has_data = open < long || count(&line, ",") > 1 && !has_any(&line, &["\"\""]);
			let (gaps, end) = match has_ids || is_array && has_room && has_data {
				true => (&["[[", "],[", "], ["][..], "\n["),
				false => (&["[\"", "{\"", ",\"", ", \""][..], "\n\""),
			};
			gaps.iter().for_each(|gap| line = line.replace(gap, end));
		}
		line
	}

	pub fn classify(line: &str, number: u64, record: &str, in_grid: bool) -> Line {
		let code = line.split('#').next().unwrap_or(line);
		if code != line && only(&plain(code.trim()), " ") {
			return Line::Comment;
		}
		if let Some(record) = listed(code, number).or_else(|| listed(line, number)) {
			return Line::Record(record);
		}
		let code = without_label(code).unwrap_or(code);
		let text = plain(code.strip_suffix("],").unwrap_or(code));
		let (core, width) = (text.trim_matches(&[' ', ','][..]), width(&text));
		let is_mistyped = width > 6 && core.len() == 9;
		let is_prose = !is_mistyped && has_word(core) || key(code).is_some();
		let is_wide = width > 27 || text.len() > 80;
		// In a title, dashes and asterisks are ornament.
		let has_stump = || fields(core).iter().any(|field| is_stump(field) && !has(field, "-*?"));
		let is_rule = || width == 0 || has_any(code, &["--", "==", "___"]);
		match if is_prose || text.is_empty() { Err(String::new()) } else { find(&text, 9) } {
			row @ Ok(_) if width > 0 => Line::Row(row),
			Err(_) if is_wide && has(core, DIGITS) && !is_prose => {
				let puzzles = vec![Puzzle::listed(number, &text)];
				Line::Record(Record { text: line.into(), puzzles, long: 1, open: 1 })
			}
			_ if is_lost(line, record) || is_prose && has_stump() => Line::Lost,
			_ if is_prose || is_date(core) => Line::Title,
			row @ Ok(_) if !has(code, "+") => Line::Row(row),
			_ if is_rule() && !has(core, DIGITS) => Line::Gap,
			// JSON objects hold more than puzzles.
			_ if !record.is_empty() && key(record).is_none() => Line::Lost,
			// How many puzzles follow, or a grid's number.
			_ if !in_grid && width < 8 && is_number(core.strip_suffix('.').unwrap_or(core)) => {
				Line::Title
			}
			row => Line::Row(row),
		}
	}

	/// Reads a line with long fields. Its puzzles are those with blanks, or else the first.
	fn listed(line: &str, number: u64) -> Option<Record> {
		let text = plain(Some(line).filter(|line| line.len() > 64)?);
		let (mut first, mut long, mut puzzles) = (None, 0, Vec::new());
		for field in fields(&text) {
			let is_long = is_long(field);
			if is_long {
				(first, long) = (first.or(Some(field)), long + 1);
			}
			if has(field, BLANKS) && (is_long && field.len() < 90 || is_stump(field)) {
				puzzles.push(Puzzle::listed(number, field));
			}
		}
		let (first, open) = (first?, puzzles.len());
		if open == 0 {
			puzzles.push(Puzzle::listed(number, first));
		}
		Some(Record { text: line.into(), puzzles, long, open })
	}

	/// A name before an array of cells is only its label.
	fn without_label(line: &str) -> Option<&str> {
		let sign = line.rfind(['=', ':'])?;
		let (name, array) = line.split_at(sign + line[sign..].find(['[', '{'])?);
		let is_cut = has(array, DIGITS) && !has(array, "]}") && key(line).is_none();
		let has_cells = is_cut || matches!(count(array, ","), 8 | 9 | 64..);
		// What has room for an array is no name: a puzzle would be lost with it.
		(count(name, ",") < 8 && has_cells).then_some(array)
	}

	/// Longer than any key, even a SHA-256 digest, and no web address.
	fn is_long(field: &str) -> bool {
		field.len() > 64
			&& (width(field) > 64 || has(field, DIGITS) && field.is_ascii() && !has_word(field))
	}

	/// What is left of a cut puzzle, if no number looks like it.
	fn is_stump(field: &str) -> bool {
		let is_no_number = field.len() > 22 || has_any(field, &["..", "--", "**", "??"]);
		is_no_number && has(field, DIGITS) && only(field, SYMBOLS)
	}

	pub fn is_number(text: &str) -> bool {
		!text.starts_with('0') && text.parse::<u32>().is_ok()
	}

	fn is_date(text: &str) -> bool {
		let mut parts = text.split(['-', '/', '.', ' ', ',']);
		let mut length = || parts.next().map_or(0, str::len);
		matches!((length(), length(), length()), (4, 1 | 2, 1 | 2) | (1 | 2, 1 | 2, 4))
	}
}

/// Records of one shape. Each such line gets an answer, however damaged.
mod table {
	use super::{cells::*, parse::Puzzle};

	const MAX_PASSED: usize = 256;
	const SEPARATORS: &str = ",;\t|: ";

	#[derive(Default)]
	pub struct Record {
		pub text: String,
		pub puzzles: Vec<Puzzle>,
		/// How many fields are long, and how many are puzzles with blanks.
		pub long: usize,
		pub open: usize,
	}

	#[derive(Default)]
	pub struct Table {
		pub last: Record,
		has_header: bool,
		/// In a nested JSON array, or one of solutions.
		in_solutions: bool,
		/// Lines with no puzzle. The next record shows what they are.
		passed: Vec<(u64, String)>,
	}

	impl Table {
		pub fn pass(&mut self, text: &str, line: u64) {
			let is_nested = self.in_solutions || text != "[" && text.trim() == "[";
			self.in_solutions = key(text).map_or(is_nested, |key| key.starts_with("sol"));
			self.last.puzzles.clear();
			self.passed.truncate(MAX_PASSED);
			self.passed.push((line, text.into()));
		}

		pub fn take(&mut self, mut record: Record) -> Vec<Puzzle> {
			let mut puzzles = std::mem::take(&mut self.last.puzzles);
			let (line, last) = (record.puzzles[0].line, &self.last);
			let in_pair = self.in_solutions && self.passed.is_empty();
			self.in_solutions &= !in_pair;
			if record.solves(last, self.in_solutions || in_pair) {
				// A puzzle after all, if its array goes on.
				if in_pair && key(&record.text).is_none() {
					self.last.puzzles = record.puzzles;
				}
				return puzzles;
			} else if record.lacks_puzzle(last)
				|| last.long == 0 && record.has_no_puzzle(&self.passed)
			{
				return vec![Puzzle::lost(line)];
			} else if last.lacks_puzzle(&record) || last.solves(&record, false) {
				// The last answer came from a solution, or left a puzzle out.
				puzzles.push(Puzzle::lost(line - 1));
			}
			for (line, text) in &self.passed {
				let has_names = has(text, ",;\t") && has_word(text) && key(text).is_none();
				if is_lost(text, &record.text) {
					puzzles.push(Puzzle::lost(*line));
				} else if !self.has_header && has_names && has_columns(text, &record.text) {
					(self.has_header, puzzles) = (true, Vec::new());
				}
			}
			if self.has_header && has(&record.text, ",;\t") {
				record.puzzles.truncate(1);
			}
			puzzles.append(&mut record.puzzles);
			self.passed.clear();
			self.last = record;
			puzzles
		}
	}

	impl Record {
		/// Whether this JSON member solves another.
		fn solves(&self, other: &Record, in_solutions: bool) -> bool {
			self.open == 0
				&& key(&self.text).map_or(in_solutions && other.open > 0, |own| {
					has_any(own, &["sol"])
						|| own == "answer" || key(&other.text).unwrap_or(own) != own
				})
		}

		/// Whether a puzzle is missing beside a solution or a puzzle.
		fn lacks_puzzle(&self, like: &Record) -> bool {
			(1..like.long).contains(&self.long)
				&& self.open < like.open
				&& (self.open == 0 || has_columns(&self.text, &like.text))
		}

		/// The same for a first record. What follows its grid counts only if titles name a solution.
		fn has_no_puzzle(&self, passed: &[(u64, String)]) -> bool {
			let is_named =
				passed.iter().any(|(_, line)| has_any(line, &["olution"]) && !has(line, "["));
			let (parts, ..) = shape(self.text.trim_start_matches(' '));
			let is_cut = |part: &str| has(part.get(..1).unwrap_or(""), BLANKS) && !has_word(part);
			let mut beside = parts.iter().take_while(|part| is_named || part.len() < 81);
			(self.long, self.open) == (1, 0) && beside.any(|part| is_void(part) || is_cut(part))
		}
	}

	/// A record's columns, its puzzle's place, and its separator.
	fn shape(record: &str) -> (Vec<&str>, usize, char) {
		let is_grid = |part: &&str| part.len() > 64 && !has(part, SEPARATORS);
		for separator in SEPARATORS.chars().filter(|&symbol| record.contains(symbol)) {
			let own = columns(record, separator);
			if let Some(place) = own.iter().position(is_grid) {
				return (own, place, separator);
			}
		}
		(vec![record], 0, '\n')
	}

	fn has_columns(line: &str, record: &str) -> bool {
		let (own, _, separator) = shape(record);
		own.len() > 1 && columns(line, separator).len() == own.len()
	}

	/// Whether a line has a record's shape, but no whole puzzle.
	pub fn is_lost(line: &str, record: &str) -> bool {
		if line.is_empty() || record.is_empty() {
			return false;
		} else if let Some(own) = key(record) {
			let stem = |text: &str| text.replace(char::is_numeric, "");
			return has(line, ":") && has_any(&stem(line), &[&stem(&format!("\"{own}\":"))]);
		}
		let (own, place, separator) = shape(record);
		let found = columns(line.split(" # ").next().unwrap_or(line), separator);
		let (count, cells) = (found.len(), format!("{DIGITS}.{}", own[place]));
		if only(&plain(line), ", ") || count == 1 && !has_word(line) {
			// A count, a date or a rule, unless quoted or drawn in the list's blanks.
			return has_any(line, &["\"", "''"]) || !has(line, DIGITS) && only(line, &cells);
		}
		let kind = |part: &str| (part.is_empty(), part.parse::<f64>().is_ok());
		let is_unlike = |&at: &usize| at != place && kind(found[at]) != kind(own[at]);
		let unlike = (0..count.min(own.len())).filter(is_unlike).count();
		let is_table = count > 1 && !" :".contains(separator);
		let is_full = is_table && count == own.len();
		let is_alike = unlike == 0 || is_table && unlike * 2 < count;
		let is_id = has(found[0], DIGITS) && found[0].len().abs_diff(own[0].len()) < 2;
		let has_key = found[0] == own[0] || is_id && has(own[0], DIGITS);
		// Titles such as `May 1, 2020`, `Easy, 50`, `Easy:` and `Level 2`.
		let is_day = |part| has(part, " ") && has(part, DIGITS);
		let is_spaced = |text| has_any(text, &[", ", "; "]);
		let is_title =
			count == 2 && has_any(line, &[", 19", ", 20"]) && is_day(found[0]) && !is_day(own[0])
				|| is_spaced(line) && !is_spaced(record) && !(is_alike && is_full)
				|| line.ends_with(':') && !has_key;
		let is_level = !is_table && count == 2 && !has_key && (place > 0 || !has(found[1], DIGITS));
		let has_figure = found.iter().any(|part| kind(part).1);
		match found.get(place) {
			_ if count > own.len() || is_title && has_word(found[0]) => false,
			Some(part) if is_level && (1..5).contains(&width(part)) && kind(part).1 => false,
			Some(part) if is_alike && (is_void(part) || only(part, &cells)) => true,
			Some(part) => is_full && (is_id && !has(part, DIGITS) || has_figure),
			None => separator == ' ' && has_key && is_alike,
		}
	}

	/// How programs write a missing value.
	fn is_void(text: &str) -> bool {
		matches!(&*text.to_ascii_lowercase(), "" | "null" | "none" | "nan" | "na" | "n/a")
	}

	/// Quotes may hold a column with a separator, or the whole line.
	fn columns(line: &str, separator: char) -> Vec<&str> {
		let mut is_quoted = count(line, "\"") == 2 && line.starts_with('"') && line.ends_with('"');
		let is_end = |symbol| {
			is_quoted ^= symbol == '"';
			symbol == separator && !is_quoted
		};
		let is_edge = |symbol: char| !symbol.is_alphanumeric() && !"._-*?".contains(symbol);
		line.split(is_end).map(|part| part.trim_matches(is_edge)).collect()
	}

	/// The name of a JSON member.
	pub fn key(line: &str) -> Option<&str> {
		line[line.find('"')?..].split_once("\":")?.0.rsplit('"').next()
	}
}

/// Gathers rows into grids. A *doubtful* row has only `-`, `*`, `?` or empty columns: it may be a
/// row with no clue, a rule line, or a spreadsheet's spacer.
mod grid {
	use super::{cells::*, parse::Puzzle};

	/// A row that awaits its grid, and the gaps above it.
	struct Row {
		cells: Cells,
		line: u64,
		gap: u64,
		/// What fills it, if it is doubtful.
		mark: Option<u8>,
	}

	#[derive(Default)]
	pub struct Rows {
		rows: Vec<Row>,
		gap: u64,
		/// A title or a grid has come since the last spacer.
		expects_spacer: bool,
		after_comment: bool,
	}

	impl Rows {
		pub fn is_empty(&self) -> bool {
			self.rows.is_empty()
		}

		/// Whether a grid has surely begun, and lacks rows.
		pub fn is_open(&self) -> bool {
			self.rows.len() < 9 && self.rows.iter().any(|row| row.mark.is_none())
		}

		/// True at a grid's second row, which shows that it is no cut record.
		pub fn take(&mut self, cells: Cells, line: u64) -> bool {
			let mark =
				cells.as_ref().ok().filter(|row| width(row) == 0).map(|row| row.as_bytes()[0]);
			let row = Row { cells, line, gap: self.gap, mark };
			// A row of marks is a rule, unless they are the grid's blanks.
			let is_rule = |row: &Row, other: &Row| match (row.mark, other.mark, &other.cells) {
				(Some(mark), None, Ok(cells)) => mark != b',' && !cells.as_bytes().contains(&mark),
				_ => false,
			};
			self.gap += 1;
			if !self.rows.iter().any(|other| is_rule(&row, other)) {
				self.rows.retain(|other| !is_rule(other, &row));
				self.rows.push(row);
				self.gap = 0;
			}
			self.rows.len() > 1 && mark.is_none()
		}

		pub fn take_gap(&mut self, is_title: bool) {
			self.gap += 1;
			self.expects_spacer |= is_title;
		}

		/// Where a comment heads a grid, the next comment sets it apart.
		pub fn take_comment(&mut self) {
			self.after_comment |= self.rows.is_empty();
			self.gap += u64::from(self.after_comment);
		}

		/// Makes a puzzle of the first rows, unless the next line may change it.
		pub fn close(&mut self, is_over: bool, in_table: bool) -> Option<Puzzle> {
			let (top, count) = (self.rows.first()?, self.rows.len());
			let end = if is_over { u64::MAX } else { self.gap };
			let gap = |row: usize| self.rows.get(row).map_or(end, |row| row.gap);
			let is_doubtful = matches!(top.mark, Some(mark) if mark != b',' || top.line > 1);
			if !is_over && (count < 9 || count == 9 && is_doubtful && end <= gap(1)) {
				return None;
			}
			// A doubtful row on top is a spacer if the grid can spare it.
			let is_spacer = match self.rows.get(9) {
				Some(tenth) => is_doubtful && (tenth.mark.is_none() || self.expects_spacer),
				None => {
					self.rows.iter().all(|row| row.mark.is_some())
						&& (count < 9 || self.expects_spacer || in_table)
				}
			};
			if is_spacer {
				self.expects_spacer &= count <= 9;
				self.rows.remove(0);
				return self.close(is_over, in_table);
			}
			// A grid has one gap between all its bands, and one between its other rows.
			let is_even = gap(3) == gap(6) && [2, 4, 5, 7, 8].iter().all(|&row| gap(row) == gap(1));
			let widest = (1..=count.min(9)).max_by_key(|&row| gap(row))?;
			let length = if is_even && count >= 9 { 9 } else { widest };
			if count == 9 && length < 9 {
				return None;
			}
			let (mut line, mut cells) = (top.line, Ok(String::with_capacity(81)));
			for _ in 0..length {
				let row = self.rows.remove(0);
				match (&mut cells, row.cells) {
					(Ok(cells), Ok(more)) => *cells += &more,
					(Ok(_), fault) => (line, cells) = (row.line, fault),
					_ => {}
				}
			}
			let clues = match cells {
				Ok(_) if length < 9 => Err(format!("expected 9 rows, found {length}; {ONLY_9X9}")),
				cells => to_clues(cells),
			};
			self.expects_spacer = true;
			Some(Puzzle { line, is_grid: length > 1 || !in_table, clues })
		}
	}
}

/// Tallies to answers on stdout, messages on stderr, and an exit status.
mod write {
	use super::{explain, read::Chunk, search::*};
	use std::{io, io::Write, process::exit};

	const ERROR: i32 = 2;
	const MAX_MESSAGES: usize = 10;
	/// A *verdict* is a number of solutions, or 3 for damage. A count is an answer, like 1.
	const FAILURES: [&str; 4] = ["no solution\n", "", "multiple solutions\n", "invalid\n"];

	pub fn render(chunk: &mut Chunk, tallies: &[Tally], goal: Goal) {
		let (text, mut tallies) = (&mut chunk.answers, tallies.iter());
		text.reserve(tallies.len() * 91);
		for puzzle in &chunk.puzzles {
			if let (Some(true), _) | (Some(_), true) = (chunk.after_grid, puzzle.is_grid) {
				text.push(b'\n');
			}
			chunk.after_grid = Some(puzzle.is_grid);
			let mut verdict = 1;
			match (if puzzle.clues.is_ok() { tallies.next() } else { None }, goal) {
				(Some(&Tally { solutions, .. }), Goal::Count(limit)) => {
					let more = if solutions == limit { "+" } else { "" };
					text.extend(format!("{solutions}{more}\n").as_bytes());
				}
				(Some(Tally { solutions: 1, first, .. }), _) => {
					let digits = first.map(|digit| b'0' + digit);
					for row in digits.chunks(if puzzle.is_grid { 9 } else { 81 }) {
						text.extend(row);
						text.push(b'\n');
					}
				}
				(tally, _) => {
					verdict = tally.map_or(3, |tally| tally.solutions as usize);
					text.extend(FAILURES[verdict].as_bytes());
				}
			}
			chunk.verdicts.push(verdict);
		}
	}

	#[derive(Default)]
	pub struct Printer {
		/// The chunk to print next.
		pub turn: usize,
		early: Vec<Chunk>,
		/// How many puzzles had each verdict.
		totals: [usize; 4],
		status: i32,
	}

	impl Printer {
		/// Takes chunks in any order, and prints each in turn.
		pub fn accept(&mut self, chunk: Chunk) {
			self.early.push(chunk);
			while let Some(next) = self.early.iter().position(|next| next.turn == self.turn) {
				let chunk = self.early.swap_remove(next);
				print(&chunk.answers, self.status);
				for (puzzle, &verdict) in chunk.puzzles.iter().zip(&chunk.verdicts) {
					let [none, _, multiple, invalid] = self.totals;
					if verdict != 1 && none + multiple + invalid < MAX_MESSAGES {
						let cause = match &puzzle.clues {
							Ok(clues) => explain::failure(clues, verdict),
							Err(why) => why.clone(),
						};
						complain(&format!("{}line {}: {cause}", chunk.name, puzzle.line));
					}
					self.totals[verdict] += 1;
					self.status = self.status.max([1, 0, 1, ERROR][verdict]);
				}
				if let Some(why) = chunk.error {
					self.status = complain(&(chunk.name + &why));
				}
				self.turn += 1;
			}
		}

		/// Sums up any failures, and returns the exit status.
		pub fn finish(self) -> i32 {
			let [none, answered, multiple, invalid] = self.totals;
			if none + multiple + invalid > 0 {
				complain(&format!("{answered} answered, {none} with no solution, {multiple} with multiple solutions, {invalid} invalid"));
			}
			self.status
		}
	}

	/// Returns `status`, or exits at once if the write fails: another thread may await
	/// input. A closed pipe is no error.
	pub fn print(lines: &[u8], status: i32) -> i32 {
		match io::stdout().write_all(lines) {
			Ok(()) => status,
			Err(why) if why.kind() == io::ErrorKind::BrokenPipe => exit(status),
			Err(why) => exit(complain(&format!("cannot write the answers: {why}"))),
		}
	}

	pub fn complain(message: &str) -> i32 {
		// If stderr is broken too, only the status is left.
		let _ = io::stderr().write_all(format!("sudoku-9x9: {message}\n").as_bytes());
		ERROR
	}
}
