//! Lists the magic stars from the statement's six lines. It shares no code with the program.

/// Twelve letters in reading order, `x` for an open field.
pub type Fields = [u8; 12];

const LINES: [[usize; 4]; 6] =
	[[0, 2, 5, 7], [0, 3, 6, 10], [7, 8, 9, 10], [1, 2, 3, 4], [1, 5, 8, 11], [4, 6, 9, 11]];

/// All 960, smallest first.
pub fn magic_stars() -> Vec<Fields> {
	let mut stars = Vec::new();
	extend(&mut [0; 12], 0, &mut stars);
	assert_eq!(stars.len(), 960);
	stars
}

fn extend(star: &mut Fields, field: usize, stars: &mut Vec<Fields>) {
	if field == 12 {
		return stars.push(*star);
	}
	for letter in b'A'..=b'L' {
		star[field] = letter;
		let sum = |line: &[usize; 4]| line.iter().map(|&on| star[on] - b'A' + 1).sum::<u8>();
		let mut finished_lines = LINES.iter().filter(|line| line[3] == field);
		if !star[..field].contains(&letter) && finished_lines.all(|line| sum(line) == 26) {
			extend(star, field + 1, stars);
		}
	}
}

pub fn smallest_completion(stars: &[Fields], puzzle: &[u8]) -> Option<Fields> {
	let keeps_clues = |star: &Fields| puzzle.iter().zip(star).all(|(c, l)| *c == b'x' || c == l);
	stars.iter().cloned().find(keeps_clues)
}

pub fn as_text(fields: &Fields) -> Vec<u8> {
	let mut text = b".........\n".repeat(5);
	for (&at, &letter) in [4, 11, 13, 15, 17, 22, 26, 31, 33, 35, 37, 44].iter().zip(fields) {
		text[at] = letter;
	}
	text
}
