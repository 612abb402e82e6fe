//! SPOJ GCPC11D, Magic Star: place 1 to 12, written A to L, on the fields of a hexagram so that
//! each of its six lines of four sums to 26. Print the lexicographically smallest completion.
//!
//! ```text
//!  puzzle       answer            fields
//! ....x....    ....F....             0
//! .A.I.D.x.    .A.I.D.L.       1   2   3   4
//! ..x...x..    ..H...E..         5       6
//! .x.x.x.x.    .C.J.B.K.       7   8   9   10
//! ....x....    ....G....             11
//! ```
//!
//! Two parallel lines sum to 52 and all the fields to 78, so the four fields off those lines, such
//! as 0 5 6 11, sum to 26 as well. These three *diamonds* and the six lines are the nine *groups*.
//!
//! Each open field, in reading order, takes the smallest number with which the star can still be
//! completed. A backtracking search answers that question. Any completion will do there, so it is
//! free to work on the group with the fewest open fields, where a dead end shows soonest. That is the
//! *fail-first* heuristic. It also prunes: a field only takes numbers that keep 26 in reach in each
//! of its groups.
//!
//! The exit status is 0 for an answer, and 1 if there is no completion. It is 2 for input that is
//! malformed or cannot be read, and for output that cannot be written.
//!
//! Some items are `pub` only so that the tests, which include this file as a module, can use them.

use std::io::{self, Read, Write};
use std::{env, process};

const FIELDS: usize = 12;
const LARGEST: i8 = FIELDS as i8;
const MAGIC_SUM: i8 = 26;
const OPEN: i8 = 0;
const MAX_INPUT_BYTES: usize = 64 * 1024;
const USAGE: &str = "Usage: gcpc11d-magic-star < FILE (a 5x9 star: A to L, or x for an open field)";

const PICTURE: [&str; 5] = ["....x....", ".x.x.x.x.", "..x...x..", ".x.x.x.x.", "....x...."];

const LINES: usize = 6;
const DIAMONDS: usize = 3;
const GROUP_COUNT: usize = LINES + DIAMONDS;
const GROUP_SIZE: usize = 4;
/// The groups of fields that sum to 26: the lines, then the diamonds.
#[rustfmt::skip]
const GROUPS: [[usize; GROUP_SIZE]; GROUP_COUNT] = [
	[0, 2, 5, 7], [4, 6, 9, 11], [0, 3, 6, 10], [1, 5, 8, 11], [1, 2, 3, 4], [7, 8, 9, 10],
	[1, 3, 8, 10], [2, 4, 7, 9], [0, 5, 6, 11],
];

/// The fields in reading order, each a number or `OPEN`.
type Star = [i8; FIELDS];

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
	let _ = writeln!(io::stderr(), "gcpc11d-magic-star: {}", message);
	process::exit(status);
}

pub fn run(input: impl Read, mut output: impl Write) -> Result<(), Failure> {
	let text = read_text(input).map_err(Failure::Error)?;
	let puzzle = parse(&text).map_err(Failure::Error)?;
	let solution = solve(puzzle).map_err(Failure::NoSolution)?;
	output
		.write_all(render(&solution).as_bytes())
		.map_err(|error| Failure::Error(format!("cannot write the answer: {}", error)))
}

/// Returns the smallest completion, or the reason why there is none.
pub fn solve(puzzle: Star) -> Result<Star, String> {
	let groups_of: Vec<Vec<usize>> = (0..FIELDS)
		.map(|field| (0..GROUP_COUNT).filter(|&group| GROUPS[group].contains(&field)).collect())
		.collect();
	let mut draft = Draft::new(&groups_of);
	for (field, &clue) in puzzle.iter().enumerate().filter(|&(_, &clue)| clue != OPEN) {
		if draft.unused & (1 << clue) == 0 {
			return Err(format!("the star has two {}s", letter(clue)));
		}
		draft = draft.with(field, clue);
	}
	if let Some(group) = (0..GROUP_COUNT).find(|&group| !draft.is_in_reach(group)) {
		let kind = if group < LINES { "line" } else { "diamond" };
		let letters: String = GROUPS[group].iter().map(|&field| letter(puzzle[field])).collect();
		return Err(format!("the {} {} cannot sum to 26", kind, letters));
	}
	let completion = draft.smallest_completion();
	completion.ok_or_else(|| "no way to fill the open fields makes every sum 26".to_string())
}

/// A partly filled star, with the running totals that pruning needs.
#[derive(Clone, Copy)]
struct Draft<'a> {
	/// For each field, the groups that it is in.
	groups_of: &'a [Vec<usize>],
	star: Star,
	/// Bit n is set while the number n is not on the star.
	unused: u32,
	/// For each group, what its open fields must still add, and how many they are.
	missing: [i8; GROUP_COUNT],
	open: [i8; GROUP_COUNT],
}

impl<'a> Draft<'a> {
	fn new(groups_of: &'a [Vec<usize>]) -> Self {
		Draft {
			groups_of,
			star: [OPEN; FIELDS],
			unused: between(1, LARGEST),
			missing: [MAGIC_SUM; GROUP_COUNT],
			open: [GROUP_SIZE as i8; GROUP_COUNT],
		}
	}

	fn with(mut self, field: usize, number: i8) -> Self {
		self.star[field] = number;
		self.unused &= !(1 << number);
		for &group in &self.groups_of[field] {
			self.missing[group] -= number;
			self.open[group] -= 1;
		}
		self
	}

	fn is_in_reach(&self, group: usize) -> bool {
		let (least, most) = sums_of(self.open[group]);
		least <= self.missing[group] && self.missing[group] <= most
	}

	/// The numbers that an open field of `group` can take and leave 26 in reach.
	fn fits(&self, group: usize) -> u32 {
		let (least, most) = sums_of(self.open[group] - 1);
		between(self.missing[group] - most, self.missing[group] - least)
	}

	fn smallest_completion(mut self) -> Option<Star> {
		while let Some(field) = self.star.iter().position(|&number| number == OPEN) {
			self = self.with_smallest(field)?;
		}
		Some(self.star)
	}

	/// Gives `field` the smallest number with which the star can still be completed.
	///
	/// This and `can_be_completed` call each other, and together they are the backtracking search.
	/// Each round fills one more field, so the recursion ends when the star is full.
	fn with_smallest(&self, field: usize) -> Option<Self> {
		let mut numbers = self.unused;
		for &group in &self.groups_of[field] {
			numbers &= self.fits(group);
		}
		while numbers != 0 {
			let smallest = numbers.trailing_zeros() as i8;
			let draft = self.with(field, smallest);
			if draft.can_be_completed() {
				return Some(draft);
			}
			numbers &= !(1 << smallest);
		}
		None
	}

	/// Whether the star is full, or `with_smallest` finds a number for its tightest field.
	fn can_be_completed(&self) -> bool {
		match self.tightest_field() {
			Some(field) => self.with_smallest(field).is_some(),
			None => true,
		}
	}

	/// An open field of the unfinished group that has the fewest.
	fn tightest_field(&self) -> Option<usize> {
		let unfinished = (0..GROUP_COUNT).filter(|&group| self.open[group] > 0);
		let group = unfinished.min_by_key(|&group| self.open[group])?;
		GROUPS[group].iter().cloned().find(|&field| self.star[field] == OPEN)
	}
}

/// The least and the most that `count` different numbers can sum to.
fn sums_of(count: i8) -> (i8, i8) {
	let least = count * (count + 1) / 2;
	(least, count * (LARGEST + 1) - least)
}

/// The set of the numbers from `low` to `high`, with bit n standing for the number n. So
/// `between(2, 4)` is `0b11100`. A `low` below zero counts as zero.
fn between(low: i8, high: i8) -> u32 {
	let from_low = !0 << low.max(0);
	let above_high = !1 << high;
	from_low & !above_high
}

fn letter(number: i8) -> char {
	match number {
		OPEN => 'x',
		_ => (b'A' + number as u8 - 1) as char,
	}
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

/// Reads five rows that follow `PICTURE`. Blank lines do not count.
fn parse(text: &str) -> Result<Star, String> {
	let mut numbers = Vec::new();
	let mut rows = 0;
	for (line, line_number) in text.split(&['\n', '\r'][..]).zip(1..) {
		let at_line = |why: String| format!("line {}: {}", line_number, why);
		// Drop white space, a byte-order mark and a DOS end-of-file byte.
		let row = line.replace(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}', "");
		if !row.is_empty() {
			let pattern =
				PICTURE.get(rows).ok_or_else(|| at_line("expected only one puzzle".to_string()))?;
			numbers.extend(parse_row(&row, pattern).map_err(at_line)?);
			rows += 1;
		}
	}
	if rows < PICTURE.len() {
		return Err(format!("expected 5 rows, found {}", rows));
	}
	let mut star = [OPEN; FIELDS];
	star.copy_from_slice(&numbers);
	Ok(star)
}

fn parse_row(row: &str, pattern: &str) -> Result<Vec<i8>, String> {
	let mut numbers = Vec::new();
	for ((symbol, wanted), column) in row.chars().zip(pattern.chars()).zip(1..) {
		match (wanted, symbol.to_ascii_uppercase()) {
			('.', '.') => {}
			('x', 'X') => numbers.push(OPEN),
			('x', letter @ 'A'..='L') => numbers.push(letter as i8 - 'A' as i8 + 1),
			_ => {
				let expected = if wanted == 'x' { "A to L or x" } else { "'.'" };
				return Err(format!(
					"expected {} in column {}, found {:?}",
					expected, column, symbol
				));
			}
		}
	}
	match row.chars().count() {
		found if found == pattern.len() => Ok(numbers),
		found => Err(format!("expected {} characters, found {}", pattern.len(), found)),
	}
}

fn render(star: &Star) -> String {
	let picture = PICTURE.join("\n") + "\n";
	let mut letters = star.iter().map(|&number| letter(number));
	picture.chars().filter_map(|c| if c == 'x' { letters.next() } else { Some(c) }).collect()
}
