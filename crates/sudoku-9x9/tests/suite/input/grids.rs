//! Grids that could be read in two ways.

use super::{layouts::Layout, parse};
use crate::testkit::oracle_9x9::Cells;
use crate::testkit::puzzles_9x9::{as_grid, as_text};
use crate::{as_rows, solve, SOLUTION};

/// The pool's puzzles, each also with its first column emptied, and with its last.
fn puzzles() -> Vec<Cells> {
	let emptied = |puzzle: Cells, column: usize| -> Cells {
		std::array::from_fn(|cell| if cell % 9 == column { b'.' } else { puzzle[cell] })
	};
	let is_used =
		|puzzle: &Cells, column: usize| (0..9).any(|row| puzzle[row * 9 + column] != b'.');
	let pool = Layout::pool().into_iter().map(|pair| pair.0);
	let whole = pool.filter(|puzzle| (0..9).all(|column| is_used(puzzle, column)));
	whole.flat_map(|puzzle| [puzzle, emptied(puzzle, 0), emptied(puzzle, 8)]).collect()
}

/// `pattern` has a `#` for each cell.
fn draw(puzzle: &Cells, indent: usize, pattern: &str) -> Vec<String> {
	let draw_row = |cells: &[u8]| {
		let fill = |row: String, &cell: &u8| row.replacen('#', &char::from(cell).to_string(), 1);
		" ".repeat(indent) + &cells.iter().fold(pattern.into(), fill).replace('.', " ")
	};
	puzzle.chunks(9).map(draw_row).collect()
}

fn check_drawings(pattern: &str, is_trimmed: bool) -> usize {
	let mut refused = 0;
	for (puzzle, indent) in
		puzzles().iter().flat_map(|puzzle| [0, 2, 4, 20].map(|indent| (puzzle, indent)))
	{
		let rows = draw(puzzle, indent, pattern);
		let rows: Vec<&str> =
			rows.iter().map(|row| if is_trimmed { row.trim_end() } else { row }).collect();
		let text = rows.join("\n") + "\n";
		match &parse(text.as_bytes(), 4096).puzzles[..] {
			[Ok(clues)] => assert!(*clues == as_grid(puzzle), "misread:\n{}", text),
			[Err(why), ..] => refused += usize::from(why.contains("frame each row")),
			other => panic!("{}{:?}", text, other),
		}
		let is_sound = parse(text.as_bytes(), 4096).puzzles[0].is_ok();
		assert!(is_sound || is_trimmed && !pattern.starts_with('|'), "refused:\n{}", text);
	}
	refused
}

#[test]
fn a_frame_or_equal_widths_settle_a_drawing() {
	for pattern in ["#########", "# # # # # # # # #", "# # # # # # # # # ", "###|###|###"] {
		check_drawings(pattern, false);
	}
	for pattern in ["|###|###|###|", "| # | # | # | # | # | # | # | # | # |"] {
		check_drawings(pattern, true);
	}
}

#[test]
fn a_drawing_with_two_readings_is_refused() {
	for pattern in ["#########", "# # # # # # # # #"] {
		assert!(check_drawings(pattern, true) > 100);
	}
}

#[test]
fn one_to_nine_is_a_header_above_nine_more_rows_and_otherwise_a_row() {
	// Nothing here clashes with a row of 1 to 9, above it or in its place.
	let rows = "000000000\n".repeat(7) + "200000000\n300000000\n";
	let clues = |text: String| -> Vec<u8> {
		parse(text.as_bytes(), 4096).puzzles.into_iter().map(|clues| clues.unwrap()[0]).collect()
	};
	for (between, count) in [("", 1), ("", 3), ("\n", 3), ("Next\n", 3)] {
		let repeated = |grid: String| vec![grid; count].join(between);
		assert_eq!(clues(repeated(format!("123456789\n{rows}"))), vec![0; count]);
		assert_eq!(clues(repeated(format!("123456789\n{}", &rows[10..]))), vec![1; count]);
	}
}

#[test]
fn solved_grids_that_start_with_one_to_nine_may_follow_each_other() {
	let relabel = |digit| char::from(b'1' + SOLUTION.find(digit).unwrap() as u8);
	let grid = as_rows(&SOLUTION.chars().map(relabel).collect::<String>());
	solve("", grid.repeat(20)).assert_answers(&vec![grid; 20].join("\n"));
}

#[test]
fn a_comment_on_an_empty_row_hides_nothing() {
	for (puzzle, _) in Layout::pool() {
		for separator in [",", ";", "\t"] {
			let write =
				|row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(separator);
			let rows = as_rows(as_text(&puzzle));
			let text: String =
				rows.lines().map(|row| write(row).replace('.', "") + " # seen\n").collect();
			assert_eq!(parse(text.as_bytes(), 4096).puzzles, [Ok(as_grid(&puzzle))], "{text}");
		}
	}
}
