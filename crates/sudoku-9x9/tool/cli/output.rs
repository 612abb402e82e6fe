//! Writes the answers to stdout in the order of the input, writes the messages to stderr, and works
//! out the exit status.

use super::answers::{self, Answers, Verdict};
use std::io::{self, Write};
use std::process;

/// So many failed puzzles are named. A summary counts them all.
const MAX_MESSAGES: usize = 10;

/// The exit status. The highest that occurs wins.
#[derive(Clone, Copy)]
pub enum Status {
	Answered = 0,
	/// A puzzle has no solution, or several.
	Unanswered = 1,
	Error = 2,
}

#[derive(Default)]
pub struct Printer {
	/// The chunk to print next.
	pub turn: usize,
	/// Those that came before their turn.
	early: Vec<Answers>,
	/// How many puzzles had each verdict.
	answered: usize,
	unsolvable: usize,
	ambiguous: usize,
	invalid: usize,
	has_file_error: bool,
}

impl Printer {
	/// Takes chunks in any order, and prints each in its turn.
	pub fn accept(&mut self, answers: Answers) {
		self.early.push(answers);
		while let Some(next) = self.early.iter().position(|next| next.chunk.turn == self.turn) {
			let answers = self.early.swap_remove(next);
			print(&answers.text, self.status());
			self.report(&answers);
			self.turn += 1;
		}
	}

	fn report(&mut self, Answers { chunk, verdicts, .. }: &Answers) {
		for (puzzle, &verdict) in chunk.puzzles.iter().zip(verdicts) {
			if verdict != Verdict::Answered && self.failed() < MAX_MESSAGES {
				let cause = answers::cause(puzzle, verdict);
				complain(&format!("{}line {}: {cause}", chunk.source, puzzle.line));
			}
			match verdict {
				Verdict::Answered => self.answered += 1,
				Verdict::NoSolution => self.unsolvable += 1,
				Verdict::MultipleSolutions => self.ambiguous += 1,
				Verdict::Invalid => self.invalid += 1,
			}
		}
		if let Some(why) = &chunk.error {
			complain(&format!("{}{why}", chunk.source));
			self.has_file_error = true;
		}
	}

	fn failed(&self) -> usize {
		self.unsolvable + self.ambiguous + self.invalid
	}

	fn status(&self) -> Status {
		if self.has_file_error || self.invalid > 0 {
			Status::Error
		} else if self.failed() > 0 {
			Status::Unanswered
		} else {
			Status::Answered
		}
	}

	/// Sums up any failures.
	pub fn finish(self) -> Status {
		if self.failed() > 0 {
			complain(&format!(
				"{} answered, {} with no solution, {} with multiple solutions, {} invalid",
				self.answered, self.unsolvable, self.ambiguous, self.invalid
			));
		}
		self.status()
	}
}

/// If the write fails, it exits at once, because another thread may be waiting for input. A closed
/// pipe is no error: the run ends quietly, with the status so far.
pub fn print(lines: &[u8], status_so_far: Status) {
	match io::stdout().write_all(lines) {
		Ok(()) => {}
		Err(why) if why.kind() == io::ErrorKind::BrokenPipe => process::exit(status_so_far as i32),
		Err(why) => {
			complain(&format!("cannot write the answers: {why}"));
			process::exit(Status::Error as i32)
		}
	}
}

pub fn complain(message: &str) {
	// If stderr is broken too, only the status is left.
	let _ = io::stderr().write_all(format!("sudoku-9x9: {message}\n").as_bytes());
}
