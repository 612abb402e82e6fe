//! What answers alone do not show: how much the search forks. Forks are counted, not timed.

use crate::program::search::{solve, Goal};
use crate::program::{parse::Parser, read::CHUNK_PUZZLES, vector::LANES, Grid};
use crate::testkit::oracle_9x9::{is_solution, solutions, Cells};
use crate::testkit::process::{piped, run, without_hanging};
use crate::testkit::puzzles_9x9::{
	as_grid, as_list, from_text, minimal, shuffled, sparse, with_clue_changed,
};
use crate::testkit::random::Random;
use crate::vectors::has_avx;
use crate::{build, PUZZLE, SOLUTION};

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

/// Each puzzle's forks, and the rounds that they took in all.
fn cost(puzzles: &[Cells], goal: Goal, portable: bool) -> (Vec<u64>, u64) {
	let grids: Vec<Grid> = puzzles.iter().map(as_grid).collect();
	let grids: Vec<&Grid> = grids.iter().collect();
	let search = solve(&grids, goal, portable);
	(search.tallies.iter().map(|tally| tally.forks).collect(), search.rounds)
}

fn forks(puzzles: &[Cells], goal: Goal, portable: bool) -> Vec<u64> {
	cost(puzzles, goal, portable).0
}

/// Sharing makes an unlucky grid look better than it is, and `Goal::Any` does without it.
fn check_sparse_grids(chunks: usize) {
	let mut random = Random(1);
	let mut costs = Vec::new();
	for _ in 0..chunks {
		let puzzles: Vec<Cells> = (0..CHUNK_PUZZLES).map(|_| sparse(&mut random)).collect();
		costs.extend(forks(&puzzles, Goal::Unique, false));
		costs.extend(forks(&puzzles, Goal::Any, false));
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
	let most = without_hanging(move || forks(&puzzles, Goal::Any, false)).into_iter().max();
	assert!(most <= Some(1000), "{:?} forks", most);
}

#[test]
fn both_kinds_of_vector_take_the_same_steps() {
	if !has_avx("both_kinds_of_vector_take_the_same_steps") {
		return;
	}
	let puzzles: Vec<Cells> = (0..100).map(|seed| shuffled(&from_text(PUZZLE), seed)).collect();
	let portable = forks(&puzzles, Goal::Unique, true);
	assert!(portable.iter().all(|&forks| forks > 0));
	assert_eq!(portable, forks(&puzzles, Goal::Unique, false));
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
	let forks = without_hanging(move || forks(&puzzles, Goal::Unique, false));
	assert_eq!(forks.into_iter().max(), Some(0));
}

#[test]
fn no_bred_grid_takes_many_forks() {
	for goal in [Goal::Unique, Goal::Any, Goal::Count(1000)] {
		let alone = move |grid| forks(&[from_text(grid)], goal, false)[0];
		let costs = without_hanging(move || STUBBORN.map(alone));
		assert!((2048..30_000).contains(costs.iter().max().unwrap()), "{:?} forks", costs);
	}
}

/// Without the count of conflicts they take twice as many, and without its noise four times.
#[test]
fn copies_of_the_bred_grids_keep_their_budget() {
	let copies = |grid| (0..20).map(move |seed| shuffled(&from_text(grid), seed));
	let puzzles: Vec<Cells> = STUBBORN.iter().copied().flat_map(copies).collect();
	let total: u64 = without_hanging(move || forks(&puzzles, Goal::Any, false)).iter().sum();
	assert!(total <= 260_000, "{} forks", total);
}

/// No known puzzle with few solutions is stubborn, so this builds a solver with less patience.
#[test]
fn a_fresh_start_neither_loses_a_solution_nor_counts_it_twice() {
	let mut source = include_str!("../../src/main.rs").to_string();
	for (old, new) in
		[("BUDGET: u64 = 2048", "BUDGET: u64 = 64"), ("SOLUTION: u64 = 16", "SOLUTION: u64 = 0")]
	{
		assert!(source.contains(old));
		source = source.replace(old, new);
	}
	let mut random = Random(3);
	let hard = |seed| shuffled(&from_text(PUZZLE), seed);
	let mut puzzles: Vec<Cells> = (0..20).map(hard).collect();
	puzzles.extend((0..60).map(|_| with_clue_changed(minimal(&mut random), b'.', &mut random)));
	let restarted =
		forks(&puzzles, Goal::Count(9999), false).into_iter().filter(|&forks| forks > 64);
	assert!(restarted.count() > 20);
	let count = |puzzle| format!("{}\n", solutions(puzzle, 9999).len()).replace("9999", "9999+");
	run(piped(&build("impatient", &source)).arg("--count=9999"), as_list(&puzzles))
		.assert_answers(&puzzles.iter().map(count).collect::<String>());
}

#[test]
fn a_stubborn_puzzle_gets_the_same_solution_among_others() {
	let puzzle = from_text(STUBBORN_AMBIGUOUS);
	let (grid, other) = (as_grid(&puzzle), as_grid(&from_text(STUBBORN[1])));
	let alone = solve(&[&grid], Goal::Any, true).tallies.remove(0);
	let answer: String = alone.first.iter().map(u8::to_string).collect();
	assert!(alone.forks > 2048 && is_solution(&puzzle, &answer));
	assert_eq!(solve(&[&other, &grid, &other], Goal::Any, false).tallies[1].first, alone.first);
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
		let (forks, rounds) = cost(&puzzles, Goal::Unique, false);
		let spent = (forks.iter().sum::<u64>(), rounds * LANES as u64);
		assert!(spent.0 <= most_forks && spent.1 <= most_lane_rounds, "{}: {:?}", name, spent);
	}
}

#[test]
fn a_lone_puzzle_shares_its_boards_among_the_lanes() {
	let (forks, rounds) = cost(&[from_text(PUZZLE)], Goal::Unique, false);
	assert!(rounds < forks[0], "{} rounds for {} forks", rounds, forks[0]);
}

#[test]
fn only_the_first_line_of_a_bare_list_takes_the_long_way() {
	let mut parser = Parser::default();
	parser.take(format!("{PUZZLE}\r\n{SOLUTION}\r\n{SOLUTION}\n").as_bytes()).unwrap();
	assert_eq!((parser.puzzles.len(), &*parser.table.last.text), (3, PUZZLE));
}
