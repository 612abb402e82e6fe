//! Vectors of 16-bit lanes. The engine is written once, against the `Vector` trait, and each
//! *back end* gives that trait the instructions of one kind of CPU.
//!
//! A back end keeps its vector type private, and hands it out only in its `run`, after it has found
//! the instructions. So wherever such a vector exists, its instructions are safe to use.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// Defines methods that take two vectors. Each back end has an `apply!` that carries one out.
macro_rules! operations {
	($($name:ident = $how:tt),*) => {$(
		#[inline(always)]
		fn $name(self, other: Self) -> Self {
			apply!($how, self, other)
		}
	)*};
}

/// The same for the operators.
macro_rules! operators {
	($vector:ty: $($operator:ident::$name:ident = $how:tt),*) => {$(
		impl std::ops::$operator for $vector {
			type Output = Self;
			operations!($name = $how);
		}
	)*};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
// `build.rs` sets `has_avx512_intrinsics`.
#[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;

pub const MIN_LANES: usize = 16;
pub const MAX_LANES: usize = 32;

/// Eight lanes: eight cells of one board, or one cell of eight boards.
pub type Piece = [u16; 8];

/// Every operation but the riffles works on each lane alone. Sums and differences wrap.
pub trait Vector:
	Copy
	+ Add<Output = Self>
	+ Sub<Output = Self>
	+ BitAnd<Output = Self>
	+ BitOr<Output = Self>
	+ BitXor<Output = Self>
{
	/// How many lanes one vector has.
	const WIDTH: usize;
	/// How many boards the search keeps in play: a multiple of `WIDTH`.
	const LANES: usize = MIN_LANES;

	fn all(value: u16) -> Self;
	fn saturating_sub(self, other: Self) -> Self;
	/// `self` where `other`, which must be below 2^15, is not zero. Elsewhere zero.
	fn if_any(self, other: Self) -> Self;
	/// Both sides must be below 2^15: a baseline x86-64 CPU compares only signed lanes.
	fn min(self, other: Self) -> Self;
	fn max(self, other: Self) -> Self;
	/// A bit for each lane that is not zero. Each must be below 2^15.
	fn nonzero_lanes(self) -> u32;
	/// Interleaves the first halves, or the last halves, of each pair of pieces.
	fn riffle_low(self, other: Self) -> Self;
	fn riffle_high(self, other: Self) -> Self;
	/// Both use the first `WIDTH / 8` pieces, and panic if there are fewer.
	fn load(pieces: &[Piece]) -> Self;
	fn store(self, pieces: &mut [Piece]);

	#[inline(always)]
	fn without(self, other: Self) -> Self {
		self & (other ^ Self::all(!0))
	}

	/// `weight` times the number of set bits past two, counting up to four bits: one bit gives
	/// `-weight`, two give 0, and four or more give `2 * weight`. No bit gives any value.
	#[inline(always)]
	fn bits_past_two(self, weight: u16) -> Self {
		bits_past_two_by_clearing(self, weight)
	}
}

/// For a CPU that cannot count a vector's bits.
#[inline(always)]
fn bits_past_two_by_clearing<V: Vector>(mut bits: V, weight: u16) -> V {
	let mut total = V::all(weight.wrapping_neg());
	for _ in 0..3 {
		bits = bits & (bits - V::all(1));
		total = total + V::all(weight).if_any(bits);
	}
	total
}

/// Work that is written once, for any kind of vector.
pub trait Task {
	fn run<V: Vector>(self);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backend {
	Portable,
	Neon,
	Avx2,
	Avx512,
}

impl Backend {
	pub const FASTEST_FIRST: [Backend; 4] =
		[Backend::Avx512, Backend::Avx2, Backend::Neon, Backend::Portable];

	pub fn fastest() -> Self {
		let mut backends = Self::FASTEST_FIRST.iter();
		*backends.find(|backend| backend.is_available()).expect("the portable one always is")
	}

	/// Whether this build has the back end, and this CPU its instructions.
	pub fn is_available(self) -> bool {
		match self {
			#[cfg(target_arch = "x86_64")]
			Backend::Avx2 => avx2::is_available(),
			#[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
			Backend::Avx512 => avx512::is_available(),
			Backend::Neon => cfg!(all(target_arch = "aarch64", target_feature = "neon")),
			other => other == Backend::Portable,
		}
	}

	/// Panics unless the back end is available.
	pub fn run(self, task: impl Task) {
		match self {
			#[cfg(target_arch = "x86_64")]
			Backend::Avx2 => avx2::run(task),
			#[cfg(all(target_arch = "x86_64", has_avx512_intrinsics))]
			Backend::Avx512 => avx512::run(task),
			#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
			Backend::Neon => neon::run(task),
			Backend::Portable => portable::run(task),
			_ => unreachable!(),
		}
	}
}
