//! Cuts the text into lines, and hands each to the reader that it belongs to.

mod headed;

use super::cells::read_bare;
use super::decoder::Decoder;
use super::fault::Fault;
use super::grid::{line::Line, Grids};
use super::nested::start::{check_plain, opens_nested};
use super::nested::Nested;
use super::table::Table;
use super::text::{
	before_comment, count, scan_line, Class, BRACKET, CELL, DIGIT, DOT, HASH, JOINER,
};
use super::text::{OTHER, QUOTE, SEPARATOR};
use super::value::FEWEST_CUT;
use super::Found;
use headed::Held;
use std::mem;

/// This keeps memory flat. Nested data needs no line ends, so it has no such limit.
const MAX_LINE: usize = 64 * 1024;

#[derive(Default)]
pub struct Parser {
	pub found: Found,
	decoder: Decoder,
	grids: Grids,
	table: Table,
	nested: Nested,
	held: Held,
	/// How many lines have ended, and what has come of the next.
	lines: u64,
	unended: String,
	after_cr: bool,
	is_at_end: bool,
}

impl Parser {
	/// Takes a file in pieces of any size, and last an empty one. An error ends the file.
	pub fn take(&mut self, mut bytes: &[u8]) -> Result<(), String> {
		if bytes.is_empty() {
			(self.is_at_end, bytes) = (true, b"\n");
		}
		let mut decoder = mem::take(&mut self.decoder);
		let outcome = self.take_text(decoder.decode(bytes)?);
		self.decoder = decoder;
		outcome.map_err(|why| self.at_line(&why))
	}

	fn at_line(&self, why: &str) -> String {
		format!("line {}: {why}", self.lines + 1)
	}

	/// Gives up what the readers still hold.
	pub fn finish(&mut self) -> Result<(), String> {
		let held = self.end_held_lines().map_err(|why| self.at_line(&why));
		self.end_plain_lines();
		held.and(self.nested.finish(&mut self.found))?;
		if let Some(why) = self.found.fault.take() {
			return Err(why);
		}
		match self.found.total {
			0 => Err("no puzzle found: only 9x9 grids are read".into()),
			_ => Ok(()),
		}
	}

	fn take_text(&mut self, mut text: &str) -> Result<(), String> {
		while !text.is_empty() {
			if mem::take(&mut self.after_cr) {
				text = text.strip_prefix('\n').unwrap_or(text);
			}
			text = self.take_bare_lines(text);
			let (length, classes) = scan_line(text);
			let end = text.as_bytes().get(length);
			self.take_piece(&text[..length], classes, matches!(end, Some(b'\n' | b'\r')))?;
			match end {
				Some(0) => {
					return Err("NUL bytes, as in UTF-16: if it is text, save it as UTF-8".into())
				}
				Some(&end) => (self.lines, self.after_cr) = (self.lines + 1, end == b'\r'),
				None => break,
			}
			text = &text[length + 1..];
		}
		Ok(())
	}

	/// The bulk of most lists, read as the table would read it. Returns the rest.
	fn take_bare_lines<'a>(&mut self, text: &'a str) -> &'a str {
		let mut bytes = text.as_bytes();
		let is_idle = self.unended.is_empty() && self.grids.is_empty() && !self.nested.is_open();
		if is_idle && self.table.is_bare() && read_bare(bytes).is_some() {
			self.nested.settle(&mut self.found);
			self.found.labels.begin_grid("");
			while let (Some([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]), Some(clues)) =
				(bytes.get(81..), read_bare(bytes))
			{
				(self.lines, bytes) = (self.lines + 1, rest);
				self.found.push(self.lines, false, Ok::<_, Fault>(clues));
			}
		}
		&text[text.len() - bytes.len()..]
	}

	/// Takes what one read has brought of a line.
	fn take_piece(&mut self, text: &str, classes: Class, is_last: bool) -> Result<(), String> {
		if self.nested.is_open() {
			return self.nested.take(text, self.lines + 1, is_last, &mut self.found);
		} else if is_last && self.unended.is_empty() && text.len() <= MAX_LINE {
			return self.take_line(text, classes);
		}
		let line = mem::take(&mut self.unended) + text;
		if line.len() > MAX_LINE && opens_nested(&line, false) {
			self.end_held_lines()?;
			return self.begin_nested(&line, is_last);
		} else if is_last && line.len() <= MAX_LINE {
			return self.take_line(&line, scan_line(&line).1);
		}
		self.unended = line;
		if self.unended.len() > MAX_LINE {
			return Err("longer than 64 KiB: break it up".into());
		}
		Ok(())
	}

	#[inline(always)]
	fn take_line(&mut self, text: &str, classes: Class) -> Result<(), String> {
		match self.table.csv() {
			Some(csv) => self.take_below_header(csv, text, classes),
			None => self.take_any_line(text, classes),
		}
	}

	fn take_any_line(&mut self, text: &str, classes: Class) -> Result<(), String> {
		let total = self.found.total;
		if classes & (BRACKET | QUOTE) != 0 && !self.grids.has_begun() && opens_nested(text, true) {
			self.begin_nested(text, true)?;
		} else {
			if classes & BRACKET != 0 {
				check_plain(text)?;
			}
			self.take_plain(text, classes);
		}
		if self.found.total > total {
			self.table.forget_lines();
		}
		Ok(())
	}

	fn begin_nested(&mut self, text: &str, is_last: bool) -> Result<(), String> {
		self.end_plain_lines();
		self.found.labels.begin_grid(text.find(['[', '{', '(']).map_or("", |start| &text[..start]));
		self.nested.take(text, self.lines + 1, is_last, &mut self.found)
	}

	/// The other readers give up what they hold, which keeps the answers in order.
	fn make_way_for_table(&mut self) {
		self.nested.settle(&mut self.found);
		self.grids.make_way(self.table.is_open(), &mut self.found);
	}

	/// The readers of plain lines give up what they hold, which keeps the answers in order.
	fn end_plain_lines(&mut self) {
		self.table.settle(&mut self.found);
		self.grids.end(self.table.is_open(), &mut self.found);
	}

	fn take_plain(&mut self, text: &str, classes: Class) {
		let (number, in_table) = (self.lines + 1, self.table.is_open());
		let code = if classes & HASH == 0 { text } else { before_comment(text) };
		// Dashes alone are a rule, unless a list has them for blanks. A rounded number is short.
		let cells = if in_table { CELL } else { DIGIT | DOT };
		let may_be_record =
			classes & cells != 0 && (text.len() >= FEWEST_CUT || classes & JOINER != 0);
		if may_be_record && self.table.find_record(text, code, number) {
			self.make_way_for_table();
			return self.table.take_record(text, number, &mut self.found);
		}
		let Parser { found, grids, table, nested, .. } = self;
		// A spreadsheet's empty row may have a comment too.
		if code.len() < text.len()
			&& count(code, CELL | OTHER | QUOTE) == 0
			&& count(code, SEPARATOR) < 8
		{
			return grids.take_comment();
		}
		let mut line = grids.classify(code);
		if self.is_at_end && matches!(line, Line::Count) {
			// With no line end, it may be the start of a puzzle in a file that was cut.
			line = Line::Row(Err(Fault::text(code)));
		}
		let is_broken = matches!(line, Line::Row(Err(_)));
		if is_broken && in_table && grids.is_empty() {
			return table.take_gridless(text, number, true, found);
		} else if let Line::Row(_) = line {
			nested.settle(found);
			found.labels.begin_grid("");
			// A grid's second row shows that the first was no cut record.
			if in_table && grids.has_begun() {
				mem::take(table).settle(found);
			}
		}
		grids.take(&line, code, number, table.is_open(), found);
		if let Line::Title = line {
			found.labels.take_title(code);
		}
		if !matches!(line, Line::Row(Ok(_))) {
			table.take_gridless(text, number, is_broken, found);
		}
	}
}
