//! Decodes bytes as UTF-8, and replaces the special spaces and box-drawing characters with ASCII.

/// How some common files that are no text begin.
const SIGNATURES: [(&[u8], &str); 4] = [
	(b"\x1f\x8b", "a gzip file: unpack it first"),
	(b"PK\x03\x04", "a zip file or a workbook: unpack it, or save it as CSV"),
	(b"PAR1\x15", "a Parquet file: save it as CSV"),
	(b"\x93NUMPY", "a NumPy file: save it as text"),
];

#[derive(Default)]
pub struct Decoder {
	/// The file's first bytes, and a character that the next piece may complete.
	opening: Vec<u8>,
	unfinished: Vec<u8>,
	text: String,
}

impl Decoder {
	/// Takes a file in pieces of any size.
	pub fn decode<'a>(&'a mut self, bytes: &'a [u8]) -> Result<&'a str, String> {
		self.opening.extend(bytes.iter().take(8 - self.opening.len()));
		if let Some((_, kind)) = SIGNATURES.iter().find(|it| self.opening.starts_with(it.0)) {
			return Err(format!("found {kind}"));
		} else if self.unfinished.is_empty() && bytes.is_ascii() {
			return Ok(std::str::from_utf8(bytes).expect("ASCII is UTF-8"));
		}
		self.unfinished.extend(bytes);
		let mut tail = self.unfinished.iter().rev().take(3).take_while(|byte| !byte.is_ascii());
		let end =
			self.unfinished.len() - tail.position(|&byte| byte >= 0xc0).map_or(0, |at| at + 1);
		let text = String::from_utf8_lossy(&self.unfinished[..end]);
		self.text = text.chars().filter(|&symbol| symbol != '\u{feff}').map(to_plain).collect();
		self.unfinished.drain(..end);
		Ok(&self.text)
	}
}

/// A bar for any piece of a frame, and a space for any white space past ASCII.
pub fn to_plain(symbol: char) -> char {
	match symbol {
		'\u{2500}'..='\u{257f}' => '|',
		_ if symbol.is_whitespace() && !symbol.is_ascii() => ' ',
		_ => symbol,
	}
}
