//! Seeded puzzles, made with the oracle alone.

use super::oracle_9x9::{solutions, Cells};
use super::random::Random;

pub fn from_text(text: &str) -> Cells {
	assert_eq!(text.len(), 81);
	std::array::from_fn(|cell| text.as_bytes()[cell]).map(|c| if c == b'0' { b'.' } else { c })
}

pub fn as_text(cells: &Cells) -> &str {
	std::str::from_utf8(cells).unwrap()
}

/// As the engine takes it: 0 for a blank.
pub fn as_grid(cells: &Cells) -> [u8; 81] {
	cells.map(|cell| cell.saturating_sub(b'0'))
}

pub fn as_list(puzzles: &[Cells]) -> String {
	puzzles.iter().flat_map(|puzzle| [as_text(puzzle), "\n"]).collect()
}

fn solved_grid(random: &mut Random) -> Cells {
	// The three boxes on the diagonal do not see each other, so any digits will do.
	let mut cells = [b'.'; 81];
	for corner in [0, 30, 60] {
		for (place, digit) in random.order(9).into_iter().enumerate() {
			cells[corner + place / 3 * 9 + place % 3] = b'1' + digit as u8;
		}
	}
	solutions(&cells, 1)[0]
}

/// A puzzle with one solution and no clue to spare.
pub fn minimal(random: &mut Random) -> Cells {
	minimal_with_solution(random).0
}

pub fn minimal_with_solution(random: &mut Random) -> (Cells, Cells) {
	let solution = solved_grid(random);
	let mut puzzle = solution;
	for cell in random.order(81) {
		let mut fewer = puzzle;
		fewer[cell] = b'.';
		if solutions(&fewer, 2).len() == 1 {
			puzzle = fewer;
		}
	}
	(puzzle, solution)
}

/// Taking clues away at random seldom leads to such puzzles. Each has its solution beside it.
const EXTREMES: [[&str; 2]; 4] = [
	// The fewest clues.
	[
		"....2........61..3.3.....45.5......6.....8...7..4.........5......2......8.1....9.",
		"915324687487561923236987145154293876329678451768415239693852714572149368841736592",
	],
	// Slow in reading order.
	[
		"...........2.....5.....3.97.....7..9..48.....6.1.........5.........4..1..7....63.",
		"987654321312978465456213897825367149734891256691425783148536972263749518579182634",
	],
	// The statement's hard sample.
	[
		"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
		"812753649943682175675491283154237896369845721287169534521974368438526917796318452",
	],
	// A row, a column and a box with no clue.
	[
		".34.....2..2...6...1.7..3..3......81.........541...73.9..1.7........5..9..53...4.",
		"634851972752439618819762354396574281287613495541928736968147523473285169125396847",
	],
];

/// Every blank has four candidates or more. With its cells in most other orders, that takes a plain
/// solver past the time limit, so only its digits are disguised.
const FOUR_CANDIDATES: [&str; 2] = [
	"....9...46..1......2....3......8..1...4..6....7....9..8.......1...9.2..........6.",
	"758693124693124875421578396235489617984716532176235948869347251517962483342851769",
];

/// The statement's own method must pass with half the limit to spare, even in Java on a slow machine.
pub const FAIR_STEPS: u64 = 1_500_000;

/// Whether that method, which fills the blanks in reading order, visits no more of them than this.
pub fn is_filled_within(puzzle: &Cells, mut steps: u64) -> bool {
	fn fill(blanks: &[[usize; 3]], used: &mut [u16; 27], steps: &mut u64) -> bool {
		let (units, rest) = match blanks.split_first() {
			Some(_) if *steps == 0 => return false,
			Some(split) => split,
			None => return true,
		};
		*steps -= 1;
		let seen = units.iter().fold(0, |seen, &unit| seen | used[unit]);
		(1..=9).map(|digit| 1 << digit).filter(|bit| seen & bit == 0).any(|bit| {
			units.iter().for_each(|&unit| used[unit] ^= bit);
			let is_filled = fill(rest, used, steps);
			units.iter().for_each(|&unit| used[unit] ^= bit);
			is_filled
		})
	}
	let (mut blanks, mut used) = (Vec::new(), [0; 27]);
	for (cell, &clue) in puzzle.iter().enumerate() {
		let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
		match clue {
			b'.' => blanks.push(units),
			_ => units.iter().for_each(|&unit| used[unit] |= 1 << (clue - b'0')),
		}
	}
	fill(&blanks, &mut used, &mut steps)
}

/// A puzzle with one solution and 17 to 81 clues, which takes at most `FAIR_STEPS`.
pub fn for_a_judge(random: &mut Random) -> Cells {
	let mut puzzles = std::iter::repeat_with(|| with_one_solution(random));
	puzzles.find(|puzzle| is_filled_within(puzzle, FAIR_STEPS)).expect("they never end")
}

/// Half start from an extreme puzzle, in disguise.
fn with_one_solution(random: &mut Random) -> Cells {
	let symmetry = random.below(usize::MAX) as u64;
	let ([mut puzzle, solution], odds_as_it_is) = match random.below(10) {
		0 => (
			FOUR_CANDIDATES.map(|text| relabelled(&from_text(text), &Random(symmetry).order(9))),
			3,
		),
		1..=4 => (random.pick(&EXTREMES).map(|text| shuffled(&from_text(text), symmetry)), 3),
		_ => {
			let (puzzle, solution) = minimal_with_solution(random);
			([puzzle, solution], 1)
		}
	};
	let blanks: Vec<usize> =
		random.order(81).into_iter().filter(|&cell| puzzle[cell] == b'.').collect();
	let most = *random.pick(&[6, blanks.len(), blanks.len()]);
	let filled = if random.below(4) < odds_as_it_is { 0 } else { random.below(most + 1) };
	for &cell in &blanks[..filled] {
		puzzle[cell] = solution[cell];
	}
	puzzle
}

/// Relabels the digits, permutes bands, stacks and their lines, and may transpose.
/// One seed is one such symmetry.
pub fn shuffled(cells: &Cells, seed: u64) -> Cells {
	let mut random = Random(seed);
	let mut lines = || -> Vec<usize> {
		let thirds = random.order(3).into_iter();
		thirds.flat_map(|third| random.order(3).into_iter().map(move |i| third * 3 + i)).collect()
	};
	let (rows, columns) = (lines(), lines());
	let (digits, transposes) = (random.order(9), random.below(2) == 1);
	let moved = std::array::from_fn(|cell| {
		let (row, column) = (rows[cell / 9], columns[cell % 9]);
		cells[if transposes { column * 9 + row } else { row * 9 + column }]
	});
	relabelled(&moved, &digits)
}

fn relabelled(cells: &Cells, digits: &[usize]) -> Cells {
	cells.map(|cell| match cell {
		b'.' => b'.',
		digit => b'1' + digits[usize::from(digit - b'1')] as u8,
	})
}

/// Puzzles with no solution, one and many, from full grids down to minimal ones and below.
pub fn assorted(count: usize, random: &mut Random) -> Vec<Cells> {
	let mut puzzles = Vec::new();
	while puzzles.len() < count {
		let (minimal, full) = (minimal(random), solved_grid(random));
		let mut thinned = full;
		for cell in random.order(81).into_iter().take(random.below(58)) {
			thinned[cell] = b'.';
		}
		puzzles.extend([minimal, thinned, with_clue_changed(minimal, b'.', random)]);
		for puzzle in [minimal, minimal, minimal, thinned, full] {
			puzzles.push(with_clue_changed(puzzle, *random.pick(b"123456789"), random));
		}
		// A further clue that is wrong seldom clashes, so only a search shows it up.
		for _ in 0..2 {
			let mut fuller = minimal;
			fuller[random.below(81)] = *random.pick(b"123456789");
			puzzles.push(fuller);
		}
	}
	puzzles.truncate(count);
	puzzles
}

pub fn with_clue_changed(mut puzzle: Cells, to: u8, random: &mut Random) -> Cells {
	let clues: Vec<usize> = (0..81).filter(|&cell| puzzle[cell] != b'.').collect();
	puzzle[*random.pick(&clues)] = to;
	puzzle
}

/// Random clues that do not clash: the kind of grid that freezes a careless solver.
pub fn sparse(random: &mut Random) -> Cells {
	let mut puzzle = [b'.'; 81];
	for _ in 0..12 + random.below(16) {
		let (cell, digit) = (random.below(81), *random.pick(b"123456789"));
		let sees = |other: usize| {
			let same_box = (cell / 27, cell % 9 / 3) == (other / 27, other % 9 / 3);
			cell / 9 == other / 9 || cell % 9 == other % 9 || same_box
		};
		if !(0..81).any(|other| puzzle[other] == digit && sees(other)) {
			puzzle[cell] = digit;
		}
	}
	puzzle
}
