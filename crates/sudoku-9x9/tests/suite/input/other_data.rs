//! Ids and solutions beside the puzzles, which get no answers, and cells as NumPy and YAML write them.

use super::{layouts::Layout, parse};
use crate::as_rows;
use crate::testkit::oracle_9x9::Cells;
use crate::testkit::puzzles_9x9::{as_grid, as_text};
use crate::testkit::random::Random;

fn assert_puzzles(text: &str, puzzles: &[Cells], random: &mut Random) {
	let found = parse(text.as_bytes(), 1 + random.below(999)).puzzles;
	let expected: Vec<_> = puzzles.iter().map(|puzzle| Ok(as_grid(puzzle))).collect();
	assert!(found == expected, "{}\n{:?}", text, found);
}

/// Each row as a list, with this constructor around each cell.
fn as_lists(grid: &Cells, constructor: &str, ending: &str) -> Vec<String> {
	let cell = |cell: &u8| match constructor {
		"" => cell.to_string(),
		_ => format!("{constructor}({cell}{ending})"),
	};
	let row = |row: &[u8]| format!("[{}]", row.iter().map(cell).collect::<Vec<_>>().join(", "));
	as_grid(grid).chunks(9).map(row).collect()
}

#[test]
fn a_random_128_bit_id_is_no_cut_puzzle() {
	let (pool, mut random) = (Layout::pool(), Random(9));
	for (header, record) in [
		("", "{\"id\": %, \"puzzle\": \"@\"}\n"),
		("", "{\"puzzle\": \"@\", \"id\": \"%\"}\n"),
		("", "[%, \"@\"]\n"),
		("", "{\"%\": \"@\"}\n"),
		("", "%,@\n"),
		("", "@ %\n"),
		("", "id: %\npuzzle: @\n"),
		("", "- puzzle: @\n  id: %\n"),
		("", "Puzzle %\n@\n"),
		("id,puzzle\n", "%,@\n"),
		("id puzzle\n", "% @\n"),
	] {
		// Short files too, since a first record is read with the least to go on.
		for length in [1; 1000].iter().chain(&[2000]).copied() {
			let puzzles: Vec<_> = (0..length).map(|_| random.pick(&pool).0).collect();
			let mut write = |puzzle: &Cells| {
				let id = (0..8).fold(0u128, |id, _| id << 16 | random.below(1 << 16) as u128);
				record.replace('%', &id.to_string()).replace('@', as_text(puzzle))
			};
			let text = header.to_string() + &puzzles.iter().map(&mut write).collect::<String>();
			assert_puzzles(&text, &puzzles, &mut random);
		}
	}
}

#[test]
fn a_cell_may_be_a_numpy_scalar() {
	let (pool, mut random) = (Layout::pool(), Random(10));
	for _ in 0..2_000 {
		let (constructor, ending) =
			*random.pick(&[("np.int64", ""), ("np.uint8", ""), ("np.float64", ".0")]);
		let (top, above, between, below) = *random.pick(&[
			("", "[", ", ", "]\n"),
			("", "board = [", ",\n ", "]\n"),
			("", "", "\n", "\n\n"),
			("", "{'id': np.int64(7), 'board': [", ", ", "]}\n"),
			("id,board\n", "7,\"[", ", ", "]\"\n"),
		]);
		let puzzles: Vec<_> = (0..1 + random.below(3)).map(|_| random.pick(&pool).0).collect();
		let write = |puzzle| {
			format!("{above}{}{below}", as_lists(puzzle, constructor, ending).join(between))
		};
		let mut text = top.to_string() + &puzzles.iter().map(write).collect::<String>();
		if between == ", " && random.below(2) == 0 {
			text = text.replace("], [", ", ").replace("[[", "[").replace("]]", "]");
		}
		assert_puzzles(&text, &puzzles, &mut random);
	}
}

#[test]
fn the_dash_of_a_list_item_is_no_cell() {
	let (pool, mut random) = (Layout::pool(), Random(11));
	for _ in 0..2_000 {
		let (first, other) = *random.pick(&[
			("board:\n  - ", "\n  - "),
			("- ", "\n- "),
			("- - ", "\n  - "),
			("- grid:\n\t- ", "\n\t- "),
		]);
		let puzzles: Vec<_> = (0..1 + random.below(3)).map(|_| random.pick(&pool).0).collect();
		let write = |puzzle| format!("{first}{}\n", as_lists(puzzle, "", "").join(other));
		let text = puzzles
			.iter()
			.map(write)
			.collect::<String>()
			.replace(", ", random.pick::<&str>(&[",", ", "]));
		assert_puzzles(&text, &puzzles, &mut random);
	}
}

#[test]
fn a_full_grid_is_a_solution_only_below_its_puzzle_and_under_another_label() {
	let (pool, mut random) = (Layout::pool(), Random(12));
	let line: fn(&Cells) -> String = |grid| as_text(grid).into();
	let rows: fn(&Cells) -> String = |grid| as_rows(as_text(grid));
	let array: fn(&Cells) -> String = |grid| format!("[{}]", as_lists(grid, "", "").join(", "));
	// The top of the file, a puzzle, a full grid, how both are written, and whether the labels differ.
	let forms = [
		("", "puzzle: @\n", "solution: @\n", line, true),
		("title: Easy\n", "puzzle: @\nlevel: 3\n", "solution: @\n", line, true),
		("", "- puzzle: '@'\n", "  solution: '@'\n", line, true),
		("", "Puzzle %: @\n", "Answer %: @\n\n", line, true),
		("", "puzzle=@\n", "solution=@\n", line, true),
		("", "% start @\n", "% end @\n", line, true),
		("", "Puzzle %\n@\n", "Solution %\n@\n", line, true),
		("", "Puzzle:\n@", "\nSolution:\n@", rows, true),
		("", "puzzle = @\n", "solution = @\n", array, true),
		("", "@\n", "@\n", line, false),
		("Easy ones\n", "@\n", "@\n", line, false),
		("", "%,@\n", "%,@\n", line, false),
		("", "Grid %\n@", "Grid 1%\n@", rows, false),
		("name,puzzle\n", "Ann,@\n", "Bob,@\n", line, false),
		("name puzzle\n", "Ann @\n", "Bob @\n", line, false),
	];
	for _ in 0..10_000 {
		let (top, above, below, write, has_two_labels) = *random.pick(&forms);
		let (mut text, mut expected) = (top.to_string(), Vec::new());
		for number in 1..2 + random.below(3) {
			let (puzzle, own) = *random.pick(&pool);
			let full = if random.below(3) == 0 { random.pick(&pool).1 } else { own };
			for (form, grid) in [(above, &puzzle), (below, &full)] {
				text += &form.replace('%', &number.to_string()).replace('@', &write(grid));
			}
			expected.push(puzzle);
			expected.extend((full != own || !has_two_labels).then_some(full));
		}
		assert_puzzles(&text, &expected, &mut random);
	}
}
