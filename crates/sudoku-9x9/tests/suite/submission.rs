//! `src/main.rs`, against the oracle and against the tool, with which it shares no code.

use crate::testkit::oracle_9x9::{solutions, Cells};
use crate::testkit::process::{piped, run, without_hanging};
use crate::testkit::puzzles_9x9::{as_grid, as_list, as_text, assorted, from_text, sparse};
use crate::testkit::{contract, damage::damaged_copies, random::Random};
use crate::{as_rows, program, solve, PUZZLE, SOLUTION};
use std::{fs, process::Command};

const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-9x9-submission");
const SOURCE: &str = include_str!("../../src/main.rs");
const HINT: &str = "The installed sudoku-9x9 takes options, files and collections";

/// From `examples/breed.rs`. The first three are the costliest for this search. Without its weights,
/// the third takes 2.7 million dead ends, and without its restarts the last takes 20,000.
const BRED: [&str; 4] = [
	"....9...71....2..4........3......6.....6...........28..........793......514......",
	".......3..............2.86.........2..3.52..1.6......9...145......297............",
	".....7...7...4....4...........713......425.............68.....4..........9.......",
	"......8...............5....2.8..4...........5........987....2........4...34......",
];

/// Sets the two constants as a user would, builds as a judge does, and returns the binary's path.
fn build(separator: &str, prints_smallest: bool) -> String {
	let source = SOURCE
		.replace("SEPARATOR: &str = \"\"", &format!("SEPARATOR: &str = {separator:?}"))
		.replace("SMALLEST: bool = false", &format!("SMALLEST: bool = {prints_smallest}"));
	let name = format!("submission_{}_{prints_smallest}", separator.len());
	let binary = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
	let file = format!("{binary}.rs");
	fs::write(&file, source).unwrap();
	let status = Command::new("rustc").args(["-Dwarnings", "-o", &binary, &file]).status();
	assert!(status.unwrap().success());
	binary
}

/// The answer, or what stands in its place.
fn answer(puzzle: &Cells, wants_smallest: bool) -> String {
	match program::Search::default().solve(&as_grid(puzzle).map(usize::from), wants_smallest) {
		program::Solutions::One(solution) => solution.iter().map(usize::to_string).collect(),
		program::Solutions::None(_) => "no solution".into(),
		program::Solutions::Several(..) => "multiple solutions".into(),
	}
}

/// Gives each cell in turn the smallest digit with which the oracle still finds a solution.
fn smallest(mut puzzle: Cells) -> Option<Cells> {
	let mut known = solutions(&puzzle, 1).pop()?;
	for cell in 0..81 {
		for digit in (b'1'..known[cell]).filter(|_| puzzle[cell] == b'.').collect::<Vec<_>>() {
			puzzle[cell] = digit;
			if let Some(smaller) = solutions(&puzzle, 1).pop() {
				known = smaller;
				break;
			}
		}
		puzzle[cell] = known[cell];
	}
	Some(known)
}

#[test]
fn it_agrees_with_the_oracle() {
	for puzzle in assorted(1500, &mut Random(1)) {
		let expected = match &solutions(&puzzle, 2)[..] {
			[] => "no solution".into(),
			[only] => as_text(only).to_string(),
			_ => "multiple solutions".into(),
		};
		assert_eq!(answer(&puzzle, false), expected, "{}", as_text(&puzzle));
	}
}

#[test]
fn it_finds_the_oracle_s_smallest_solution() {
	let mut random = Random(2);
	let mut puzzles = assorted(300, &mut random);
	// The oracle can take minutes on fewer.
	let has_many_clues = |puzzle: &Cells| puzzle.iter().filter(|&&cell| cell != b'.').count() > 18;
	puzzles.extend((0..200).map(|_| sparse(&mut random)).filter(has_many_clues));
	puzzles.push([b'.'; 81]);
	for puzzle in puzzles {
		let expected = smallest(puzzle).map_or("no solution".into(), |it| as_text(&it).to_string());
		assert_eq!(answer(&puzzle, true), expected, "{}", as_text(&puzzle));
	}
}

#[test]
fn it_agrees_with_the_tool_also_where_the_oracle_is_too_slow() {
	let mut random = Random(3);
	let mut puzzles = assorted(500, &mut random);
	puzzles.extend((0..3000).map(|_| sparse(&mut random)).chain(BRED.map(from_text)));
	let own: String = puzzles.iter().map(|puzzle| answer(puzzle, false) + "\n").collect();
	assert!(own == solve("", as_list(&puzzles)).stdout);
}

#[test]
fn it_names_a_clash_as_the_tool_does() {
	let mut clashes = 0;
	for puzzle in assorted(200, &mut Random(4)) {
		let (own, tool) = (run(&mut piped(BINARY), puzzle), solve("", puzzle));
		assert_eq!((own.status, &own.stdout), (tool.status, &tool.stdout));
		if let Some(why) = own.stderr.strip_prefix("sudoku-9x9: no solution: ") {
			assert!(tool.stderr.contains(why), "{}{}", own.stderr, tool.stderr);
			clashes += usize::from(why.contains(" has two "));
		}
	}
	assert!(clashes > 30);
}

/// Without its weights and its restarts, the search would still be right.
#[test]
fn bred_grids_keep_their_budget() {
	for (grid, wants_smallest) in BRED.iter().flat_map(|grid| [(grid, false), (grid, true)]) {
		let dead_ends: usize = without_hanging(move || {
			let mut search = program::Search::default();
			let _ = search.solve(&as_grid(&from_text(grid)).map(usize::from), wants_smallest);
			search.dead_ends
		});
		assert!(dead_ends < 10_000, "{}: {}", grid, dead_ends);
	}
}

#[test]
fn every_setting_of_the_two_constants() {
	let several = PUZZLE.replacen('8', "0", 1);
	let least = smallest(from_text(&several)).unwrap();
	for (separator, prints_smallest) in [("", false), ("", true), (" ", false), (" ", true)] {
		let binary = build(separator, prints_smallest);
		let written = |cells: &str| -> String {
			let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(separator);
			as_rows(cells).lines().map(|line| row(line) + "\n").collect()
		};
		let outcome = |cells: &str| run(&mut piped(&binary), written(cells));
		outcome(PUZZLE).assert_answers(&written(SOLUTION));
		outcome(&PUZZLE.replacen('0', "2", 1)).assert_fails(1, "no solution\n", "every way");
		if prints_smallest {
			outcome(&several).assert_answers(&written(as_text(&least)));
		} else {
			outcome(&several).assert_fails(1, "multiple solutions\n", "row ");
		}
	}
}

#[test]
fn it_keeps_the_common_contract() {
	let (puzzle, answer) = (as_rows(PUZZLE), as_rows(SOLUTION));
	contract::check_ways_of_saving(BINARY, &puzzle, &answer);
	contract::check_ways_of_saving(BINARY, &format!("{PUZZLE}\n"), &format!("{SOLUTION}\n"));
	contract::check_broken_streams(BINARY, &puzzle);
	contract::check_input_limit(BINARY, &puzzle, &answer);
	contract::check_help(BINARY);
	let framed = puzzle.replace('0', ". ").replace('\n', " \u{2502}\n+---+===+\n| ");
	run(&mut piped(BINARY), framed).assert_answers(&answer);
}

#[test]
fn what_it_does_not_take_is_refused_with_the_cause() {
	let grid = as_rows(PUZZLE);
	for (text, message) in [
		(grid.repeat(2), "line 10: expected only one puzzle"),
		(format!("{PUZZLE}\n\n{PUZZLE}"), "line 3: expected only one puzzle"),
		(format!("{PUZZLE}\n").repeat(1000), "longer than 64 KiB"),
		(PUZZLE.repeat(2), "line 1: expected 9 cells, found 162"),
		(grid.replacen("36", "3", 1), "line 2: expected 9 cells, found 8"),
		(grid[..80].into(), "line 8: expected 9 rows, found 8"),
		(grid.replace('7', "\x1b"), r"line 3: expected a digit or '.', found '\u{1b}'"),
		(String::new(), "expected 9 rows, found 0"),
	] {
		let outcome = run(&mut piped(BINARY), text);
		outcome.assert_fails(2, "", message);
		outcome.assert_fails(2, "", HINT);
	}
	for arguments in [&["--any"][..], &["list.txt"], &["-"], &[""]] {
		run(piped(BINARY).args(arguments), &grid).assert_fails(2, "", HINT);
	}
}

#[test]
fn damaged_input_is_refused_or_answered_rightly() {
	let (grid, mut answered) = (as_rows(&SOLUTION.replace(['1', '2', '3'], "0")), 0);
	let grid = grid.replacen('0', "1", 1).replacen('0', "2", 1);
	for bytes in damaged_copies(grid.as_bytes(), 3000, &mut Random(5)) {
		let mut output = Vec::new();
		if let Err(program::Failure::Error(_)) = program::run(&bytes[..], &mut output) {
			assert!(output.is_empty());
			continue;
		}
		let cells: Vec<u8> =
			bytes.into_iter().filter(|&c| c == b'.' || c.is_ascii_digit()).collect();
		let expected = match &solutions(&from_text(&String::from_utf8(cells).unwrap()), 2)[..] {
			[] => "no solution\n".into(),
			[only] => as_rows(as_text(only)),
			_ => "multiple solutions\n".into(),
		};
		assert_eq!(output, expected.as_bytes());
		answered += 1;
	}
	assert!(answered > 100);
}
