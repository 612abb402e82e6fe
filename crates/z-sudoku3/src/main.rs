//! The 4x4 sudoku: fill the grid so that each row, column and quarter holds 1 to 4 once.
//!
//! ```text
//! . . | 1 4        2 3 | 1 4
//! . . | . .        1 4 | 2 3
//! ----+----   ->   ----+----
//! . . | . .        3 1 | 4 2
//! . . | . .        4 2 | 3 1
//! ```
//!
//! The search is plain backtracking. It fills the blanks in reading order, tries small digits first
//! and backs up when no digit fits. So the first completion that it finds is the lexicographically
//! smallest.
//!
//! The exit status is 0 for an answer, and 1 if there is no completion. It is 2 for input that is
//! malformed or cannot be read, and for output that cannot be written.
//!
//! Some items are `pub` only so that the tests, which include this file as a module, can use them.

use std::io::{self, Read, Write};
use std::{env, process};

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;
const BLANK: u8 = 0;
const MAX_INPUT_BYTES: usize = 64 * 1024;
const USAGE: &str = "Usage: z-sudoku3 < FILE (four lines of four cells: 1 to 4, or . for a blank)";

/// The cells in reading order, each a digit or `BLANK`.
type Grid = [u8; CELLS];

#[derive(Debug, PartialEq)]
pub enum Failure {
	NoSolution(String),
	Error(String),
}

fn main() {
	if env::args_os().skip(1).any(|argument| argument == "--help" || argument == "-h") {
		let is_written = writeln!(io::stdout(), "{}", USAGE).is_ok();
		process::exit(if is_written { 0 } else { 2 });
	}
	let (status, message) = match run(io::stdin(), io::stdout()) {
		Ok(()) => return,
		Err(Failure::NoSolution(why)) => (1, format!("no solution: {}", why)),
		Err(Failure::Error(why)) => (2, why),
	};
	// If stderr is broken too, the status is all that can be said.
	let _ = writeln!(io::stderr(), "z-sudoku3: {}", message);
	process::exit(status);
}

pub fn run(input: impl Read, mut output: impl Write) -> Result<(), Failure> {
	let text = read_text(input).map_err(Failure::Error)?;
	let puzzle = parse(&text).map_err(Failure::Error)?;
	let solution = solve(puzzle).map_err(Failure::NoSolution)?;
	output
		.write_all(&render(&solution))
		.map_err(|error| Failure::Error(format!("cannot write the answer: {}", error)))
}

/// Returns the smallest completion, or the reason why there is none.
pub fn solve(mut grid: Grid) -> Result<Grid, String> {
	for cell in (0..CELLS).filter(|&cell| grid[cell] != BLANK) {
		if let Some(unit) = clash(&grid, cell) {
			return Err(format!("{} has two {}s", unit_name(unit), grid[cell]));
		}
	}
	if fill(&mut grid) {
		Ok(grid)
	} else {
		Err("every way to fill the blanks repeats a digit".to_string())
	}
}

/// Fills every blank and returns true, or leaves the grid as it was and returns false.
fn fill(grid: &mut Grid) -> bool {
	let cell = match grid.iter().position(|&digit| digit == BLANK) {
		Some(cell) => cell,
		None => return true,
	};
	for digit in 1..=SIDE as u8 {
		grid[cell] = digit;
		if clash(grid, cell).is_none() && fill(grid) {
			return true;
		}
	}
	grid[cell] = BLANK;
	false
}

/// Four cells that must all differ. Each kind is numbered from 0 in reading order.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
	Row(usize),
	Column(usize),
	Quarter(usize),
}

fn units_of(cell: usize) -> [Unit; 3] {
	let (row, column) = (cell / SIDE, cell % SIDE);
	let quarter = row / 2 * 2 + column / 2;
	[Unit::Row(row), Unit::Column(column), Unit::Quarter(quarter)]
}

fn unit_name(unit: Unit) -> String {
	let corners = ["top left", "top right", "bottom left", "bottom right"];
	match unit {
		Unit::Row(row) => format!("row {}", row + 1),
		Unit::Column(column) => format!("column {}", column + 1),
		Unit::Quarter(quarter) => format!("the {} quarter", corners[quarter]),
	}
}

/// Finds a unit in which another cell holds the same digit as `cell`.
fn clash(grid: &Grid, cell: usize) -> Option<Unit> {
	let units = units_of(cell);
	(0..CELLS)
		.filter(|&other| other != cell && grid[other] == grid[cell])
		.find_map(|other| units_of(other).iter().cloned().find(|unit| units.contains(unit)))
}

fn read_text(input: impl Read) -> Result<String, String> {
	let mut bytes = Vec::new();
	input
		.take(MAX_INPUT_BYTES as u64 + 1)
		.read_to_end(&mut bytes)
		.map_err(|error| format!("cannot read the input: {}", error))?;
	if bytes.contains(&0) {
		return Err("the input has NUL bytes, as UTF-16 does: save it as UTF-8".to_string());
	}
	if bytes.len() > MAX_INPUT_BYTES {
		return Err("the input is longer than 64 KiB".to_string());
	}
	Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

/// Reads four lines of four cells, or one line of all sixteen. Lines without cells do not count.
fn parse(text: &str) -> Result<Grid, String> {
	let mut grid = [BLANK; CELLS];
	let mut filled = 0;
	for (line, number) in text.split(&['\n', '\r'][..]).zip(1..) {
		let at_line = |why: String| format!("line {}: {}", number, why);
		let cells = parse_cells(line).map_err(at_line)?;
		match cells.len() {
			0 => continue,
			_ if filled == CELLS => return Err(at_line("expected only one puzzle".to_string())),
			SIDE => {}
			CELLS if filled == 0 => {}
			found => return Err(at_line(format!("expected 4 cells, found {}", found))),
		}
		grid[filled..filled + cells.len()].copy_from_slice(&cells);
		filled += cells.len();
	}
	if filled < CELLS {
		return Err(format!("expected 4 rows, found {}", filled / SIDE));
	}
	Ok(grid)
}

fn parse_cells(line: &str) -> Result<Vec<u8>, String> {
	let mut cells = Vec::new();
	for symbol in line.chars() {
		match symbol {
			'1'..='4' => cells.push(symbol as u8 - b'0'),
			'.' | '0' => cells.push(BLANK),
			// A frame, in ASCII or in box-drawing characters.
			'|' | '+' | '-' | '=' | '\u{2500}'..='\u{257f}' => {}
			// A byte-order mark or a DOS end-of-file byte.
			'\u{feff}' | '\u{1a}' => {}
			_ if symbol.is_whitespace() => {}
			_ => return Err(format!("expected 1 to 4 or '.', found {:?}", symbol)),
		}
	}
	Ok(cells)
}

fn render(grid: &Grid) -> Vec<u8> {
	let mut text = Vec::new();
	for row in grid.chunks(SIDE) {
		text.extend(row.iter().map(|digit| b'0' + digit));
		text.push(b'\n');
	}
	text
}
