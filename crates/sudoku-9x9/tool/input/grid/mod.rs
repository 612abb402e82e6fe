//! Gathers rows into grids.
//!
//! A grid is nine rows. So that a missing row spoils only one grid, a grid also ends early at a
//! title, or at its widest gap if its gaps are uneven. For example, eight rows, a blank line and
//! nine rows are a damaged grid and a whole one.
//!
//! A *filler* is a row with no clue and no written blank, such as `,,,,,,,,` or `---------`. It may
//! be an empty row, or only a spacer or a ruled line. A filler or a header at the top is left out if
//! there are nine rows without it.

mod drawing;
pub mod labels;
pub mod line;

use super::cells::{is_written, read_cells, to_clues, Cells};
use super::{fault::Fault, text::is_date, Found};
use crate::{clash::first_clash, Grid};
use drawing::{is_drawn, read_drawing};
use labels::{has_corner, is_header, read_labelled};
use line::{classify_line, Line};

/// The gap below the last row, once no more can come.
const END: u64 = u64::MAX;
/// How many rows may wait for those below them. This keeps memory flat.
const LOOKAHEAD: usize = 50;

struct Row {
	cells: Cells<9>,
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

	/// Whether a grid has begun with a sound row, and lacks others.
	pub fn has_begun(&self) -> bool {
		self.rows.len() < 9 && self.has_sound_row()
	}

	fn has_sound_row(&self) -> bool {
		self.rows.iter().any(|row| row.cells.is_ok() && row.filler.is_none())
	}

	/// The rows above may make a line a row: it has the next label, or goes on a drawing.
	#[inline(always)]
	pub fn classify(&mut self, text: &str) -> Line {
		if let Some((has_corner, row)) = &mut self.header {
			if let Some(cells) = read_labelled(text, *row, *has_corner) {
				self.rows.retain(|above| !above.is_header || *row > 0);
				*row += 1;
				return Line::Row(Ok(cells));
			}
		}
		let is_below_drawn = self.rows.last().map_or(false, |row| !row.text.is_empty());
		if is_below_drawn
			&& self.rows.iter().any(Row::has_spaces)
			&& self.is_open()
			&& is_drawn(text)
		{
			return Line::Row(read_cells(text));
		}
		classify_line(text, self.is_open() || self.header.is_some())
	}

	/// Among a table's records, a lone row is one that was cut.
	#[inline(always)]
	pub fn take(&mut self, kind: &Line, text: &str, line: u64, in_table: bool, found: &mut Found) {
		let is_header = !self.is_open() && is_header(text);
		// With a corner it has ten columns, and so is no row.
		let has_corner = is_header && has_corner(text);
		match kind {
			Line::Row(cells) if !has_corner => self.take_row(cells, text, line, is_header),
			Line::Gap => {
				self.gap += 1;
				self.keep_if_drawn(text, line);
			}
			_ => {
				self.end(in_table, found);
				self.keep_if_drawn(text, line);
			}
		}
		if self.rows.len() >= 9 {
			self.take_grids(in_table, found);
		}
		if is_header {
			self.header = Some((has_corner, 0));
		}
	}

	#[inline(always)]
	fn take_row(&mut self, cells: &Cells<9>, text: &str, line: u64, is_header: bool) {
		let mut gap = std::mem::take(&mut self.gap);
		let (filler, is_drawn) = match cells {
			// Such a date reads as a row with dashes for blanks.
			_ if text.starts_with("19")
				&& text.contains('-')
				&& is_date(text)
				&& !self.is_open() =>
			{
				(Some(b'-'), false)
			}
			Ok(cells) => {
				// With no early exit, the CPU has no branch to guess.
				let has =
					|test: fn(u8) -> bool| cells.iter().fold(false, |any, &cell| any | test(cell));
				((!has(is_written)).then_some(cells[0]), !has(|cell| cell < b'1') && is_drawn(text))
			}
			Err(_) => (None, is_drawn(text)),
		};
		if let Some(above) = self.above.last().filter(|_| is_drawn && cells.is_err()) {
			gap = above.gap;
			self.rows.append(&mut self.above);
		}
		self.above.clear();
		let text = if is_drawn { text.into() } else { String::new() };
		self.rows.push(Row { cells: *cells, text, line, gap, filler, is_header });
	}

	/// A line that passed for a count or a gap may be the top of a drawing.
	fn keep_if_drawn(&mut self, text: &str, line: u64) {
		if is_drawn(text) && self.above.len() < 9 {
			let (cells, filler) = (Err(Fault::text(text)), Some(b','));
			self.above.push(Row {
				cells,
				text: text.into(),
				line,
				gap: 0,
				filler,
				is_header: false,
			});
		} else if !text.is_empty() && !text.contains(['-', '|']) {
			self.above.clear();
		}
	}

	/// Where a comment heads a grid, the next comment sets it apart.
	pub fn take_comment(&mut self) {
		self.after_comment |= self.is_empty();
		self.gap += u64::from(self.after_comment);
	}

	/// Ends the rows so far, as a title does.
	pub fn end(&mut self, in_table: bool, found: &mut Found) {
		self.gap = END;
		self.take_grids(in_table, found);
		(self.gap, self.expects_spacer) = (1, true);
	}

	/// A record has come. The table holds any damaged rows too, and knows better what they are.
	pub fn make_way(&mut self, in_table: bool, found: &mut Found) {
		if !in_table && !self.has_sound_row() {
			self.rows.clear();
		}
		self.end(in_table, found);
	}

	/// Makes puzzles of the first rows, as far as no later line can change them.
	fn take_grids(&mut self, in_table: bool, found: &mut Found) {
		while self.rows.len() >= if self.gap == END { 1 } else { 9 } {
			let (count, length) = (self.rows.len(), self.length_of_first());
			if let Some(rule) = self.rows.iter().position(|row| self.is_rule(row)) {
				let gap = self.rows.remove(rule).gap + 1;
				let below = self.rows.get_mut(rule).map_or(&mut self.gap, |row| &mut row.gap);
				*below = below.saturating_add(gap);
				continue;
			}
			match self.can_spare_top(in_table) {
				Some(true) => {
					self.expects_spacer &= count <= 9;
					self.rows.remove(0);
				}
				Some(false) if count != 9 || length == 9 => {
					match join_rows(&self.rows[..length]) {
						(line, Err(why)) if length == 1 => found.doubt(line, !in_table, why),
						(line, clues) => found.push(line, true, clues),
					}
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
	fn can_spare_top(&self, in_table: bool) -> Option<bool> {
		let (rows, top) = (&self.rows, &self.rows[0]);
		// Rows that are out of step with their grid seldom give one with no clash.
		let is_sound = |from| matches!(rows.get(from..from + 9).map(join_rows), Some((_, Ok(clues))) if first_clash(&clues).is_none());
		if top.filler.is_none() && !top.is_header {
			return Some(false);
		}
		if rows.len() < 9 || self.gap_above(9) > rows[1].gap {
			let are_fillers = rows.iter().all(|row| row.filler.is_some());
			return Some(are_fillers && (rows.len() < 9 || self.expects_spacer || in_table));
		}
		if top.is_header {
			rows.get(9)?;
			return if is_sound(0) == is_sound(1) {
				self.has_row_to_spare()
			} else {
				Some(is_sound(1))
			};
		}
		// A spreadsheet does not open with a spacer.
		let is_likely = (rows.get(9)?.filler.is_none()
			|| self.expects_spacer && top.gap == 0 && top.filler == Some(b','))
			&& top.line > 1;
		match (is_sound(0), is_sound(1)) {
			// Below a title, the number of rows up to the next tells.
			(true, true) if is_likely && top.gap > 0 && rows.len() < LOOKAHEAD => {
				(self.gap == END).then_some(rows.len() % 9 > 0)
			}
			(as_row, as_spare) => Some(if as_row == as_spare { is_likely } else { as_spare }),
		}
	}

	/// Whether the rows up to the next header or wide gap are whole grids without the first.
	fn has_row_to_spare(&self) -> Option<bool> {
		let is_header = |row: usize| self.rows.get(row).map_or(false, |row| row.is_header);
		let is_end = |&row: &usize| {
			row % 9 <= 1 && (is_header(row) || self.gap_above(row) > self.rows[1].gap)
		};
		match (9..=self.rows.len()).find(is_end) {
			Some(end) => Some(end % 9 == 1),
			None => (self.gap == END || self.rows.len() >= LOOKAHEAD).then_some(true),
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
fn join_rows(rows: &[Row]) -> (u64, Result<Grid, Fault>) {
	let (is_drawing, mut cells) = (is_drawing(rows), [0; 81]);
	for (row, place) in rows.iter().zip(cells.chunks_exact_mut(9)) {
		match &row.cells {
			Ok(own) => place.copy_from_slice(own),
			Err(why) if !is_drawing => return (row.line, Err(*why)),
			Err(_) => {}
		}
	}
	let clues = match rows.len() {
		9 if is_drawing => read_drawing(&rows.iter().map(|row| &*row.text).collect::<Vec<_>>()),
		9 => to_clues(&cells),
		found => Err(Fault::Count(9, "rows", found)),
	};
	(rows[0].line, clues)
}
