//! The main loop. One thread does all the reading, which keeps the reader's data in one CPU's
//! cache. It queues each chunk of puzzles for the helper threads, which solve and print it. When
//! they fall behind, the reading thread solves a chunk too.

use super::answers::Answers;
use super::chunks::{Chunk, Chunks};
use super::options::Options;
use super::output::{Printer, Status};
use crate::engine::tally::Tally;
use crate::Grid;
use std::collections::VecDeque;
use std::sync::{Condvar, Mutex};
use std::{process, thread};

/// On so few puzzles, a thread does not pay.
const SHORT_INPUT: usize = 256;
/// The address space that a thread needs: glibc maps 128 MiB for its heap.
const THREAD_BYTES: usize = 140 << 20;
const MAX_THREADS: u64 = 1024;
/// So many wait in the queue, so that no helper idles while the reading thread solves one.
const CHUNKS_A_HELPER: usize = 2;
/// How many chunks a thread may lead the output by. This keeps memory flat behind a slow puzzle.
const MAX_LEAD: usize = 8;
/// As Rust gives for a panic on the main thread.
const PANIC_STATUS: i32 = 101;
const NOT_POISONED: &str = "a panic ends the process";

/// Gives a tally for each puzzle.
pub type Solver<'a> = &'a (dyn Fn(&[&Grid]) -> Vec<Tally> + Sync);

#[derive(Default)]
struct Queue {
	chunks: VecDeque<Chunk>,
	is_closed: bool,
}

struct Batch<'a> {
	options: &'a Options,
	solve: Solver<'a>,
	queue: Mutex<Queue>,
	has_queued: Condvar,
	printer: Mutex<Printer>,
	has_printed: Condvar,
}

pub fn run(options: &Options, solve: Solver) -> Status {
	let (queue, has_queued, printer, has_printed) = Default::default();
	let batch = Batch { options, solve, queue, has_queued, printer, has_printed };
	thread::scope(|scope| {
		let (_guard, mut seen, mut helpers) = (ExitOnPanic, 0, 0);
		for chunk in Chunks::new(options) {
			let was_short = seen <= SHORT_INPUT;
			seen += chunk.puzzles.len();
			if was_short && seen > SHORT_INPUT {
				// If a thread cannot start, the others do its share.
				let start = |_| thread::Builder::new().spawn_scoped(scope, || batch.help());
				helpers = (0..helper_count(options)).flat_map(start).count();
			}
			if let Some(oldest) = batch.enqueue(chunk, helpers * CHUNKS_A_HELPER) {
				batch.answer(oldest);
			}
		}
		batch.queue.lock().expect(NOT_POISONED).is_closed = true;
		batch.has_queued.notify_all();
		batch.help();
	});
	batch.printer.into_inner().expect(NOT_POISONED).finish()
}

impl Batch<'_> {
	/// Returns the oldest chunk if there is no room for it.
	fn enqueue(&self, chunk: Chunk, room: usize) -> Option<Chunk> {
		let mut queue = self.queue.lock().expect(NOT_POISONED);
		queue.chunks.push_back(chunk);
		if queue.chunks.len() > room {
			return queue.chunks.pop_front();
		}
		drop(queue);
		self.has_queued.notify_one();
		None
	}

	fn help(&self) {
		let _guard = ExitOnPanic;
		while let Some(chunk) = self.next_chunk() {
			self.answer(chunk);
		}
	}

	fn next_chunk(&self) -> Option<Chunk> {
		let is_idle = |queue: &mut Queue| queue.chunks.is_empty() && !queue.is_closed;
		let queue = self.queue.lock().expect(NOT_POISONED);
		self.has_queued.wait_while(queue, is_idle).expect(NOT_POISONED).chunks.pop_front()
	}

	fn answer(&self, chunk: Chunk) {
		let mut sound = Vec::with_capacity(chunk.puzzles.len());
		sound.extend(chunk.puzzles.iter().flat_map(|puzzle| &puzzle.clues));
		let tallies = (self.solve)(&sound);
		let answers = Answers::new(chunk, &tallies, self.options.goal);
		let mut printer = self.printer.lock().expect(NOT_POISONED);
		while answers.chunk.turn > printer.turn + MAX_LEAD {
			printer = self.has_printed.wait(printer).expect(NOT_POISONED);
		}
		printer.accept(answers);
		self.has_printed.notify_all();
	}
}

/// A thread that panics never prints its chunk, and the others would wait for it for ever.
struct ExitOnPanic;

impl Drop for ExitOnPanic {
	fn drop(&mut self) {
		if thread::panicking() {
			process::exit(PANIC_STATUS);
		}
	}
}

/// How many more threads are wanted, and fit under a limit on address space.
fn helper_count(options: &Options) -> usize {
	let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
	let mut spaces = Vec::new();
	for _ in 1..options.threads.unwrap_or_else(cores).min(MAX_THREADS) {
		let mut space = String::new();
		if space.try_reserve(THREAD_BYTES).is_ok() {
			spaces.push(space);
		}
	}
	spaces.len()
}
