//! The 9x9 sudoku: fill the grid so that each row, column and box holds 1 to 9 once, and prove that
//! there is no other way.
//!
//! A *move* writes one digit into one cell. The rules are 324 *demands*, each for just one of nine
//! moves: a cell demands a digit, and a row, a column or a box demands a place for each digit. So
//! every move meets four demands, and rules out their other moves.
//!
//! ```text
//!                                      row 1, column 3 has a digit
//! the move "5 at row 1, column 3"  ->  row 1 has a 5
//!                                      column 3 has a 5
//!                                      box 1 has a 5
//! ```
//!
//! Choosing moves so that each demand is met exactly once is an *exact cover* problem, and the search
//! is Knuth's Algorithm X. It takes an unmet demand, and tries each of its open moves on a copy of
//! the *board*. A demand with one move is what players call a single. One with none is a *dead end*.
//!
//! The usual choice is the demand with the fewest moves. But on a sparse grid that can guess for
//! minutes in one corner while the fault lies in another. Two standard methods prevent that:
//!
//! 1. The *dom/wdeg* heuristic. A demand gains *weight* each time it is a dead end, and the search
//!    takes the one with the fewest moves for its weight. That draws it to where the trouble is.
//! 2. *Restarts*. The first guesses are made before the weights say anything. So after a number of
//!    dead ends, its *patience*, the search starts again with twice the patience, and with some
//!    random noise added to the weights.
//!
//! The exit status is 0 for an answer, and 1 if there is no solution or several. It is 2 for an
//! argument, for input that is malformed or cannot be read, and for output that cannot be written.
//!
//! Some items are `pub` only so that the tests, which include this file as a module, can use them.

use std::io::{self, Read, Write};
use std::{env, process};

/// What stands between the digits of the answer. Some judges want `" "`.
const SEPARATOR: &str = "";
/// Set this for a judge that allows several solutions, and wants the smallest or any of them.
const PRINTS_SMALLEST: bool = false;

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;
/// There are 81 of each kind: those of the cells, and then those of each of the `UNITS`.
const DEMANDS: usize = 4 * CELLS;
const UNITS: [&str; 3] = ["row", "column", "box"];
const BLANK: usize = 0;
/// How many dead ends the first try may meet.
const FIRST_PATIENCE: usize = 20;
/// What a demand weighs at first, and gains with each dead end.
const WEIGHT: usize = 100;
/// A restart divides each weight by this, and then adds less noise than one dead end would.
const FADING: usize = 8;
const MOST_NOISE: usize = 100;
const MAX_INPUT_BYTES: usize = 64 * 1024;
const USAGE: &str = "Usage: PROGRAM < FILE (nine lines of nine cells: 1 to 9, or 0 for a blank)";
const SCOPE: &str = "This program reads one plain puzzle from standard input. \
                     The installed sudoku-9x9 takes options, files and collections.";

/// The cells in reading order, each a digit or `BLANK`.
type Grid = [usize; CELLS];

#[derive(Debug, PartialEq)]
pub enum Failure {
	/// What is printed in place of a solution, and the reason.
	Unanswered(&'static str, String),
	Error(String),
}

/// What the search finds.
pub enum Solutions {
	/// If two clues clash, this holds the demand that both would meet.
	None(Option<usize>),
	One(Grid),
	/// This holds one of them, and a move in which another differs from it.
	Several(Grid, Move),
}

fn main() {
	let outcome = match env::args_os().nth(1) {
		None => run(io::stdin(), io::stdout()),
		Some(ref help) if help == "--help" || help == "-h" => write_line(io::stdout(), USAGE),
		Some(other) => Err(Failure::Error(format!("unexpected argument {:?}\n{}", other, SCOPE))),
	};
	let (status, message) = match outcome {
		Ok(()) => return,
		Err(Failure::Unanswered(verdict, why)) => (1, format!("{}: {}", verdict, why)),
		Err(Failure::Error(why)) => (2, why),
	};
	// If stderr is broken too, the status is all that can be said.
	let _ = writeln!(io::stderr(), "sudoku-9x9: {}", message);
	process::exit(status);
}

pub fn run(input: impl Read, output: impl Write) -> Result<(), Failure> {
	let (puzzle, width) = read_text(input)
		.and_then(|text| parse(&text))
		.map_err(|why| Failure::Error(format!("{}\n{}", why, SCOPE)))?;
	let (verdict, why) = match Search::default().solve(&puzzle, PRINTS_SMALLEST) {
		Solutions::One(solution) => return write_line(output, &render(&solution, width)),
		Solutions::None(clash) => ("no solution", describe_clash(clash)),
		Solutions::Several(one, rival) => ("multiple solutions", describe_choice(&one, rival)),
	};
	write_line(output, verdict)?;
	Err(Failure::Unanswered(verdict, why))
}

#[derive(Clone, Copy)]
pub struct Move {
	cell: usize,
	digit: usize,
}

impl Move {
	/// The demands that it meets: those of its cell, its row, its column and its box.
	fn demands(self) -> [usize; 4] {
		let (row, column) = (self.cell / SIDE, self.cell % SIDE);
		let own_box = row / 3 * 3 + column / 3;
		let place = |kind: usize, unit: usize| kind * CELLS + unit * SIDE + self.digit - 1;
		[self.cell, place(1, row), place(2, column), place(3, own_box)]
	}
}

/// A puzzle in progress.
#[derive(Clone)]
struct Board {
	grid: Grid,
	/// By cell and digit: whether that move is still open.
	is_open: [[bool; SIDE + 1]; CELLS],
	/// By demand: whether a move has met it, and how many of its moves are open.
	is_met: [bool; DEMANDS],
	open_moves: [u8; DEMANDS],
	/// The unmet demands that are singles or dead ends.
	forced: Vec<usize>,
}

impl Board {
	fn empty() -> Self {
		Board {
			grid: [BLANK; CELLS],
			is_open: [[true; SIDE + 1]; CELLS],
			is_met: [false; DEMANDS],
			open_moves: [SIDE as u8; DEMANDS],
			forced: Vec::new(),
		}
	}

	fn allows(&self, step: Move) -> bool {
		self.is_open[step.cell][step.digit]
	}

	fn rule_out(&mut self, step: Move) {
		if self.allows(step) {
			self.is_open[step.cell][step.digit] = false;
			for &demand in &step.demands() {
				self.open_moves[demand] -= 1;
				if self.open_moves[demand] == 1 {
					self.forced.push(demand);
				}
			}
		}
	}
}

/// Lehmer's random number generator, with the constants of C++'s `minstd_rand`. It always starts
/// from the same state, so a puzzle always takes the same search.
struct Noise(u64);

impl Noise {
	fn below(&mut self, bound: usize) -> usize {
		self.0 = self.0 * 48271 % 0x7fff_ffff;
		self.0 as usize % bound
	}
}

pub struct Search {
	/// By demand: its nine moves, and its weight.
	moves: Vec<Vec<Move>>,
	weights: [usize; DEMANDS],
	/// How many dead ends there have been, and at how many this try gives up.
	pub dead_ends: usize,
	gives_up_at: usize,
	noise: Noise,
}

impl Default for Search {
	fn default() -> Self {
		let mut moves = vec![Vec::new(); DEMANDS];
		for cell in 0..CELLS {
			for step in (1..=SIDE).map(|digit| Move { cell, digit }) {
				step.demands().iter().for_each(|&demand| moves[demand].push(step));
			}
		}
		Search { moves, weights: [WEIGHT; DEMANDS], dead_ends: 0, gives_up_at: 0, noise: Noise(1) }
	}
}

impl Search {
	/// With `wants_smallest`, the smallest of several solutions counts as the only one.
	pub fn solve(&mut self, puzzle: &Grid, wants_smallest: bool) -> Solutions {
		let board = match self.play_clues(puzzle) {
			Ok(board) => board,
			Err(demand) => return Solutions::None(Some(demand)),
		};
		match self.solutions(&board, 2)[..] {
			[] => Solutions::None(None),
			[only] => Solutions::One(only),
			ref both if wants_smallest => Solutions::One(self.smallest_solution(board, both[0])),
			ref both => Solutions::Several(both[0], first_difference(&both[0], &both[1])),
		}
	}

	/// If a clue would meet a demand that an earlier one has met, it fails with that demand.
	fn play_clues(&self, puzzle: &Grid) -> Result<Board, usize> {
		let mut board = Board::empty();
		for cell in (0..CELLS).filter(|&cell| puzzle[cell] != BLANK) {
			let clue = Move { cell, digit: puzzle[cell] };
			if let Some(&demand) = clue.demands().iter().find(|&&demand| board.is_met[demand]) {
				return Err(demand);
			}
			board = self.play(board, clue);
		}
		Ok(board)
	}

	fn play(&self, mut board: Board, step: Move) -> Board {
		board.grid[step.cell] = step.digit;
		for &demand in &step.demands() {
			board.is_met[demand] = true;
			for &rival in &self.moves[demand] {
				board.rule_out(rival);
			}
		}
		let is_met = board.is_met;
		board.forced.retain(|&demand| !is_met[demand]);
		board
	}

	/// Up to `limit` of the board's solutions. It restarts until one try runs to its end.
	fn solutions(&mut self, board: &Board, limit: usize) -> Vec<Grid> {
		let mut patience = FIRST_PATIENCE;
		loop {
			self.gives_up_at = self.dead_ends + patience;
			let found = self.explore(board, limit);
			if self.dead_ends < self.gives_up_at {
				return found;
			}
			patience *= 2;
			// The weights may have led it astray. So they fade, and each gets a random share more.
			for weight in self.weights.iter_mut() {
				*weight = WEIGHT + *weight / FADING + self.noise.below(MOST_NOISE);
			}
		}
	}

	/// One try of Algorithm X: up to `limit` solutions, or fewer if its patience runs out.
	fn explore(&mut self, board: &Board, limit: usize) -> Vec<Grid> {
		let demand = match self.most_urgent(board) {
			Some(demand) => demand,
			None => return vec![board.grid],
		};
		if board.open_moves[demand] == 0 {
			self.weights[demand] += WEIGHT;
			self.dead_ends += 1;
		}
		let mut found = Vec::new();
		for step in self.moves[demand].clone() {
			if board.allows(step) && found.len() < limit && self.dead_ends < self.gives_up_at {
				let (next, wanted) = (self.play(board.clone(), step), limit - found.len());
				found.extend(self.explore(&next, wanted));
			}
		}
		found
	}

	/// A dead end, or else a single, or else the demand with the fewest moves for its weight.
	fn most_urgent(&self, board: &Board) -> Option<usize> {
		let moves = |demand: usize| usize::from(board.open_moves[demand]);
		let forced = board.forced.iter().cloned().min_by_key(|&demand| moves(demand));
		forced.or_else(|| {
			let unmet = (0..DEMANDS).filter(|&demand| !board.is_met[demand]);
			// In millionths, to keep to whole numbers.
			unmet.min_by_key(|&demand| moves(demand) * 1_000_000 / self.weights[demand])
		})
	}

	/// Settles the cells in reading order. A cell keeps its digit of the `known` solution once
	/// there is no solution with a smaller one there.
	fn smallest_solution(&mut self, mut board: Board, mut known: Grid) -> Grid {
		for cell in 0..CELLS {
			for step in (1..known[cell]).map(|digit| Move { cell, digit }) {
				if board.allows(step) && step.digit < known[cell] {
					let next = self.play(board.clone(), step);
					known = self.solutions(&next, 1).pop().unwrap_or(known);
				}
			}
			board = self.play(board, Move { cell, digit: known[cell] });
		}
		known
	}
}

/// The first move of `other` that `one` does not have.
fn first_difference(one: &Grid, other: &Grid) -> Move {
	let cell = (0..CELLS).find(|&cell| one[cell] != other[cell]).expect("they differ");
	Move { cell, digit: other[cell] }
}

/// Says why there is no solution. A demand's number gives its kind, its unit and its digit.
fn describe_clash(demand: Option<usize>) -> String {
	match demand {
		Some(demand) => {
			let (kind, unit) = (UNITS[demand / CELLS - 1], demand % CELLS / SIDE + 1);
			format!("{} {} has two {}s", kind, unit, demand % SIDE + 1)
		}
		None => "every way to fill the blanks repeats a digit".to_string(),
	}
}

/// Names a cell that can take two digits, so that a person can check the verdict.
fn describe_choice(solution: &Grid, rival: Move) -> String {
	let (row, column) = (rival.cell / SIDE + 1, rival.cell % SIDE + 1);
	format!("row {}, column {} can be {} or {}", row, column, solution[rival.cell], rival.digit)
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

/// Reads nine lines of nine cells, or one line of all 81, and returns that width too. Lines
/// without cells do not count.
fn parse(text: &str) -> Result<(Grid, usize), String> {
	let mut grid = [BLANK; CELLS];
	let (mut filled, mut width, mut last_line) = (0, SIDE, 1);
	for (line, number) in text.split(&['\n', '\r'][..]).zip(1..) {
		let at_line = |why: String| format!("line {}: {}", number, why);
		let cells = parse_cells(line).map_err(at_line)?;
		match cells.len() {
			0 => continue,
			_ if filled == CELLS => return Err(at_line("expected only one puzzle".to_string())),
			SIDE => {}
			CELLS if filled == 0 => width = CELLS,
			found => return Err(at_line(format!("expected 9 cells, found {}", found))),
		}
		grid[filled..filled + width].copy_from_slice(&cells);
		filled += width;
		last_line = number;
	}
	if filled < CELLS {
		return Err(format!("line {}: expected 9 rows, found {}", last_line, filled / SIDE));
	}
	Ok((grid, width))
}

fn parse_cells(line: &str) -> Result<Vec<usize>, String> {
	let mut cells = Vec::new();
	for symbol in line.chars() {
		match symbol {
			'1'..='9' => cells.push(symbol as usize - '0' as usize),
			'0' | '.' => cells.push(BLANK),
			// A frame, in ASCII or in box-drawing characters.
			'|' | '+' | '-' | '=' | '\u{2500}'..='\u{257f}' => {}
			// A byte-order mark or a DOS end-of-file byte.
			'\u{feff}' | '\u{1a}' => {}
			_ if symbol.is_whitespace() => {}
			_ => return Err(format!("expected a digit or '.', found {:?}", symbol)),
		}
	}
	Ok(cells)
}

/// In lines of `width` digits, as the puzzle was written.
fn render(grid: &Grid, width: usize) -> String {
	let digits: Vec<String> = grid.iter().map(usize::to_string).collect();
	let lines: Vec<String> = digits.chunks(width).map(|line| line.join(SEPARATOR)).collect();
	lines.join("\n")
}

fn write_line(mut output: impl Write, text: &str) -> Result<(), Failure> {
	writeln!(output, "{}", text)
		.map_err(|error| Failure::Error(format!("cannot write the answer: {}", error)))
}
