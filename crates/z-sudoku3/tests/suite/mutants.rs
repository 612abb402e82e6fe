//! Makes small changes to six plain solvers. If a generated input shows that a change is a mistake,
//! some fixture must show that too.

use crate::testkit::mutable_sudoku::{solve, METHODS};
use crate::testkit::mutants::Problem;
use crate::testkit::oracle_4x4::{smallest_completion, solved_grids};
use crate::testkit::random::Random;

fn check(count: usize) {
	let (grids, mut random) = (solved_grids(), Random(1));
	let mut input = || {
		let mut cells = random.pick(&grids).to_vec();
		let clues = random.below(17).min(1 + random.below(8));
		random.order(16).into_iter().skip(clues).for_each(|cell| cells[cell] = b'.');
		cells
	};
	let problem = Problem {
		name: "z-sudoku3",
		methods: &METHODS,
		solve: |edit, method, input| solve(edit, 2, method, input),
		is_right: &|input, answer| {
			let keeps_clues =
				input.iter().zip(answer).all(|(clue, digit)| *clue < b'1' || clue == digit);
			keeps_clues && smallest_completion(&grids, answer).is_some()
		},
	};
	problem.check_fixtures(&(0..count).map(|_| input()).collect::<Vec<_>>());
}

#[test]
fn the_fixtures_reject_the_wrong_mutants() {
	check(500);
}

#[test]
#[ignore = "slow: scripts/test.sh --full"]
fn the_fixtures_reject_the_mutants_that_many_inputs_show_up() {
	check(10_000);
}
