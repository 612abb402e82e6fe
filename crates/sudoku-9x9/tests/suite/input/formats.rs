//! Sound puzzles, in the forms that people save them in.

use super::{layouts::Layout, parse};
use crate::testkit::contract;
use crate::testkit::random::Random;
use crate::{as_rows, solve, BINARY, PUZZLE, SOLUTION};

#[test]
fn keeps_the_common_contract() {
	contract::check_ways_of_saving(BINARY, &as_rows(PUZZLE), &as_rows(SOLUTION));
	let twice = |line: &str| format!("{line}\n{line}\n");
	contract::check_ways_of_saving(BINARY, &twice(PUZZLE), &twice(SOLUTION));
	contract::check_broken_streams(BINARY, PUZZLE);
}

#[test]
fn xml_is_read_if_its_puzzles_are_attributes() {
	let game = format!("\t<game data=\"{PUZZLE}\" />\n");
	let open_sudoku = format!(
		"<?xml version=\"1.0\"?>\n<opensudoku>\n\t<name>Hard</name>\n{game}{game}</opensudoku>\n"
	);
	solve("", open_sudoku).assert_answers(&format!("{SOLUTION}\n{SOLUTION}\n"));
	assert_eq!(solve("", format!("<puzzle>{PUZZLE}</puzzle>\n")).status, 2);
}

#[test]
fn every_layout_gives_its_puzzles() {
	let (pool, mut random) = (Layout::pool(), Random(1));
	for round in 0..20_000 {
		let layout = Layout::random(&pool, &mut random);
		let text = layout.text();
		let found = parse(text.as_bytes(), 1 + random.below(999));
		assert!(found.puzzles == layout.clues(), "{}\n{:?}", text, found);
		if round % 20 == 0 {
			solve("", text).assert_answers(&layout.answers());
		}
	}
}

#[test]
fn a_long_file_may_end_its_lines_in_cr() {
	solve("", format!("{PUZZLE}\r").repeat(1000))
		.assert_answers(&format!("{SOLUTION}\n").repeat(1000));
}

#[test]
fn a_line_of_json_may_be_of_any_length() {
	for item in [
		r#""P""#,
		r#"["P", "S"]"#,
		r#"[1, "P"]"#,
		r#"[1, "P", "S"]"#,
		r#"{"id": 1, "puzzle": "P"}"#,
		r#"{"puzzle": "P", "solution": "S", "id": 2}"#,
	] {
		let item = item.replace('P', &SOLUTION.replace('1', ".")).replace('S', SOLUTION);
		let text = format!("[{}]", vec![item; 3000].join(", "));
		solve("", text).assert_answers(&format!("{SOLUTION}\n").repeat(3000));
	}
}

#[test]
fn the_last_piece_of_a_long_json_list_is_no_pair() {
	let text = format!("[{}\"{SOLUTION}\"]", format!("\"{PUZZLE}\", ").repeat(800));
	// The first read ends within the last puzzle.
	assert_eq!(parse(text.as_bytes(), text.len() - 120).puzzles.len(), 801);
}

#[test]
fn a_comment_need_not_be_utf_8() {
	solve("", [b"# tr\xe8s dur\n", PUZZLE.as_bytes()].concat())
		.assert_answers(&format!("{SOLUTION}\n"));
}

#[test]
fn list_lines_with_other_fields() {
	for line in [
		"P",
		"P 11.9",
		"P # hard",
		"P#hard",
		"P\tED=10.7/10.7/3.4",
		"\"P\"",
		"  'P',",
		"17,P",
		"00015097c6c3 P  7.2",
		"P,S",
		"P:S",
		"\"P\";\"S\";21",
		"id_4,P,S,2.5",
		"https://example.org/puzzles/2024/05/01/the-hardest-one-of-them-all-so-far P",
	] {
		for puzzle in [PUZZLE.to_string(), PUZZLE.replace('0', "."), PUZZLE.replace('0', "x")] {
			let list = (line.replace('P', &puzzle).replace('S', SOLUTION) + "\n").repeat(3);
			for (header, footer) in [("", ""), ("quizzes,solutions\n", ""), ("3\n", "end\n")] {
				println!("{header}{list}{footer}");
				solve("", [header, &list, footer].concat())
					.assert_answers(&format!("{SOLUTION}\n").repeat(3));
			}
		}
	}
}

#[test]
fn each_answer_takes_the_shape_of_its_puzzle() {
	let (grid, answer) = (as_rows(PUZZLE), as_rows(SOLUTION));
	let text = format!("{PUZZLE}\n{PUZZLE}\n{grid}{grid}{PUZZLE}\n");
	solve("", &text)
		.assert_answers(&format!("{SOLUTION}\n{SOLUTION}\n\n{answer}\n{answer}\n{SOLUTION}\n"));
	solve("--count", &text).assert_answers("1\n1\n\n1\n\n1\n\n1\n");
}

#[test]
fn grids_stay_one_line_apart_across_chunks() {
	let answers = vec![as_rows(SOLUTION); 2500].join("\n");
	let text = as_rows(&SOLUTION.replace('1', ".")).repeat(2500);
	solve("--threads 3", text).assert_answers(&answers);
}
