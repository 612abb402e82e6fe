//! Cuts nested data into tokens. It knows JSON, and what Python, NumPy and the C family add to it:
//! single quotes, bare words, spaces for commas, constructors and comments.

use crate::input::decoder::to_plain;
use crate::input::text::{find_end, is, BRACKET, HASH, SEPARATOR};
use std::borrow::Cow;

pub enum Token<'a> {
	Open(u8),
	Close(u8),
	Comma,
	/// The rest of the line.
	Comment,
	/// A word or a string, without its quotes and escapes. It is a key if `:` or `=` follows.
	Text {
		text: Cow<'a, str>,
		is_quoted: bool,
		is_key: bool,
	},
}

/// The text from its first token on.
#[inline(always)]
pub fn after_gap(text: &str) -> &str {
	let start = text.bytes().position(|byte| byte > b' ' && !b";|:=".contains(&byte));
	&text[start.unwrap_or(text.len())..]
}

/// The first token, and what follows it. Gives none for a string with no end, nor, unless the line
/// `is_whole`, for a token that more text could change.
#[inline(always)]
pub fn next_token(text: &str, is_whole: bool) -> Option<(Token<'_>, &str)> {
	let text = after_gap(text);
	let ends_word =
		|byte: u8| byte <= b' ' || is(byte, BRACKET | HASH | SEPARATOR) || b"|:=\"".contains(&byte);
	let (word, is_quoted, rest) = match *text.as_bytes() {
		[] => return None,
		[symbol @ (b'[' | b'{' | b'('), ..] => return Some((Token::Open(symbol), &text[1..])),
		[symbol @ (b']' | b'}' | b')'), ..] => return Some((Token::Close(symbol), &text[1..])),
		[b',', ..] => return Some((Token::Comma, &text[1..])),
		[b'#', ..] | [b'/', b'/', ..] => return Some((Token::Comment, text)),
		[quote @ (b'"' | b'\''), ..] => {
			let (string, rest) = unescape(&text[1..], quote);
			(string, true, rest.strip_prefix(char::from(quote))?)
		}
		_ => {
			let (word, rest) =
				text.split_at(text.bytes().take_while(|&byte| !ends_word(byte)).count());
			// A constructor, such as `array(` or `vec![`, says nothing.
			match rest.bytes().next() {
				Some(symbol @ (b'[' | b'{' | b'(')) if word.starts_with(char::is_alphabetic) => {
					return Some((Token::Open(symbol), &rest[1..]))
				}
				_ => (word.into(), false, rest),
			}
		}
	};
	let next = rest.bytes().find(|&byte| byte > b' ');
	let is_key = matches!(next, Some(b':' | b'='));
	(is_whole || next.is_some()).then_some((Token::Text { text: word, is_quoted, is_key }, rest))
}

/// The start of a string that has no end yet, and the place where it stops: at a gap if there is one
/// near the end, so that no puzzle is cut in two.
pub fn unescape_part(text: &str) -> (Cow<'_, str>, usize) {
	let near_end = || text.char_indices().rev().skip(8).take(1000);
	let gap = near_end().find(|&(_, symbol)| matches!(symbol, ' ' | ',' | '\\'));
	let end = gap.or_else(|| near_end().last()).map_or(1, |(at, _)| at);
	let (string, rest) = unescape(&text[1..end], text.as_bytes()[0]);
	(string, end - rest.len())
}

/// A string up to its closing quote, or as far as it is whole, and the rest of the text.
fn unescape(mut rest: &str, quote: u8) -> (Cow<'_, str>, &str) {
	let mut string = Cow::from("");
	loop {
		let end = find_end(rest.as_bytes(), |byte| byte == quote || byte == b'\\');
		string += &rest[..end];
		let first = match rest.as_bytes()[end..] {
			[b'\\', first, ..] => char::from(first),
			_ => return (string, &rest[end..]),
		};
		rest = &rest[end + 1..];
		let code = rest.get(1..5).and_then(|hex| u32::from_str_radix(hex, 16).ok());
		let (symbol, length) = match (first, code) {
			// Half of a surrogate pair is no character, so another that is no cell stands in.
			('u', Some(code)) => (
				[code, code + 0x10000].iter().find_map(|&code| char::from_u32(code)).unwrap_or(' '),
				5,
			),
			('n' | 'r' | 'f' | 'b', _) => (' ', 1),
			('t', _) => ('\t', 1),
			(symbol @ ('"' | '\'' | '\\' | '/'), _) => (symbol, 1),
			// Any other escape stays, so that it never passes for a cell.
			_ => ('\\', 0),
		};
		string.to_mut().push(if symbol.is_control() && symbol != '\t' {
			' '
		} else {
			to_plain(symbol)
		});
		rest = &rest[length..];
	}
}
