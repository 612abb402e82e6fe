//! Splits a line into columns, and finds the grids in them.

use crate::input::text::{find_end, STRICT_SEPARATORS};
use crate::input::value::{puzzles_within, Kind, Value};

/// A separator, and the most columns that it may give.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Split(u8, usize);

const ANY: usize = usize::MAX;
const WHOLE: Split = Split(b'\n', 1);
/// In the order in which they are tried. The last are for an index before 81 columns of cells.
#[rustfmt::skip]
const SPLITS: [Split; 11] = [
	WHOLE, Split(b',', ANY), Split(b';', ANY), Split(b'\t', ANY), Split(b'|', ANY),
	Split(b' ', ANY), Split(b':', ANY), Split(b'=', ANY), Split(b',', 2), Split(b';', 2), Split(b'\t', 2),
];

impl Split {
	/// The ways in which a table with a header may be split.
	pub fn for_headers() -> impl DoubleEndedIterator<Item = Self> {
		SPLITS.iter().copied().filter(|split| split.is_strict() && split.is_unlimited())
	}

	pub fn separator(self) -> u8 {
		self.0
	}

	/// Whether its separator is rare in a title.
	pub fn is_strict(self) -> bool {
		STRICT_SEPARATORS.contains(&char::from(self.0))
	}

	/// Whether a line has a space after a comma, as a title has and a CSV writer's header has not.
	pub fn is_prose(self, line: &str) -> bool {
		self.0 == b',' && self.columns(line).skip(1).any(|column| column.starts_with(' '))
	}

	/// Whether it splits at every separator, and not only after an index.
	pub fn is_unlimited(self) -> bool {
		self.1 == ANY
	}

	/// The start of a line, up to a column.
	pub fn before_column(self, line: &str, place: usize) -> &str {
		if place == 0 {
			return "";
		}
		// Only the columns before it are split off, because a grid's is long.
		let last = self.columns(line).take(place).last();
		let end =
			last.map_or(0, |last| last.as_ptr() as usize - line.as_ptr() as usize + last.len());
		line.get(..end + 1).unwrap_or("")
	}

	/// Quotes and brackets may hold a separator, until one turns out to have no end.
	pub fn columns(self, line: &str) -> impl Iterator<Item = &str> {
		// A spreadsheet that took the whole line for one column puts it in quotes.
		let inside = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
		let mut rest = Some(inside.filter(|inside| !inside.contains('"')).unwrap_or(line));
		let (Split(separator, most), mut may_group) = (self, true);
		let columns = (1..=most).map_while(move |number| {
			let (text, mut is_quoted, mut depth) = (rest?, false, 0);
			let mut end = find_end(text.as_bytes(), |byte| {
				match byte {
					b'"' => is_quoted ^= may_group,
					b'[' | b'{' if may_group && !is_quoted => depth += 1,
					b']' | b'}' if !is_quoted => depth -= 1,
					_ => {}
				}
				byte == separator && !is_quoted && depth <= 0 && number < most
			});
			if is_quoted || depth > 0 {
				may_group = false;
				end = find_end(text.as_bytes(), |byte| byte == separator && number < most);
			}
			rest = text.get(end + 1..);
			Some(&text[..end])
		});
		// Spaces in a row are one separator.
		columns.filter(move |column| separator != b' ' || !column.is_empty())
	}
}

/// A line that has a grid on it, sound or cut.
#[derive(Default)]
pub struct Record {
	pub split: Split,
	pub columns: usize,
	/// Each with its column. A column has several if it has several puzzles.
	pub values: Vec<(usize, Value)>,
}

impl Record {
	/// Splits the line as its table is split, or else in the first way that gives a whole grid, or
	/// else a cut one. Returns whether it is a record.
	pub fn find(&mut self, text: &str, line: u64, known: Option<Split>) -> bool {
		// In a table with a column for each cell, all records have an index or none has. Otherwise an
		// index and 80 cells would pass for a whole puzzle, and so would 82 cells.
		let is_spread = known.map_or(false, |known| !known.is_unlimited());
		let applies = |split: &Split| {
			(!is_spread || split.is_unlimited())
				&& (*split == WHOLE || text.as_bytes().contains(&split.0))
		};
		let splits = || known.into_iter().chain(SPLITS.iter().copied().filter(applies));
		splits().any(|split| self.read(text, line, split).0)
			|| splits().any(|split| self.read(text, line, split).1)
			|| self.read(text, line, WHOLE) == (false, false) && self.place_of(Kind::Cut).is_some()
	}

	/// Returns whether a column is a whole grid, and whether one is a cut grid.
	fn read(&mut self, text: &str, line: u64, split: Split) -> (bool, bool) {
		let (mut has_whole, mut has_cut) = (false, false);
		self.values.clear();
		for (place, column) in split.columns(text).enumerate() {
			let (value, before) = (Value::of_text(column, line), self.values.len());
			has_whole |= value.clues.is_ok() || value.kind == Kind::Full;
			has_cut |= value.kind == Kind::Cut;
			if value.kind == Kind::Other {
				self.values.extend(puzzles_within(column, line).map(|puzzle| (place, puzzle)));
			}
			if self.values.len() == before {
				self.values.push((place, value));
			}
			self.columns = place + 1;
		}
		self.split = if self.columns == 1 { WHOLE } else { split };
		// A mask is other data, if it stands beside something.
		(has_whole && (self.columns == 1 || self.place_of(Kind::Full).is_some()), has_cut)
	}

	/// The column of its first puzzle, sound or cut, or else that of its first full grid.
	pub fn grid_place(&self) -> usize {
		self.place_of(Kind::Cut).or_else(|| self.place_of(Kind::Full)).unwrap_or(0)
	}

	/// The first column with a value of at least this kind.
	pub fn place_of(&self, least: Kind) -> Option<usize> {
		self.values.iter().find(|(_, value)| value.kind >= least).map(|&(place, _)| place)
	}
}
