//! Tests how much the search has to guess, which its answers do not show. Forks are counted, not
//! timed.

use super::{backends, search};
use crate::testkit::oracle_9x9::{is_solution, solutions, Cells};
use crate::testkit::process::without_hanging;
use crate::testkit::puzzles_9x9::{from_text, minimal, shuffled, sparse, with_clue_changed};
use crate::testkit::random::Random;
use crate::PUZZLE;
use sudoku_9x9::cli::chunks::CHUNK_PUZZLES;
use sudoku_9x9::engine::tally::{Budget, Goal, Settings};
use sudoku_9x9::engine::vector::Backend;

/// The worst grids that `examples/breed.rs` has found. None has a solution. The last three beat
/// simpler searches, which took 190,000 to 500,000 forks on them.
const STUBBORN: [&str; 6] = [
	"....9......621......93...8...5...4........71.....8...6...96..5..2.......3........",
	"..1...8.5...........7....46....8...........2...3.17...6...........3..1.7.5.......",
	"7........68..47...5.1..6...........5.2.9...........7.62.......9..............5...",
	".49...........32...5...........4.....2...5..9......1......9...5.....2.......5...4",
	".4...5....9..............1...6.........7.94..8....6......9......7................",
	".9..........3.7.2...8......7....8............2..9..4...........3..6..............",
];
/// Stubborn before its first solution, of many.
const STUBBORN_AMBIGUOUS: &str =
	"..........1........29....7.9.....7............3.......5....6.....4...............";

fn forks_on(backend: Backend, puzzles: &[Cells], goal: Goal) -> Vec<u64> {
	search(puzzles, Settings::new(goal, backend)).tallies.iter().map(|tally| tally.forks).collect()
}

fn forks(puzzles: &[Cells], goal: Goal) -> Vec<u64> {
	forks_on(Backend::fastest(), puzzles, goal)
}

/// Sharing makes an unlucky grid look better than it is, and `Goal::Any` does without it.
fn check_sparse_grids(chunks: usize) {
	let mut random = Random(1);
	let mut costs = Vec::new();
	for _ in 0..chunks {
		let puzzles: Vec<Cells> = (0..CHUNK_PUZZLES).map(|_| sparse(&mut random)).collect();
		costs.extend(forks(&puzzles, Goal::Unique));
		costs.extend(forks(&puzzles, Goal::Any));
	}
	let costly: Vec<&u64> = costs.iter().filter(|&&forks| forks > 1000).collect();
	println!("of {} searches, these took over 1000 forks: {costly:?}", costs.len());
	assert!(costs.iter().any(|&forks| forks > 10));
	assert!(costly.len() <= costs.len() / 100_000);
}

#[test]
fn sparse_grids_seldom_need_over_1000_forks() {
	check_sparse_grids(40);
}

#[test]
#[ignore = "slow: scripts/test.sh --full"]
fn millions_of_sparse_grids_seldom_need_over_1000_forks() {
	check_sparse_grids(3000);
}

#[test]
fn an_early_wrong_guess_does_not_trap_the_search() {
	// A search that stays depth first takes over 6,000 forks on each.
	let puzzles = [
		"9....8.............2.......8.....6.2....7.......9......6.....3......68...........",
		"..36.7........5........82...1........9.....63..................58....7.1....6....",
		"........7.4...5..11....9...........3.7...............63.67...........8.....8.....",
	]
	.map(from_text);
	let most = without_hanging(move || forks(&puzzles, Goal::Any)).into_iter().max();
	assert!(most <= Some(1000), "{:?} forks", most);
}

#[test]
fn any_takes_the_same_steps_to_the_same_solution_on_every_back_end_and_in_any_company() {
	let mut random = Random(4);
	let mut puzzles: Vec<Cells> = (0..100).map(|_| sparse(&mut random)).collect();
	puzzles.extend((0..40).map(|seed| shuffled(&from_text(PUZZLE), seed)));
	puzzles.extend([STUBBORN[1], STUBBORN_AMBIGUOUS, STUBBORN[1]].map(from_text));
	let steps = |puzzles: &[Cells], backend| -> Vec<_> {
		let tallies = search(puzzles, Settings::new(Goal::Any, backend)).tallies;
		tallies.iter().map(|tally| (tally.forks, tally.first)).collect()
	};
	let alone: Vec<_> = puzzles.chunks(1).flat_map(|one| steps(one, Backend::Portable)).collect();
	let (forks, first) = alone[141];
	let answer: String = first.iter().map(u8::to_string).collect();
	assert!(forks > 2048 && is_solution(&puzzles[141], &answer));
	for backend in backends() {
		assert!(steps(&puzzles, backend) == alone, "{:?}", backend);
	}
}

#[test]
fn clues_that_clash_need_no_fork_however_many_they_are() {
	let row = [0, 1, 2, 3, 4, 5, 6, 7, 8];
	let square = [0, 1, 2, 9, 10, 11, 18, 19, 20];
	let mut puzzles = Vec::new();
	for unit in [row, square] {
		for mask in (0..512u64).filter(|mask| mask.count_ones() > 1) {
			let mut puzzle = [b'.'; 81];
			(0..9)
				.filter(|place| mask >> place & 1 == 1)
				.for_each(|place| puzzle[unit[place]] = b'5');
			puzzles.extend((0..8).map(|copy| shuffled(&puzzle, mask * 8 + copy)));
		}
	}
	let forks = without_hanging(move || forks(&puzzles, Goal::Unique));
	assert_eq!(forks.into_iter().max(), Some(0));
}

#[test]
fn no_bred_grid_takes_many_forks() {
	for goal in [Goal::Unique, Goal::Any, Goal::Count(1000)] {
		let alone = move |grid| forks(&[from_text(grid)], goal)[0];
		let costs = without_hanging(move || STUBBORN.map(alone));
		assert!((2048..30_000).contains(costs.iter().max().unwrap()), "{:?} forks", costs);
	}
}

/// Without the count of conflicts they take twice as many, and without its noise four times.
#[test]
fn copies_of_the_bred_grids_keep_their_budget() {
	let copies = |grid| (0..20).map(move |seed| shuffled(&from_text(grid), seed));
	let puzzles: Vec<Cells> = STUBBORN.iter().copied().flat_map(copies).collect();
	let total: u64 = without_hanging(move || forks(&puzzles, Goal::Any)).iter().sum();
	assert!(total <= 260_000, "{} forks", total);
}

/// No known puzzle with few solutions is stubborn, so this gives the search a smaller budget.
#[test]
fn a_fresh_start_neither_loses_a_solution_nor_counts_it_twice() {
	let mut random = Random(3);
	let hard = |seed| shuffled(&from_text(PUZZLE), seed);
	let mut puzzles: Vec<Cells> = (0..20).map(hard).collect();
	puzzles.extend((0..60).map(|_| with_clue_changed(minimal(&mut random), b'.', &mut random)));
	let expected: Vec<_> =
		puzzles.iter().map(|puzzle| solutions(puzzle, 9999).len() as u64).collect();
	for backend in backends() {
		let budget = Budget { forks: 64, per_solution: 0 };
		let tallies =
			search(&puzzles, Settings { goal: Goal::Count(9999), backend, budget }).tallies;
		assert!(tallies.iter().filter(|tally| tally.forks > 64).count() > 20);
		assert_eq!(tallies.iter().map(|tally| tally.solutions).collect::<Vec<_>>(), expected);
	}
}

/// Each budget is a few percent above what the search needs, so that it fails if a device is lost.
#[test]
fn the_search_keeps_its_budgets() {
	let mut random = Random(2);
	let minimal: Vec<Cells> = (0..300).map(|_| minimal(&mut random)).collect();
	let sparse: Vec<Cells> = (0..1000).map(|_| sparse(&mut random)).collect();
	let hard: Vec<Cells> = (0..1000).map(|seed| shuffled(&from_text(PUZZLE), seed)).collect();
	for (name, puzzles, most_forks, most_lane_rounds) in [
		("minimal", minimal, 340, 1650),
		("sparse", sparse, 26_300, 29_000),
		("hard", hard, 43_300, 104_000),
	] {
		for backend in backends() {
			let findings = search(&puzzles, Settings::new(Goal::Unique, backend));
			let forks: u64 = findings.tallies.iter().map(|tally| tally.forks).sum();
			let lane_rounds = findings.rounds * if backend == Backend::Avx512 { 32 } else { 16 };
			let spent = format!("{name} on {backend:?}: {forks} forks, {lane_rounds} lane rounds");
			assert!(forks <= most_forks && lane_rounds <= most_lane_rounds, "{}", spent);
		}
	}
}

#[test]
fn a_lone_puzzle_shares_its_boards_among_the_lanes() {
	let findings = search(&[from_text(PUZZLE)], Settings::new(Goal::Unique, Backend::fastest()));
	let (rounds, forks) = (findings.rounds, findings.tallies[0].forks);
	assert!(rounds < forks, "{} rounds for {} forks", rounds, forks);
}
