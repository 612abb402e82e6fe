#[allow(dead_code)] // Its `main`.
#[path = "../../src/main.rs"]
mod program;
#[path = "../../../testkit/mod.rs"]
mod testkit;

mod cli;
mod engine;
mod input;
mod mutants;
mod submission;

use testkit::process::{piped, run, Outcome};

const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-9x9");

/// The statement's second sample.
const PUZZLE: &str =
	"800000000003600000070090200050007000000045700000100030001000068008500010090000400";
const SOLUTION: &str =
	"812753649943682175675491283154237896369845721287169534521974368438526917796318452";

fn as_rows(cells: &str) -> String {
	(0..9).map(|row| cells[row * 9..][..9].to_string() + "\n").collect()
}

fn solve(flags: &str, input: impl AsRef<[u8]>) -> Outcome {
	run(piped(BINARY).args(flags.split_whitespace()), input)
}
