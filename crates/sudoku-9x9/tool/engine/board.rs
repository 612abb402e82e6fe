//! One puzzle in progress. Bit `d - 1` of a cell is set while the cell may take the digit `d`.

use crate::Grid;

pub const ALL_DIGITS: u16 = 0x1ff;
/// The 81 cells, padded to whole pieces of eight.
pub const PADDED: usize = 88;
/// The place in the padding where a board keeps the cell of its last fork.
pub const LAST_FORK: usize = 81;

pub type Board = [u16; PADDED];

#[inline(always)]
pub fn set_up(clues: &Grid) -> Board {
	// Any padding would do, but zeros compile to slower stores.
	let mut board = [1; PADDED];
	for cell in 0..81 {
		let clue = clues[cell];
		board[cell] = if clue == 0 { ALL_DIGITS } else { (1u32 << (clue - 1)) as u16 };
	}
	board
}

/// Writes the digits of a solved board.
#[inline(always)]
pub fn read_off(board: &Board, solution: &mut Grid) {
	// The exponent of a float is the place of its top bit. Unlike a count of zeros, every CPU
	// finds it for a whole vector at once.
	const EXPONENT_SHIFT: u32 = 23;
	const EXPONENT_OF_ONE: u32 = 127;
	for cell in 0..81 {
		let exponent = f32::from(board[cell]).to_bits() >> EXPONENT_SHIFT;
		solution[cell] = (exponent + 1 - EXPONENT_OF_ONE) as u8;
	}
}
