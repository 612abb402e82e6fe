//! Bytes to text in which all that matters to the readers is ASCII.

use std::str;

/// How some common files that are no text begin.
const SIGNATURES: [(&[u8], &str); 8] = [
	(b"\x1f\x8b", "a gzip file: unpack it first"),
	(b"PK\x03\x04", "a zip file or a workbook: unpack it, or save it as CSV"),
	(b"BZh91AY", "a bzip2 file: unpack it first"),
	(b"\xfd7zXZ", "an xz file: unpack it first"),
	(b"\x28\xb5\x2f\xfd", "a zstd file: unpack it first"),
	(b"PAR1\x15", "a Parquet file: save it as CSV"),
	(b"\x93NUMPY", "a NumPy file: save it as text"),
	(b"%PDF-", "a PDF file: save it as text"),
];
const OPENING_BYTES: usize = 8;

#[derive(Default)]
pub struct Decoder {
	/// The file's first bytes.
	opening: Vec<u8>,
	/// A character that the next piece may complete.
	unfinished: Vec<u8>,
	is_within_line: bool,
	text: String,
}

impl Decoder {
	/// Takes a file in pieces of any size.
	pub fn decode<'a>(&'a mut self, bytes: &'a [u8]) -> Result<&'a str, String> {
		self.opening.extend(bytes.iter().take(OPENING_BYTES - self.opening.len()));
		if let Some((_, kind)) =
			SIGNATURES.iter().find(|(start, _)| self.opening.starts_with(start))
		{
			return Err(format!("found {kind}"));
		}
		if self.unfinished.is_empty() && bytes.is_ascii() {
			self.is_within_line = !matches!(bytes.last(), Some(b'\n' | b'\r'));
			return Ok(str::from_utf8(bytes).expect("ASCII is UTF-8"));
		}
		self.unfinished.extend(bytes);
		let tail = self.unfinished.iter().rev().take(3).take_while(|byte| !byte.is_ascii());
		let held = { tail }.position(|&byte| byte >= 0xc0).map_or(0, |lead| lead + 1);
		let finished = self.unfinished.len() - held;
		self.text.clear();
		for symbol in String::from_utf8_lossy(&self.unfinished[..finished]).chars() {
			match symbol {
				// Files that were joined have a byte-order mark each.
				'\u{feff}' if !self.is_within_line => continue,
				_ if symbol.is_ascii() => self.text.push(symbol),
				_ => self.text.push(to_plain(symbol)),
			}
			self.is_within_line = !matches!(symbol, '\n' | '\r');
		}
		self.unfinished.drain(..finished);
		Ok(&self.text)
	}
}

/// A bar for any piece of a frame, and a space for any white space.
pub fn to_plain(symbol: char) -> char {
	match symbol {
		'\u{2500}'..='\u{257f}' => '|',
		_ if symbol.is_whitespace() || symbol == '\u{feff}' => ' ',
		_ => symbol,
	}
}
