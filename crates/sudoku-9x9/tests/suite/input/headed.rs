//! Tables with a header, as a CSV writer saves them. Each record gets one answer, from one column.

use super::{layouts::Layout, parse};
use crate::testkit::oracle_9x9::Cells;
use crate::testkit::puzzles_9x9::{as_grid, as_text};
use crate::testkit::random::Random;
use crate::{solve, PUZZLE, SOLUTION};
use sudoku_9x9::Grid;

/// A note is up to three of these.
#[rustfmt::skip]
const PIECES: &[&str] = &[
	"", "easy", "hard, long", "7", "8.5", "1234", "123456789", "(9.0, 11.0]", "[", "]", "{", "}", "[easy", "a = [",
	"{\"k\": [1, 2]}", "\"", "5\" tall", "'", "\n", "\r\n", "two\nlines", "\n\n", "\n# no comment\n", "\n1,2\n", ",", ";",
	"\t", "|", " ", "#", "#N/A", "null", "2024-5-12", "530070000", "x:", "tr\u{e8}s", "\\",
];
/// What stands in a record that has lost its puzzle.
const LOST: &[&str] = &["", "", "#N/A", "#REF!", "#DIV/0!", "#NAME?", "NaN", "80000", "TODO"];

struct Table {
	separator: char,
	quotes_all: bool,
	/// The column of the puzzles.
	place: usize,
	/// The header is the first.
	rows: Vec<Vec<String>>,
	/// Each record's puzzle, unless it has lost that.
	puzzles: Vec<Option<Grid>>,
}

fn note(random: &mut Random) -> String {
	if random.below(8) == 0 {
		let length = *random.pick(&[9, 33, 40, 64, 81, 100]);
		let count = |_| if random.below(2) == 0 { 0 } else { random.below(10) };
		return format!("{:?}", (0..length).map(count).collect::<Vec<_>>());
	}
	(0..1 + random.below(3)).map(|_| *random.pick(PIECES)).collect()
}

impl Table {
	fn random(pool: &[(Cells, Cells)], random: &mut Random) -> Self {
		let width = 2 + random.below(4);
		let place = random.below(width);
		let mut header: Vec<_> =
			["id", "note", "rating", "source", "tags"].map(String::from).into();
		header.truncate(width);
		header[place] = "puzzle".into();
		let (separator, quotes_all) =
			(*random.pick(&[',', ',', ';', '\t', '|']), random.below(5) == 0);
		let mut table = Table { separator, quotes_all, place, rows: vec![header], puzzles: vec![] };
		for index in random.order(pool.len()).into_iter().take(1 + random.below(4)) {
			let puzzle = &pool[index].0;
			let mut row: Vec<_> = (0..width).map(|_| note(random)).collect();
			row[place] = as_text(puzzle).replace('.', random.pick::<&str>(&[".", "0"]));
			table.rows.push(row);
			table.puzzles.push(Some(as_grid(puzzle)));
		}
		table
	}

	/// Adds a record that has no puzzle, at any place.
	fn add_lost_record(&mut self, random: &mut Random) {
		let mut row: Vec<_> = self.rows[0].iter().map(|_| note(random)).collect();
		row[self.place] = random.pick(LOST).to_string();
		// A line that starts with `#` is a comment, and one with nothing on it is a spacer.
		row[usize::from(self.place == 0)].insert(0, *random.pick(&['1', 'n']));
		let at = random.below(self.rows.len());
		self.rows.insert(1 + at, row);
		self.puzzles.insert(at, None);
	}

	fn line(&self, row: &[String]) -> String {
		let write = |text: &String| match self.quotes_all
			|| text.contains([self.separator, '"', '\r', '\n'])
		{
			true => format!("\"{}\"", text.replace('"', "\"\"")),
			false => text.clone(),
		};
		row.iter().map(write).collect::<Vec<_>>().join(&self.separator.to_string()) + "\r\n"
	}

	fn text(&self) -> String {
		self.rows.iter().map(|row| self.line(row)).collect()
	}

	fn assert_one_answer_each(&self, random: &mut Random) {
		let text = self.text();
		let found = parse(text.as_bytes(), 1 + random.below(999)).puzzles;
		let puzzles: Vec<_> = found.iter().cloned().map(Result::ok).collect();
		assert!(puzzles == self.puzzles, "{}\n{:?}", text, found);
	}
}

#[test]
fn the_other_columns_may_hold_anything() {
	let (pool, mut random) = (Layout::pool(), Random(5));
	for _ in 0..20_000 {
		Table::random(&pool, &mut random).assert_one_answer_each(&mut random);
	}
}

#[test]
fn a_record_that_has_lost_its_puzzle_gets_one_answer() {
	let (pool, mut random) = (Layout::pool(), Random(6));
	for _ in 0..20_000 {
		let mut table = Table::random(&pool, &mut random);
		(0..1 + random.below(3)).for_each(|_| table.add_lost_record(&mut random));
		table.assert_one_answer_each(&mut random);
	}
}

#[test]
fn a_quote_that_never_closes_fails_the_file() {
	let (pool, mut random) = (Layout::pool(), Random(7));
	for _ in 0..5_000 {
		let table = Table::random(&pool, &mut random);
		let mut lines: Vec<_> = table.rows.iter().map(|row| table.line(row)).collect();
		let victim = random.below(table.puzzles.len());
		let mut row = table.rows[1 + victim].clone();
		(0..row.len()).filter(|&at| at != table.place).for_each(|at| row[at] = "a".into());
		let at = random.below(row.len());
		row[at].insert(0, '"');
		lines[1 + victim] = row.join(&table.separator.to_string()) + "\n";
		let found = parse(lines.concat().as_bytes(), 4096).puzzles;
		let found: Vec<_> = found.into_iter().map(Result::ok).collect();
		// A later quote may happen to close it, and then no puzzle may be lost.
		let is_closed = lines[2 + victim..].concat().contains('"') && found == table.puzzles;
		assert!(found.starts_with(&table.puzzles[..victim]), "{}", lines.concat());
		assert!(found.contains(&None) || is_closed, "{}", lines.concat());
	}
	let text = format!("id,puzzle,note\n1,{PUZZLE},a\n2,{PUZZLE},\"b\n3,{PUZZLE},c\n");
	solve("", text).assert_fails(2, &format!("{SOLUTION}\n"), "line 3: a quote opens a column");
}

#[test]
fn a_puzzle_in_a_second_column_fails_the_file() {
	let (pool, mut random) = (Layout::pool(), Random(8));
	for _ in 0..5_000 {
		let mut table = Table::random(&pool, &mut random);
		let width = table.rows[0].len();
		let other = (table.place + 1 + random.below(width - 1)) % width;
		let victim = 1 + random.below(table.puzzles.len());
		table.rows[victim][other] = as_text(&random.pick(&pool).0).into();
		let found = parse(table.text().as_bytes(), 4096).puzzles;
		let names_both =
			|why: &String| why.contains("(\"puzzle\")") && why.contains(&table.rows[0][other]);
		assert!(
			matches!(found.last(), Some(Err(why)) if names_both(why)),
			"{}\n{:?}",
			table.text(),
			found
		);
		// The first sound puzzle shows which column is answered.
		let answers: Vec<_> = found[..found.len() - 1].iter().cloned().map(Result::ok).collect();
		assert!(answers == table.puzzles || victim == 1 && other < table.place, "{}", table.text());
	}
	// The message's advice holds.
	let (record, answer) = (format!("{PUZZLE},{PUZZLE}\n"), format!("{SOLUTION}\n"));
	solve("", format!("easy,hard\n{record}")).assert_fails(
		2,
		&answer,
		"delete the header to read both",
	);
	solve("", record).assert_answers(&answer.repeat(2));
}
