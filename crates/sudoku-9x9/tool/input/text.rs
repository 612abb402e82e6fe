//! What each byte means to the readers. *Columns* lie between separators, and *fields* between
//! padding too.

/// Classes of bytes, as bits, so that one test covers several.
type Class = u8;
pub const DIGIT: Class = 1;
/// Always a blank.
pub const DOT: Class = 2;
/// A blank, or else ornament.
pub const MARK: Class = 4;
pub const SEPARATOR: Class = 8;
/// White space, quotes, brackets, frames and a DOS end of file.
const PADDING: Class = 16;
/// Padding that may stand within a puzzle's field. HoDoKu writes `+` before a placed digit.
pub const JOINER: Class = 32;
pub const OTHER: Class = 64;
pub const CELL: Class = DIGIT | DOT | MARK;

const CLASSES: [Class; 256] = {
	let (mut classes, mut byte) = ([OTHER; 256], 0);
	while byte < 128 {
		classes[byte] = match byte as u8 as char {
			'0'..='9' => DIGIT,
			'.' | '_' | 'x' | 'X' => DOT,
			'-' | '*' | '?' => MARK,
			',' | ';' | '\t' => SEPARATOR,
			' ' | '"' | '\'' | '`' | '[' | ']' | '{' | '}' | '(' | ')' => PADDING,
			'|' | ':' | '=' | '#' | '\x0b' | '\x0c' | '\x1a' => PADDING,
			'+' | '!' => JOINER,
			_ => OTHER,
		};
		byte += 1;
	}
	classes
};

pub fn is(byte: u8, class: Class) -> bool {
	CLASSES[byte as usize] & class != 0
}

pub fn count(text: &str, class: Class) -> usize {
	text.bytes().filter(|&byte| is(byte, class)).count()
}

pub fn has_any(text: &str, pieces: &[&str]) -> bool {
	pieces.iter().any(|piece| text.contains(piece))
}

/// The text without the padding and the separators around it.
pub fn trim(text: &str) -> &str {
	text.trim_matches(|symbol: char| symbol.is_ascii() && !is(symbol as u8, CELL | OTHER))
}

/// Two different letters make a word, so a row that is typed with Os for zeros has none.
pub fn has_word(text: &str) -> bool {
	let mut letters =
		text.chars().filter(|letter| letter.is_alphabetic() && !matches!(letter, 'x' | 'X'));
	let first = letters.next();
	letters.any(|letter| Some(letter) != first)
}

pub fn fields(text: &str) -> Vec<&str> {
	let mut fields = Vec::new();
	let mut start = 0;
	for (at, byte) in text.bytes().enumerate() {
		if is(byte, PADDING | SEPARATOR) {
			fields.extend((start < at).then(|| &text[start..at]));
			start = at + 1;
		}
	}
	fields.extend((start < text.len()).then(|| &text[start..]));
	fields
}

/// A key with its digits aside.
pub fn stem(key: &str) -> String {
	key.replace(char::is_numeric, "")
}

pub fn is_count(text: &str) -> bool {
	!text.starts_with('0') && text.strip_suffix('.').unwrap_or(text).parse::<u32>().is_ok()
}

pub fn is_date(text: &str) -> bool {
	let mut parts = text.split(['-', '/', '.', ' ', ',']);
	let mut length =
		|| parts.next().filter(|part| count(part, DIGIT) == part.len()).map_or(0, str::len);
	matches!((length(), length(), length()), (4, 1 | 2, 1 | 2) | (1 | 2, 1 | 2, 4))
}
