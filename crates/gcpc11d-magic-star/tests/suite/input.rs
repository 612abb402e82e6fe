//! Input as people save it, and input that is damaged.

use crate::program;
use crate::testkit::damage::{damaged_copies, Pieces};
use crate::testkit::oracle_star::{as_text, magic_stars, smallest_completion};
use crate::testkit::process::{piped, run, without_hanging};
use crate::testkit::{contract, random::Random};

const BINARY: &str = env!("CARGO_BIN_EXE_gcpc11d-magic-star");
const PUZZLE: &str = "....x....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n....x....\n";
const ANSWER: &str = "....F....\n.A.I.D.L.\n..H...E..\n.C.J.B.K.\n....G....\n";

#[rustfmt::skip]
const SAMPLES: &[contract::Sample] = &[
	("the statement's", PUZZLE, 0, ANSWER),
	("already solved", ANSWER, 0, ANSWER),
	("blank", "....x....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....x....\n",
		0, "....A....\n.B.D.L.H.\n..J...F..\n.K.E.C.G.\n....I....\n"),
	("last field only", "....x....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....A....\n",
		0, "....B....\n.C.H.F.I.\n..L...K..\n.D.J.E.G.\n....A....\n"),
	("from Windows", "\u{feff}....x....\r\n.A.I.D.x.\r\n..x...x..\r\n.x.x.x.x.\r\n....x....\r\n\x1a", 0, ANSWER),
	("swapped case", "....X....\n.a.i.d.X.\n..X...X..\n.X.X.X.X.\n....X....\n", 0, ANSWER),
	("full but wrong", "....A....\n.B.C.D.E.\n..F...G..\n.H.I.J.K.\n....L....\n", 1, ""),
	("line too small", "....x....\n.A.B.C.x.\n..x...x..\n.x.x.x.x.\n....x....\n", 1, ""),
	("repeated letter", "....A....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....A....\n", 1, ""),
	("empty", "", 2, ""),
	("field out of place", "...x.....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n....x....\n", 2, ""),
	("letter M", "....M....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....x....\n", 2, ""),
	("missing row", "....x....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n", 2, ""),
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
fn an_unsolvable_star_says_why() {
	for (fields, message) in [
		(b"AxxxxxxxxxxA", "the star has two As"),
		(b"xABCxxxxxxxx", "the line ABCx cannot sum to 26"),
		(b"AxxxxBCxxxxx", "the diamond ABCx cannot sum to 26"),
		(b"xxxxxxAxLxxx", "no way to fill the open fields"),
	] {
		run(&mut piped(BINARY), as_text(fields)).assert_fails(1, "", message);
	}
}

#[test]
fn a_malformed_picture_says_why_and_where() {
	for (from, to, message) in [
		("D", "M", "line 2: expected A to L or x in column 6, found 'M'"),
		("D", "\x1b", r"found '\u{1b}'"),
		("..x...x..", ".x....x..", "line 3: expected '.' in column 2, found 'x'"),
		("D.x.", "D.x", "line 2: expected 9 characters, found 8"),
		("D.x.", "D.x..", "line 2: expected 9 characters, found 10"),
		("x.\n....x....\n", "x.\n", "expected 5 rows, found 4"),
	] {
		run(&mut piped(BINARY), PUZZLE.replace(from, to)).assert_fails(2, "", message);
	}
}

#[test]
fn damaged_input_is_refused_or_answered_rightly() {
	without_hanging(|| {
		let (stars, mut random) = (magic_stars(), Random(3));
		let samples = SAMPLES.iter().map(|(_, input, ..)| input.as_bytes());
		let all: Vec<_> =
			samples.flat_map(|bytes| damaged_copies(bytes, 3000, &mut random)).collect();
		let mut answered = 0;
		for bytes in all {
			let answer = |size: usize| {
				let mut output = Vec::new();
				(program::run(Pieces::new(&bytes, size), &mut output), output)
			};
			let (result, output) = answer(usize::MAX);
			let mut expected = Vec::new();
			if result.is_ok() {
				let letters = bytes.iter().filter(|byte| byte.is_ascii_alphabetic());
				let puzzle: Vec<u8> =
					letters.map(|&l| if l | 32 == b'x' { b'x' } else { l & !32 }).collect();
				expected = as_text(&smallest_completion(&stars, &puzzle).unwrap());
				answered += 1;
			}
			assert_eq!(output, expected);
			assert_eq!(answer(1 + random.below(bytes.len() + 1)), (result, output));
		}
		assert!(answered > 500);
	});
}
