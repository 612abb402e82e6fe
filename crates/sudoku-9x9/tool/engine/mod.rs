//! The solver. It takes grids and finds their solutions, and never sees text. `lib.rs` has a
//! glossary.
//!
//! It takes 16 or 32 boards at once. One vector holds the same cell of each, so a rule that is
//! written for one board applies to all, with no shuffles, tables or branches.
//!
//! ```text
//!            lane 0   lane 1         lane 15
//! cell 0   | 1 4 7  | 8      | ... | 2 3     |   <- one vector
//! cell 1   | 5      | 1 2 4  | ... | 2 3 9   |
//!  ...       ^ one board
//! ```
//!
//! Read `rules` first, then `round` and `search`. The `rules` strike candidates out, a `round`
//! applies them to every lane, and the `search` forks where they stall, on the cell that `score`
//! chooses. The other files serve those four.
//!
//! Whatever touches a vector is `#[inline(always)]`. That puts it inside the one function that its
//! back end compiles for the CPU's vector instructions.

pub mod board;
pub mod conflicts;
pub mod explain;
pub mod lanes;
pub mod round;
pub mod rules;
pub mod score;
pub mod search;
pub mod tally;
pub mod trail;
pub mod vector;
