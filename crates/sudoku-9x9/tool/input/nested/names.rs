//! Which values are puzzles. Once a puzzle has stood under a name, every value under that name is
//! one, sound or not. A value under any other name is *held*, in case its name's first puzzle is
//! still to come.

use crate::input::value::{kind_of, Kind};
use crate::input::{cells::read_puzzle, Found};
use std::mem;

const MAX_NAMES: usize = 64;
/// Ample, because a file may list all its solutions before its first puzzle.
const MAX_HELD_VALUES: usize = 50_000;
/// Starts the name of whatever stands under a key such as `solutions`, at any depth.
pub const OF_SOLUTIONS: char = '!';

pub struct Value {
	pub text: String,
	pub kind: Kind,
	pub line: u64,
	pub is_grid: bool,
	/// Whether only a puzzle could stand there. A list may also have a label or a count.
	pub is_sure: bool,
	/// How many brackets are around it, if it has a key.
	pub depth: Option<usize>,
}

impl Value {
	pub fn new(text: String, line: u64) -> Self {
		let kind = kind_of(&text);
		Value { text, kind, line, is_grid: false, is_sure: kind >= Kind::Void, depth: None }
	}

	pub fn answer(&self, found: &mut Found) {
		match self.kind {
			Kind::Void => found.lose(self.line),
			_ => found.push(self.line, self.is_grid, read_puzzle(&self.text)),
		}
	}
}

#[derive(Default)]
pub struct Names {
	/// Those under which a puzzle has stood, newest first.
	pub known: Vec<String>,
	/// The values since the last answer.
	held: Vec<(String, Value)>,
	/// Of the last puzzle. At another depth, its key may mean something else, such as a count.
	depth: usize,
}

impl Names {
	/// From now on, the values under this name are puzzles. So are the held ones.
	pub fn add(&mut self, name: &String, found: &mut Found) {
		if !self.known.contains(name) {
			self.known.truncate(MAX_NAMES);
			self.known.insert(0, name.clone());
			for (own, value) in mem::take(&mut self.held) {
				self.take(own, value, found);
			}
		}
	}

	pub fn take(&mut self, name: String, value: Value, found: &mut Found) {
		if value.kind == Kind::Open {
			self.depth = value.depth.unwrap_or(self.depth);
			self.add(&name, found);
		}
		if !self.known.contains(&name) {
			self.held.push((name, value));
			if self.held.len() > MAX_HELD_VALUES {
				self.release(Kind::Full, found);
				self.held.clear();
			}
		} else if value.is_sure || value.depth == Some(self.depth) {
			value.answer(found);
			self.held.clear();
		} else {
			found.doubt(value.line);
		}
	}

	/// Data with no blank in it is a list of solved puzzles. So if no puzzle has come, this takes
	/// the first of the held values that are most like one, if they are of at least this kind.
	pub fn release(&mut self, least: Kind, found: &mut Found) {
		if self.known.is_empty() {
			let rank =
				|held: &&(String, Value)| (held.1.kind as u8, !held.0.starts_with(OF_SOLUTIONS));
			match self.held.iter().rev().max_by_key(rank) {
				Some((name, value)) if value.kind >= least => self.add(&name.clone(), found),
				_ => self.held.clear(),
			}
		}
	}
}
