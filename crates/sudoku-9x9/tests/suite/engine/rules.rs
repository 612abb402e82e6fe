//! Tests each rule alone, on a board made for it. If a rule were lost, the search would still find
//! the right answers, so no other test would notice.

use super::backends;
use sudoku_9x9::engine::board::{Board, ALL_DIGITS, PADDED};
use sudoku_9x9::engine::lanes::{Boards, LaneSet};
use sudoku_9x9::engine::round::{Forking, Round};
use sudoku_9x9::engine::vector::{Task, Vector};

const FIRST_BOX: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];
const OPEN: Board = [ALL_DIGITS; PADDED];

struct OneRound<'a>(Board, &'a mut Vec<Option<Board>>);

impl Task for OneRound<'_> {
	fn run<V: Vector>(self) {
		let (mut boards, mut board, lane) = (Boards::EMPTY, OPEN, V::LANES - 1);
		boards.set(lane, &self.0);
		let outcomes = Round::<V>::empty().play(&mut boards, LaneSet(1 << lane), Forking::AtOnce);
		boards.get(lane, &mut board);
		self.1.push((outcomes.dead.0 != 1 << lane).then_some(board));
	}
}

/// The board after one round, or `None` if it is dead.
fn advanced(board: Board) -> Option<Board> {
	let mut results = Vec::new();
	backends().for_each(|backend| backend.run(OneRound(board, &mut results)));
	assert!(results.iter().all(|result| *result == results[0]));
	results[0]
}

fn struck(mut board: Board, digits: u16, cells: &[usize]) -> Board {
	cells.iter().for_each(|&cell| board[cell] &= !digits);
	board
}

#[test]
fn a_naked_single_leaves_its_row_column_and_box() {
	let board = struck(OPEN, !1, &[0]);
	let peers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 27, 36, 45, 54, 63, 72, 10, 11, 19, 20];
	assert_eq!(advanced(board), Some(struck(board, 1, &peers)));
}

#[test]
fn a_hidden_single_takes_its_cell() {
	assert_eq!(advanced(struck(OPEN, 1, &FIRST_BOX[1..])).unwrap()[0], 1);
}

#[test]
fn a_digit_confined_to_a_triad_leaves_the_rest_of_its_row() {
	let board = struck(OPEN, 1, &FIRST_BOX[3..]);
	assert_eq!(advanced(board), Some(struck(board, 1, &[3, 4, 5, 6, 7, 8])));
}

#[test]
fn three_confined_digits_fill_a_triad_and_four_are_too_many() {
	assert_eq!(advanced(struck(OPEN, 0b111, &FIRST_BOX[3..])).unwrap()[..3], [0b111; 3]);
	assert_eq!(advanced(struck(OPEN, 0b1111, &FIRST_BOX[3..])), None);
}

#[test]
fn a_board_is_dead_if_a_cell_has_no_digit_or_a_digit_no_cell() {
	assert_eq!(advanced(struck(OPEN, ALL_DIGITS, &[40])), None);
	assert_eq!(advanced(struck(OPEN, 1, &FIRST_BOX)), None);
}
