//! Reads the files, and yields their puzzles in chunks. A chunk is what one read brings, so a
//! puzzle that is typed or piped in is answered before the program waits for more.

use super::options::Options;
use crate::engine::tally::Goal;
use crate::input::{Parser, Puzzle};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::slice;

/// How many bare puzzles, of 82 bytes each, one read can bring.
pub const CHUNK_PUZZLES: usize = 1024;

pub struct Chunk {
	/// Its place in the output.
	pub turn: usize,
	/// The file's name, as the start of a message.
	pub source: String,
	pub puzzles: Vec<Puzzle>,
	/// Why the file was read no further.
	pub error: Option<String>,
	/// Whether the puzzle before the chunk, if there was one, was a grid.
	pub after_grid: Option<bool>,
}

pub struct Chunks<'a> {
	paths: slice::Iter<'a, OsString>,
	goal: Goal,
	/// The file that is being read.
	file: Option<Box<dyn Read>>,
	source: String,
	parser: Parser,
	buffer: Vec<u8>,
	turn: usize,
	after_grid: Option<bool>,
}

impl<'a> Chunks<'a> {
	pub fn new(options: &'a Options) -> Self {
		Chunks {
			paths: options.files.iter(),
			goal: options.goal,
			file: None,
			source: String::new(),
			parser: Parser::default(),
			buffer: vec![0; CHUNK_PUZZLES * 82],
			turn: 0,
			after_grid: None,
		}
	}

	fn open(&mut self, path: &OsString) -> Result<(), String> {
		self.parser = Parser::default();
		if path == "-" {
			self.source = String::new();
			return self.read(Box::new(io::stdin()));
		}
		self.source = format!("{path:?}: ");
		match File::open(path) {
			Ok(file) => self.read(Box::new(file)),
			Err(why) if self.count_seems_apart(path) => Err(format!(
				"cannot open: {why} (for a limit, write --count={})",
				path.to_string_lossy()
			)),
			Err(why) => Err(format!("cannot open: {why}")),
		}
	}

	/// `--count 2` takes the 2 for a file, since the limit is optional.
	fn count_seems_apart(&self, path: &OsString) -> bool {
		matches!(self.goal, Goal::Count(_)) && path.to_string_lossy().parse::<u64>().is_ok()
	}

	/// Parses one read, and keeps the file if there may be more in it.
	fn read(&mut self, mut file: Box<dyn Read>) -> Result<(), String> {
		let outcome = match file.read(&mut self.buffer) {
			Ok(length) => {
				// Ample: after freeing a large block, glibc keeps its pages.
				self.parser.found.puzzles.reserve(length / 16);
				let outcome = self.parser.take(&self.buffer[..length]);
				if outcome.is_ok() && length > 0 {
					self.file = Some(file);
					return outcome;
				}
				outcome
			}
			Err(why) => Err(format!("cannot read: {why}")),
		};
		outcome.and(self.parser.finish())
	}
}

impl Iterator for Chunks<'_> {
	type Item = Chunk;

	fn next(&mut self) -> Option<Chunk> {
		let outcome = match self.file.take() {
			Some(file) => self.read(file),
			None => self.paths.next().map(|path| self.open(path))?,
		};
		let chunk = Chunk {
			turn: self.turn,
			source: self.source.clone(),
			puzzles: self.parser.found.take(),
			error: outcome.err(),
			after_grid: self.after_grid,
		};
		self.turn += 1;
		self.after_grid = chunk.puzzles.last().map(|last| last.is_grid).or(self.after_grid);
		Some(chunk)
	}
}
