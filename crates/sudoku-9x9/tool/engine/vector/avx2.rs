//! Sixteen lanes, on the x86-64 CPUs that have AVX2.

use super::{Piece, Task, Vector};
use std::arch::x86_64::{self as x86, __m256i};

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx2(__m256i);

pub fn is_available() -> bool {
	is_x86_feature_detected!("avx2")
}

pub fn run(task: impl Task) {
	#[target_feature(enable = "avx2")]
	unsafe fn run_with_avx2(task: impl Task) {
		task.run::<Avx2>();
	}
	assert!(is_available());
	// SAFETY: the CPU has AVX2.
	unsafe { run_with_avx2(task) }
}

macro_rules! apply {
	($intrinsic:ident, $left:expr, $right:expr) => {
		// SAFETY: `run` has found AVX2.
		Avx2(unsafe { x86::$intrinsic($left.0, $right.0) })
	};
}

operators!(Avx2:
	Add::add = _mm256_add_epi16,
	Sub::sub = _mm256_sub_epi16,
	BitAnd::bitand = _mm256_and_si256,
	BitOr::bitor = _mm256_or_si256,
	BitXor::bitxor = _mm256_xor_si256
);

impl Vector for Avx2 {
	const WIDTH: usize = 16;

	operations!(
		saturating_sub = _mm256_subs_epu16,
		if_any = _mm256_sign_epi16,
		min = _mm256_min_epi16,
		max = _mm256_max_epi16,
		riffle_low = _mm256_unpacklo_epi16,
		riffle_high = _mm256_unpackhi_epi16
	);

	#[inline(always)]
	fn all(value: u16) -> Self {
		// SAFETY: `run` has found AVX2.
		Avx2(unsafe { x86::_mm256_set1_epi16(value as i16) })
	}

	#[inline(always)]
	fn nonzero_lanes(self) -> u32 {
		let signs = (Self::all(0) - self).0;
		// SAFETY: `run` has found AVX2.
		unsafe {
			let low = x86::_mm256_castsi256_si128(signs);
			let high = x86::_mm256_extracti128_si256::<1>(signs);
			x86::_mm_movemask_epi8(x86::_mm_packs_epi16(low, high)) as u32
		}
	}

	#[inline(always)]
	fn load(pieces: &[Piece]) -> Self {
		// SAFETY: two pieces are as long as a vector, and any bits are one.
		unsafe { pieces[..2].as_ptr().cast::<Self>().read_unaligned() }
	}

	#[inline(always)]
	fn store(self, pieces: &mut [Piece]) {
		// SAFETY: two pieces are as long as a vector, and any bits are pieces.
		unsafe { pieces[..2].as_mut_ptr().cast::<Self>().write_unaligned(self) }
	}
}
