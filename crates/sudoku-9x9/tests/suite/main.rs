#[allow(dead_code)] // Its `main`.
#[path = "../../src/main.rs"]
mod program;
#[path = "../../../testkit/mod.rs"]
mod testkit;

mod answers;
mod command_line;
mod damage;
mod engine;
mod formats;
mod layouts;
mod manual;
mod rules;
mod samples;
mod short;
mod streaming;
mod vectors;

use program::parse::Parser;
use program::Grid;
use std::{fs, process::Command};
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

/// Builds a source as a judge does, and returns the binary's path.
fn build(name: &str, source: &str) -> String {
	let binary = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
	fs::write(format!("{binary}.rs"), source).unwrap();
	let status =
		Command::new("rustc").args(["-O", "-o", &binary, &format!("{binary}.rs")]).status();
	assert!(status.unwrap().success());
	binary
}

/// What the parser makes of bytes that come `size` at a time: each puzzle's line and its clues or
/// fault, and last any fault of the whole file.
fn parse(bytes: &[u8], size: usize) -> Vec<(u64, Result<Grid, String>)> {
	let mut parser = Parser::default();
	let taken = bytes.chunks(size).chain([&[][..]]).try_for_each(|piece| parser.take(piece));
	let fault = taken.and(parser.finish()).err().map(|why| (0, Err(why)));
	parser.puzzles.into_iter().map(|puzzle| (puzzle.line, puzzle.clues)).chain(fault).collect()
}
