//! Names the first rule that a wrong answer breaks. Fields count from 1, in reading order.
#![allow(clippy::incompatible_msrv)] // Only the submission must build on the oldest compiler.

#[path = "../../testkit/mod.rs"]
mod testkit;

use testkit::explain::{run_explainer, Rules};
use testkit::oracle_star::{as_text, first_completion, LINES};

fn main() {
	let fault_of_case = |clues: &[u8], expected: &[u8]| {
		broken_rule(clues, expected).map(|rule| format!("invalid expected file: {}", rule))
	};
	run_explainer(&Rules {
		rows: 5,
		columns: 9,
		symbols: "letters",
		alphabet: "xABCDEFGHIJKL",
		fault_of_case: &fault_of_case,
		broken_rule: &broken_rule,
	});
}

fn broken_rule(input: &[u8], cells: &[u8]) -> Option<String> {
	let picture: Vec<u8> = as_text(&[b'x'; 12]).into_iter().filter(|&cell| cell != b'\n').collect();
	if let Some(at) = (0..picture.len()).find(|&at| picture[at] == b'.' && cells[at] != b'.') {
		return Some(format!(
			"row {}, column {} is no field, and must be a dot",
			at / 9 + 1,
			at % 9 + 1
		));
	}
	let fields_of = |cells: &[u8]| -> Vec<u8> {
		picture.iter().zip(cells).filter(|pair| *pair.0 == b'x').map(|pair| *pair.1).collect()
	};
	let (clues, star) = (fields_of(input), fields_of(cells));
	for (field, (&clue, &letter)) in (1..).zip(clues.iter().zip(&star)) {
		if clue != b'x' && letter != clue {
			return Some(format!("the clue at field {} was changed", field));
		} else if letter == b'x' {
			return Some(format!("field {} was left open", field));
		} else if !(b'A'..=b'L').contains(&letter) {
			return Some(format!(
				"field {} has '{}', which is no letter from A to L",
				field,
				letter.escape_ascii()
			));
		}
	}
	if let Some(field) = (0..12).find(|&field| star[..field].contains(&star[field])) {
		return Some(format!("the star has two {}s", char::from(star[field])));
	}
	for line in LINES {
		let sum: u8 = line.iter().map(|&field| star[field] - b'A' + 1).sum();
		if sum != 26 {
			let [a, b, c, d] = line.map(|field| field + 1);
			return Some(format!(
				"the line through fields {}, {}, {} and {} sums to {}",
				a, b, c, d, sum
			));
		}
	}
	let smallest = first_completion(std::array::from_fn(|field| clues[field]))
		.expect("the answer is a completion");
	let field = (0..12).find(|&field| smallest[field] != star[field])?;
	Some(format!(
		"a magic star, but not the smallest: field {} can be {}",
		field + 1,
		char::from(smallest[field])
	))
}
