//! Tables as pandas and NumPy write them.

use super::parse;
use crate::testkit::process::without_hanging;
use crate::{as_rows, solve, PUZZLE, SOLUTION};

fn spread(cells: &str, blank: &str, ending: &str, separator: &str) -> String {
	let write = |cell| if cell == '0' { blank.into() } else { format!("{cell}{ending}") };
	cells.chars().map(write).collect::<Vec<_>>().join(separator)
}

fn header(prefix: &str, first: usize, separator: &str) -> String {
	(first..first + 81)
		.map(|column| format!("{prefix}{column}"))
		.collect::<Vec<_>>()
		.join(separator)
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
	for separator in [",", ";", "\t"] {
		for (blank, ending) in [("0", ""), ("", ".0"), ("0.00", ".00"), ("NaN", "")] {
			let record = spread(PUZZLE, blank, ending, separator);
			let headers =
				[header("", 0, separator), header("", 1, separator), header("c", 1, separator)];
			for (header, has_index) in headers
				.iter()
				.map(Some)
				.chain([None])
				.flat_map(|header| [(header, false), (header, true)])
			{
				let line = |index: &str, text: &str| match has_index {
					true => format!("{index}{separator}{text}\n"),
					false => format!("{text}\n"),
				};
				let top = header.map_or(String::new(), |header| line("", header));
				let records: String =
					(0..12).map(|index| line(&index.to_string(), &record)).collect();
				let (text, answers) = (top + &records, format!("{SOLUTION}\n").repeat(12));
				println!("{text}");
				solve("", &text).assert_answers(&answers);
				// Neither may be taken for a record of the other kind.
				let (long, short) = (format!("8{separator}{record}"), &record[2 + ending.len()..]);
				let damaged = text + &line("3", &long) + &line("4", short);
				solve("", damaged).assert_fails(2, &(answers + "invalid\ninvalid\n"), "expected");
			}
		}
	}
}

#[test]
fn a_cell_that_stands_apart_may_be_any_spelling_of_its_number() {
	for ending in [".", ".0", ".00", "e0", ".0E+00", ".000000000000000000e+00"] {
		for (blank, separator) in [("0", " "), ("0", ","), ("-1", "\t")] {
			let write = |cells: &str| spread(cells, &format!("{blank}{ending}"), ending, separator);
			let rows: String = as_rows(PUZZLE).lines().map(|row| write(row) + "\n").collect();
			println!("{rows}");
			solve("", &rows).assert_answers(&as_rows(SOLUTION));
			for line in [write(PUZZLE), format!("[{}]", write(PUZZLE))] {
				solve("", line).assert_answers(&format!("{SOLUTION}\n"));
			}
			solve("", rows.replacen(&format!("8{ending}"), "8.5", 1)).assert_fails(
				2,
				"invalid\n",
				"",
			);
		}
	}
}

/// With a search for the end of each, these would take hours.
#[test]
fn groups_that_never_end_are_read_in_one_pass() {
	for opener in ["{", "[", "{,"] {
		let line = format!("1,{PUZZLE},{}a\n", opener.repeat(30_000));
		let found = without_hanging(move || parse(line.repeat(100).as_bytes(), 1 << 16).puzzles);
		assert!(found.len() == 100 && found.iter().all(Result::is_ok));
	}
}
