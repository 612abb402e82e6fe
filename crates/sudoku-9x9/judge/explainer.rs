//! Names the first rule that a wrong answer breaks, or finds that the input is not a valid one.

#[path = "../../testkit/mod.rs"]
mod testkit;

use testkit::explain::{broken_sudoku_rule, run_explainer, Rules};
use testkit::oracle_9x9::solutions;

fn main() {
	run_explainer(&Rules {
		rows: 9,
		columns: 9,
		symbols: "digits",
		alphabet: "0123456789",
		fault_of_case: &fault_of_case,
		broken_rule: &broken_rule,
	});
}

fn broken_rule(clues: &[u8], cells: &[u8]) -> Option<String> {
	broken_sudoku_rule(3, "box", clues, cells)
}

fn fault_of_case(clues: &[u8], expected: &[u8]) -> Option<String> {
	if let Some(rule) = broken_rule(clues, expected) {
		return Some(format!("invalid expected file: {rule}"));
	}
	let puzzle =
		std::array::from_fn(|cell| if clues[cell] == expected[cell] { clues[cell] } else { b'.' });
	let other = solutions(&puzzle, 2).into_iter().find(|solution| solution != expected)?;
	let cell = (0..81).find(|&cell| other[cell] != expected[cell])?;
	let (row, column) = (cell / 9 + 1, cell % 9 + 1);
	let (one, other) = (char::from(expected[cell]), char::from(other[cell]));
	Some(format!(
		"the puzzle has several solutions: row {row}, column {column} can be {one} or {other}"
	))
}
