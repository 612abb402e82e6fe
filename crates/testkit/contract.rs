//! What all three programs promise about their input, output and exit status.

use super::process::{finish, piped, run, start};
use std::fs;
use std::io::{self, Cursor, Read};

/// A name, an input, the exit status, and all of stdout.
pub type Sample<'a> = (&'a str, &'a str, i32, &'a str);

pub fn check_samples(binary: &str, samples: &[Sample]) {
	for &(name, input, status, stdout) in samples {
		let outcome = run(&mut piped(binary), input);
		assert_eq!(
			(outcome.status, &*outcome.stdout),
			(status, stdout),
			"{}: {}",
			name,
			outcome.stderr
		);
		assert_eq!(outcome.stderr.is_empty(), status == 0, "{}: {}", name, outcome.stderr);
	}
}

pub fn check_ways_of_saving(binary: &str, puzzle: &str, answer: &str) {
	for text in &[
		puzzle.to_string(),
		puzzle.replace('\n', "\r\n"),
		puzzle.replace('\n', "\r"),
		puzzle.replace('\n', "\r\r\n"),
		puzzle.replace('\n', " \t\n"),
		puzzle.replace('\n', "\u{a0}\n"),
		puzzle.replace('\n', "\n\n"),
		puzzle.trim_end().to_string(),
		format!("\n\n  {}\n\n", puzzle),
		format!("\u{feff}{}\u{1a}", puzzle.trim_end()),
	] {
		println!("{:?}", text);
		run(&mut piped(binary), text).assert_answers(answer);
	}
	let utf16: Vec<u8> = puzzle.encode_utf16().flat_map(u16::to_le_bytes).collect();
	run(&mut piped(binary), utf16).assert_fails(2, "", "save it as UTF-8");
}

pub fn check_broken_streams(binary: &str, puzzle: &str) {
	if cfg!(target_os = "linux") {
		let full_disk = || fs::File::create("/dev/full").unwrap();
		run(piped(binary).stdout(full_disk()), puzzle).assert_fails(2, "", "cannot write");
		run(piped(binary).stderr(full_disk()), "").assert_fails(2, "", "");
		let folder = fs::File::open("/").unwrap();
		finish(piped(binary).stdin(folder).spawn().unwrap()).assert_fails(2, "", "cannot read");
	}
}

/// For the submissions, which take a single puzzle.
pub fn check_help(binary: &str) {
	// Standard input stays open, so a program that waited for it would hang.
	let mut help = piped(binary).arg("--help").spawn().unwrap();
	let _input = help.stdin.take();
	let help = finish(help);
	assert!(
		help.status == 0 && help.stdout.starts_with("Usage: ") && help.stdout.lines().count() == 1
	);
}

/// For the submissions too.
pub fn check_input_limit(binary: &str, puzzle: &str, answer: &str) {
	let padded = |size: usize| puzzle.to_string() + &" ".repeat(size - puzzle.len());
	run(&mut piped(binary), padded(65536)).assert_answers(answer);
	run(&mut piped(binary), padded(65537)).assert_fails(2, "", "64 KiB");
	let endless = Cursor::new(puzzle.to_string()).chain(io::repeat(b'\n'));
	finish(start(&mut piped(binary), endless)).assert_fails(2, "", "64 KiB");
	run(&mut piped(binary), puzzle.repeat(2)).assert_fails(2, "", "only one puzzle");
}
