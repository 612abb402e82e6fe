//! A line that has a grid on it, sound or cut.

use super::columns::Split;
use crate::input::value::{puzzles_within, Kind, Value};

/// How well a way to split a line fits it, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
	NoGrid,
	/// A puzzle stands in a column, among other text.
	Within,
	Cut,
	Whole,
}

#[derive(Default)]
pub struct Record {
	pub split: Split,
	pub columns: usize,
	/// Each with its column. A column has several if it has several puzzles.
	pub values: Vec<(usize, Value)>,
}

impl Record {
	/// Splits the line as its table is split, or else in the first way that fits best. Returns
	/// whether it is a record.
	pub fn find(&mut self, text: &str, line: u64, known: Option<Split>) -> bool {
		let mut best = known.unwrap_or_default();
		let mut best_fit = known.map_or(Fit::NoGrid, |split| self.read(text, line, split));
		if best_fit == Fit::Whole {
			return true;
		}
		// Of 81 columns with or without an index, one kind is what damage makes of the other.
		let may_spread = matches!(known, None | Some(Split::At(_)));
		let applies = |split: &&Split| {
			(may_spread || matches!(split, Split::At(_)))
				&& split.separator().iter().all(|separator| text.as_bytes().contains(separator))
		};
		for &split in Split::ALL.iter().filter(applies) {
			match self.read(text, line, split) {
				Fit::Whole => return true,
				fit if fit > best_fit => (best, best_fit) = (split, fit),
				_ => {}
			}
		}
		best_fit > Fit::NoGrid && self.read(text, line, best) > Fit::NoGrid
	}

	fn read(&mut self, text: &str, line: u64, split: Split) -> Fit {
		let mut fit = Fit::NoGrid;
		self.values.clear();
		for (place, column) in split.columns(text).enumerate() {
			let (value, before) = (Value::of_text(column, line), self.values.len());
			let own = match value.kind {
				Kind::Puzzle | Kind::Full => Fit::Whole,
				Kind::Cut => Fit::Cut,
				Kind::Other => {
					self.values.extend(puzzles_within(column, line).map(|puzzle| (place, puzzle)));
					if self.values.len() > before {
						Fit::Within
					} else {
						Fit::NoGrid
					}
				}
				_ => Fit::NoGrid,
			};
			if own != Fit::Within {
				self.values.push((place, value));
			}
			fit = fit.max(own);
		}
		self.columns = self.values.last().map_or(0, |(place, _)| place + 1);
		self.split = if self.columns == 1 { Split::Whole } else { split };
		match self.values[..] {
			// A mask is other data only beside something.
			[(_, Value { clues: Ok(_), .. })] if fit == Fit::NoGrid => Fit::Whole,
			_ => fit,
		}
	}

	/// The first column with a value of at least this kind.
	pub fn place_of(&self, least: Kind) -> Option<usize> {
		self.values.iter().find(|(_, value)| value.kind >= least).map(|&(place, _)| place)
	}
}
