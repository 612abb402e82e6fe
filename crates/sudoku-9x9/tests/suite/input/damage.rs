//! Damaged input: the damage is named, stays in its own puzzle, and never yields a wrong grid.

use super::{layouts::Layout, parse, samples, Reading};
use crate::testkit::oracle_9x9::solutions;
use crate::testkit::puzzles_9x9::{self as puzzles, from_text};
use crate::testkit::{damage::damaged_copies, process::without_hanging, random::Random};
use crate::{as_rows, solve, PUZZLE, SOLUTION};

/// Exit status 0 must mean that every puzzle was answered, in order.
#[test]
fn damage_to_any_one_record_is_noticed() {
	let (pool, mut random) = (Layout::pool(), Random(2));
	let (rounds, mut located) = (40_000, 0);
	for _ in 0..rounds {
		let mut layout = Layout::random(&pool, &mut random);
		let mut expected: Vec<_> = layout.clues().into_iter().map(Result::ok).collect();
		let victim = layout.victim(&mut random);
		layout.damage(victim, &mut random);
		expected[victim] = None;
		let text = layout.text();
		let reading = parse(text.as_bytes(), 4096);
		let found: Vec<_> = reading.puzzles.into_iter().map(Result::ok).collect();
		assert!(found.contains(&None), "unnoticed:\n{}", text);
		assert!(found == expected || !layout.locates_damage(victim), "misplaced:\n{}", text);
		located += usize::from(found == expected);
	}
	println!("{located} of {rounds} left the other answers in their places");
	assert!(located > rounds * 9 / 10);
}

#[test]
fn a_file_that_ends_within_a_puzzle_is_noticed() {
	let (pool, mut random) = (Layout::pool(), Random(4));
	for _ in 0..20_000 {
		let mut layout = Layout::random(&pool, &mut random);
		let clues = layout.clues();
		let victim = random.below(clues.len());
		let Some(text) = layout.cut_in(victim, &mut random) else { continue };
		let Reading { puzzles, .. } = parse(text.as_bytes(), 4096);
		// The cut may have taken only padding.
		let is_noticed = puzzles.iter().any(Result::is_err);
		assert!(puzzles == clues[..=victim] || is_noticed, "{}", text);
	}
}

#[test]
fn a_damaged_list_line_is_one_invalid_wherever_it_stands() {
	for form in ["P", "P,S", "7,P,S,easy", "P 9.1", "\"P\""] {
		let line = |puzzle: &str| form.replace('P', puzzle).replace('S', SOLUTION) + "\n";
		let (long, letter) = (format!("{PUZZLE}0"), PUZZLE.replacen('0', "O", 1));
		for damaged in [&PUZZLE[..80], &PUZZLE[..40], &long, &letter, &PUZZLE.replace('0', "O")] {
			for place in 0..3 {
				let (mut lines, mut answers) = (vec![line(PUZZLE); 3], [SOLUTION; 3]);
				(lines[place], answers[place]) = (line(damaged), "invalid");
				println!("{}", lines.concat());
				let at = format!("line {}: ", place + 1);
				solve("", lines.concat()).assert_fails(2, &(answers.join("\n") + "\n"), &at);
			}
		}
	}
}

#[test]
fn a_damaged_grid_is_one_invalid_wherever_the_damage_is() {
	let (grid, answer) = (as_rows(PUZZLE), as_rows(SOLUTION));
	for heading in ["\n", "Grid 02\n", "# next\n", "=========\n"] {
		for row in grid.lines() {
			let cut = format!("{}\n", &row[..8]);
			for damaged_row in ["", &cut, &format!("{row}0\n"), &format!("O{cut}")] {
				let damaged = grid.replace(&format!("{row}\n"), damaged_row);
				let text = ["", &grid, &damaged, &grid].join(heading);
				println!("{text}");
				solve("", text).assert_fails(2, &format!("{answer}\ninvalid\n\n{answer}"), "line ");
			}
		}
	}
}

#[test]
fn rows_left_over_are_invalid() {
	let (grid, answer) = (as_rows(PUZZLE), as_rows(SOLUTION));
	let message = "line 10: expected 9 rows, found 4";
	solve("", grid.clone() + &grid[..40]).assert_fails(2, &format!("{answer}\ninvalid\n"), message);
}

#[test]
fn failures_say_why_and_where() {
	let with = |cell: usize, symbol: &str| [&PUZZLE[..cell], symbol, &PUZZLE[cell + 1..]].concat();
	for (text, status, stdout, message) in [
		(as_rows(&with(80, "4")), 1, "no solution\n", "line 1: no solution: row 9 has two 4s"),
		(with(27, "8"), 1, "no solution\n", "column 1 has two 8s"),
		(with(10, "8"), 1, "no solution\n", "box 1 has two 8s"),
		(with(1, "2"), 1, "no solution\n", "every way to fill the blanks repeats a digit"),
		(with(0, "0"), 1, "multiple solutions\n", "line 1: multiple solutions"),
		(with(5, ""), 2, "invalid\n", "line 1: expected 81 cells, found 80"),
		(
			as_rows(&with(20, "\x1b")),
			2,
			"invalid\n",
			r"line 3: expected a digit or a blank, found '\u{1b}'",
		),
		(",,8,,,5,,\n".repeat(9), 2, "invalid\n", "line 1: expected 9 columns, found 8"),
		("4.30021E+78\n".repeat(2), 2, "invalid\ninvalid\n", "line 2: found a number with an exp"),
		("1;4,30021E+78\n".into(), 2, "invalid\n", "as when a spreadsheet has rounded a puzzle"),
		(
			format!("1,{PUZZLE}\nTotal,\x1b\n"),
			2,
			&*format!("{SOLUTION}\ninvalid\n"),
			r#"line 2: expected a puzzle, found "\u{1b}" (if it is a title, put # in front"#,
		),
		("# only a comment\n".into(), 2, "", "no puzzle found"),
	] {
		solve("", text).assert_fails(status, stdout, message);
	}
}

#[test]
fn what_is_not_read_is_named() {
	let grid = as_rows(PUZZLE);
	let numbered = |label: fn(u8) -> String| -> String {
		(0..).zip(grid.lines()).map(|(row, cells)| format!("{} {cells}\n", label(row))).collect()
	};
	for (text, message) in [
		(grid.replace('0', " ").replacen('8', "  8", 3), "the columns do not line up"),
		(grid.replace('0', ":"), "colons are no blanks: write 0"),
		("8 1246 24569 2347 12357 1234 13569 4579 1345679\n".repeat(9), "pencil marks"),
		("8,12,,,1,,,2,3456\n".repeat(9), "pencil marks"),
		(numbered(|row| (row + 1).to_string()), "expected 9 cells, found 10"),
		("..14\n....\n....\n....\n".into(), "expected 9 cells, found 4"),
		("1 0 0 0 5 0\n".repeat(6), "expected 9 cells, found 6"),
		("1 0 0 0 5 0 0 0 0 0 3 0 0 0 0 0\n".repeat(16), "expected 9 cells, found 16"),
		(format!("{:?}", [[1, 0, 0, 0, 5, 0, 0, 0]; 8]), "expected 9 cells, found 8"),
		(format!("<grid>{PUZZLE}</grid>"), "found '<'"),
	] {
		let outcome = solve("", &text);
		assert!(
			outcome.status == 2 && outcome.stderr.contains(message),
			"{}\n{}",
			text,
			outcome.stderr
		);
	}
}

#[test]
fn a_file_that_is_no_text_is_named() {
	for (start, message) in [
		(&b"\x1f\x8b\x08\x00\x00"[..], "found a gzip file: unpack it"),
		(b"PK\x03\x04\x14\x00", "found a zip file or a workbook"),
		(b"\x93NUMPY\x01\x00", "found a NumPy file"),
	] {
		solve("", start).assert_fails(2, "", message);
		assert!(matches!(&parse(start, 1).puzzles[..], [Err(why)] if why.contains(message)));
	}
}

#[test]
fn an_ambiguous_puzzle_names_a_cell_and_two_digits_that_it_can_take() {
	let mut random = Random(3);
	for _ in 0..50 {
		let puzzle = puzzles::with_clue_changed(puzzles::minimal(&mut random), b'.', &mut random);
		let stderr = solve("", puzzle).stderr;
		let numbers: Vec<u8> =
			stderr.lines().next().unwrap().bytes().rev().filter(u8::is_ascii_digit).collect();
		let cell = usize::from(numbers[3] - b'1') * 9 + usize::from(numbers[2] - b'1');
		assert!(
			stderr.contains("multiple solutions: row ")
				&& numbers[0] != numbers[1]
				&& puzzle[cell] == b'.'
		);
		for &digit in &numbers[..2] {
			let mut narrowed = puzzle;
			narrowed[cell] = digit;
			assert_eq!(solutions(&narrowed, 1).len(), 1, "{}", stderr);
		}
	}
}

#[test]
fn ten_failures_are_named_and_all_are_summed_up() {
	let blank = ".".repeat(81);
	let outcome = solve("", format!("{PUZZLE}\n{blank}\n{}\n", &PUZZLE[1..]).repeat(700));
	let messages: Vec<&str> = outcome.stderr.lines().collect();
	assert_eq!((outcome.status, messages.len()), (2, 11));
	for (message, line) in messages.iter().zip([2, 3, 5, 6, 8, 9, 11, 12, 14, 15]) {
		assert!(message.starts_with(&format!("sudoku-9x9: line {line}: ")), "{}", message);
	}
	let summary = "700 answered, 0 with no solution, 700 with multiple solutions, 700 invalid";
	assert_eq!(messages[10], format!("sudoku-9x9: {summary}"));
}

fn check_damaged_copies(count: usize) {
	let mut sound = 0;
	for (seed, (_, text, ..)) in (1..).zip(samples::all()) {
		sound += without_hanging(move || {
			let mut random = Random(seed);
			let copies = damaged_copies(text.as_bytes(), count, &mut random);
			let check = |bytes: Vec<u8>| check_copy(&bytes, 1 + random.below(bytes.len() + 1));
			copies.into_iter().map(check).sum::<usize>()
		});
	}
	assert!(sound > 10 * count);
}

/// Every puzzle must stand in the text, cell after cell. Returns how many there are.
fn check_copy(bytes: &[u8], piece: usize) -> usize {
	let (found, text) = (parse(bytes, usize::MAX), String::from_utf8_lossy(bytes));
	assert_eq!(found, parse(bytes, piece), "{:?} in pieces of {}", text, piece);
	let mut cells = text.split(['\r', '\n']).flat_map(possible_cells);
	for clues in &found.puzzles {
		match clues {
			Ok(clues) => {
				assert!(clues.iter().all(|&clue| cells.any(|cell| cell == clue)), "{:?}", text)
			}
			Err(why) => assert!(!why.contains(char::is_control), "{:?}", text),
		}
	}
	found.puzzles.iter().flatten().count()
}

/// All that anyone could take for a cell, with no regard for the line's form.
fn possible_cells(line: &str) -> Vec<u8> {
	let cell = |symbol: u8| match symbol {
		b'0'..=b'9' => Some(symbol - b'0'),
		_ => b"._xX-*?,;\t nN\"".contains(&symbol).then_some(0),
	};
	// A last column may be empty, and a drawing's last spaces may be trimmed.
	line.bytes().filter_map(cell).chain([0; 9]).collect()
}

#[test]
fn damaged_input_never_yields_a_wrong_grid() {
	check_damaged_copies(300);
}

#[test]
#[ignore = "slow: scripts/test.sh --full"]
fn much_damaged_input_never_yields_a_wrong_grid() {
	check_damaged_copies(10_000);
}

#[test]
fn one_changed_byte_in_a_list_leaves_the_other_lines_alone() {
	let puzzle = SOLUTION.replace(['1', '2'], ".").replacen('.', "1", 1);
	let line = format!("{puzzle}\n");
	let sound = Some(puzzles::as_grid(&from_text(&puzzle)));
	for (cell, byte) in (1..81).flat_map(|cell| (14..=255).map(move |byte| (cell, byte))) {
		if matches!((byte, cell), (b'#', 0..=7) | (b']' | b'}', 80)) {
			continue; // A count with a comment, and the end of nested data.
		}
		let mut text = line.repeat(3).into_bytes();
		text[82 + cell] = byte;
		let mut changed = from_text(&puzzle);
		changed[cell] = if b"0_xX".contains(&byte) { b'.' } else { byte };
		let expected = b".123456789".contains(&changed[cell]).then(|| puzzles::as_grid(&changed));
		let found: Vec<_> = parse(&text, usize::MAX).puzzles.into_iter().map(Result::ok).collect();
		assert!(found == [sound, expected, sound], "byte {} in cell {}", byte, cell);
	}
}
