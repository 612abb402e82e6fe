//! Decides whether a line starts nested data. A bracket is not enough: `[1] PUZZLE` and `[Easy]`
//! are plain lines.

use super::tokens::{next_token, Token};
use crate::input::cells::read_cells;
use crate::input::text::{before_comment, has_any, trim};

/// No name of a variable is longer, and no puzzle is so short.
const MAX_LABEL: usize = 64;
/// No row in brackets is longer, unless it has NumPy's `np.int64(5)` for each cell.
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
	if label.is_empty() && is_first_column(line) {
		return false;
	}
	let is_due = !label.contains([',', ';', '\t', '#'])
		&& (label.is_empty()
			|| label.starts_with(char::is_alphabetic) && !label.contains(' ')
			|| label.trim_end().ends_with(':')
			|| has_any(line, &["= ", "=[", "={"]));
	let is_data = |code: &str| {
		let data =
			before_comment(&code[label.len().min(code.len())..]).trim_end().trim_end_matches(',');
		let may_be_row = data.len() <= MAX_ROW || data.starts_with("[np.");
		ends_in(code, b"(]})") && !(may_be_row && read_cells::<9>(data).is_ok())
	};
	is_due && (!is_whole || is_data(line)) || {
		let (code, unclosed, _) = balance(line);
		unclosed > 0 && ends_in(code, b"[{") || is_due && (unclosed > 0 || is_data(code))
	}
}

/// Whether a semicolon or a tab, and more text, follow the bracket that starts the line.
fn is_first_column(line: &str) -> bool {
	let end = [line.find(';'), line.find('\t')].iter().flatten().min().copied();
	end.map_or(false, |end| {
		let (first, rest) = line.split_at(end);
		first.ends_with([']', '}']) && balance(first).1 == 0 && !trim(rest).is_empty()
	})
}

fn ends_in(code: &str, symbols: &[u8]) -> bool {
	let last = code.bytes().rfind(|byte| !b",; \t\x1a".contains(byte));
	last.map_or(false, |last| symbols.contains(&last))
}

/// A plain line that ends by closing a bracket is the rest of nested data, whose start is lost.
pub fn check_plain(line: &str) -> Result<(), String> {
	match balance(line) {
		(code, _, Some(stray)) if ends_in(code, &[stray]) => Err(super::fold::stray(stray)),
		_ => Ok(()),
	}
}

/// The line without its comment, how many of its brackets stay open, and its last if that closes
/// none. Round ones are common in prose, and do not count.
fn balance(line: &str) -> (&str, usize, Option<u8>) {
	let (mut rest, mut unclosed, mut stray) = (line, 0, None);
	while let Some((token, after)) = next_token(rest, true) {
		match token {
			Token::Comment => return (&line[..line.len() - rest.len()], unclosed, stray),
			Token::Open(b'[' | b'{') => unclosed += 1,
			Token::Close(symbol @ (b']' | b'}')) => {
				stray = (unclosed == 0).then_some(symbol);
				unclosed = unclosed.max(1) - 1;
			}
			_ => {}
		}
		rest = after;
	}
	(line, unclosed, stray)
}
