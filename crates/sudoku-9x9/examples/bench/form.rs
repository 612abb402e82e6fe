//! The ways in which a list is written out, to time the reader as well as the engine.

use crate::testkit::oracle_9x9::Cells;
use crate::testkit::puzzles_9x9::{as_grid, as_text, from_text};

pub struct Form {
	/// It follows the list's name.
	pub suffix: &'static str,
	/// The text above the records, between two, and below them.
	frame: [&'static str; 3],
	/// Takes an id and a puzzle.
	record: fn(usize, &str) -> String,
}

const LINES: [&str; 3] = ["", "\n", "\n"];
/// It stands in for each puzzle's own, which a list need not have.
const SOLUTION: &str =
	"812753649943682175675491283154237896369845721287169534521974368438526917796318452";

/// The first is the bare list.
pub const FORMS: [Form; 9] = [
	Form { suffix: "", frame: LINES, record: |_, puzzle| puzzle.into() },
	Form {
		suffix: ", quizzes,solutions",
		frame: ["quizzes,solutions\n", "\n", "\n"],
		record: |_, puzzle| format!("{},{SOLUTION}", puzzle.replace('.', "0")),
	},
	Form {
		suffix: ", nine rows",
		frame: ["", "\n\n", "\n"],
		record: |_, puzzle| {
			let rows: Vec<&str> = (0..9).map(|row| &puzzle[9 * row..][..9]).collect();
			rows.join("\n").replace('.', "0")
		},
	},
	Form {
		suffix: ", JSON Lines",
		frame: LINES,
		record: |id, puzzle| {
			format!(r#"{{"id": {id}, "puzzle": {puzzle:?}, "solution": {SOLUTION:?}}}"#)
		},
	},
	Form {
		suffix: ", nine arrays",
		frame: ["[", ", ", "]\n"],
		record: |_, puzzle| {
			format!("{:?}", as_grid(&from_text(puzzle)).chunks(9).collect::<Vec<_>>())
		},
	},
	Form {
		suffix: ", titled",
		frame: LINES,
		record: |id, puzzle| format!("Puzzle {id}\n{puzzle}"),
	},
	Form {
		suffix: ", keyed",
		frame: LINES,
		record: |id, puzzle| format!("{id:012x} {puzzle} 7.2"),
	},
	Form {
		suffix: ", CSV",
		frame: ["id,puzzle,level\n", "\n", "\n"],
		record: |id, puzzle| format!("{id},{puzzle},easy"),
	},
	Form {
		suffix: ", JSON",
		frame: ["[\n", ",\n", "\n]\n"],
		record: |_, puzzle| format!("  {puzzle:?}"),
	},
];

impl Form {
	pub fn write(&self, puzzles: &[Cells]) -> String {
		let [above, between, below] = self.frame;
		let records: Vec<String> =
			(1..).zip(puzzles).map(|(id, puzzle)| (self.record)(id, as_text(puzzle))).collect();
		format!("{above}{}{below}", records.join(between))
	}
}

/// With one line for each answer, also where the form's answers are nine rows.
pub fn as_lines(answers: &str) -> String {
	let (mut lines, mut width) = (String::new(), 0);
	for line in answers.lines().filter(|line| !line.is_empty()) {
		lines += line;
		width = if line.len() == 9 { (width + 9) % 81 } else { 0 };
		lines.extend((width == 0).then_some('\n'));
	}
	lines
}
