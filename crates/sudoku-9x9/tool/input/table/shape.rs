//! The shape of a table's records, and what it says about a line that has no grid.

use super::columns::Split;
use super::record::Record;
use crate::input::text::{count, fields, has_word, is_count, CELL, DIGIT, OTHER, QUOTE};
use crate::input::value::{Kind, Value, COUNT_DIGITS};

/// Taken from one record.
pub struct Shape {
	pub split: Split,
	/// What each column holds.
	pub kinds: Vec<Kind>,
	/// The first column with a puzzle, or else with a full grid.
	pub place: usize,
	/// What stands before that column, digits aside.
	key: Vec<String>,
}

impl Shape {
	pub fn of(record: &Record, text: &str) -> Self {
		let mut kinds = vec![Kind::Other; record.columns];
		for (place, value) in &record.values {
			kinds[*place] = value.kind;
		}
		let place = record.place_of(Kind::Cut).or_else(|| record.place_of(Kind::Full)).unwrap_or(0);
		let mut shape = Shape { split: record.split, kinds, place, key: Vec::new() };
		shape.key = shape.key_of(text);
		shape
	}

	/// Whether a line names the columns. With an id for its first, it is a record.
	pub fn is_header(&self, text: &str) -> bool {
		let kinds = self.kinds_of(text);
		counts_up(text)
			|| kinds.len() >= self.kinds.len().saturating_sub(1).max(2)
				&& kinds.get(self.place) == Some(&Kind::Other)
				&& self.column_of(text).contains(char::is_alphabetic)
				&& !self.has_numbers(&kinds[..self.place])
	}

	/// Whether it has a word where the records have a number or a second grid, as only a header does.
	pub fn is_surely_header(&self, text: &str) -> bool {
		let mut columns = self.kinds_of(text).into_iter().zip(&self.kinds).enumerate();
		self.is_header(text)
			&& columns.any(|(place, (kind, &like))| {
				place != self.place
					&& kind == Kind::Other
					&& matches!(like, Kind::Number | Kind::Full)
			})
	}

	/// Whether a line below the header or a record has lost its puzzle, and is no title.
	pub fn is_lost(&self, text: &str) -> bool {
		if count(text, DIGIT | OTHER) == 0 {
			// A rule or a spacer, unless it is an empty string in a list of strings.
			let others = self.kinds.iter().filter(|&&kind| kind != Kind::Void).count() - 1;
			return others == 0 && count(text, QUOTE) > 0 && count(text, CELL) == 0;
		}
		let kinds = self.kinds_of(text);
		// A title has spaces and colons too, so there it takes the records' own key.
		let has_columns = if self.split.is_strict() {
			kinds.len() == self.kinds.len()
		} else {
			self.has_key(text)
		};
		has_columns
			|| match kinds.get(self.place) {
				Some(Kind::Few | Kind::Void) => true,
				// The first few cells may pass for a number.
				Some(Kind::Number) if self.split.is_strict() && self.place > 0 => {
					kinds[..self.place] == self.kinds[..self.place]
				}
				_ => false,
			}
	}

	/// The same above them, where titles are likelier. So it must have a number where the records
	/// do, or their key, or what no title has in the puzzle's column.
	pub fn is_lost_at_top(&self, text: &str) -> bool {
		let (kinds, own) = (self.kinds_of(text), self.column_of(text));
		let has_columns = self.split.is_strict() && kinds.len() == self.kinds.len();
		let is_stump = matches!(kinds.get(self.place), Some(Kind::Few | Kind::Void));
		self.is_lost(text)
			&& (has_columns && self.has_numbers(&kinds)
				|| self.has_key(text) && (is_stump || !has_word(own))
				|| is_stump && (self.place == 0 || count(own, CELL) > COUNT_DIGITS))
	}

	/// What a line has in the puzzle's column.
	pub fn column_of<'a>(&self, text: &'a str) -> &'a str {
		self.split.columns(text).nth(self.place).unwrap_or("")
	}

	fn has_key(&self, text: &str) -> bool {
		self.place > 0 && self.key_of(text) == self.key && !is_count(text.trim())
	}

	fn kinds_of(&self, text: &str) -> Vec<Kind> {
		self.split.columns(text).map(|column| Value::of_text(column, 0).kind).collect()
	}

	fn has_numbers(&self, kinds: &[Kind]) -> bool {
		kinds.iter().zip(&self.kinds).any(|pair| pair == (&Kind::Number, &Kind::Number))
	}

	fn key_of(&self, text: &str) -> Vec<String> {
		let columns = self.split.columns(text).take(self.place);
		columns.map(|column| column.replace(|symbol: char| symbol.is_ascii_digit(), "")).collect()
	}
}

/// pandas numbers the columns that have no names.
fn counts_up(text: &str) -> bool {
	let has_numbers_from =
		|first: usize| fields(text).zip(first..).all(|(field, number)| field == number.to_string());
	let numbers = fields(text).count();
	numbers > 0 && !text.ends_with([',', ';', '\t']) && has_numbers_from(0)
		|| numbers == 81 && has_numbers_from(1)
}
