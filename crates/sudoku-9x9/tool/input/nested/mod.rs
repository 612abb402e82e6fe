//! JSON, and arrays as programming languages print them, read by their structure and not by their
//! lines. `start` says where such data begins, `tokens` cuts it up, and `fold` turns each `bracket`
//! into values. A value's slot is its path, with the digits of its keys left out.

mod bracket;
mod fold;
pub mod start;
mod tokens;

use super::Found;
use fold::{Brackets, Fold};
pub use tokens::Malformed;
use tokens::Tokenizer;

#[derive(Default)]
pub struct Nested {
	tokenizer: Tokenizer,
	brackets: Brackets,
	/// From its start to the first line end outside all brackets.
	is_open: bool,
}

impl Nested {
	pub fn is_open(&self) -> bool {
		self.is_open
	}

	/// Whether another reader may give puzzles without a call of `settle`.
	pub fn is_idle(&self) -> bool {
		!self.is_open && !self.brackets.slots.holds_solved()
	}

	/// Takes a line, or a piece of one.
	pub fn take(&mut self, text: &str, line: u64, found: &mut Found) -> Result<(), Malformed> {
		if !std::mem::replace(&mut self.is_open, true) {
			self.brackets.begin_line(line, !text.trim_start().starts_with(['[', '{', '(']));
		}
		self.tokenizer.take(text, line, &mut Fold(&mut self.brackets, found))
	}

	pub fn end_line(&mut self, found: &mut Found) -> Result<(), Malformed> {
		self.tokenizer.end_line()?;
		if self.brackets.unclosed().is_none() {
			self.tokenizer.flush(&mut Fold(&mut self.brackets, found))?;
			self.brackets.end_line(found);
			self.is_open = false;
		}
		Ok(())
	}

	/// Gives up what it holds, before another reader's puzzles.
	pub fn settle(&mut self, found: &mut Found) {
		self.brackets.slots.settle(found);
	}

	/// The file has ended, or failed.
	pub fn finish(&mut self, found: &mut Found) -> Result<(), String> {
		self.tokenizer.flush(&mut Fold(&mut self.brackets, found))?;
		self.brackets.break_off(found);
		self.settle(found);
		self.brackets.unclosed().map_or(Ok(()), |line| {
			Err(format!("line {line}: a bracket is never closed: is the file cut short?"))
		})
	}
}
