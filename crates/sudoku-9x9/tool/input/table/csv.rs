//! Splits a record of a table whose separator and number of columns are known from its header.
//!
//! RFC 4180 comes first: a column that starts with a quote runs to its closing quote, and brackets
//! mean nothing. So `[easy,"a, b",PUZZLE` has three columns.

use super::record::Split;
use super::shape::counts_up;
use crate::input::grid::labels;
use crate::input::text::find_end;

#[derive(Clone, Copy)]
pub struct Csv {
	pub split: Split,
	pub width: usize,
}

impl Csv {
	/// The table that a line would head, if it can be the names of columns. A title such as
	/// `Sudoku;easy` passes too, so only the lines below can tell.
	pub fn guess(line: &str) -> Option<Self> {
		let splits =
			Split::for_headers().filter(|split| line.as_bytes().contains(&split.separator()));
		let split = splits.rev().max_by_key(|split| split.columns(line).count())?;
		let width = split.columns(line).count();
		let has_names =
			line.contains(char::is_alphabetic) && !split.is_prose(line) || counts_up(line);
		// A header above a grid, or above a column for each cell, names no column of puzzles.
		(has_names && (2..81).contains(&width) && !labels::is_header(line))
			.then_some(Csv { split, width })
	}

	/// A line's columns, if it has just as many as the table. Where RFC 4180 does not give that
	/// number, brackets may group them, as in the two columns of `[1, 2],PUZZLE`.
	pub fn columns(self, line: &str) -> Option<Vec<&str>> {
		self.strict_columns(line).or_else(|| {
			Some(self.split.columns(line).collect::<Vec<_>>()).filter(|all| all.len() == self.width)
		})
	}

	/// The same by RFC 4180 alone.
	pub fn strict_columns(self, line: &str) -> Option<Vec<&str>> {
		let (separator, mut columns) = (self.split.separator(), Vec::with_capacity(self.width));
		let mut rest = line;
		loop {
			let end = match rest.strip_prefix('"') {
				Some(inside) => rest.len() - after_closing_quote(inside)?.len(),
				None => find_end(rest.as_bytes(), |byte| byte == separator || byte == b'"'),
			};
			columns.push(&rest[..end]);
			match rest.as_bytes().get(end) {
				Some(&byte) if byte == separator => rest = &rest[end + 1..],
				next => return (next.is_none() && columns.len() == self.width).then_some(columns),
			}
		}
	}

	/// Whether a line ends within a quoted column, so that its record goes on in the next.
	pub fn ends_in_quotes(self, line: &str, starts_in_quotes: bool) -> bool {
		let (mut rest, mut inside) = (line, starts_in_quotes.then_some(line));
		loop {
			if let Some(inside) = inside.take().or_else(|| rest.strip_prefix('"')) {
				match after_closing_quote(inside) {
					Some(after) => rest = after,
					None => return true,
				}
			}
			match rest.split_once(char::from(self.split.separator())) {
				Some((_, next)) => rest = next,
				None => return false,
			}
		}
	}
}

/// Takes a text that starts within quotes, where two quotes stand for one.
fn after_closing_quote(mut inside: &str) -> Option<&str> {
	loop {
		let after = inside.split_once('"')?.1;
		match after.strip_prefix('"') {
			Some(more) => inside = more,
			None => return Some(after),
		}
	}
}
