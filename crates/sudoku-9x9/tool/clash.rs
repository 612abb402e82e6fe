//! Finds two clues that already break a rule, such as two 5s in one row.

use crate::Grid;

/// Two equal clues in one unit.
pub struct Clash {
	/// 0 for a row, 1 for a column and 2 for a box.
	pub unit: usize,
	/// From 0, in reading order.
	pub number: usize,
	pub digit: u8,
}

pub fn first_clash(clues: &Grid) -> Option<Clash> {
	let mut seen = [[0u16; 9]; 3];
	for (cell, &digit) in clues.iter().enumerate() {
		for (unit, &number) in [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3].iter().enumerate()
		{
			if digit > 0 && seen[unit][number] >> digit & 1 == 1 {
				return Some(Clash { unit, number, digit });
			}
			seen[unit][number] |= 1 << digit;
		}
	}
	None
}
