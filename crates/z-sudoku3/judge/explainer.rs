//! Names the first rule that a wrong answer breaks. `checker.sh` has already checked the expected
//! file.
#![allow(clippy::incompatible_msrv)] // Only the submission must build on the oldest compiler.

#[path = "../../testkit/mod.rs"]
mod testkit;

use testkit::explain::{broken_sudoku_rule, run_explainer, Rules};

fn main() {
	run_explainer(&Rules {
		rows: 4,
		columns: 4,
		symbols: "digits",
		alphabet: ".1234",
		fault_of_case: &|_, _| None,
		broken_rule: &|clues, cells| broken_sudoku_rule(2, "quarter", clues, cells),
	});
}
