//! Describes the columns of a table's records. With that, a line that has no grid can be told to be
//! the header, a title, or a record that has lost its puzzle.

use super::record::{Record, Split};
use crate::input::text::{
	count, fields, has_any, has_word, is_comment, is_count, CELL, DIGIT, OTHER, QUOTE,
};
use crate::input::value::{is_long_id, Kind, Value, COUNT_DIGITS};

/// What a column of puzzles is usually called. `Sudoku` is more often a title.
const COLUMN_NAMES: [&str; 4] = ["puzzle", "quiz", "grid", "board"];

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
		Shape::new(record.split, kinds, record.grid_place(), text)
	}

	pub fn new(split: Split, kinds: Vec<Kind>, place: usize, text: &str) -> Self {
		Shape { split, kinds, place, record: text.into() }
	}

	/// Which of the lines above the records is their header. A title such as `author,Ann` may pass
	/// for one, and so may a record such as `Ann,TODO,unrated`. If in doubt it is the first, because
	/// a record must not vanish.
	pub fn find_header(&self, lines: &[&str]) -> Option<usize> {
		let rank = |line: &str| {
			let is_sure = self.is_surely_header(line);
			let is_named = has_any(&self.column_of(line).to_lowercase(), &COLUMN_NAMES);
			(is_sure, is_sure && !self.split.is_prose(line), is_sure && is_named)
		};
		let headers =
			(0..lines.len()).filter(|&at| !is_comment(lines[at]) && self.is_header(lines[at]));
		headers.rev().max_by_key(|&at| rank(lines[at]))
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
	fn is_surely_header(&self, text: &str) -> bool {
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
		// Such as `id: 2030...` among lines of `puzzle: 0053...`. Under the records' own key, it is lost.
		let is_labelled_id =
			is_long_id(own) && self.split.before_column(text, self.place).contains([':', '=']);
		let is_stump =
			matches!(kinds.get(self.place), Some(Kind::Few | Kind::Void)) && !is_labelled_id;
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
pub fn counts_up(text: &str) -> bool {
	let counts_from =
		|first: usize| fields(text).zip(first..).all(|(name, it)| name == it.to_string());
	let ends_in_name = text.trim_end_matches([' ', '"']).ends_with(char::is_numeric);
	ends_in_name && (counts_from(0) || fields(text).count() == 81 && counts_from(1))
}
