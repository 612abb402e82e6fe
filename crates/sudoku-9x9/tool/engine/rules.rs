//! The rules of sudoku, for one box. Read each `V` as one set of digits: it is one for each lane.
//!
//! A box sees the others only through their *triads*. A triad's candidates are all those of its
//! three cells, so they say which digits the box can put into that row or column.
//!
//! ```text
//!  a b c  <- row triad 0 = a | b | c
//!  d e f
//!  g h i
//!  ^ column triad 0 = a | d | g
//! ```
//!
//! No rule looks at a whole row or column. `viable` does that work, three triads at a time.

use super::{board::ALL_DIGITS, vector::Vector};

/// A box's cells in reading order.
pub type Cells<V> = [V; 9];
/// The candidates of a box's three row triads, or of its three column triads.
pub type Triads<V> = [V; 3];

/// The row triads and the column triads.
#[inline(always)]
pub fn triads<V: Vector>(&[a, b, c, d, e, f, g, h, i]: &Cells<V>) -> (Triads<V>, Triads<V>) {
	([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
}

/// The digits that a box can put into each row, given the two other boxes of its band. Likewise
/// for columns and a stack.
///
/// A digit takes each of a band's rows in a different box. So it is *viable* in one row only if
/// the others can share the other two rows between them, in one of two ways:
///
/// ```text
///          own   a   b          own   a   b
/// row 0     7    .   .           7    .   .
/// row 1     .    7   .    or     .    .   7
/// row 2     .    .   7           .    7   .
/// ```
///
/// This covers a digit that is placed in the row, and both kinds of locked candidates.
#[inline(always)]
pub fn viable<V: Vector>(a: Triads<V>, b: Triads<V>) -> Triads<V> {
	[a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// The digits that each triad has room for. Three with no other place in the box fill it, and
/// a fourth has no place at all. This spares some sparse grids a long search.
#[inline(always)]
pub fn room<V: Vector>(mut triads: Triads<V>) -> Triads<V> {
	let shared = repeated(triads);
	for triad in &mut triads {
		let from_third = without_smallest(without_smallest(triad.without(shared)));
		let shut_out = shared.if_any(from_third) | without_smallest(from_third);
		*triad = V::all(!0).without(shut_out);
	}
	triads
}

/// Keeps in each cell what both its row and its column allow.
#[inline(always)]
pub fn restrict<V: Vector>(cells: &mut Cells<V>, rows: Triads<V>, columns: Triads<V>) {
	for cell in 0..9 {
		cells[cell] = cells[cell] & rows[cell / 3] & columns[cell % 3];
	}
}

/// A cell with one candidate, a *naked single*, takes that digit from the rest of the box. A digit
/// that is not `shared` by two cells, a *hidden single*, takes its cell.
///
/// Returns the *clash*: 0, unless two naked singles are the same digit. Only then does their sum
/// exceed their union.
#[inline(always)]
pub fn place_singles<V: Vector>(cells: &mut Cells<V>, shared: V) -> V {
	let (mut taken, mut sum) = (V::all(0), V::all(0));
	for &cell in &*cells {
		(taken, sum) = (taken | single(cell), sum + single(cell));
	}
	let hidden = shared ^ V::all(ALL_DIGITS);
	for cell in cells {
		*cell = cell.without(taken | shared.if_any(*cell & hidden)) | single(*cell);
	}
	sum - taken
}

/// The digits that are in more than one triad.
#[inline(always)]
pub fn repeated<V: Vector>([a, b, c]: Triads<V>) -> V {
	a & b | (a | b) & c
}

#[inline(always)]
fn without_smallest<V: Vector>(digits: V) -> V {
	digits & (digits - V::all(1))
}

/// The digits if they are just one, or else none. `digits ^ below` is all the bits up to the lowest
/// digit, which exceeds `below` only if there is no higher one.
#[inline(always)]
fn single<V: Vector>(digits: V) -> V {
	let below = digits - V::all(1);
	(digits ^ below).saturating_sub(below)
}
