//! Damaged copies of an input, and a reader that delivers them in pieces.

use super::random::Random;
use std::io::{self, Read};

/// Bytes that mean something to one of the parsers.
const TELLING_BYTES: &[u8] = b"0123456789.xX_ALMO \t\r\n,;|-+#\"[\0\x1a\x1b\xef\xff";

/// The sample cut at every length, then `count` copies with up to four faults each.
pub fn damaged_copies(sample: &[u8], count: usize, random: &mut Random) -> Vec<Vec<u8>> {
	let mut copies: Vec<Vec<u8>> = (0..=sample.len()).map(|end| sample[..end].to_vec()).collect();
	for _ in 0..count {
		let mut bytes = sample.to_vec();
		for _ in 0..=random.below(4) {
			damage(&mut bytes, random);
		}
		copies.push(bytes);
	}
	copies
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
	if bytes.is_empty() {
		return;
	}
	let (at, other) = (random.below(bytes.len()), random.below(bytes.len()));
	match random.below(5) {
		0 => drop(bytes.remove(at)),
		1 => bytes.insert(at, bytes[at]),
		2 => bytes.swap(at, other),
		3 => bytes[at] = *random.pick(TELLING_BYTES),
		_ => bytes[at] = random.below(256) as u8,
	}
}

/// Hands out at most `size` bytes a read, as a pipe may.
pub struct Pieces {
	bytes: io::Cursor<Vec<u8>>,
	size: usize,
}

impl Pieces {
	pub fn new(bytes: &[u8], size: usize) -> Self {
		Pieces { bytes: io::Cursor::new(bytes.to_vec()), size }
	}
}

impl Read for Pieces {
	fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
		let size = self.size.min(buffer.len());
		self.bytes.read(&mut buffer[..size])
	}
}
