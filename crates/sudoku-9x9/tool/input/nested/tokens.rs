//! Text to tokens, in one pass and in pieces of any size. It knows JSON, and what Python, NumPy and
//! the C family add to it: single quotes, bare words, spaces for commas, constructors and comments.

use crate::input::decoder::to_plain;
use crate::input::text::{find_end, is_between_fields};

/// This keeps memory flat: a longer string comes in pieces, and a longer word is refused.
const MAX_TEXT: usize = 64 * 1024;

pub enum Token<'a> {
	Open(u8),
	Close(u8),
	/// A word or a string that `:` or `=` follows.
	Key(Text<'a>),
	Value(Text<'a>),
	/// Values of one digit each, which are most of any array.
	Digits(&'a [u8]),
	/// A part of a long string. Its last part comes as a `Value`.
	Piece(Text<'a>),
}

#[derive(Clone, Copy)]
pub struct Text<'a> {
	/// Without its quotes and escapes.
	pub text: &'a str,
	pub is_quoted: bool,
	pub line: u64,
}

/// Why the data is not well formed.
pub type Malformed = String;

pub trait Sink {
	fn take(&mut self, token: Token, line: u64) -> Result<(), Malformed>;
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
	#[default]
	Between,
	AfterComma,
	Word,
	/// The next symbol shows whether that word or string is a key.
	AfterText,
	String,
	Escape,
	/// Within `\uXXXX`: the digits so far, and their value.
	Unicode(u8, u32),
}

#[derive(Default)]
pub struct Tokenizer {
	state: State,
	is_in_comment: bool,
	/// The last word or string, its quote if it has one, and its line.
	text: String,
	quote: Option<u8>,
	line: u64,
}

/// White space and punctuation. An apostrophe may stand within a word.
const ENDS_WORD: [bool; 256] = {
	let (mut ends, mut byte) = ([false; 256], 0);
	while byte < 128 {
		ends[byte] = matches!(
			byte as u8 as char,
			'\0'..=' '
				| ',' | ';' | '|'
				| ':' | '=' | '"'
				| '#' | '[' | ']'
				| '{' | '}' | '('
				| ')'
		);
		byte += 1;
	}
	ends
};

impl Tokenizer {
	/// Takes a line, or a piece of one.
	pub fn take(&mut self, text: &str, line: u64, sink: &mut impl Sink) -> Result<(), Malformed> {
		let mut at = 0;
		while at < text.len() && !self.is_in_comment {
			at += match self.state {
				State::String => self.take_string(&text[at..], sink)?,
				State::Escape | State::Unicode(..) => self.take_escape(&text[at..]),
				_ => self.take_code(&text[at..], line, sink)?,
			};
		}
		Ok(())
	}

	pub fn end_line(&mut self) -> Result<(), Malformed> {
		self.is_in_comment = false;
		match self.state {
			State::String | State::Escape | State::Unicode(..) => {
				return Err("a string does not end on its line: is a quote missing?".into())
			}
			State::Word => self.state = State::AfterText,
			_ => {}
		}
		Ok(())
	}

	/// Gives up the last word or string, which is no key.
	#[inline(always)]
	pub fn flush(&mut self, sink: &mut impl Sink) -> Result<(), Malformed> {
		match std::mem::take(&mut self.state) {
			State::Word | State::AfterText => sink.take(Token::Value(self.last()), self.line),
			_ => Ok(()),
		}
	}

	fn last(&self) -> Text<'_> {
		Text { text: &self.text, is_quoted: self.quote.is_some(), line: self.line }
	}

	fn begin(&mut self, state: State, quote: Option<u8>, line: u64) {
		self.text.clear();
		(self.state, self.quote, self.line) = (state, quote, line);
	}

	/// Reads up to a string or a comment, and returns how many bytes that was.
	fn take_code(
		&mut self,
		text: &str,
		line: u64,
		sink: &mut impl Sink,
	) -> Result<usize, Malformed> {
		let mut at = 0;
		while let Some(&byte) = text.as_bytes().get(at) {
			if let ([b'0'..=b'9', b',' | b']', ..], false) =
				(&text.as_bytes()[at..], self.state == State::Word)
			{
				at += self.take_digits(&text.as_bytes()[at..], line, sink)?;
				continue;
			} else if !ENDS_WORD[usize::from(byte)] && (byte != b'\'' || self.state == State::Word)
			{
				at += self.take_word(&text[at..], line, sink)?;
				if self.is_in_comment {
					break;
				}
				continue;
			}
			at += 1;
			match byte {
				b',' | b';' | b'|' => {
					if byte == b',' && self.state == State::AfterComma {
						// Two commas have lost a value between them.
						self.begin(State::AfterText, None, line);
					}
					self.flush(sink)?;
					self.state = if byte == b',' { State::AfterComma } else { State::Between };
				}
				b'[' | b'{' | b'(' => {
					// A constructor, such as `array(` or `vec![`, says nothing.
					if self.state == State::Word && self.text.starts_with(char::is_alphabetic) {
						self.state = State::Between;
					}
					self.flush(sink)?;
					sink.take(Token::Open(byte), line)?;
				}
				b']' | b'}' | b')' => {
					self.flush(sink)?;
					sink.take(Token::Close(byte), line)?;
				}
				b':' | b'=' => {
					if let State::Word | State::AfterText = std::mem::take(&mut self.state) {
						sink.take(Token::Key(self.last()), line)?;
					}
				}
				b'"' | b'\'' => {
					self.flush(sink)?;
					self.begin(State::String, Some(byte), line);
					return Ok(at);
				}
				b'#' => {
					self.is_in_comment = true;
					break;
				}
				_ if self.state == State::Word => self.state = State::AfterText,
				_ => {}
			}
		}
		Ok(text.len())
	}

	/// Reads digits that stand alone, with their commas, and returns how many bytes that was.
	fn take_digits(
		&mut self,
		text: &[u8],
		line: u64,
		sink: &mut impl Sink,
	) -> Result<usize, Malformed> {
		self.flush(sink)?;
		let (mut digits, mut count, mut rest) = ([0; 27], 0, text);
		for place in &mut digits {
			(*place, rest) = match rest {
				[digit @ b'0'..=b'9', b',', b' ', more @ ..] => (*digit, more),
				[digit @ b'0'..=b'9', b',', more @ ..] => (*digit, more),
				[digit @ b'0'..=b'9', b']', ..] => (*digit, &rest[1..]),
				_ => break,
			};
			count += 1;
		}
		let length = text.len() - rest.len();
		if !text[length - 1].is_ascii_digit() {
			self.state = State::AfterComma;
		}
		sink.take(Token::Digits(&digits[..count]), line)?;
		Ok(length)
	}

	/// Reads a word, or what this piece has of one, and returns how many bytes that was.
	#[inline(always)]
	fn take_word(
		&mut self,
		text: &str,
		line: u64,
		sink: &mut impl Sink,
	) -> Result<usize, Malformed> {
		let length = text.bytes().take_while(|&byte| !ENDS_WORD[usize::from(byte)]).count();
		if self.state != State::Word {
			self.flush(sink)?;
			self.begin(State::Word, None, line);
		}
		self.text += &text[..length];
		if self.text.starts_with("//") {
			(self.state, self.is_in_comment) = (State::Between, true);
		} else if self.text.len() > MAX_TEXT {
			return Err("a word is longer than 64 KiB".into());
		}
		Ok(length)
	}

	/// Reads up to a quote or a backslash, and returns how many bytes that was.
	fn take_string(&mut self, text: &str, sink: &mut impl Sink) -> Result<usize, Malformed> {
		let quote = self.quote.expect("a string has one");
		let length = find_end(text.as_bytes(), |byte| byte == quote || byte == b'\\');
		self.text += &text[..length];
		while self.text.len() > MAX_TEXT {
			// Between two fields if it can be, so that no puzzle is cut in two.
			let places = || self.text.char_indices().skip(1).take_while(|&(at, _)| at <= MAX_TEXT);
			let gap = places().filter(|&(_, symbol)| is_between_fields(symbol)).last();
			let end = gap.or_else(|| places().last()).expect("the text is long").0;
			sink.take(Token::Piece(Text { text: &self.text[..end], ..self.last() }), self.line)?;
			self.text.drain(..end);
		}
		match text.as_bytes().get(length) {
			Some(b'\\') => self.state = State::Escape,
			Some(_) => self.state = State::AfterText,
			None => return Ok(length),
		}
		Ok(length + 1)
	}

	/// Reads one symbol of an escape, and returns how many bytes that was.
	fn take_escape(&mut self, text: &str) -> usize {
		let symbol = text.chars().next().expect("there is more");
		match (std::mem::replace(&mut self.state, State::String), symbol, symbol.to_digit(16)) {
			(State::Unicode(3, code), _, Some(digit)) => {
				// Half of a surrogate pair is no character, so another that is no cell stands in.
				let code = code * 16 + digit;
				let symbol = char::from_u32(code).or_else(|| char::from_u32(code + 0x10000));
				self.text.extend(symbol.map(to_plain));
			}
			(State::Unicode(count, code), _, Some(digit)) => {
				self.state = State::Unicode(count + 1, code * 16 + digit)
			}
			(State::Escape, 'u', _) => self.state = State::Unicode(0, 0),
			(State::Escape, '"' | '\'' | '\\' | '/', _) => self.text.push(symbol),
			(State::Escape, 'n' | 'r' | 'f' | 'b', _) => self.text.push(' '),
			(State::Escape, 't', _) => self.text.push('\t'),
			// Any other escape stays, so that it never passes for a cell.
			_ => {
				self.text.push('\\');
				return 0;
			}
		}
		symbol.len_utf8()
	}
}
