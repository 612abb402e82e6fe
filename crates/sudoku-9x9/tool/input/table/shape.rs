//! The shape of a table's records, and what it says about a line that has no grid.

use super::record::{Record, Split};
use crate::input::text::{count, fields, has_word, is_count, CELL, DIGIT, OTHER, QUOTE};
use crate::input::value::{Kind, Value, COUNT_DIGITS};

/// Taken from one record.
pub struct Shape {
	pub split: Split,
	/// What each column holds.
	pub kinds: Vec<Kind>,
	/// The first column with a puzzle, or else with a full grid.
	pub place: usize,
	record: String,
}

impl Shape {
	pub fn of(record: &Record, text: &str) -> Self {
		let mut kinds = vec![Kind::Other; record.columns];
		record.values.iter().for_each(|&(place, value)| kinds[place] = value.kind);
		let place = record.place_of(Kind::Cut).or_else(|| record.place_of(Kind::Full)).unwrap_or(0);
		Shape { split: record.split, kinds, place, record: text.into() }
	}

	/// Whether a line may name the columns: it has a word in the puzzle's, and no id before that.
	pub fn is_header(&self, text: &str) -> bool {
		let (kinds, columns) = (self.kinds_of(text), self.kinds.len());
		// The records may end in a separator that the header lacks.
		let has_columns = kinds.len() >= columns || kinds.len() > 1 && kinds.len() + 1 == columns;
		counts_up(text)
			|| has_columns
				&& kinds.get(self.place) == Some(&Kind::Other)
				&& self.column_of(text).contains(char::is_alphabetic)
				&& !self.has(&kinds[..self.place], Kind::Number, Kind::Number)
	}

	/// Whether it also has a word where the records have a number or a solution, as no record does.
	pub fn is_surely_header(&self, text: &str) -> bool {
		let mut kinds = self.kinds_of(text);
		kinds.iter_mut().skip(self.place).take(1).for_each(|own| *own = Kind::Void);
		self.is_header(text)
			&& [Kind::Number, Kind::Full].iter().any(|&like| self.has(&kinds, Kind::Other, like))
	}

	/// Whether a line has lost its puzzle, and is no title. Above any header and all records,
	/// titles are likelier, so there it must be more like a record.
	pub fn is_lost(&self, text: &str, is_at_top: bool) -> bool {
		if count(text, DIGIT | OTHER) == 0 {
			// A rule or a spacer, unless it is an empty string in a list of strings.
			return self.has_one_value() && count(text, QUOTE) > 0 && count(text, CELL) == 0;
		}
		let (kinds, own) = (self.kinds_of(text), self.column_of(text));
		let has_columns = self.split.is_strict() && kinds.len() == self.kinds.len();
		let is_stump = matches!(kinds.get(self.place), Some(Kind::Few | Kind::Void));
		let has_key = self.place > 0
			&& self.key_of(text) == self.key_of(&self.record)
			&& !is_count(text.trim());
		if is_at_top {
			return has_columns && self.has(&kinds, Kind::Number, Kind::Number)
				|| has_key && (is_stump || !has_word(own))
				|| is_stump && (self.place == 0 || count(own, CELL) > COUNT_DIGITS);
		}
		// The first few cells may pass for a number.
		let has_number = self.split.is_strict()
			&& kinds.get(..=self.place).map_or(false, |start| {
				self.place > 0
					&& start.split_last() == Some((&Kind::Number, &self.kinds[..self.place]))
			});
		has_columns || is_stump || has_key || has_number
	}

	pub fn has_one_value(&self) -> bool {
		self.kinds.iter().filter(|&&kind| kind != Kind::Void).count() == 1
	}

	/// What a line has in the puzzle's column.
	pub fn column_of<'a>(&self, text: &'a str) -> &'a str {
		self.split.columns(text).nth(self.place).unwrap_or("")
	}

	fn kinds_of(&self, text: &str) -> Vec<Kind> {
		self.split.columns(text).map(|column| Value::of_text(column, 0).kind).collect()
	}

	/// Whether a column has a value of this kind where the records have that one.
	fn has(&self, kinds: &[Kind], own: Kind, theirs: Kind) -> bool {
		kinds.iter().zip(&self.kinds).any(|pair| pair == (&own, &theirs))
	}

	/// What stands before the puzzle's column, digits aside.
	fn key_of(&self, text: &str) -> Vec<String> {
		let columns = self.split.columns(text).take(self.place);
		columns.map(|column| column.replace(char::is_numeric, "")).collect()
	}
}

/// pandas numbers the columns that have no names.
fn counts_up(text: &str) -> bool {
	let counts_from =
		|first: usize| fields(text).zip(first..).all(|(name, it)| name == it.to_string());
	let ends_in_name = text.trim_end_matches([' ', '"']).ends_with(char::is_numeric);
	ends_in_name && (counts_from(0) || fields(text).count() == 81 && counts_from(1))
}
