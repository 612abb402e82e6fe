//! Decides which values are puzzles. A value's *slot* is its column in a table, or its path in
//! nested data, such as `games[].board`. The first puzzle in a slot *opens* it, and then every
//! value in that slot gets an answer, which is `invalid` if the value is not a puzzle. Values in
//! other slots are *held* back, in case their slot opens later.

use super::value::{Kind, Value};
use super::Found;

pub type Slot = u64;

/// For a whole line that has lost its puzzle. It is open as soon as any other is.
pub const ANYWHERE: Slot = Slot::MAX;
/// These two keep memory flat. The first is ample, because solutions may come before all puzzles.
const MAX_HELD: usize = 100_000;
const MAX_SLOTS: usize = 256;

#[derive(Default)]
pub struct Slots {
	open: Vec<Slot>,
	/// The values since the last answer.
	held: Vec<(Slot, Value)>,
	/// Where values had to be given up, and whether a slot had to be opened on a guess.
	overflowed: Vec<Slot>,
	has_guessed: bool,
}

impl Slots {
	pub fn is_open(&self, slot: Slot) -> bool {
		self.open.contains(&slot) || slot == ANYWHERE && !self.open.is_empty()
	}

	pub fn take(&mut self, slot: Slot, value: &Value, found: &mut Found) {
		if !self.is_open(slot) {
			if !value.opens_slot() {
				return self.hold(slot, value, found);
			}
			if std::mem::take(&mut self.has_guessed) || self.overflowed.contains(&slot) {
				let why = "too much came before this puzzle to tell which of it are puzzles too: \
				           put the puzzles first";
				found.push(value.line, false, Err(why));
			}
			self.open(slot, found);
		}
		self.held.clear();
		answer(slot, value, found);
	}

	/// Answers what is held there.
	pub fn open(&mut self, slot: Slot, found: &mut Found) {
		remember(&mut self.open, slot);
		for (own, value) in self.held.drain(..) {
			if own == slot || own == ANYWHERE {
				answer(own, &value, found);
			}
		}
	}

	/// Where no puzzle has come, the first slot with a full grid has solved ones.
	pub fn settle(&mut self, found: &mut Found) {
		match self.held.iter().find(|(_, value)| value.kind == Kind::Full) {
			Some(&(slot, _)) if self.open.is_empty() => self.open(slot, found),
			_ => self.held.clear(),
		}
	}

	fn hold(&mut self, slot: Slot, value: &Value, found: &mut Found) {
		self.held.push((slot, *value));
		if self.held.len() == MAX_HELD {
			let older = &self.held[..MAX_HELD / 2];
			if self.open.is_empty() && older.iter().any(|(_, value)| value.kind == Kind::Full) {
				self.has_guessed = true;
				return self.settle(found);
			}
			for (own, _) in self.held.drain(..MAX_HELD / 2) {
				remember(&mut self.overflowed, own);
			}
		}
	}
}

fn remember(slots: &mut Vec<Slot>, slot: Slot) {
	if !slots.contains(&slot) {
		if slots.len() == MAX_SLOTS {
			slots.remove(0);
		}
		slots.push(slot);
	}
}

fn answer(slot: Slot, value: &Value, found: &mut Found) {
	match value.clues {
		Err(why) if slot == ANYWHERE => found.doubt(value.line, false, why),
		clues => found.push(value.line, value.is_grid, clues),
	}
}
