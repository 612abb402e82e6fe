//! Splits a line into columns.

use crate::input::text::{find_end, is, BRACKET, QUOTE};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Split {
	#[default]
	Whole,
	At(u8),
	/// Into an index and the rest, which is 81 columns of cells.
	AfterIndex(u8),
}

impl Split {
	/// In the order in which they are tried.
	pub const ALL: [Split; 12] = [
		Split::Whole,
		Split::At(b','),
		Split::At(b';'),
		Split::At(b'\t'),
		Split::At(b'|'),
		Split::At(b' '),
		Split::At(b':'),
		Split::At(b'='),
		Split::At(b'"'),
		Split::AfterIndex(b','),
		Split::AfterIndex(b';'),
		Split::AfterIndex(b'\t'),
	];

	pub fn separator(self) -> Option<u8> {
		match self {
			Split::Whole => None,
			Split::At(separator) | Split::AfterIndex(separator) => Some(separator),
		}
	}

	/// Whether its separator is rare in a title.
	pub fn is_strict(self) -> bool {
		matches!(self.separator(), Some(b',' | b';' | b'\t' | b'|'))
	}

	pub fn columns(self, line: &str) -> Columns<'_> {
		// A spreadsheet that took the whole line for one column puts it in quotes.
		let inside = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
		let line = inside.filter(|inside| !inside.contains('"')).unwrap_or(line);
		Columns { rest: Some(line), split: self, may_group: true }
	}
}

pub struct Columns<'a> {
	rest: Option<&'a str>,
	split: Split,
	/// Quotes and brackets may hold a separator, until one turns out to have no end.
	may_group: bool,
}

impl<'a> Iterator for Columns<'a> {
	type Item = &'a str;

	fn next(&mut self) -> Option<&'a str> {
		let mut rest = self.rest.take()?;
		let separator = match self.split.separator() {
			Some(separator) => separator,
			None => return Some(rest),
		};
		if separator == b' ' {
			// Spaces in a row are one separator.
			rest = Some(rest.trim_start_matches(' ')).filter(|rest| !rest.is_empty())?;
		}
		if let Split::AfterIndex(_) = self.split {
			self.split = Split::Whole;
		}
		let end = self.end_of_column(rest.as_bytes(), separator);
		self.rest = rest.get(end + 1..);
		Some(&rest[..end])
	}
}

impl Columns<'_> {
	fn end_of_column(&mut self, text: &[u8], separator: u8) -> usize {
		let mut at = 0;
		loop {
			at += find_end(&text[at..], |byte| byte == separator || is(byte, QUOTE | BRACKET));
			match text.get(at) {
				Some(&byte) if byte == separator => return at,
				Some(b'"' | b'[' | b'{') if self.may_group => match end_of_group(&text[at..]) {
					Some(end) => at += end,
					None => self.may_group = false,
				},
				Some(_) => {}
				None => return at,
			}
			at += 1;
		}
	}
}

/// The place of the quote or bracket that closes the first.
fn end_of_group(text: &[u8]) -> Option<usize> {
	if text[0] == b'"' {
		return text[1..].iter().position(|&byte| byte == b'"').map(|at| at + 1);
	}
	let mut depth = 0;
	text.iter().position(|byte| {
		depth += i32::from(matches!(byte, b'[' | b'{')) - i32::from(matches!(byte, b']' | b'}'));
		depth == 0
	})
}
