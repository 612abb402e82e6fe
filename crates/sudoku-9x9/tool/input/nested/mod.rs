//! JSON, and arrays as programming languages print them, read by their structure and not by their
//! lines. `start` says where such data begins, `tokens` cuts it up, and `fold` turns each `bracket`
//! into values. A value's slot is its path, with the digits of its keys left out.

mod bracket;
mod fold;
pub mod start;
mod tokens;

use super::Found;
use fold::Fold;
use tokens::{after_gap, next_token, unescape_part, Token};

/// This keeps memory flat: a longer string is read in parts, and a longer word is refused.
const MAX_TOKEN: usize = 256 * 1024;

#[derive(Default)]
pub struct Nested {
	fold: Fold,
	/// From its start to the first line end outside all brackets.
	is_open: bool,
	/// What the last piece of this line has left unread.
	unread: String,
}

impl Nested {
	pub fn is_open(&self) -> bool {
		self.is_open
	}

	/// Takes a line, or a piece of one. Fails if the data is not well formed.
	pub fn take(
		&mut self,
		text: &str,
		line: u64,
		is_last: bool,
		found: &mut Found,
	) -> Result<(), String> {
		if !std::mem::replace(&mut self.is_open, true) {
			self.fold.begin(line, !text.trim_start().starts_with(['[', '{', '(']));
		}
		let joined = std::mem::take(&mut self.unread);
		let joined = if joined.is_empty() { joined } else { joined + text };
		let mut rest = if joined.is_empty() { text } else { &joined };
		while let Some((token, after)) = next_token(rest, is_last) {
			if let Token::Comment = token {
				rest = "#";
				break;
			}
			self.fold.take(token, line, found)?;
			rest = self.fold.take_digits(after, line, found);
		}
		rest = after_gap(rest);
		if !is_last {
			self.unread = rest.into();
			return self.shorten_unread(line, found);
		} else if rest.starts_with(['"', '\'']) {
			return Err("a string does not end on its line: is a quote missing?".into());
		}
		self.is_open = !self.fold.end_line(found);
		Ok(())
	}

	/// Searches a long string so far, and keeps only its end, where a puzzle may have begun.
	fn shorten_unread(&mut self, line: u64, found: &mut Found) -> Result<(), String> {
		if self.unread.len() > MAX_TOKEN {
			if !self.unread.starts_with(['"', '\'']) {
				return Err("a word is longer than 256 KiB".into());
			}
			let (string, end) = unescape_part(&self.unread);
			self.fold.take_puzzles_within(&string, line, found);
			self.unread.drain(1..end);
		}
		Ok(())
	}

	/// Gives up what it holds, before another reader's puzzles.
	pub fn settle(&mut self, found: &mut Found) {
		self.fold.slots.settle(found);
	}

	/// The file has ended, or failed. What came before still counts.
	pub fn finish(&mut self, found: &mut Found) -> Result<(), String> {
		let unclosed = self.fold.break_off(found);
		self.settle(found);
		unclosed.map_or(Ok(()), |line| {
			Err(format!("line {line}: a bracket is never closed: is the file cut short?"))
		})
	}
}
