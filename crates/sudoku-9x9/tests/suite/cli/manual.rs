//! The manual's recipes and examples, run as they are printed.

use crate::testkit::process::{piped, run};
use crate::{solve, BINARY, PUZZLE, SOLUTION};
use std::{env, fs, path::Path};

const MANUAL: &str = include_str!("../../../README.md");

#[test]
fn the_recipes_join_answers_to_ids_and_find_wrong_solutions() {
	let folder = env!("CARGO_TARGET_TMPDIR");
	let wrong = SOLUTION.replace('1', "2");
	let table = format!(
		"id,puzzle,solution\r\n7,{PUZZLE},{SOLUTION}\r\n8,,{SOLUTION}\r\n9,{PUZZLE},{wrong}\r\n"
	);
	fs::write(format!("{folder}/list.csv"), table).unwrap();
	let path =
		format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
	let outputs: Vec<String> = MANUAL
		.lines()
		.filter(|line| line.starts_with("paste ") && line.contains("list.csv"))
		.map(|recipe| {
			run(piped("bash").args(["-c", recipe]).current_dir(folder).env("PATH", &path), "")
				.stdout
		})
		.collect();
	assert_eq!(outputs, [format!("7,{SOLUTION}\n8,invalid\n9,{SOLUTION}\n"), "8\n9\n".into()]);
}

#[test]
fn each_rule_s_example_prints_what_it_says() {
	let as_text = |cell: &str| {
		let lines = cell.split("<br>").map(|line| line.trim().trim_matches('`').to_string() + "\n");
		lines.collect::<String>().replace("PUZZLE", PUZZLE).replace("SOLVED", SOLUTION)
	};
	let table = MANUAL.lines().skip_while(|line| !line.starts_with("| Rule | Example |")).skip(2);
	let rows: Vec<&str> = table.take_while(|line| line.starts_with('|')).collect();
	assert!(rows.len() > 10);
	for row in rows {
		let cells: Vec<&str> = row.split('|').collect();
		let (outcome, expected) = (solve("", as_text(cells[2])), as_text(cells[3]));
		let status = if expected.contains("invalid") { 2 } else { 0 };
		assert_eq!((outcome.status, outcome.stdout), (status, expected), "{}", row);
	}
}
