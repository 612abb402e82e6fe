//! Each vector operation and both transposes against scalar code, on every back end.

use crate::program::vector::{dispatch, Board, Boards, LaneSet, Task, Vector, LANES, PADDED};
use crate::testkit::random::Random;
use std::io::{self, Write};

/// Whether a back end other than the portable one runs here. Says so if not: a test that compares
/// the two then proves nothing.
pub fn has_avx(test: &str) -> bool {
	#[cfg(target_arch = "x86_64")]
	if is_x86_feature_detected!("avx2") {
		return true;
	}
	note_skipped(&format!("{test}: this CPU has no AVX2"));
	false
}

/// Goes past the test runner, which hides what `eprintln!` prints.
fn note_skipped(what: &str) {
	io::stderr().write_all(format!("SKIPPED {what}\n").as_bytes()).unwrap();
}

/// Checks the back end whose type has this name.
struct Check(&'static str);

impl Task for Check {
	fn run<V: Vector>(self) {
		assert!(std::any::type_name::<V>().ends_with(self.0));
		let mut random = Random(1);
		let edges = [0, 0, 1, 2, 3, 7, 0x1ff, 0x7fff, 0x8000, 0xffff];
		let mut value = || {
			if random.below(2) == 0 {
				*random.pick(&edges)
			} else {
				random.below(1 << 16) as u16
			}
		};
		for _ in 0..200 {
			let boards: [Board; LANES] = [(); LANES].map(|()| [(); PADDED].map(|()| value()));
			for first in (0..LANES).step_by(V::WIDTH) {
				let cells = check_transposes::<V>(&boards, first);
				cells.windows(2).for_each(|pair| check_operations(pair[0], pair[1]));
			}
		}
	}
}

fn lanes_of<V: Vector>(vector: V) -> Vec<u16> {
	let mut pieces = vec![[0; 8]; V::WIDTH / 8];
	vector.store(&mut pieces);
	pieces.concat()
}

/// The padding must come through too: the search keeps a board's last fork there.
fn check_transposes<V: Vector>(expected: &[Board; LANES], first: usize) -> [V; PADDED] {
	let (mut boards, mut cells) = (Boards::EMPTY, [V::all(0); PADDED]);
	expected.iter().enumerate().for_each(|(lane, board)| boards.set(lane, board));
	boards.load(first, &mut cells);
	let group = first..first + V::WIDTH;
	for (index, &cell) in cells.iter().enumerate() {
		let column: Vec<u16> = expected[group.clone()].iter().map(|board| board[index]).collect();
		assert_eq!(lanes_of(cell), column);
		assert_eq!(*boards.cell(first + 3, index), column[3]);
	}
	group.for_each(|lane| boards.set(lane, &[7; PADDED]));
	boards.store(first, &cells);
	for (lane, board) in expected.iter().enumerate() {
		let mut stored = [0; PADDED];
		boards.get(lane, &mut stored);
		assert_eq!(&stored, board);
	}
	cells
}

fn check_operations<V: Vector>(a: V, b: V) {
	let (left, right) = (lanes_of(a), lanes_of(b));
	let check = |name: &str, result: V, scalar: fn(u16, u16) -> u16| {
		let expected: Vec<u16> = left.iter().zip(&right).map(|(&a, &b)| scalar(a, b)).collect();
		assert_eq!(lanes_of(result), expected, "{}", name);
	};
	check("all", V::all(0x8123), |_, _| 0x8123);
	check("+", a + b, u16::wrapping_add);
	check("-", a - b, u16::wrapping_sub);
	check("&", a & b, |a, b| a & b);
	check("|", a | b, |a, b| a | b);
	check("^", a ^ b, |a, b| a ^ b);
	check("without", a.without(b), |a, b| a & !b);
	check("saturating_sub", a.saturating_sub(b), |a, b| a.max(b) - b);
	check("if_any", a.if_any(b & V::all(0x7fff)), |a, b| a * u16::from(b & 0x7fff > 0));
	check("min", a.min(b), |a, b| (a as i16).min(b as i16) as u16);
	check("max", a.max(b), |a, b| (a as i16).max(b as i16) as u16);
	for (riffled, half) in [(a.riffle_low(b), 0), (a.riffle_high(b), 4)] {
		let source = |lane: usize| [&left, &right][lane % 2][lane / 8 * 8 + half + lane % 8 / 2];
		assert_eq!(lanes_of(riffled), (0..V::WIDTH).map(source).collect::<Vec<_>>());
	}
	let some = (a & V::all(0x1ff)).max(V::all(1));
	let past_two = |a: &u16| [0xfff9, 0xfff9, 0, 7, 14][(a & 0x1ff).count_ones().min(4) as usize];
	assert_eq!(lanes_of(some.past_two(7)), left.iter().map(past_two).collect::<Vec<u16>>());
	let not_zero = (0..V::WIDTH).filter(|&lane| left[lane] & 0x7fff != 0);
	assert!(LaneSet((a & V::all(0x7fff)).to_set()).eq(not_zero));
}

#[test]
fn portable() {
	dispatch(Check("Portable"), true);
}

#[test]
fn avx() {
	let is_used = has_avx("vectors::avx");
	dispatch(Check(if is_used { "Avx" } else { "Portable" }), false);
	if LANES == 16 {
		note_skipped("32 lanes: they need a build for AVX-512");
	} else if !cfg!(target_feature = "avx512bitalg") {
		note_skipped("the vector bit count: it needs a build for AVX-512 BITALG");
	}
}
