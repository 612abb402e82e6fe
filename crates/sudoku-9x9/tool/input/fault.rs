//! The reasons why a text is not a puzzle. Most texts are not, so a reason is only formatted when
//! it is printed.

use std::fmt::{self, Display, Formatter};

#[derive(Clone, Copy)]
pub enum Fault {
	/// How many of what were expected, and how many were found.
	Count(usize, &'static str, usize),
	Symbol(char),
	/// The start of what stands in a puzzle's place, padded with spaces.
	Text([u8; 32]),
	Said(&'static str),
}

impl Fault {
	pub fn text(text: &str) -> Self {
		let (mut start, length) = ([b' '; 32], text.len().min(32));
		start[..length].copy_from_slice(&text.as_bytes()[..length]);
		Fault::Text(start)
	}
}

impl Display for Fault {
	fn fmt(&self, f: &mut Formatter) -> fmt::Result {
		match self {
			Fault::Count(wanted, what, found) => {
				write!(f, "expected {wanted} {what}, found {found}")
			}
			Fault::Symbol(symbol) => write!(f, "expected a digit or a blank, found {symbol:?}"),
			Fault::Text(start) => {
				write!(
					f,
					"expected a puzzle, found {:?}",
					String::from_utf8_lossy(start).trim_end()
				)
			}
			Fault::Said(why) => f.write_str(why),
		}
	}
}
