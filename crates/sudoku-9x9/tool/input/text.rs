//! Classifies bytes, and splits text. `a b,c` has two *columns*, which lie between separators, and
//! three *fields*, which also end at padding such as a space or a quote.

/// The separators of a table that are rare in a title.
pub const STRICT_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Classes of bytes, as bits, so that one test covers several.
pub type Class = u16;
pub const DIGIT: Class = 1;
/// Always a blank.
pub const DOT: Class = 1 << 1;
/// A blank, or else ornament.
pub const MARK: Class = 1 << 2;
pub const SEPARATOR: Class = 1 << 3;
/// White space, quotes, brackets, frames and a DOS end of file.
pub const PADDING: Class = 1 << 4;
/// Padding that may stand within a puzzle's field. HoDoKu writes `+` before a placed digit.
pub const JOINER: Class = 1 << 5;
pub const OTHER: Class = 1 << 6;
pub const CELL: Class = DIGIT | DOT | MARK;
/// Kinds of padding.
pub const BRACKET: Class = 1 << 7;
pub const QUOTE: Class = 1 << 8;
pub const HASH: Class = 1 << 9;
const END: Class = 1 << 10;

const CLASSES: [Class; 256] = {
	let (mut classes, mut byte) = ([OTHER; 256], 0);
	while byte < 128 {
		classes[byte] = match byte as u8 as char {
			'0'..='9' => DIGIT,
			'.' | '_' | 'x' | 'X' => DOT,
			'-' | '*' | '?' => MARK,
			',' | ';' | '\t' => SEPARATOR,
			' ' | '`' | '|' | ':' | '=' | '\x0b' | '\x0c' | '\x1a' => PADDING,
			'[' | ']' | '{' | '}' | '(' | ')' => PADDING | BRACKET,
			'"' | '\'' => PADDING | QUOTE,
			'#' => PADDING | HASH,
			'\n' | '\r' | '\0' => END,
			'+' | '!' => JOINER,
			_ => OTHER,
		};
		byte += 1;
	}
	classes
};

pub fn is(byte: u8, class: Class) -> bool {
	CLASSES[usize::from(byte)] & class != 0
}

/// The place of the first byte that `is_end`, or else the length. No digit or dot may be an end.
/// They are most of any input, so a block of them is passed over at once, after its first.
#[inline(always)]
pub fn find_end(bytes: &[u8], mut is_end: impl FnMut(u8) -> bool) -> usize {
	const BLOCK: usize = 16;
	let are_cells = |block: &[u8]| {
		// With no early exit, this compiles to vector instructions.
		block.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')))
	};
	let mut blocks = bytes.chunks_exact(BLOCK);
	for (index, block) in blocks.by_ref().enumerate() {
		if are_cells(block) && !is_end(block[0]) {
			continue;
		} else if let Some(at) = block.iter().position(|&byte| is_end(byte)) {
			return index * BLOCK + at;
		}
	}
	let rest = blocks.remainder();
	bytes.len() - rest.len() + rest.iter().take_while(|&&byte| !is_end(byte)).count()
}

/// The length up to the first CR, LF or NUL, and the classes on the way. They let most lines skip
/// most questions.
#[inline(always)]
pub fn scan_line(text: &str) -> (usize, Class) {
	let mut classes = 0;
	let length = find_end(text.as_bytes(), |byte| {
		classes |= CLASSES[usize::from(byte)];
		is(byte, END)
	});
	(length, classes)
}

pub fn count(text: &str, class: Class) -> usize {
	text.bytes().filter(|&byte| is(byte, class)).count()
}

pub fn has_any(text: &str, pieces: &[&str]) -> bool {
	pieces.iter().any(|piece| text.contains(piece))
}

/// The text without the bytes of these classes around it. They must not include `OTHER`.
pub fn without(text: &str, class: Class) -> &str {
	let start = text.bytes().take_while(|&byte| is(byte, class)).count();
	let padding = text[start..].bytes().rev().take_while(|&byte| is(byte, class)).count();
	&text[start..text.len() - padding]
}

/// The text without the padding and the separators around it.
pub fn trim(text: &str) -> &str {
	without(text, PADDING | SEPARATOR | JOINER)
}

/// Two different letters make a word, so a row that is typed with Os for zeros has none.
pub fn has_word(text: &str) -> bool {
	let mut letters =
		text.chars().filter(|letter| letter.is_alphabetic() && !matches!(letter, 'x' | 'X'));
	let first = letters.next();
	letters.any(|letter| Some(letter) != first)
}

pub fn is_between_fields(symbol: char) -> bool {
	symbol.is_ascii() && is(symbol as u8, PADDING | SEPARATOR)
}

pub fn fields(text: &str) -> impl Iterator<Item = &str> {
	text.split(is_between_fields).filter(|field| !field.is_empty() && !is_numpy_type(field))
}

/// NumPy 2 prints a cell as `np.int64(5)`. The name is padding, as the brackets are.
fn is_numpy_type(field: &str) -> bool {
	let is_type =
		|name: &str| ["int", "uint", "float", "str_"].iter().any(|it| name.starts_with(it));
	field.strip_prefix("np.").map_or(false, is_type)
}

/// A `#` starts a comment, unless it starts a line with a spreadsheet's error value.
pub fn before_comment(text: &str) -> &str {
	let start = usize::from(starts_with_error_value(text));
	text[start..].find('#').map_or(text, |at| &text[..start + at])
}

pub fn is_comment(line: &str) -> bool {
	line.trim_start().starts_with('#') && !starts_with_error_value(line)
}

/// Such as `#N/A`, `#REF!` or `#NAME?` in the first column. Other languages have other names.
pub fn starts_with_error_value(text: &str) -> bool {
	let is_name = |name: &str| {
		name.starts_with(char::is_uppercase)
			&& !name.contains(|symbol: char| symbol.is_lowercase() || symbol == ' ')
			&& (name.ends_with(['!', '?']) || name.starts_with("N/") || name == "NV")
	};
	let first_column = text.strip_prefix('#').and_then(|rest| rest.split(STRICT_SEPARATORS).next());
	first_column.map_or(false, is_name)
}

pub fn is_count(text: &str) -> bool {
	!text.starts_with('0') && text.strip_suffix('.').unwrap_or(text).parse::<u32>().is_ok()
}

pub fn is_date(text: &str) -> bool {
	let separator = text.chars().find(|symbol| !symbol.is_ascii_digit());
	let mut parts = text.split(separator.filter(|&symbol| "-/. ,".contains(symbol)).unwrap_or('-'));
	// A time may follow.
	let mut digits = || {
		let part = parts.next().and_then(|part| part.split(' ').next());
		part.filter(|part| count(part, DIGIT) == part.len()).map_or(0, str::len)
	};
	matches!((digits(), digits(), digits()), (4, 1 | 2, 1 | 2) | (1 | 2, 1 | 2, 4))
}
