//! The shape of a table's records, and what it says about a line that has no puzzle.

use crate::input::cells::is_void;
use crate::input::text::{count, fields, has_any, is_count, stem, trim, DIGIT, OTHER};
use crate::input::value::{kind_of, Kind};

/// In the order in which they are tried. The first four are rare in prose.
const SEPARATORS: &str = ",;\t|: =";
/// Up to this, a number may be a total or a year.
const LARGEST_FIGURE: f32 = 2100.0;

/// What a line with no puzzle is.
#[derive(PartialEq)]
pub enum Account {
	/// Surely a record, which has lost its puzzle.
	Lost,
	/// It may be one.
	Doubtful,
	/// It has all the columns, with a name in the puzzle's.
	Header,
	Title,
}

/// Taken from one sound record.
#[derive(Default)]
pub struct Shape {
	record: String,
	separator: char,
	/// What each column holds.
	pub kinds: Vec<Kind>,
	/// The first column with a puzzle.
	pub place: usize,
}

impl Shape {
	/// The puzzle is the record's first grid of at least this kind.
	pub fn of(record: &str, least: Kind) -> Self {
		let mut shape = Shape { record: record.into(), ..Shape::default() };
		for separator in SEPARATORS.chars() {
			shape.separator = separator;
			let columns = shape.columns(record);
			shape.kinds = columns
				.iter()
				.map(|column| if fields(column).len() > 1 { Kind::Text } else { kind_of(column) })
				.collect();
			if let Some(place) = shape.kinds.iter().position(|&kind| kind >= least) {
				shape.place = place;
				break;
			}
		}
		shape
	}

	/// Quotes may hold a column with a separator in it, or else the whole line.
	pub fn columns<'a>(&self, line: &'a str) -> Vec<&'a str> {
		let mut is_quoted =
			line.starts_with('"') && line[1..].find('"') == line.len().checked_sub(2);
		let ends_column = |symbol| {
			is_quoted ^= symbol == '"';
			symbol == self.separator && !is_quoted
		};
		// Spaces in a row are one separator.
		line.split(ends_column)
			.filter(|column| self.separator != ' ' || !column.is_empty())
			.map(trim)
			.collect()
	}

	pub fn judge(&self, line: &str) -> Account {
		// A comment starts at `#`, unless the records have one in their keys.
		let line = line.split('#').next().filter(|_| !self.record.contains('#')).unwrap_or(line);
		let is_bare = self.kinds.iter().filter(|&&kind| kind != Kind::Void).count() < 2;
		if count(line, DIGIT | OTHER) == 0 {
			// A rule, unless it is an empty string.
			return if is_bare && line.contains(['"', '\'']) {
				Account::Lost
			} else {
				Account::Title
			};
		} else if is_bare {
			return if is_void(trim(line)) || is_count(trim(line)) {
				Account::Doubtful
			} else {
				Account::Title
			};
		}
		let (found, own) = (self.columns(line), self.columns(&self.record));
		let is_strict = SEPARATORS[..4].contains(self.separator);
		// The other columns are *alike* if none is of another kind than the record's. The line is
		// *marked* if, besides, one has a figure or a key that no title would have by chance.
		let (mut is_alike, mut is_marked) = (true, false);
		for at in (0..found.len().min(own.len())).filter(|&at| at != self.place) {
			let (kind, like) = (kind_of(found[at]), self.kinds[at]);
			is_alike &= kind == like || like >= Kind::Void || kind == Kind::Stump;
			is_marked |= match kind {
				Kind::Number => {
					like == kind && (is_strict || at < self.place || found[at].contains('.'))
				}
				_ => kind == Kind::Text && at < self.place && stem(found[at]) == stem(own[at]),
			};
		}
		is_marked &= is_alike;
		let is_whole = is_strict
			&& (found.len() == own.len()
				|| found.len() + 1 == own.len() && own[found.len()].is_empty());
		let is_prose = found.len() > own.len()
			|| line.ends_with(':')
			|| has_any(line, &[", ", "; "]) && !has_any(&self.record, &[", ", "; "]);
		match found.get(self.place).map(|value| (kind_of(value), value)) {
			None if is_marked => Account::Doubtful,
			Some((Kind::Text, _)) if is_whole && !is_marked => Account::Header,
			Some((Kind::Text, _)) | None if !is_marked => Account::Title,
			Some((Kind::Number, value))
				if !is_marked
					&& value.parse().map_or(false, |figure: f32| figure <= LARGEST_FIGURE) =>
			{
				match is_prose || !is_alike && !is_whole {
					true => Account::Title,
					false => Account::Doubtful,
				}
			}
			Some((Kind::Void | Kind::Stump, _)) if is_marked => Account::Lost,
			Some((Kind::Stump, value))
				if is_alike && value.starts_with("00") && value.len() > 3 =>
			{
				Account::Lost
			}
			Some((Kind::Text, _)) if self.place == 0 && !is_prose => Account::Doubtful,
			Some(_) if is_whole && is_alike => Account::Lost,
			Some(_) if !is_prose && (is_alike || is_whole && trim(line) != found[0]) => {
				Account::Doubtful
			}
			_ => Account::Title,
		}
	}
}
