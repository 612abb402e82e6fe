//! What the explainers share: their command line, and faults in the layout of a case or an answer.

use std::{env, fs, process};

/// Takes an input's cells and an answer's, and says what is wrong.
type Check<'a> = &'a dyn Fn(&[u8], &[u8]) -> Option<String>;

/// A problem whose input and answer are grids of one shape. Its cells are the characters of such a
/// grid, in reading order.
pub struct Rules<'a> {
	pub rows: usize,
	pub columns: usize,
	/// What the cells are called, in the plural.
	pub symbols: &'a str,
	/// The characters that an input may have for a cell.
	pub alphabet: &'a str,
	/// Given the expected answer, says why no judge could send the case.
	pub fault_of_case: Check<'a>,
	/// Names the first rule that an answer breaks.
	pub broken_rule: Check<'a>,
}

/// `explainer INPUT ANSWER EXPECTED` prints the rule that the answer breaks. As a verifier, with
/// no `ANSWER`, it says why no judge could send the case.
pub fn run_explainer(rules: &Rules) {
	let read =
		|path| String::from_utf8_lossy(&fs::read(path).expect("a readable file")).into_owned();
	match &env::args_os().skip(1).map(read).collect::<Vec<String>>()[..] {
		[input, expected] => {
			if let Some(why) = rules.verify(input, expected) {
				println!("{}", why);
				process::exit(1);
			}
		}
		[input, answer, _] => {
			println!("{}", rules.explain(&without_spaces(input), answer).unwrap_or_default())
		}
		_ => panic!("expected INPUT [ANSWER] EXPECTED"),
	}
}

fn without_spaces(text: &str) -> Vec<u8> {
	text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

impl Rules<'_> {
	fn verify(&self, input: &str, expected: &str) -> Option<String> {
		let (clues, cells) = (without_spaces(input), without_spaces(expected));
		if let Some(why) = self.fault_of_shape(expected, "it") {
			return Some(format!("invalid expected file: {}", why));
		} else if cells.len() != self.rows * self.columns {
			return Some("invalid expected file: a cell is a space, or is not ASCII".into());
		}
		// Editors leave white space at the ends of lines and of files.
		let input: String =
			input.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
		// Where the answer has a dot, there is no cell.
		let is_stray = |(clue, cell): &(char, char)| match cell {
			'.' | '\n' => clue != cell,
			_ => !self.alphabet.contains(*clue),
		};
		let stray = input.chars().zip(expected.chars()).find(is_stray);
		let stray = stray.map(|(clue, _)| format!("it has {:?} where it must not", clue));
		match self.fault_of_shape(&input, "it").or(stray) {
			Some(why) => Some(format!("no judge could send this input: {}", why)),
			None => (self.fault_of_case)(&clues, &cells),
		}
	}

	fn explain(&self, input: &[u8], answer: &str) -> Option<String> {
		let (cells, size) = (without_spaces(answer), self.rows * self.columns);
		if cells.is_empty() {
			return Some("there is no output".into());
		}
		if cells.len() == size {
			let layout =
				|| Some(format!("the {} are right, but {}", self.symbols, self.layout(answer)?));
			return (self.broken_rule)(input, &cells).or_else(layout);
		}
		let is_right = |cells: &[u8]| (self.broken_rule)(input, cells).is_none();
		let is_cell = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'.';
		let bare: Vec<u8> = cells.iter().filter(is_cell).copied().collect();
		if bare.len() == size && is_right(&bare) {
			let stray = answer
				.chars()
				.find(|&mark| !mark.is_whitespace() && !mark.is_alphanumeric() && mark != '.')?;
			return Some(format!(
				"the {} are right, but {:?} stands among them",
				self.symbols, stray
			));
		}
		if cells.windows(size).any(is_right) {
			return Some(format!(
				"the {} are right, but other text is printed with them",
				self.symbols
			));
		}
		self.fault_of_shape(answer, "the output")
	}

	fn layout(&self, answer: &str) -> Option<String> {
		let has_line = |test: fn(&str) -> bool| answer.split_terminator('\n').any(test);
		let fault = if has_line(|line| line.trim().contains([' ', '\t'])) {
			"they are separated by spaces"
		} else if has_line(|line| line.trim().is_empty()) {
			"there is a blank line"
		} else if has_line(|line| line.starts_with([' ', '\t'])) {
			"a line starts with a space"
		} else if has_line(|line| line.ends_with([' ', '\t', '\r'])) {
			"a line ends in a space or a CR"
		} else if !answer.ends_with('\n') {
			"the last line has no line end"
		} else {
			return self.fault_of_shape(answer, "the output");
		};
		Some(fault.into())
	}

	fn fault_of_shape(&self, text: &str, name: &str) -> Option<String> {
		let widths: Vec<usize> = text.lines().map(|line| line.chars().count()).collect();
		if widths.len() != self.rows {
			let lines = if widths.len() == 1 { "line" } else { "lines" };
			return Some(format!("{} has {} {}, not {}", name, widths.len(), lines, self.rows));
		}
		let row = widths.iter().position(|&width| width != self.columns)?;
		Some(format!("line {} has {} characters, not {}", row + 1, widths[row], self.columns))
	}
}

/// For a sudoku whose boxes are `order` cells wide, and are called `box_name`.
pub fn broken_sudoku_rule(
	order: usize,
	box_name: &str,
	clues: &[u8],
	cells: &[u8],
) -> Option<String> {
	let side = order * order;
	let is_digit = |cell: u8| (b'1'..=b'0' + side as u8).contains(&cell);
	for (at, (&clue, &cell)) in clues.iter().zip(cells).enumerate() {
		let place = format!("row {}, column {}", at / side + 1, at % side + 1);
		if is_digit(clue) && cell != clue {
			return Some(format!("the clue at {} was changed", place));
		} else if cell == b'0' || cell == b'.' {
			return Some(format!("{} was left blank", place));
		} else if !is_digit(cell) {
			return Some(format!(
				"{} has '{}', which is no digit from 1 to {}",
				place,
				cell.escape_ascii(),
				side
			));
		}
	}
	let units: [(&str, &dyn Fn(usize) -> usize); 3] = [
		("row", &|at| at / side),
		("column", &|at| at % side),
		(box_name, &|at| at / side / order * order + at % side / order),
	];
	for (name, unit_of) in units {
		for unit in 0..side {
			let digits: Vec<u8> =
				(0..cells.len()).filter(|&at| unit_of(at) == unit).map(|at| cells[at]).collect();
			if let Some(at) = (0..side).find(|&at| digits[..at].contains(&digits[at])) {
				return Some(format!("{} {} has two {}s", name, unit + 1, char::from(digits[at])));
			}
		}
	}
	None
}
