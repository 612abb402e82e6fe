//! Bytes to lines, and each line to the reader that it belongs to.

use super::grid::line::Line;
use super::grid::Grids;
use super::nested::{start::opens_nested, Nested};
use super::table::{record::Record, Table};
use super::{cells::read_bare, text::trim, Found};
use std::mem;

/// This keeps memory flat. Nested data needs no line ends, so it is read in pieces of this size.
const MAX_LINE: usize = 64 * 1024;

#[derive(Default)]
pub struct Parser {
	pub found: Found,
	grids: Grids,
	table: Table,
	nested: Nested,
	/// How many lines have ended, and what has come of the next.
	lines: u64,
	unended: Vec<u8>,
	after_cr: bool,
	is_at_end: bool,
}

impl Parser {
	/// Takes a file in pieces of any size, and last an empty one. An error ends the file.
	pub fn take(&mut self, mut bytes: &[u8]) -> Result<(), String> {
		if bytes.is_empty() {
			(self.is_at_end, bytes) = (true, b"\n");
		}
		while !bytes.is_empty() {
			bytes = self.take_bare_lines(bytes);
			let length = bytes.iter().take_while(|byte| !matches!(byte, b'\r' | b'\n' | 0)).count();
			self.unended.extend(&bytes[..length]);
			let end = bytes.get(length);
			match end {
				Some(0) => Err("NUL bytes, as in UTF-16: save it as UTF-8"),
				Some(b'\n') if self.after_cr && length == 0 => Ok(()),
				None if !self.is_overlong() => Ok(()),
				_ => self.take_text(end.is_some()),
			}
			.map_err(|why| format!("line {}: {why}", self.lines + 1))?;
			(self.after_cr, bytes) =
				(end == Some(&b'\r'), bytes.get(length + 1..).unwrap_or_default());
		}
		Ok(())
	}

	/// Whether a line was too long. Such an input may never end.
	pub fn is_overlong(&self) -> bool {
		self.unended.len() > MAX_LINE
	}

	/// Gives up what the readers still hold.
	pub fn finish(&mut self) -> Result<(), String> {
		self.end_lines();
		self.nested.finish(&mut self.found)?;
		match self.found.total {
			0 => Err("no puzzle found: only 9x9 grids are read".into()),
			_ => Ok(()),
		}
	}

	/// A short cut through the bulk of most lists. Returns the rest.
	fn take_bare_lines<'a>(&mut self, mut bytes: &'a [u8]) -> &'a [u8] {
		if self.table.is_bare()
			&& self.unended.is_empty()
			&& self.grids.is_empty()
			&& !self.nested.is_open()
		{
			while let (Some([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]), Some(clues)) =
				(bytes.get(81..), read_bare(bytes))
			{
				(self.lines, self.after_cr, bytes) = (self.lines + 1, false, rest);
				self.found.push(self.lines, false, Ok(clues));
			}
		}
		bytes
	}

	/// Takes a line, or a piece of one that is too long.
	fn take_text(&mut self, is_whole: bool) -> Result<(), &'static str> {
		let (bytes, line) = (mem::take(&mut self.unended), self.lines + 1);
		let mut text = String::from_utf8_lossy(&bytes);
		if !bytes.is_ascii() {
			text = text.trim_start_matches('\u{feff}').chars().map(to_plain).collect();
		}
		let opens = !self.nested.is_open() && opens_nested(&text) && !self.grids.has_sound_row();
		if opens {
			self.end_lines();
		}
		if opens || self.nested.is_open() {
			self.nested.take(&text, line, is_whole, &mut self.found)?;
		} else if bytes.len() > MAX_LINE {
			self.unended = bytes;
			return Err("longer than 64 KiB: break it up");
		} else {
			self.take_line(&text, line);
		}
		self.unended = bytes;
		self.unended.clear();
		self.lines += u64::from(is_whole);
		Ok(())
	}

	/// The readers of lines give up what they hold, which keeps the answers in order.
	fn end_lines(&mut self) {
		self.grids.end(&mut self.found);
		self.table.release(&mut self.found);
	}

	fn take_line(&mut self, text: &str, number: u64) {
		let Parser { found, grids, table, nested, .. } = self;
		let code = text.split('#').next().unwrap_or(text);
		if code != text && trim(code).is_empty() && !code.contains(',') {
			return grids.take_comment();
		}
		nested.take_plain(code, number, found);
		grids.in_table = table.is_open();
		// A `#` in front of the puzzle is part of its key.
		let record = Record::of(code).or_else(|| Record::of(text));
		let line = record.map_or_else(|| grids.classify(code), Line::Record);
		match line {
			Line::Record(record) => {
				grids.make_way(found);
				nested.release(found);
				return table.take_record(record, number, found);
			}
			Line::Row(Err(_)) if grids.in_table && grids.is_empty() => return found.lose(number),
			// It may be a record that was cut short, or with no line end a row.
			Line::Count if self.is_at_end && !grids.in_table => found.doubt(number),
			// A grid's second row shows that the first was no cut record.
			Line::Row(_) if grids.has_sound_row() => {
				table.end(found);
				nested.release(found);
			}
			_ => {}
		}
		let is_broken = matches!(line, Line::Row(Err(_)));
		let is_other = is_broken || !matches!(line, Line::Row(_));
		grids.take(line, code, number, found);
		if is_other {
			table.take_other(text, number, is_broken, found);
		}
	}
}

/// A space for any white space, and a bar for any piece of a frame. So the readers need only ASCII.
fn to_plain(symbol: char) -> char {
	match symbol {
		'\u{2500}'..='\u{257f}' => '|',
		_ if symbol == '\u{feff}' || symbol.is_whitespace() && symbol != '\t' => ' ',
		_ => symbol,
	}
}
