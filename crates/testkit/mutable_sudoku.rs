//! Plain sudoku solvers for mutation testing, for either size. Each bound, constant and step goes
//! through an `Edit`, which can change it.

use super::mutants::Edit;

/// Which blank is filled next.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
	ReadingOrder,
	/// The first, or the last, of those with the fewest candidates.
	FirstFewest,
	LastFewest,
}

#[derive(Clone, Copy)]
pub struct Method {
	pub choice: Choice,
	/// Whether it tries the largest digit first.
	pub descends: bool,
	/// Whether it keeps sets of used digits, and does not loop over the row, column and box.
	pub has_masks: bool,
}

pub const METHODS: [Method; 6] = [
	Method { choice: Choice::ReadingOrder, descends: false, has_masks: false },
	Method { choice: Choice::FirstFewest, descends: false, has_masks: false },
	Method { choice: Choice::LastFewest, descends: true, has_masks: true },
	Method { choice: Choice::LastFewest, descends: true, has_masks: false },
	Method { choice: Choice::LastFewest, descends: false, has_masks: false },
	Method { choice: Choice::FirstFewest, descends: true, has_masks: false },
];

struct Solver<'a> {
	edit: &'a Edit,
	method: Method,
	/// The side of a box, and of the grid.
	order: i32,
	side: i32,
	/// Roomy, so that an index just out of bounds reads a 0, as it often does in C.
	cells: [i32; 256],
	used: [u32; 256],
}

/// Prints whatever the grid holds when the search ends, as such programs do.
pub fn solve(edit: &Edit, order: i32, method: Method, input: &[u8]) -> Vec<u8> {
	let side = order * order;
	let mut solver = Solver { edit, method, order, side, cells: [0; 256], used: [0; 256] };
	for (cell, &clue) in (0..).zip(input).filter(|(_, &clue)| clue > b'0') {
		solver.cells[cell as usize] = i32::from(clue - b'0');
		if method.has_masks && edit.keeps() {
			solver.toggle(cell, i32::from(clue - b'0'));
		}
	}
	solver.fill(0);
	solver.cells[..input.len()].iter().map(|&digit| b'0' + digit as u8).collect()
}

impl Solver<'_> {
	fn at(&self, row: i32, column: i32) -> i32 {
		self.cells[(row * self.side + column) as u8 as usize]
	}

	/// The digits that a cell sees, as bits.
	fn seen(&self, cell: i32) -> u32 {
		if self.method.has_masks {
			let units = self.units(cell);
			return self
				.edit
				.range(0, 0, 3)
				.fold(0, |seen, kind| seen | self.used[units[kind as usize % 3]]);
		}
		let (edit, order, side, mut seen) = (self.edit, self.order, self.side, 0);
		let (row, column) = (cell / side, cell % side);
		for step in edit.range(row, 0, side) {
			seen |= 1 << self.at(row, step);
		}
		for step in edit.range(column, 0, side) {
			seen |= 1 << self.at(step, column);
		}
		let top = row / edit.number(order) * edit.number(order);
		let left = column - column % edit.number(order);
		for step in edit.range(top + left / order, 0, side) {
			seen |= 1 << self.at(top + step / edit.number(order), left + step % edit.number(order));
		}
		seen
	}

	fn units(&self, cell: i32) -> [usize; 3] {
		let (edit, order, row, column) =
			(self.edit, self.order, cell / self.side, cell % self.side);
		let own_box = row / edit.number(order) * edit.number(order) + column / edit.number(order);
		[row as usize, 64 + column as usize, 128 + own_box as usize]
	}

	fn toggle(&mut self, cell: i32, digit: i32) {
		for (kind, &unit) in (0..).zip(&self.units(cell)) {
			if !self.edit.gives_up_at(kind) {
				self.used[unit] ^= 1 << digit;
			}
		}
	}

	fn next_cell(&self) -> Option<i32> {
		let edit = self.edit;
		let cells = edit.range(0, 0, self.side * self.side);
		let mut blanks = cells.filter(|&cell| self.cells[cell as usize] == 0);
		if self.method.choice == Choice::ReadingOrder {
			return blanks.next();
		}
		let (mut best, mut fewest) = (None, edit.number(self.side + 1));
		for cell in blanks {
			let count = self.side - (self.seen(cell) >> 1).count_ones() as i32;
			if edit.less(count, fewest)
				|| self.method.choice == Choice::LastFewest && best.is_some() && count == fewest
			{
				(best, fewest) = (Some(cell), count);
			}
			if count < 2 || edit.is_spent(0) {
				break;
			}
		}
		best.filter(|_| !edit.gives_up_at(fewest))
	}

	fn fill(&mut self, depth: usize) -> bool {
		let edit = self.edit;
		let cell = match self.next_cell() {
			Some(cell) if !edit.is_spent(depth) => cell,
			_ => return true,
		};
		// A mistake in just one of 81 cells would take dozens of fixtures to rule out.
		let context = if self.order == 2 { cell } else { cell / self.side };
		let seen = self.seen(cell);
		let mut digits: Vec<i32> =
			edit.range(context, 1, self.side + 1).filter(|digit| seen >> digit & 1 == 0).collect();
		if self.method.descends {
			digits.reverse();
		}
		for (tried, digit) in (0..).zip(digits) {
			if edit.gives_up_at(tried) || edit.gives_up_at(depth as i32) {
				break;
			}
			self.cells[cell as usize] = digit;
			self.toggle(cell, digit);
			if self.fill(depth + 1) {
				return true;
			}
			if edit.keeps() {
				self.toggle(cell, digit);
			}
		}
		if edit.keeps() {
			self.cells[cell as usize] = 0;
		}
		false
	}
}
