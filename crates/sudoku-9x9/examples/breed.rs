//! Breeds grids that make a search as long as possible, by simulated annealing.

#[allow(dead_code)] // Its `main`.
#[path = "../src/main.rs"]
mod submission;
#[path = "../../testkit/mod.rs"]
mod testkit;

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};
use std::{env, process};
use sudoku_9x9::clash::first_clash;
use sudoku_9x9::engine::tally::{Goal, Settings, Tally};
use sudoku_9x9::engine::{search::solve, vector::Backend};
use testkit::oracle_9x9::Cells;
use testkit::puzzles_9x9::{self as puzzles, as_grid, as_text};
use testkit::random::Random;

const USAGE: &str = "Usage: breed SEARCH none|one|many SECONDS SEED [GRID]
Prints each grid with that many solutions that costs more than those before it.
Starts from GRID, or else from random grids. SEARCH is one of:
  unique, any, count    the tool with that goal; the cost is its forks
  submission, smallest  src/main.rs in that mode; the cost is its dead ends";

/// What a search spends on a grid.
type Cost = fn(&Cells) -> u64;

const SEARCHES: [(&str, Cost); 5] = [
	("unique", |grid| tally(grid, Goal::Unique).forks),
	("any", |grid| tally(grid, Goal::Any).forks),
	("count", |grid| tally(grid, Goal::Count(100)).forks),
	("submission", |grid| dead_ends(grid, false)),
	("smallest", |grid| dead_ends(grid, true)),
];

/// A run cools over this many accepted or refused changes, and then the next one starts.
const STEPS: u32 = 20_000;
/// At first, a change that loses this share of the cost is accepted one time in e.
const HEAT: f64 = 0.15;

/// With fewer or more, it drifts among grids that all cost the same.
const CLUES: RangeInclusive<usize> = 4..=26;

struct Breeder {
	cost: Cost,
	/// 0, 1, or 2 for many.
	solutions: u64,
	random: Random,
	deadline: Instant,
	record: u64,
}

fn main() {
	let arguments: Vec<String> = env::args().skip(1).collect();
	let (mut breeder, start) = parse(&arguments).unwrap_or_else(|| {
		eprintln!("{USAGE}");
		process::exit(2)
	});
	while Instant::now() < breeder.deadline {
		let grid = start.unwrap_or_else(|| breeder.random_grid());
		breeder.anneal(grid);
	}
}

fn parse(arguments: &[String]) -> Option<(Breeder, Option<Cells>)> {
	let (search, kind, seconds, seed, start) = match arguments {
		[search, kind, seconds, seed] => (search, kind, seconds, seed, None),
		[search, kind, seconds, seed, grid] if is_grid(grid) => {
			(search, kind, seconds, seed, Some(puzzles::from_text(grid)))
		}
		_ => return None,
	};
	let breeder = Breeder {
		cost: SEARCHES.iter().find(|(name, _)| name == search)?.1,
		solutions: ["none", "one", "many"].iter().position(|name| name == kind)? as u64,
		random: Random(seed.parse().ok()?),
		deadline: Instant::now() + Duration::from_secs(seconds.parse::<u32>().ok()?.into()),
		record: 0,
	};
	Some((breeder, start))
}

fn is_grid(text: &str) -> bool {
	text.len() == 81 && text.bytes().all(|cell| cell == b'.' || cell.is_ascii_digit())
}

fn tally(grid: &Cells, goal: Goal) -> Tally {
	solve(&[&as_grid(grid)], Settings::new(goal, Backend::fastest())).tallies.remove(0)
}

fn dead_ends(grid: &Cells, wants_smallest: bool) -> u64 {
	let mut search = submission::Search::default();
	let _ = search.solve(&as_grid(grid).map(usize::from), wants_smallest);
	search.dead_ends as u64
}

impl Breeder {
	fn anneal(&mut self, mut grid: Cells) {
		let mut last_cost = 0;
		for step in (0..STEPS).rev() {
			if Instant::now() >= self.deadline {
				return;
			}
			let child = self.child_of(grid);
			let clues = child.iter().filter(|&&cell| cell != b'.').count();
			if !CLUES.contains(&clues) || first_clash(&as_grid(&child)).is_some() {
				continue;
			}
			let cost = (self.cost)(&child) + 1;
			let heat = HEAT * f64::from(step) / f64::from(STEPS);
			let luck = (1 + self.random.below(1000)) as f64 / 1000.0;
			if cost as f64 >= last_cost as f64 * luck.powf(heat) && self.is_of_the_kind(&child) {
				(grid, last_cost) = (child, cost);
				if cost > self.record {
					self.record = cost;
					println!("{} {}", as_text(&child), cost - 1);
				}
			}
		}
	}

	fn is_of_the_kind(&self, grid: &Cells) -> bool {
		tally(grid, Goal::Unique).solutions == self.solutions
	}

	fn random_grid(&mut self) -> Cells {
		loop {
			let make = if self.solutions == 1 { puzzles::minimal } else { puzzles::sparse };
			let grid = make(&mut self.random);
			if self.is_of_the_kind(&grid) {
				return grid;
			}
		}
	}

	/// Removes, adds, alters or moves a clue or two. Now and then it takes a symmetry instead.
	fn child_of(&mut self, mut grid: Cells) -> Cells {
		let random = &mut self.random;
		if random.below(20) == 0 {
			return puzzles::shuffled(&grid, random.below(usize::MAX) as u64);
		}
		for _ in 0..=random.below(2) {
			let (cell, digit) = (random.below(81), *random.pick(b"123456789"));
			let clue = random.order(81).into_iter().find(|&cell| grid[cell] != b'.');
			match (random.below(5), clue) {
				(0, Some(clue)) => grid[clue] = b'.',
				(1, Some(clue)) => grid[clue] = digit,
				(2, Some(clue)) => grid.swap(clue, cell),
				(3, Some(clue)) => (grid[clue], grid[cell]) = (b'.', digit),
				_ => grid[cell] = digit,
			}
		}
		grid
	}
}
