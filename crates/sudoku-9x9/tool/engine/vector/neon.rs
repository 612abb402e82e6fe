//! Eight lanes, on AArch64. NEON is part of that target, so there is nothing to detect.

use super::{Piece, Task, Vector};
use std::arch::aarch64::{self as arm, uint16x8_t};

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Neon(uint16x8_t);

pub fn run(task: impl Task) {
	task.run::<Neon>();
}

macro_rules! apply {
	($intrinsic:ident, $left:expr, $right:expr) => {
		// SAFETY: the target has NEON.
		Neon(unsafe { arm::$intrinsic($left.0, $right.0) })
	};
}

operators!(Neon:
	Add::add = vaddq_u16,
	Sub::sub = vsubq_u16,
	BitAnd::bitand = vandq_u16,
	BitOr::bitor = vorrq_u16,
	BitXor::bitxor = veorq_u16
);

impl Vector for Neon {
	const WIDTH: usize = 8;

	operations!(
		saturating_sub = vqsubq_u16,
		min = vminq_u16,
		max = vmaxq_u16,
		riffle_low = vzip1q_u16,
		riffle_high = vzip2q_u16
	);

	#[inline(always)]
	fn all(value: u16) -> Self {
		// SAFETY: the target has NEON.
		Neon(unsafe { arm::vdupq_n_u16(value) })
	}

	#[inline(always)]
	fn if_any(self, other: Self) -> Self {
		self & apply!(vtstq_u16, other, other)
	}

	#[inline(always)]
	fn nonzero_lanes(self) -> u32 {
		let bits = Self::load(&[[1, 2, 4, 8, 16, 32, 64, 128]]).if_any(self);
		// SAFETY: the target has NEON.
		unsafe { arm::vaddvq_u16(bits.0).into() }
	}

	#[inline(always)]
	fn load(pieces: &[Piece]) -> Self {
		// SAFETY: the target has NEON, and a piece is as long as a vector.
		Neon(unsafe { arm::vld1q_u16(pieces[0].as_ptr()) })
	}

	#[inline(always)]
	fn store(self, pieces: &mut [Piece]) {
		// SAFETY: the target has NEON, and a piece is as long as a vector.
		unsafe { arm::vst1q_u16(pieces[0].as_mut_ptr(), self.0) }
	}
}
