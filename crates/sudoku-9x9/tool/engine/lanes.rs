//! Stores the boards between rounds, and moves them into and out of the vectors.
//!
//! The rules want one cell of every board in a vector. The search wants one whole board, to copy
//! it. An 8x8 transpose turns one into the other, so boards rest in *pieces* of eight cells, which
//! lie just where that transpose puts them:
//!
//! ```text
//! row 0  | cells 0-7 of lane 0  | cells 0-7 of lane 8  |          | cell 0 of lanes 0-15 |
//!  ...                                                    <--->     ...
//! row 7  | cells 0-7 of lane 7  | cells 0-7 of lane 15 |          | cell 7 of lanes 0-15 |
//! row 8  | cells 8-15 of lane 0 | cells 8-15 of lane 8 |          | cell 8 of lanes 0-15 |
//! ```

use super::board::{Board, PADDED};
use super::vector::{Piece, Vector, MAX_LANES};
use std::marker::PhantomData;

/// A board for each of the lanes of `V`.
#[repr(align(64))]
pub struct Boards<V> {
	pieces: [Piece; PADDED * MAX_LANES / 8],
	vector: PhantomData<V>,
}

impl<V: Vector> Boards<V> {
	pub const EMPTY: Self =
		Boards { pieces: [[0; 8]; PADDED * MAX_LANES / 8], vector: PhantomData };

	/// The place of a lane's piece in one row. The `%` spares a bounds check.
	#[inline(always)]
	fn place(row: usize, lane: usize) -> usize {
		row * (V::LANES / 8) + lane % V::LANES / 8
	}

	#[inline(always)]
	fn piece(&mut self, lane: usize, block: usize) -> &mut Piece {
		&mut self.pieces[Self::place(lane % 8, lane) + Self::place(block * 8, 0)]
	}

	#[inline(always)]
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

	/// Puts the boards from lane `first` on into a vector for each cell.
	#[inline(always)]
	pub fn load(&self, first: usize, cells: &mut [V; PADDED]) {
		for top in (0..PADDED / 8).map(|block| block * 8) {
			let mut block = [V::all(0); 8];
			for row in 0..8 {
				block[row] = V::load(&self.pieces[Self::place(top + row, first)..]);
			}
			cells[top..][..8].copy_from_slice(&transpose(&block));
		}
	}

	#[inline(always)]
	pub fn store(&mut self, first: usize, cells: &[V; PADDED]) {
		for top in (0..PADDED / 8).map(|block| block * 8) {
			let block = transpose(&cells[top..]);
			for row in 0..8 {
				block[row].store(&mut self.pieces[Self::place(top + row, first)..]);
			}
		}
	}
}

/// Transposes each 8x8 block of the first eight vectors. A riffle moves one bit of a value's row
/// number into its column number, and one the other way, so three of them swap the two.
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

/// Lane numbers, one bit each. It yields them in rising order.
#[derive(Clone, Copy, Default)]
pub struct LaneSet(pub u32);

impl LaneSet {
	/// The lanes below `count`, which is from 1 to 32.
	pub fn first(count: usize) -> Self {
		LaneSet(u32::MAX >> (MAX_LANES - count))
	}
}

impl Iterator for LaneSet {
	type Item = usize;

	#[inline(always)]
	fn next(&mut self) -> Option<usize> {
		let lane = self.0.trailing_zeros() as usize;
		self.0 &= self.0.checked_sub(1)?;
		Some(lane)
	}
}
