//! Thirty-two lanes, on the x86-64 CPUs that have AVX-512.
//!
//! The early ones slow their clocks for it, and they are just those that lack BITALG, the vector
//! bit count. So they get this back end only from a build that is made for them.

use super::{bits_past_two_by_clearing, Piece, Task, Vector};
use std::arch::x86_64::{self as x86, __m512i};

const IS_BUILT_FOR_AVX512: bool = cfg!(target_feature = "avx512bw");
/// False only in a build for one of the early CPUs.
const COUNTS_BITS: bool = cfg!(target_feature = "avx512bitalg") || !IS_BUILT_FOR_AVX512;

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512(__m512i);

pub fn is_available() -> bool {
	IS_BUILT_FOR_AVX512
		|| is_x86_feature_detected!("avx512bitalg")
			&& is_x86_feature_detected!("avx512bw")
			&& is_x86_feature_detected!("avx512vl")
			&& is_x86_feature_detected!("bmi1")
			&& is_x86_feature_detected!("bmi2")
			&& is_x86_feature_detected!("popcnt")
}

pub fn run(task: impl Task) {
	#[target_feature(enable = "avx512bitalg,avx512bw,avx512vl,bmi1,bmi2,popcnt")]
	unsafe fn run_with_avx512(task: impl Task) {
		task.run::<Avx512>();
	}
	assert!(is_available());
	if IS_BUILT_FOR_AVX512 {
		task.run::<Avx512>();
	} else {
		// SAFETY: `is_available` has found each of those features.
		unsafe { run_with_avx512(task) }
	}
}

macro_rules! apply {
	($intrinsic:ident, $left:expr, $right:expr) => {
		// SAFETY: `run` has found AVX-512.
		Avx512(unsafe { x86::$intrinsic($left.0, $right.0) })
	};
}

operators!(Avx512:
	Add::add = _mm512_add_epi16,
	Sub::sub = _mm512_sub_epi16,
	BitAnd::bitand = _mm512_and_si512,
	BitOr::bitor = _mm512_or_si512,
	BitXor::bitxor = _mm512_xor_si512
);

impl Vector for Avx512 {
	const WIDTH: usize = 32;
	const LANES: usize = 32;

	operations!(
		saturating_sub = _mm512_subs_epu16,
		min = _mm512_min_epi16,
		max = _mm512_max_epi16,
		riffle_low = _mm512_unpacklo_epi16,
		riffle_high = _mm512_unpackhi_epi16
	);

	#[inline(always)]
	fn all(value: u16) -> Self {
		// SAFETY: `run` has found AVX-512.
		Avx512(unsafe { x86::_mm512_set1_epi16(value as i16) })
	}

	#[inline(always)]
	fn if_any(self, other: Self) -> Self {
		// SAFETY: `run` has found AVX-512.
		Avx512(unsafe { x86::_mm512_maskz_mov_epi16(other.nonzero_lanes(), self.0) })
	}

	#[inline(always)]
	fn nonzero_lanes(self) -> u32 {
		// SAFETY: `run` has found AVX-512.
		unsafe { x86::_mm512_test_epi16_mask(self.0, self.0) }
	}

	#[inline(always)]
	fn bits_past_two(self, weight: u16) -> Self {
		if !COUNTS_BITS {
			return bits_past_two_by_clearing(self, weight);
		}
		let mut by_count = [[2 * weight; 8]; 4];
		by_count[0][1..4].copy_from_slice(&[weight.wrapping_neg(), 0, weight]);
		let by_count = Self::load(&by_count).0;
		// SAFETY: either `run` has found BITALG, or the build is for a CPU that has it.
		Avx512(unsafe { x86::_mm512_permutexvar_epi16(x86::_mm512_popcnt_epi16(self.0), by_count) })
	}

	#[inline(always)]
	fn load(pieces: &[Piece]) -> Self {
		// SAFETY: four pieces are as long as a vector, and any bits are one.
		unsafe { pieces[..4].as_ptr().cast::<Self>().read_unaligned() }
	}

	#[inline(always)]
	fn store(self, pieces: &mut [Piece]) {
		// SAFETY: four pieces are as long as a vector, and any bits are pieces.
		unsafe { pieces[..4].as_mut_ptr().cast::<Self>().write_unaligned(self) }
	}
}
