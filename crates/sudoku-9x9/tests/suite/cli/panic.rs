//! A panic on any thread ends the run. The test runs itself again, as the program that panics.

use crate::testkit::process::{piped, run, Outcome};
use crate::PUZZLE;
use std::{env, thread};
use sudoku_9x9::cli::{batch, options};
use sudoku_9x9::engine::search;

const VICTIM: &str = "THREAD_THAT_PANICS";

fn run_with_a_panic_on(victim: &str) -> Outcome {
	let mut test = piped(env::current_exe().unwrap().to_str().unwrap());
	test.args(["--nocapture", "--exact", "cli::panic::a_panic_on_either_thread_ends_the_run"]);
	run(test.env(VICTIM, victim), format!("{PUZZLE}\n").repeat(100_000))
}

fn solve_until_the_panic(victim: &str) {
	let Ok(options::Request::Solve(options)) =
		options::parse(std::iter::once("--threads=2".into()))
	else {
		unreachable!()
	};
	let main = thread::current().id();
	batch::run(&options, &|puzzles| {
		let own = if thread::current().id() == main { "main" } else { "helper" };
		assert!(own != victim || puzzles.len() <= 256, "as planned");
		search::solve(puzzles, options.settings()).tallies
	});
}

#[test]
fn a_panic_on_either_thread_ends_the_run() {
	if let Ok(victim) = env::var(VICTIM) {
		return solve_until_the_panic(&victim);
	}
	for victim in ["main", "helper"] {
		let outcome = run_with_a_panic_on(victim);
		assert!(
			outcome.status == 101 && outcome.stderr.contains("as planned"),
			"{}",
			outcome.stderr
		);
	}
}
