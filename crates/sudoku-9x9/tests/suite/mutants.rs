//! Makes small changes to four plain solvers. If a generated input shows that a change is a
//! mistake, some fixture must show that too.

use crate::testkit::mutable_sudoku::{solve, METHODS};
use crate::testkit::mutants::{fixture_inputs, Problem};
use crate::testkit::oracle_9x9::{is_solution, Cells};
use crate::testkit::puzzles_9x9::{as_text, for_a_judge, from_text, is_filled_within, FAIR_STEPS};
use crate::testkit::random::Random;

fn puzzle_of(input: &[u8]) -> Cells {
	let text = String::from_utf8_lossy(input);
	assert_eq!(input.len(), 81, "this input does not have 81 cells: {text}");
	from_text(&text)
}

fn check(count: usize) {
	let mut random = Random(1);
	let problem = Problem {
		name: "sudoku-9x9",
		methods: &METHODS[..4],
		solve: |edit, method, input| solve(edit, 3, method, input),
		is_right: &|input, answer| is_solution(&puzzle_of(input), &String::from_utf8_lossy(answer)),
	};
	// Only these may become fixtures.
	let is_quick = |input: &Vec<u8>| is_filled_within(&puzzle_of(input), 500_000);
	let inputs = std::iter::repeat_with(|| {
		as_text(&for_a_judge(&mut random)).replace('.', "0").into_bytes()
	});
	problem.check_fixtures(&inputs.filter(is_quick).take(count).collect::<Vec<_>>());
}

#[test]
fn the_statement_s_method_passes_every_fixture_and_generated_input() {
	let mut puzzles: Vec<Cells> =
		fixture_inputs("sudoku-9x9").iter().map(|it| puzzle_of(it)).collect();
	assert!(puzzles.len() > 10);
	puzzles.extend((0..200).map(|seed| for_a_judge(&mut Random(seed))));
	for puzzle in puzzles {
		assert!(is_filled_within(&puzzle, FAIR_STEPS), "too slow: {}", as_text(&puzzle));
	}
}

/// The count is that of a program written from the statement, with a counter added.
#[test]
fn its_steps_are_counted_exactly() {
	let puzzle = from_text(crate::PUZZLE);
	assert!(is_filled_within(&puzzle, 49_558) && !is_filled_within(&puzzle, 49_557));
}

#[test]
#[ignore = "slow: scripts/test.sh --full"]
fn the_fixtures_reject_the_mutants_that_many_inputs_show_up() {
	check(40);
}
