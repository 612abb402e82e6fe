//! Lists the magic stars from the statement's six lines. It shares no code with the program.

use super::random::Random;

/// Twelve letters in reading order, `x` for an open field.
pub type Fields = [u8; 12];

pub const LINES: [[usize; 4]; 6] =
	[[0, 2, 5, 7], [0, 3, 6, 10], [7, 8, 9, 10], [1, 2, 3, 4], [1, 5, 8, 11], [4, 6, 9, 11]];

/// All 960, smallest first.
pub fn magic_stars() -> Vec<Fields> {
	let mut stars = Vec::new();
	extend([b'x'; 12], 0, b"ABCDEFGHIJKL", usize::MAX, &mut stars);
	assert_eq!(stars.len(), 960);
	stars
}

/// The same as `smallest_completion`, with no need to list all the stars first.
pub fn first_completion(puzzle: Fields) -> Option<Fields> {
	let mut stars = Vec::new();
	extend(puzzle, 0, b"ABCDEFGHIJKL", 1, &mut stars);
	stars.pop()
}

pub fn random_star(random: &mut Random) -> Fields {
	let letters: Vec<u8> = random.order(12).into_iter().map(|index| b'A' + index as u8).collect();
	let mut stars = Vec::new();
	extend([b'x'; 12], 0, &letters, 1, &mut stars);
	stars[0]
}

/// A magic star with 0 to 12 of its fields as clues.
pub fn for_a_judge(random: &mut Random) -> Fields {
	let (mut puzzle, mut fields) = (random_star(random), random.order(12));
	// A wrong search order shows only with several completions, so mostly with one to three clues.
	let clues = if random.below(3) > 0 { 1 + random.below(3) } else { random.below(13) };
	// A wrong bound shows only on a line with the smallest letters, or the largest.
	match random.below(6) {
		0 => fields.sort_by_key(|&field| puzzle[field]),
		1 => fields.sort_by_key(|&field| b'L' - puzzle[field]),
		_ => {}
	}
	for &field in &fields[clues..] {
		puzzle[field] = b'x';
	}
	puzzle
}

/// Adds the completions that keep the fields before `field` and any clues, until `stars` has `limit`.
fn extend(mut star: Fields, field: usize, letters: &[u8], limit: usize, stars: &mut Vec<Fields>) {
	if field == 12 {
		return stars.push(star);
	}
	let clue = star[field];
	for &letter in letters.iter().filter(|&&letter| clue == b'x' || letter == clue) {
		if stars.len() == limit {
			return;
		}
		star[field] = letter;
		let sum = |line: &[usize; 4]| line.iter().map(|&on| star[on] - b'A' + 1).sum::<u8>();
		let mut finished_lines = LINES.iter().filter(|line| line[3] == field);
		if !star[..field].contains(&letter) && finished_lines.all(|line| sum(line) == 26) {
			extend(star, field + 1, letters, limit, stars);
		}
	}
}

pub fn smallest_completion(stars: &[Fields], puzzle: &[u8]) -> Option<Fields> {
	let keeps_clues = |star: &Fields| puzzle.iter().zip(star).all(|(c, l)| *c == b'x' || c == l);
	stars.iter().cloned().find(keeps_clues)
}

pub fn from_text(text: &[u8]) -> Fields {
	let mut letters = text.iter().filter(|byte| byte.is_ascii_alphabetic());
	[(); 12].map(|()| match letters.next().expect("twelve fields").to_ascii_uppercase() {
		b'X' => b'x',
		letter => letter,
	})
}

pub fn as_text(fields: &Fields) -> Vec<u8> {
	let mut text = b".........\n".repeat(5);
	for (&at, &letter) in [4, 11, 13, 15, 17, 22, 26, 31, 33, 35, 37, 44].iter().zip(fields) {
		text[at] = letter;
	}
	text
}
