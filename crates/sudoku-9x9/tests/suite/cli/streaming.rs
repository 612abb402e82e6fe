//! Pipes that stay open, close early, fill up or never end.

use crate::testkit::process::{finish, piped, run, start, without_hanging};
use crate::{as_rows, BINARY, PUZZLE, SOLUTION};
use std::io::{self, Cursor, Read, Write};
use std::process::Child;
use std::thread;
#[cfg(target_os = "linux")]
use std::{fs, path::PathBuf, sync::mpsc, time::Duration};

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
		let tasks = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
		assert_eq!(tasks.count(), threads, "{:?} on {} puzzles", flags, puzzles);
		finish(child).assert_answers("");
	}
}

#[test]
fn a_line_past_64_kib_ends_only_its_file() {
	let comment = |length: usize| format!("{PUZZLE}\n{}\r\n{PUZZLE}\n", "#".repeat(length));
	run(&mut piped(BINARY), comment(65536)).assert_answers(&lines(SOLUTION, 2));
	let message = "line 2: longer than 64 KiB";
	run(&mut piped(BINARY), comment(65537)).assert_fails(2, &lines(SOLUTION, 1), message);
	let endless = Cursor::new(lines(SOLUTION, 3000)).chain(io::repeat(b'1'));
	let later = format!("{}/later.txt", env!("CARGO_TARGET_TMPDIR"));
	std::fs::write(&later, lines(PUZZLE, 2)).unwrap();
	let outcome = finish(start(piped(BINARY).args(["--threads", "3", "-", &later]), endless));
	outcome.assert_fails(2, &lines(SOLUTION, 3002), "line 3001: longer than 64 KiB");
}

/// The threads of a process that sleep, each with a count that grows whenever it has woken.
#[cfg(target_os = "linux")]
fn sleepers(threads: &[PathBuf]) -> Vec<(PathBuf, String)> {
	let sleep = |thread: &PathBuf| {
		let status = fs::read_to_string(thread.join("status")).ok()?;
		let naps = status.lines().find(|line| line.starts_with("voluntary_ctxt"))?;
		status.contains("State:\tS").then(|| (thread.clone(), naps.to_string()))
	};
	threads.iter().filter_map(sleep).collect()
}

/// Waits until the program can take no more input. A pause would prove nothing on a busy machine.
/// So the feeder and all but `working` of the program's two threads must sleep without a break,
/// while the rest use far more CPU time than a chunk takes. Returns false if 4 MiB go in first.
#[cfg(target_os = "linux")]
fn intake_stops(child: &mut Child, opening: String, working: usize) -> bool {
	let (mut pipe, process) = (child.stdin.take().unwrap(), format!("/proc/{}", child.id()));
	let (sender, receiver) = mpsc::channel();
	let feeder = thread::spawn(move || {
		let input = opening + &lines(SOLUTION, (4 << 20) / 82);
		sender.send(fs::canonicalize("/proc/thread-self").unwrap()).unwrap();
		let _ = pipe.write_all(input.as_bytes());
	});
	let feeder_thread = receiver.recv().unwrap();
	without_hanging(move || {
		let ticks = || -> usize {
			let stat = fs::read_to_string(format!("{process}/stat")).unwrap();
			stat.split(' ').nth(13).unwrap().parse().unwrap()
		};
		let (mut asleep, mut since) = (Vec::new(), 0);
		while !feeder.is_finished() {
			let tasks = fs::read_dir(format!("{process}/task")).unwrap();
			let mut threads: Vec<_> = tasks.map(|task| task.unwrap().path()).collect();
			threads.push(feeder_thread.clone());
			let now = sleepers(&threads);
			if now != asleep || now.len() != 3 - working {
				(asleep, since) = (now, ticks());
			} else if ticks() >= since + 30 * working {
				return true;
			}
			thread::sleep(Duration::from_millis(5));
		}
		false
	})
}

#[test]
#[cfg(target_os = "linux")]
fn an_idle_reader_stops_the_intake_and_a_closed_pipe_ends_the_run() {
	let mut child = piped(BINARY).arg("--threads=2").spawn().unwrap();
	assert!(intake_stops(&mut child, String::new(), 0));
	drop(child.stdout.take());
	finish(child).assert_answers("");
}

#[test]
#[cfg(target_os = "linux")]
fn answers_do_not_pile_up_behind_a_slow_puzzle() {
	// The blank grid's count never ends. The lines before it get the second thread started.
	let opening = lines(SOLUTION, 2000) + &lines(&".".repeat(81), 1);
	let mut child = piped(BINARY).args(["--threads=2", "--count=1000000000000"]).spawn().unwrap();
	let stops = intake_stops(&mut child, opening, 1);
	child.kill().and_then(|()| child.wait()).unwrap();
	assert!(stops);
}
