//! Pipes that stay open, close early, fill up or never end.

use crate::testkit::process::{finish, piped, run, start, without_hanging};
use crate::{as_rows, BINARY, PUZZLE, SOLUTION};
use std::io::{self, Cursor, Read, Write};
use std::process::Child;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Arc;
use std::{thread, time::Duration};

/// Sends `input`, leaves the pipe open, and waits for `answer`.
fn exchange(mut child: Child, input: String, answer: String) -> Child {
	without_hanging(move || {
		let (stdin, stdout) = (child.stdin.as_mut().unwrap(), child.stdout.as_mut().unwrap());
		let mut received = vec![0; answer.len()];
		thread::scope(|scope| {
			scope.spawn(|| stdin.write_all(input.as_bytes()).unwrap());
			stdout.read_exact(&mut received).unwrap();
		});
		assert!(received == answer.as_bytes());
		child
	})
}

fn lines(line: &str, count: usize) -> String {
	format!("{line}\n").repeat(count)
}

/// A list that never ends, and a count of the bytes taken from it.
struct Endless(Arc<AtomicUsize>);

impl Read for Endless {
	fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
		let line = lines(SOLUTION, 1);
		let count = (&line.as_bytes()[self.0.load(Ordering::SeqCst) % 82..]).read(buffer)?;
		self.0.fetch_add(count, Ordering::SeqCst);
		Ok(count)
	}
}

#[test]
fn each_puzzle_is_answered_before_the_input_ends() {
	let mut child = piped(BINARY).args(["--threads", "3"]).spawn().unwrap();
	child = exchange(child, as_rows(PUZZLE), as_rows(SOLUTION));
	child = exchange(child, as_rows(PUZZLE), format!("\n{}", as_rows(SOLUTION)));
	child = exchange(child, lines(PUZZLE, 1), format!("\n{SOLUTION}\n"));
	for count in [1, 2000, 1, 1] {
		child = exchange(child, lines(PUZZLE, count), lines(SOLUTION, count));
	}
	// The start of the next line must not hold up the line before it.
	child = exchange(child, lines(PUZZLE, 1) + &PUZZLE[..9], lines(SOLUTION, 1));
	child = exchange(child, lines(&PUZZLE[9..], 1), lines(SOLUTION, 1));
	finish(child).assert_answers("");
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_long_input_starts_threads() {
	let cores = thread::available_parallelism().unwrap().get();
	for (flags, puzzles, threads) in [
		("", 1, 1),
		("--threads=4", 1, 1),
		("--threads=4", 2000, 4),
		("--threads=1", 2000, 1),
		("", 2000, cores),
	] {
		let child = piped(BINARY).args(flags.split_whitespace()).spawn().unwrap();
		let child = exchange(child, lines(SOLUTION, puzzles), lines(SOLUTION, puzzles));
		let tasks = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
		assert_eq!(tasks.count(), threads, "{:?} on {} puzzles", flags, puzzles);
		finish(child).assert_answers("");
	}
}

#[test]
fn a_line_past_64_kib_ends_the_run() {
	let comment = |length: usize| format!("{PUZZLE}\n{}\r\n{PUZZLE}\n", "#".repeat(length));
	run(&mut piped(BINARY), comment(65536)).assert_answers(&lines(SOLUTION, 2));
	let message = "line 2: longer than 64 KiB";
	run(&mut piped(BINARY), comment(65537)).assert_fails(2, &lines(SOLUTION, 1), message);
	let endless = Cursor::new(lines(SOLUTION, 3000)).chain(io::repeat(b'1'));
	let outcome = finish(start(piped(BINARY).args(["--threads", "3"]), endless));
	outcome.assert_fails(2, &lines(SOLUTION, 3000), "line 3001: longer than 64 KiB");
}

/// Waits until the program stops taking input. Returns false if it takes 4 MiB first.
fn intake_stops(taken: &AtomicUsize) -> bool {
	let mut before = 0;
	while before < 4 << 20 && (before == 0 || before != taken.load(Ordering::SeqCst)) {
		before = taken.load(Ordering::SeqCst);
		thread::sleep(Duration::from_millis(200));
	}
	before < 4 << 20
}

#[test]
fn an_idle_reader_stops_the_intake_and_a_closed_pipe_ends_the_run() {
	let taken = Arc::new(AtomicUsize::new(0));
	let mut child = start(piped(BINARY).args(["--threads", "2"]), Endless(taken.clone()));
	assert!(intake_stops(&taken));
	drop(child.stdout.take());
	finish(child).assert_answers("");
}

#[test]
fn answers_do_not_pile_up_behind_a_slow_puzzle() {
	let taken = Arc::new(AtomicUsize::new(0));
	// The blank grid's count never ends. The lines before it get the second thread started.
	let opening = Cursor::new(lines(SOLUTION, 2000) + &lines(&".".repeat(81), 1));
	let flags = ["--threads=2", "--count=1000000000000"];
	let mut child = start(piped(BINARY).args(flags), opening.chain(Endless(taken.clone())));
	let stops = intake_stops(&taken);
	child.kill().and_then(|()| child.wait()).unwrap();
	assert!(stops);
}
