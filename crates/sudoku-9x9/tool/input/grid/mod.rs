//! Gathers rows into grids.
//!
//! A grid is nine rows. A title ends it early, and so does a gap that is wider than the one after
//! it, so that a missing row spoils one grid and no more. A *filler* is a row with no clue and no
//! written blank: it may as well be a rule, or a spreadsheet's spacer. A filler or a header on top
//! is left out if the grid can spare it.

mod drawing;
mod labels;
pub mod line;

use super::cells::{read_cells, to_clues, Cells};
use super::{text::is_date, Clues, Found};
use crate::clash::first_clash;
use drawing::{is_drawn, read_drawing};
use labels::{has_corner, is_header, read_labelled};
use line::{classify_line, Line};

/// The gap below the last row, once no more can come.
const END: u64 = u64::MAX;
/// How many rows may wait for those below them. This keeps memory flat.
const LOOKAHEAD: usize = 50;

pub struct Row {
	cells: Cells,
	/// Empty unless it may be part of a drawing.
	text: String,
	line: u64,
	/// How many blank lines and rules stand above it.
	gap: u64,
	/// What fills it, if it is a filler.
	filler: Option<u8>,
	is_header: bool,
}

impl Row {
	fn has_spaces(&self) -> bool {
		self.cells.is_err() && !self.text.is_empty()
	}
}

#[derive(Default)]
pub struct Grids {
	pub in_table: bool,
	rows: Vec<Row>,
	/// The lines just above that passed for counts or gaps, but could be the top of a drawing.
	above: Vec<Row>,
	/// Below a header: whether it has a corner, and how many rows with labels have come.
	header: Option<(bool, usize)>,
	/// How many blank lines and rules have come since the last row.
	gap: u64,
	/// Whether a title or a grid has come since the last spacer.
	expects_spacer: bool,
	after_comment: bool,
}

impl Grids {
	pub fn is_empty(&self) -> bool {
		self.rows.is_empty()
	}

	/// Whether a grid has surely begun, and lacks rows.
	fn is_open(&self) -> bool {
		self.rows.len() < 9 && self.rows.iter().any(|row| row.filler.is_none())
	}

	pub fn has_sound_row(&self) -> bool {
		self.rows.iter().any(|row| row.cells.is_ok() && row.filler.is_none())
	}

	/// The rows above may make a line a row: it has the next label, or goes on a drawing.
	pub fn classify(&mut self, text: &str) -> Line {
		if let Some((has_corner, row)) = &mut self.header {
			if let Some(cells) = read_labelled(text, *row, *has_corner) {
				self.rows.retain(|above| !above.is_header || *row > 0);
				*row += 1;
				return Line::Row(Ok(cells));
			}
		}
		if self.is_open() && self.rows.iter().any(Row::has_spaces) && is_drawn(text) {
			return Line::Row(read_cells(text, 9));
		}
		classify_line(text, self.is_open() || self.header.is_some())
	}

	pub fn take(&mut self, kind: Line, text: &str, line: u64, found: &mut Found) {
		let is_header = !self.is_open() && is_header(text);
		// With a corner it has ten columns, and so is no row.
		let has_corner = is_header && has_corner(text);
		let kind = if has_corner { Line::Title } else { kind };
		let drawn = if is_drawn(text) { text.into() } else { String::new() };
		let mut row = Row {
			cells: Err(String::new()),
			text: drawn,
			line,
			gap: self.gap,
			filler: None,
			is_header,
		};
		if let Line::Row(cells) = kind {
			row.filler = cells
				.iter()
				.find(|cells| !cells.iter().any(u8::is_ascii_digit))
				.map(|cells| cells[0]);
			if text.starts_with("19") && text.contains('-') && is_date(text) && !self.is_open() {
				// Such a date reads as a row with dashes for blanks.
				row.filler = Some(b'-');
			}
			row.cells = cells;
			self.above.retain(|_| row.has_spaces());
			row.gap = self.above.last().map_or(row.gap, |above| above.gap);
			self.rows.append(&mut self.above);
			self.rows.push(row);
			self.gap = 0;
		} else {
			match kind {
				Line::Gap => self.gap += 1,
				_ => self.end(found),
			}
			if row.has_spaces() && self.above.len() < 9 {
				self.above.push(Row { filler: Some(b','), gap: 0, ..row });
			} else if !text.is_empty() && !text.contains(['-', '|']) {
				self.above.clear();
			}
		}
		self.take_grids(found);
		if is_header {
			self.header = Some((has_corner, 0));
		}
	}

	/// Where a comment heads a grid, the next comment sets it apart.
	pub fn take_comment(&mut self) {
		self.after_comment |= self.is_empty();
		self.gap += u64::from(self.after_comment);
	}

	/// Ends the rows so far, as a title does.
	pub fn end(&mut self, found: &mut Found) {
		self.gap = END;
		self.take_grids(found);
		(self.gap, self.expects_spacer) = (1, true);
	}

	/// A record has come. The table holds any damaged rows too, and knows better what they are.
	pub fn make_way(&mut self, found: &mut Found) {
		if !self.in_table && !self.has_sound_row() {
			self.rows.clear();
		}
		self.end(found);
	}

	/// Makes puzzles of the first rows, as far as no later line can change them.
	fn take_grids(&mut self, found: &mut Found) {
		while self.rows.len() >= if self.gap == END { 1 } else { 9 } {
			let (count, length) = (self.rows.len(), self.length_of_first());
			if let Some(rule) = self.rows.iter().position(|row| self.is_rule(row)) {
				let gap = self.rows.remove(rule).gap + 1;
				let below = self.rows.get_mut(rule).map_or(&mut self.gap, |row| &mut row.gap);
				*below = below.saturating_add(gap);
				continue;
			}
			match self.can_spare_top() {
				Some(true) => {
					self.expects_spacer &= count <= 9;
					self.rows.remove(0);
				}
				Some(false) if count != 9 || length == 9 => {
					let (line, clues) = join_rows(&self.rows[..length]);
					// A lone row in a table is a record that was cut.
					found.push(line, length > 1 || !self.in_table, clues);
					self.rows.drain(..length);
					(self.expects_spacer, self.header) = (true, None);
				}
				_ => return,
			}
		}
	}

	/// A row of marks is a rule, unless they are the blanks of the rows around it.
	fn is_rule(&self, row: &Row) -> bool {
		let has = |mark| {
			self.rows.iter().any(|other| {
				other.filler.is_none() && matches!(&other.cells, Ok(cells) if cells.contains(&mark))
			})
		};
		matches!(row.filler, Some(mark) if mark != b',' && !has(mark) && self.rows.iter().any(|other| other.filler.is_none()))
	}

	/// The gap above a row, or else below the last.
	fn gap_above(&self, row: usize) -> u64 {
		self.rows.get(row).map_or(self.gap, |row| row.gap)
	}

	/// Whether the first row is no part of a grid. `None` until the rows below can tell.
	fn can_spare_top(&self) -> Option<bool> {
		let (rows, top) = (&self.rows, &self.rows[0]);
		// Rows that are out of step with their grid seldom give one with no clash.
		let is_sound = |from| matches!(rows.get(from..from + 9).map(join_rows), Some((_, Ok(clues))) if first_clash(&clues).is_none());
		if top.filler.is_none() && (!top.is_header || is_sound(0)) {
			return Some(false);
		}
		if rows.len() < 9 || self.gap_above(9) > rows[1].gap {
			let are_fillers = rows.iter().all(|row| row.filler.is_some());
			return Some(are_fillers && (rows.len() < 9 || self.expects_spacer || self.in_table));
		}
		// A spreadsheet does not open with a spacer.
		let is_likely = (rows.get(9)?.filler.is_none()
			|| self.expects_spacer && top.gap == 0 && top.filler == Some(b','))
			&& top.line > 1
			&& !top.is_header;
		match (is_sound(0), is_sound(1)) {
			// Below a title, the number of rows up to the next tells.
			(true, true) if is_likely && top.gap > 0 && rows.len() < LOOKAHEAD => {
				(self.gap == END).then_some(rows.len() % 9 > 0)
			}
			(as_row, as_spare) => Some(if as_row == as_spare { is_likely } else { as_spare }),
		}
	}

	/// Nine if the gaps are even: one between all the bands, and one between the other rows.
	/// Otherwise the grid ends at the widest.
	fn length_of_first(&self) -> usize {
		let (gap, count) = (|row| self.gap_above(row), self.rows.len().min(9));
		match is_drawing(&self.rows[..count])
			|| gap(3) == gap(6) && [2, 4, 5, 7, 8].iter().all(|&row| gap(row) == gap(1))
		{
			true => count,
			false => (1..=count).max_by_key(|&row| gap(row)).unwrap_or(count),
		}
	}
}

/// A short row or two among full ones is damage.
fn is_drawing(rows: &[Row]) -> bool {
	rows.iter().all(|row| !row.text.is_empty())
		&& rows.iter().filter(|row| row.has_spaces()).count() > 2
}

/// The puzzle of up to nine rows, and its line. A damaged one has the line of its first fault.
fn join_rows(rows: &[Row]) -> (u64, Clues) {
	let is_drawing = is_drawing(rows);
	let mut cells = Vec::with_capacity(81);
	for row in rows {
		match &row.cells {
			Ok(more) => cells.extend(more),
			Err(why) if !is_drawing => return (row.line, Err(why.clone())),
			Err(_) => {}
		}
	}
	let clues = match rows.len() {
		9 if is_drawing => read_drawing(rows),
		9 => to_clues(&cells),
		found => Err(format!("expected 9 rows, found {found}")),
	};
	(rows[0].line, clues)
}
