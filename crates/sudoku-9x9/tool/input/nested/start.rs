//! Where nested data starts. Brackets also frame rows, keys and titles, and those are plain lines.

use super::{fold::stray, Malformed};
use crate::input::cells::read_cells;
use crate::input::text::has_any;

/// No name of a variable is longer, and no puzzle is so short.
const MAX_LABEL: usize = 64;
/// No row in brackets is longer.
const MAX_ROW: usize = 100;

/// Whether a line that stands in no bracket starts nested data. One that is not whole goes on.
///
/// | It does | It does not |
/// |---|---|
/// | `[`, `board = [[5, 3, 0, ...],` | `[5, 3, 0, 0, 7, 0, 0, 0, 0],` |
/// | `{"id": 1}`, `[1, "PUZZLE"]`, `"grid": "PUZZLE"` | `[1] PUZZLE`, `1,"[[5, 3, 0, ...]]"` |
pub fn opens_nested(line: &str, is_whole: bool) -> bool {
	let line = line.trim_start();
	let quoted = line.strip_prefix('"').and_then(|rest| rest.split_once('"'));
	if matches!(quoted, Some((_, rest)) if rest.starts_with(':') && rest.matches(':').count() == 1)
	{
		return true;
	}
	let label = match line.bytes().position(|byte| matches!(byte, b'[' | b'{' | b'(')) {
		Some(start) if start <= MAX_LABEL => &line[..start],
		_ => return false,
	};
	// A label is a constructor such as `np.array`, or ends in a colon, or starts a declaration.
	let is_due = label.is_empty()
		|| label.starts_with(char::is_alphabetic)
			&& !label.contains([' ', ',', ';', '\t', '"', '#'])
		|| !label.contains([',', ';', '\t', '#'])
			&& (label.trim_end().ends_with(':') || has_any(line, &["= ", "=[", "={"]));
	let is_row = |line: &str| {
		let code = line[label.len()..].split('#').next().unwrap_or("");
		code.len() <= MAX_ROW && read_cells::<9>(code.trim_end().trim_end_matches(',')).is_ok()
	};
	if is_due && (!is_whole || ends_in(line, "]})") && !is_row(line)) {
		return true;
	}
	let Balance { code, unclosed, .. } = balance(line);
	unclosed > 0 && (is_due || ends_in(code, "[{"))
		|| is_due && code.len() > label.len() && ends_in(code, "(]})") && !is_row(code)
}

fn ends_in(code: &str, symbols: &str) -> bool {
	let last = code.bytes().rfind(|byte| !matches!(byte, b',' | b';' | b' ' | b'\t' | b'\x1a'));
	symbols.bytes().any(|symbol| Some(symbol) == last)
}

/// A plain line that ends by closing a bracket is the rest of nested data, whose start is lost.
pub fn check_plain(line: &str) -> Result<(), Malformed> {
	let Balance { code, last_stray, .. } = balance(line);
	match last_stray {
		Some(at) if code[at + 1..].trim_matches([',', ';', ' ', '\t']).is_empty() => {
			Err(stray(code.as_bytes()[at]))
		}
		_ => Ok(()),
	}
}

/// Of a line's square and curly brackets, outside its strings. Round ones are common in prose.
struct Balance<'a> {
	/// The line without its comment.
	code: &'a str,
	unclosed: usize,
	/// The place of the last one that closes none.
	last_stray: Option<usize>,
}

fn balance(line: &str) -> Balance<'_> {
	let mut balance = Balance { code: line, unclosed: 0, last_stray: None };
	let (mut quote, mut before) = (None, b' ');
	for (at, mut byte) in line.bytes().enumerate() {
		match (quote, byte) {
			// An escaped backslash escapes nothing itself.
			(Some(_), _) if before == b'\\' => byte = b' ',
			(Some(_), _) => quote = quote.filter(|&quote| quote != byte),
			(None, b'"') => quote = Some(byte),
			(None, b'\'') if !before.is_ascii_alphanumeric() => quote = Some(byte),
			(None, b'#') => return Balance { code: &line[..at], ..balance },
			(None, b'/') if line[at..].starts_with("//") && before == b' ' => {
				return Balance { code: &line[..at], ..balance }
			}
			(None, b'[' | b'{') => balance.unclosed += 1,
			(None, b']' | b'}') if balance.unclosed == 0 => balance.last_stray = Some(at),
			(None, b']' | b'}') => balance.unclosed -= 1,
			_ => {}
		}
		before = byte;
	}
	balance
}
