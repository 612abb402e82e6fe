//! The lines below a table's header. They go to the table before any other reader sees them, so a
//! bracket or a line break in a note cannot pass for something else.
//!
//! A header looks just like a title that has a separator in it. So the lines below it are *held*
//! back while they have its number of columns, until one has a sound puzzle. If no line has a grid,
//! the other readers get them after all.

use super::Parser;
use crate::input::table::csv::Csv;
use crate::input::table::headed::{is_sound_puzzle, NumberedLine};
use crate::input::text::{is_comment, scan_line, Class, QUOTE};
use std::mem;

/// These keep memory flat. The first allows for tens of thousands of records that are already solved.
const MAX_HELD_BYTES: usize = 8 << 20;
const MAX_RECORD_BYTES: usize = 1 << 20;
/// What a held line costs beyond its text.
const LINE_BYTES: usize = 64;

#[derive(Default)]
pub struct Held {
	lines: Vec<NumberedLine>,
	bytes: usize,
	/// The lines so far of a record that is within quotes, and the number of the first.
	quoted: Option<NumberedLine>,
}

impl Parser {
	#[inline(never)]
	pub(super) fn take_below_header(
		&mut self,
		csv: Csv,
		text: &str,
		classes: Class,
	) -> Result<(), String> {
		let was_in_quotes = self.held.quoted.is_some();
		let is_in_quotes =
			(was_in_quotes || classes & QUOTE != 0) && csv.ends_in_quotes(text, was_in_quotes);
		let line = self.lines + 1;
		if !was_in_quotes && !is_in_quotes {
			return self.take_record(csv, text, line);
		}
		let (record, _) = self.held.quoted.get_or_insert((String::new(), line));
		record.extend([text, "\n"]);
		if is_in_quotes && record.len() <= MAX_RECORD_BYTES {
			return Ok(());
		}
		self.end_quoted_record()
	}

	/// Gives up all that is held, since no more lines of the table can come.
	pub(super) fn end_held_lines(&mut self) -> Result<(), String> {
		self.end_quoted_record()?;
		self.release()
	}

	fn end_quoted_record(&mut self) -> Result<(), String> {
		let ((record, first), csv) = match (self.held.quoted.take(), self.table.csv()) {
			(Some(quoted), Some(csv)) => (quoted, csv),
			_ => return Ok(()),
		};
		let one_line = record.trim_end_matches('\n').replace('\n', " ");
		if csv.strict_columns(&one_line).is_some() {
			return self.take_record(csv, &one_line, first);
		}
		self.release()?;
		let has_puzzle = |line: &str| csv.columns(line).into_iter().flatten().any(is_sound_puzzle);
		if !is_comment(&record) && (self.table.is_open() || record.lines().any(has_puzzle)) {
			self.lines = first - 1;
			return Err("a quote opens a column and does not close: is one missing?".into());
		}
		// The quote was only part of a comment or a title.
		record.lines().zip(first..).try_for_each(|(text, line)| self.take_again(text, line))
	}

	fn take_record(&mut self, csv: Csv, text: &str, line: u64) -> Result<(), String> {
		if self.table.is_open() {
			return self.take_again(text, line);
		}
		self.held.lines.push((text.into(), line));
		self.held.bytes += text.len() + LINE_BYTES;
		let is_undecided = match csv.columns(text) {
			Some(columns) => !columns.into_iter().any(is_sound_puzzle),
			None => text.is_empty() || is_comment(text),
		};
		if is_undecided && self.held.bytes <= MAX_HELD_BYTES {
			return Ok(());
		}
		self.release()
	}

	/// Decides whether the held lines are records, and reads them.
	fn release(&mut self) -> Result<(), String> {
		let (lines, mut top) = (mem::take(&mut self.held).lines, 0);
		if let Some((shape, count)) = self.table.confirm_header(&lines) {
			self.make_way_for_table();
			self.table.begin_with_header(shape, &lines[..count], &mut self.found);
			top = count;
		}
		lines[top..].iter().try_for_each(|(text, line)| self.take_again(text, *line))
	}

	/// Reads a line for good. If it fails, the count of lines stays at it, for the message.
	fn take_again(&mut self, text: &str, line: u64) -> Result<(), String> {
		let lines = mem::replace(&mut self.lines, line - 1);
		let csv = self.table.csv().filter(|_| self.table.is_open());
		if self.nested.is_open() {
			self.nested.take(text, line, true, &mut self.found)?;
		} else if let Some(columns) = csv.and_then(|csv| csv.columns(text)) {
			self.make_way_for_table();
			self.found.labels.clear();
			self.table.take_columns(text, &columns, line, &mut self.found);
		} else {
			self.take_any_line(text, scan_line(text).1)?;
		}
		self.lines = lines;
		Ok(())
	}
}
