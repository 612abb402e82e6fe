//! Eight lanes in a plain array, for any CPU. It is also the definition of each operation.

use super::{Piece, Task, Vector};

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Portable(Piece);

/// Not inlined, so that a run on another back end does not pay for its stack frame.
#[inline(never)]
pub fn run(task: impl Task) {
	task.run::<Portable>();
}

macro_rules! apply {
	((|$a:ident, $b:ident| $lane:expr), $left:expr, $right:expr) => {{
		let mut result = $left;
		for lane in 0..8 {
			let ($a, $b) = (result.0[lane], $right.0[lane]);
			result.0[lane] = $lane;
		}
		result
	}};
}

operators!(Portable:
	Add::add = (|a, b| a.wrapping_add(b)),
	Sub::sub = (|a, b| a.wrapping_sub(b)),
	BitAnd::bitand = (|a, b| a & b),
	BitOr::bitor = (|a, b| a | b),
	BitXor::bitxor = (|a, b| a ^ b)
);

impl Vector for Portable {
	const WIDTH: usize = 8;

	operations!(
		saturating_sub = (|a, b| a.saturating_sub(b)),
		if_any = (|a, b| if b == 0 { 0 } else { a }),
		min = (|a, b| if (a as i16) < b as i16 { a } else { b }),
		max = (|a, b| if (a as i16) < b as i16 { b } else { a })
	);

	fn all(value: u16) -> Self {
		Portable([value; 8])
	}

	/// Inlined, its sum leads the compiler to split the vectors of a whole sweep into scalars.
	#[inline(never)]
	fn nonzero_lanes(self) -> u32 {
		(0..8).map(|lane| u32::from(self.0[lane].wrapping_neg() >> 15) << lane).sum()
	}

	fn riffle_low(self, Portable([e, f, g, h, ..]): Self) -> Self {
		let [a, b, c, d, ..] = self.0;
		Portable([a, e, b, f, c, g, d, h])
	}

	fn riffle_high(self, Portable([.., e, f, g, h]): Self) -> Self {
		let [.., a, b, c, d] = self.0;
		Portable([a, e, b, f, c, g, d, h])
	}

	fn load(pieces: &[Piece]) -> Self {
		Portable(pieces[0])
	}

	fn store(self, pieces: &mut [Piece]) {
		pieces[0] = self.0;
	}
}
