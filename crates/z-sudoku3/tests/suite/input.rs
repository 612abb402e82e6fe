//! Input as people save it, and input that is damaged.

use crate::program;
use crate::testkit::damage::{damaged_copies, Pieces};
use crate::testkit::oracle_4x4::{as_text, smallest_completion, solved_grids};
use crate::testkit::process::{piped, run, without_hanging};
use crate::testkit::{contract, random::Random};

const BINARY: &str = env!("CARGO_BIN_EXE_z-sudoku3");
const PUZZLE: &str = "..14\n....\n....\n....\n";
const ANSWER: &str = "2314\n1423\n3142\n4231\n";

const SAMPLES: &[contract::Sample] = &[
	("the statement's", PUZZLE, 0, ANSWER),
	("blank", "....\n....\n....\n....\n", 0, "1234\n3412\n2143\n4321\n"),
	("from Windows", "\u{feff}..14\r\n....\r\n....\r\n....\r\n\x1a", 0, ANSWER),
	("framed", "+---+---+\n|. .|1 4|\n|. .|. .|\n+---+---+\n|. .|. .|\n|. .|. .|\n", 0, ANSWER),
	("one line", "..14............\n", 0, ANSWER),
	("padded", "\n..14 \t\n.... \t\n.... \t\n.... \t\n\n\n", 0, ANSWER),
	("zeros and spaces", "0 0 1 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", 0, ANSWER),
	("clash", "1..1\n....\n....\n....\n", 1, ""),
	("full but wrong", "1234\n2341\n3412\n4123\n", 1, ""),
	("hidden contradiction", "12..\n..3.\n....\n....\n", 1, ""),
	("digit five", "5...\n....\n....\n....\n", 2, ""),
	("empty", "", 2, ""),
	("missing row", "..14\n....\n....\n", 2, ""),
];

#[test]
fn keeps_the_common_contract() {
	contract::check_samples(BINARY, SAMPLES);
	contract::check_ways_of_saving(BINARY, PUZZLE, ANSWER);
	contract::check_broken_streams(BINARY, PUZZLE);
	contract::check_input_limit(BINARY, PUZZLE, ANSWER);
	contract::check_help(BINARY);
	run(piped(BINARY).arg("--other"), PUZZLE).assert_answers(ANSWER);
}

#[test]
fn failures_say_why_and_where() {
	for (text, status, message) in [
		("....\n....\n....\n4..4\n", 1, "row 4 has two 4s"),
		(".2..\n....\n.2..\n....\n", 1, "column 2 has two 2s"),
		("....\n....\n..3.\n...3\n", 1, "the bottom right quarter has two 3s"),
		("12..\n..3.\n..4.\n....\n", 1, "every way to fill the blanks repeats a digit"),
		("....\n....\n.....\n....\n", 2, "line 3: expected 4 cells, found 5"),
		("....\r\n\r\n...\r\n", 2, "line 3: expected 4 cells, found 3"),
		("....\n................\n", 2, "line 2: expected 4 cells, found 16"),
		("....\n....\n....\n", 2, "expected 4 rows, found 3"),
		("....\n..\x1b.\n", 2, r"line 2: expected 1 to 4 or '.', found '\u{1b}'"),
	] {
		run(&mut piped(BINARY), text).assert_fails(status, "", message);
	}
}

#[test]
fn damaged_input_is_refused_or_answered_rightly() {
	without_hanging(|| {
		let (grids, mut random) = (solved_grids(), Random(3));
		let mut answered = 0;
		for (_, input, ..) in SAMPLES {
			for bytes in damaged_copies(input.as_bytes(), 2000, &mut random) {
				let (mut whole, mut pieced) = (Vec::new(), Vec::new());
				let result = program::run(&bytes[..], &mut whole);
				let pieces = Pieces::new(&bytes, 1 + random.below(bytes.len() + 1));
				assert_eq!((&result, &whole), (&program::run(pieces, &mut pieced), &pieced));
				if result.is_err() {
					assert!(whole.is_empty());
					continue;
				}
				let cells = bytes.iter().filter(|byte| b".01234".contains(byte));
				let puzzle: Vec<u8> = cells.map(|&c| if c == b'0' { b'.' } else { c }).collect();
				assert_eq!(puzzle.len(), 16);
				assert_eq!(whole, as_text(&smallest_completion(&grids, &puzzle).unwrap()));
				answered += 1;
			}
		}
		assert!(answered > 1000);
	});
}
