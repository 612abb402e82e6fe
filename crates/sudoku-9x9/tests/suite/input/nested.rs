//! Seeded JSON documents, each printed in several ways: the structure decides, and not the lines.

use super::{layouts::Layout, parse};
use crate::testkit::process::{finish, piped, start};
use crate::testkit::{
	oracle_9x9::Cells,
	puzzles_9x9::{as_grid, from_text},
	random::Random,
};
use crate::{solve, BINARY, PUZZLE, SOLUTION};
use std::io::{self, Cursor, Read};

#[derive(Clone)]
enum Json {
	Word(String),
	Array(Vec<Json>),
	Object(Vec<(String, Json)>),
}
use Json::{Array, Object, Word};

impl Json {
	/// The brackets down to `depth` have a line for each member.
	fn print(&self, depth: usize) -> String {
		let inner = |member: &Json| member.print(depth.saturating_sub(1));
		let (open, members, close): (_, Vec<String>, _) = match self {
			Word(word) => return word.clone(),
			Array(members) => ('[', members.iter().map(inner).collect(), ']'),
			Object(members) => (
				'{',
				members.iter().map(|(key, value)| format!("{key:?}: {}", inner(value))).collect(),
				'}',
			),
		};
		let gap = if depth > 0 { "\n  " } else { "" };
		format!("{open}{gap}{}{gap}{close}", members.join(&format!(",{gap}")))
	}
}

/// How one document writes its grids and its records.
struct Style {
	seed: u64,
	blank: &'static str,
	/// A string, 81 cells, nine arrays of nine, or nine strings.
	grid: usize,
}

impl Style {
	fn random(random: &mut Random) -> Self {
		let blank = random.pick(&["0", "0", "-1", "null", "None", "\"\"", "\".\""]);
		Style { seed: random.below(1 << 30) as u64, blank, grid: random.below(4) }
	}

	fn grid(&self, cells: &[u8]) -> Json {
		let string = |cells: &[u8]| Word(format!("{:?}", String::from_utf8_lossy(cells)));
		let cell = |&cell: &u8| match cell {
			b'.' => Word(self.blank.into()),
			_ if self.blank.contains('"') => string(&[cell]),
			_ => Word(char::from(cell).into()),
		};
		let array = |cells: &[u8]| Array(cells.iter().map(cell).collect());
		match self.grid {
			0 => string(cells),
			1 => array(cells),
			2 => Array(cells.chunks(9).map(array).collect()),
			_ => Array(cells.chunks(9).map(string).collect()),
		}
	}

	/// Every record of a document has the same members, in the same order.
	fn record(&self, puzzle: Json, solution: &Cells) -> Json {
		let (mut random, word) = (Random(self.seed), |text: &str| Word(text.into()));
		let keys = random.pick(&[["puzzle", "solution"], ["start", "solved"], ["q", "a"]]);
		let others = [
			(keys[1], self.grid(solution)),
			("id", word("17")),
			("level", word("\"it's [hard]\"")),
			("date", word("\"2024-05-01\"")),
			("times", Array(["1.5", "2.5", "3.5"].map(word).to_vec())),
			("by", Object(vec![("name".into(), word("null"))])),
		];
		let mut members = vec![(keys[0], puzzle.clone())];
		for other in others {
			if random.below(2) == 0 {
				members.insert(random.below(members.len() + 1), other);
			}
		}
		match random.below(4) {
			0 => puzzle,
			1 => Array(members.into_iter().map(|member| member.1).collect()),
			_ => Object(members.into_iter().map(|(key, value)| (key.into(), value)).collect()),
		}
	}
}

/// The records as a list, under a key, keyed by number and as JSON Lines, each compact and indented.
fn documents(records: Vec<Json>) -> Vec<String> {
	let numbered = (1..).map(|number| format!("p{number}")).zip(records.clone()).collect();
	let keyed = vec![("count".into(), Word("3".into())), ("games".into(), Array(records.clone()))];
	let mut texts = vec![records.iter().map(|record| record.print(0) + "\n").collect()];
	for document in [Array(records), Object(keyed), Object(numbered)] {
		texts.extend([0, 2, 9].map(|depth| document.print(depth)));
	}
	texts
}

#[test]
fn the_same_data_gives_the_same_puzzles_however_it_is_printed() {
	let (pool, mut random) = (Layout::pool(), Random(1));
	for _ in 0..1000 {
		let style = Style::random(&mut random);
		let pairs: Vec<_> = (0..1 + random.below(4)).map(|_| random.pick(&pool)).collect();
		let records = pairs.iter().map(|pair| style.record(style.grid(&pair.0), &pair.1)).collect();
		let expected: Vec<_> = pairs.iter().map(|pair| Ok(as_grid(&pair.0))).collect();
		for text in documents(records) {
			let found = parse(text.as_bytes(), 1 + random.below(999));
			assert!(found.puzzles == expected, "{}\n{:?}", text, found);
		}
	}
}

#[test]
fn a_damaged_puzzle_is_invalid_and_keeps_its_place() {
	let (pool, mut random) = (Layout::pool(), Random(2));
	for _ in 0..1000 {
		let (style, victim) = (Style::random(&mut random), random.below(3));
		let (mut records, mut expected) = (Vec::new(), Vec::new());
		for place in 0..3 {
			let (puzzle, solution) = random.pick(&pool);
			let damaged =
				[&puzzle[1..], &puzzle[..72], &[&puzzle[..], b"1"].concat(), &puzzle[..45]];
			let cells =
				if place == victim { random.pick(&damaged).to_vec() } else { puzzle.to_vec() };
			records.push(style.record(style.grid(&cells), solution));
			expected.push((place != victim).then(|| as_grid(puzzle)));
		}
		for text in documents(records) {
			let found: Vec<_> =
				parse(text.as_bytes(), 4096).puzzles.into_iter().map(Result::ok).collect();
			assert!(found == expected, "{}", text);
		}
	}
}

#[test]
fn lists_of_small_numbers_beside_the_grids_are_no_puzzles() {
	let (pool, mut random) = (Layout::pool(), Random(3));
	for round in 0..300 {
		let (style, is_solved) = (Style::random(&mut random), round % 2 == 0);
		let (mut records, mut expected) = (Vec::new(), Vec::new());
		for _ in 0..*random.pick(&[1, 9, 27, 80]) {
			let (puzzle, solution) = random.pick(&pool);
			let moves: Vec<_> = (0..81)
				.filter(|&cell| puzzle[cell] == b'.')
				.map(|cell| [cell / 9, cell % 9, usize::from(solution[cell] - b'0')])
				.take(20 + random.below(12))
				.collect();
			let other = match round % 3 {
				0 => format!("{moves:?}"),
				1 => format!("{:?}", moves[0]),
				_ => format!("{:?}", (random.below(4)..81).collect::<Vec<_>>()),
			};
			let grid = if is_solved { solution } else { puzzle };
			let mut members = vec![("grid".into(), style.grid(grid)), ("more".into(), Word(other))];
			members.rotate_left(random.below(2));
			records.push(Object(members));
			expected.push(Ok(as_grid(grid)));
		}
		for text in documents(records) {
			let found = parse(text.as_bytes(), 4096);
			assert!(found.puzzles == expected, "{}\n{:?}", text, found);
		}
	}
}

/// Seeded documents of three records.
fn sound_documents(count: usize, seed: u64) -> Vec<String> {
	let (pool, mut random) = (Layout::pool(), Random(seed));
	let mut texts = Vec::new();
	for _ in 0..count {
		let style = Style::random(&mut random);
		let pairs = [(); 3].map(|()| random.pick(&pool));
		let records = pairs.iter().map(|pair| style.record(style.grid(&pair.0), &pair.1));
		texts.extend(documents(records.collect()));
	}
	texts
}

fn fails(text: &str) -> bool {
	parse(text.as_bytes(), 4096).puzzles.iter().any(Result::is_err)
}

#[test]
fn a_document_that_is_cut_anywhere_inside_it_fails() {
	for text in sound_documents(16, 5) {
		// Each line of JSON Lines is a document, and a list of bare strings has none.
		let is_lines = text.ends_with('\n');
		for end in (1..text.len()).filter(|_| !text.starts_with('"')) {
			let is_between =
				is_lines && (text[..end].ends_with('\n') || text[end..].starts_with('\n'));
			assert!(fails(&text[..end]) != is_between, "{}", &text[..end]);
		}
	}
}

#[test]
fn a_document_that_has_lost_any_bracket_fails() {
	for text in sound_documents(40, 6).iter().map(|text| text.replace("[hard]", "hard")) {
		for (at, _) in text.match_indices(['[', '{', ']', '}']) {
			let damaged = format!("{}{}", &text[..at], &text[at + 1..]);
			assert!(fails(&damaged), "{}", damaged);
		}
	}
}

#[test]
fn malformed_data_keeps_the_answers_before_it_and_names_the_cause() {
	for (rest, message) in [
		(",\n[1, 2}]", "line 2: '}' does not pair with the '[' of line 2"),
		("]\n\n]", "line 3: ']' closes no bracket"),
		(",\n\"easy]\n", "line 2: a string does not end"),
		(",\n\x0c\"easy\n]", "line 2: a string does not end"),
		(",\n[1,\n2", "line 2: a bracket is never closed"),
	] {
		solve("", format!("[{PUZZLE:?}{rest}")).assert_fails(2, &format!("{SOLUTION}\n"), message);
	}
}

/// Sound or damaged, a document gives the same under any other names.
#[test]
fn the_spelling_of_a_key_never_matters() {
	const KEYS: [&str; 13] = [
		"puzzle", "solution", "start", "solved", "q", "a", "id", "level", "date", "times", "by",
		"name", "games",
	];
	const SPELLINGS: [&str; 16] = [
		"puzzle",
		"solution",
		"solutions",
		"unsolved",
		"answer",
		"target",
		"g",
		"grid",
		"grids",
		"s",
		"null",
		"x",
		"a b, c: [#]",
		"\\\"\\u00e9\\\\",
		"\u{6570}\u{72ec}",
		"it's",
	];
	let mut random = Random(7);
	for text in sound_documents(150, 8) {
		let text = match random.below(3) {
			0 => text.replacen("5", "", 1),
			1 => text.replacen(['.', '0'], "1", 60),
			_ => text,
		};
		let marked = KEYS.iter().fold(text.clone(), |text, key| {
			text.replace(&format!("{key:?}:"), &format!("<{key}>"))
		});
		let renamed = KEYS.iter().zip(random.order(16)).fold(marked, |text, (key, spelling)| {
			let key_with_digits = format!("\"{}{}\":", SPELLINGS[spelling], random.below(99));
			text.replace(&format!("<{key}>"), &key_with_digits)
		});
		assert_eq!(parse(text.as_bytes(), 4096), parse(renamed.as_bytes(), 4096), "{renamed}");
	}
}

#[test]
fn a_string_may_be_of_any_length() {
	let puzzle = Ok(as_grid(&from_text(PUZZLE)));
	for length in [100, 1000, 65_500, 600_000] {
		let prose = r#"a \"word\" \\ ]"#.repeat(length / 15);
		let record = format!("{{\"hint\": \"{prose}\", \"p\": {PUZZLE:?}}}");
		let list = vec![PUZZLE; length / 81].join("\\n");
		for size in [7777, usize::MAX] {
			let found = parse(format!("[{record}, {record}]").as_bytes(), size).puzzles;
			assert_eq!(found, vec![puzzle.clone(); 2]);
			let found = parse(format!("[\"{prose} {list}\"]").as_bytes(), size).puzzles;
			assert!(found == vec![puzzle.clone(); length / 81]);
		}
	}
}

#[test]
fn solutions_may_come_first_up_to_a_bound_that_is_never_passed_in_silence() {
	let read = |first: &str, count: usize, key: &str| {
		let list = |item: &str| vec![item; count].join(",");
		let text =
			format!("{{\"a1\": [{}], {key:?}: [{}]}}", list(first), list(&format!("{PUZZLE:?}")));
		let puzzles = parse(text.as_bytes(), 1 << 16).puzzles;
		(
			puzzles.len(),
			puzzles.iter().any(|clues| matches!(clues, Err(why) if why.contains("too much"))),
		)
	};
	let solution = format!("{SOLUTION:?}");
	assert_eq!(read(&solution, 60_000, "b"), (60_000, false));
	assert_eq!(read(&solution, 110_000, "a2"), (220_000, false));
	assert!(read(&solution, 110_000, "b").1);
	assert_eq!(read("17", 110_000, "b"), (110_000, false));
	assert!(read("17", 110_000, "a2").1);
}

#[test]
fn every_array_in_a_record_is_read() {
	let cells = |text: &str| as_grid(&from_text(text));
	let (puzzle, solution, moves) = (cells(PUZZLE), cells(SOLUTION), [[1, 2, 3]; 25]);
	for (text, count) in [
		(format!("7,\"{puzzle:?}\",\"{puzzle:?}\""), 2),
		(format!("{moves:?};{PUZZLE}"), 1),
		(format!("7,\"[1, 2]\",\"{solution:?}\",\"{puzzle:?}\",\"{moves:?}\""), 1),
	] {
		let found = parse(text.as_bytes(), 4096).puzzles;
		assert_eq!(found, vec![Ok(puzzle); count], "{text}");
	}
}

#[test]
fn a_key_with_an_open_bracket_starts_no_nested_data() {
	for key in ["a [b", "(draft", "sad :("] {
		let text = format!("{key},{SOLUTION},{PUZZLE}\n1) easy,{SOLUTION},{PUZZLE}\n");
		let found = parse(text.as_bytes(), 4096);
		assert!(matches!(found.puzzles[..], [Ok(_), Ok(_)]), "{}", text);
	}
}

#[test]
fn two_grids_that_ran_together_are_invalid() {
	let digest = "0123456789abcdef".repeat(8);
	for (value, count) in [(PUZZLE.repeat(2), 2), (format!("{PUZZLE}{SOLUTION}"), 2), (digest, 1)] {
		let found = parse(format!("{{\"a\": {PUZZLE:?}, \"b\": {value:?}}}").as_bytes(), 4096);
		assert!(found.puzzles.len() == count && found.puzzles[1..].iter().all(Result::is_err));
	}
}

#[test]
fn a_long_row_does_not_make_up_for_a_short_one() {
	let digits = as_grid(&from_text(PUZZLE));
	let mut rows: Vec<&[u8]> = digits.chunks(9).collect();
	(rows[0], rows[1]) = (&digits[..8], &digits[8..18]);
	for text in [format!("{rows:?}"), format!("1,\"{rows:?}\"")] {
		assert!(matches!(parse(text.as_bytes(), 4096).puzzles[..], [Err(_)]));
	}
}

#[test]
fn where_a_read_ends_never_matters() {
	let text = format!("[\n{PUZZLE:?},{}0]", "1,".repeat(16));
	for size in 1..=text.len() {
		assert_eq!(parse(text.as_bytes(), size).puzzles.len(), 18, "in pieces of {size}");
	}
}

#[test]
fn nesting_past_the_limit_is_refused_at_once() {
	let nested = |depth| format!("{}{PUZZLE:?}{}", "[".repeat(depth), "]".repeat(depth));
	solve("", nested(100)).assert_answers(&format!("{SOLUTION}\n"));
	solve("", nested(101)).assert_fails(2, "", "line 1: more than 100 brackets are open");
	finish(start(&mut piped(BINARY), io::repeat(b'['))).assert_fails(2, "", "more than 100");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_flat_on_one_long_line() {
	let filler = |item: &str| Cursor::new(item.repeat((20 << 20) / item.len()));
	let input = Cursor::new("[[")
		.chain(filler("1,"))
		.chain(Cursor::new("1],["))
		.chain(filler("{\"a\":\"some text\"},"))
		.chain(Cursor::new("\""))
		.chain(filler("a long string "))
		.chain(Cursor::new(format!("\"],{{\"puzzle\":{PUZZLE:?}}}]")));
	let mut limited = piped("sh");
	limited.args(["-c", "ulimit -v 24000 && exec \"$0\"", BINARY]);
	finish(start(&mut limited, input)).assert_answers(&format!("{SOLUTION}\n"));
}
