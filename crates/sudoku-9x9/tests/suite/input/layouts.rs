//! Seeded files in every supported layout, whose puzzles are known, and ways to damage them.

use crate::testkit::oracle_9x9::{solutions, Cells};
use crate::testkit::puzzles_9x9::{as_grid, as_text, from_text, minimal_with_solution, shuffled};
use crate::testkit::random::Random;
use sudoku_9x9::Grid;

/// The text above the records, a record, the text between two, and the text below. In a record, `@`
/// is the puzzle, `$` its solution, `&` its mask of clues, `%` its number, `~` a hexadecimal key
/// and `^` a user name, with or without a digit.
type Form = [&'static str; 4];

const LISTS: &[Form] = &[
	["", "@", "\n", "\n"],
	["# easy\n3\n", "@", "\n\n", "\nend\n"],
	["Hard puzzles, 2020 edition\n=====\n", "@ 9.1", "\n", ""],
	["", "@\tED=10.7/10.7/3.4", "\n", "\n"],
	["", "@,$", "\n", "\n"],
	["", "$,@", "\n", "\n"],
	["", "@:$", "\n", "\n"],
	["", "@,hard", "\n", "\n"],
	["", "%,@", "\n", "\n"],
	["3\n", "% @ $", "\n", "\n"],
	["2024-05-01\n", "0000~ @  9.3", "\n", "\n"],
	["", "Puzzle %: @", "\n", "\n"],
	["", "alice @", "\n", "\nend\n"],
	["", "Puzzle %\n@", "\n", "\n"],
	["", "[\"@\", \"$\"]", "\n", "\n"],
	["", "[%, \"@\"]", "\n", "\n"],
	["", "[\"%\", \"@\", \"9.1\"]", "\n", "\n"],
	["", "^ | @ | hard", "\n", "\n"],
	["", "^,@ # note", "\n", "\n"],
	["", ":010%:3:@:::412:", "\n", "\n"],
];
const TABLES: &[Form] = &[
	["quizzes,solutions\n", "@,$", "\n", "\n"],
	["solution,puzzle\n", "$,@", "\n", "\n"],
	["id,puzzle\n", "%,@", "\n", "\n"],
	["puzzle,level\n", "@,hard", "\n", "\n,\n"],
	["puzzle,level\n", "@,hard", "\npuzzle,level\n", "\n"],
	["puzzle,mask\n", "@,&", "\n", "\n"],
	["name,puzzle,note\n", "\"Lee, Ann\",@,\"hard, long\"", "\n", "\n"],
	["user,puzzle\n", "^,@", "\n", "\n"],
	["name;puzzle;\n", "alice;@;", "\n", "\n"],
	["\"puzzle\",\"rating\"\n", "\"@\",\"8.5\"", "\n", "\n"],
	["My list,,,\n,,,\nid,puzzle,solution,level\n", "%,@,$,easy", "\n", "\n,,,\n"],
	["id\tgrid\tscore\n", "~\t@\t0.12345678901234567", "\n", "\n"],
];
const JSON: &[Form] = &[
	["[", "\"@\"", ", ", "]"],
	["[\n", "  \"@\"", ",\n", "\n]\n"],
	["{\"count\": 3, \"puzzles\": [", "\"@\"", ", ", "], \"size\": [9, 9]}"],
	["[", "{\"puzzle\": \"@\", \"solution\": \"$\"}", ", ", "]\n"],
	["{\n\t\"count\": 3,\n\t\"puzzles\": [\n", "\t\t\"@\"", ",\n", "\n\t]\n}"],
	["[", "[%, \"@\"]", ", ", "]"],
	["[", "[\"%\", \"@\"]", ", ", "]"],
	["{\"pairs\":[", "[\"@\",\"$\"]", ",", "]}"],
	["[\n", " [\n  \"@\",\n  \"$\"\n ]", ",\n", "\n]"],
	["{", "\"no%\": \"@\"", ", ", "}"],
	["[", "{\"solution\":\"$\",\"grid\":\"@\"}", ",", "]"],
	["", "{\"id\": %, \"puzzle\": \"@\", \"full\": \"$\", \"times\": [1.5, 2.5]}", "\n", "\n"],
	[
		"[\n",
		" {\n  \"id\": %,\n  \"puzzle\": \"@\",\n  \"seed\": 123456789,\n  \"note\": \"\"\n }",
		",\n",
		"\n]",
	],
];
/// A puzzle with a row that has no clue.
const SPARSE: &str =
	"000608000003000200090000000000000000000004076002010000600000084001020000000030009";

pub struct Layout {
	puzzles: Vec<(Cells, Cells)>,
	/// Each puzzle as it is written: one line, or nine rows.
	written: Vec<Vec<String>>,
	form: [String; 4],
	/// What follows each row of a grid.
	below_rows: Option<[String; 9]>,
	line_end: &'static str,
	is_table: bool,
	is_drawn: bool,
}

impl Layout {
	/// Puzzles and their solutions.
	pub fn pool() -> Vec<(Cells, Cells)> {
		let mut random = Random(0);
		let mut pool: Vec<_> = (0..30).map(|_| minimal_with_solution(&mut random)).collect();
		let sparse = from_text(SPARSE);
		let solution = solutions(&sparse, 1)[0];
		pool.extend((0..20).map(|seed| (shuffled(&sparse, seed), shuffled(&solution, seed))));
		pool
	}

	pub fn random(pool: &[(Cells, Cells)], random: &mut Random) -> Self {
		// With a stump for one, two in a bracket would be a record.
		let puzzles = (0..3 + random.below(2)).map(|_| *random.pick(pool)).collect();
		let line_end = *random.pick(&["\n", "\n", "\r\n", "\r", "\r\r\n"]);
		let (written, form) = Default::default();
		let mut layout = Layout {
			puzzles,
			written,
			form,
			below_rows: None,
			line_end,
			is_table: false,
			is_drawn: false,
		};
		match random.below(8) {
			0 => layout.write_lines(random.pick(LISTS), random),
			1 => layout.write_lines(random.pick(JSON), random),
			2 => {
				layout.write_lines(random.pick(TABLES), random);
				layout.is_table = true;
			}
			3 => layout.write_labelled(random),
			4 => layout.write_drawn(random),
			_ => layout.write_grids(random),
		}
		layout
	}

	fn write_lines(&mut self, form: &Form, random: &mut Random) {
		let blank = random.pick(&["0", "0", ".", ".", "_", "x", "-", "*", "?"]);
		self.written =
			self.puzzles.iter().map(|pair| vec![as_text(&pair.0).replace('.', blank)]).collect();
		self.form = form.map(String::from);
	}

	fn write_grids(&mut self, random: &mut Random) {
		let blank = *random
			.pick(&["0", "0", ".", ".", "_", "x", "X", "-", "*", "?", "", "", "", "-1", "NaN"]);
		let separators: &[&str] =
			if blank.len() != 1 { &[",", ";", "\t"] } else { &["", "", " ", ",", "\t", ", "] };
		let separator = *random.pick(separators);
		let is_drawn = separator.len() < 2 && separator.trim_matches(' ').is_empty();
		let bar =
			if is_drawn { *random.pick(&["", "", "|", " | ", " ", "!", "\u{2502}"]) } else { "" };
		let decimal = if is_drawn { "" } else { *random.pick(&["", "", ".0"]) };
		let edges = if blank.is_empty() {
			vec![("", ""), ("", separator)]
		} else {
			vec![("", ""), ("[", "],"), ("| ", " |"), ("\"", "\"")]
		};
		let (left, right) = *random.pick(&edges);
		let write_row = |cells: &[u8]| {
			let cell = |&cell: &u8| {
				if cell == b'.' {
					blank.into()
				} else {
					format!("{}{decimal}", char::from(cell))
				}
			};
			let triads: Vec<String> = cells
				.chunks(3)
				.map(|triad| triad.iter().map(cell).collect::<Vec<_>>().join(separator))
				.collect();
			format!("{left}{}{right}", triads.join(&format!("{bar}{separator}")))
		};
		self.written =
			self.puzzles.iter().map(|pair| pair.0.chunks(9).map(write_row).collect()).collect();
		// Nine dashes are a row where dashes are the blanks.
		let nine = if blank == "-" { "=========\n" } else { "---------\n" };
		let rule = *random.pick(&[
			"",
			"",
			"",
			"\n",
			"------+-------+------\n",
			"-----------\n",
			".---.---.---.\n",
			nine,
		]);
		let mut below_rows: [String; 9] = std::array::from_fn(|row| {
			format!("\n{}", if row == 2 || row == 5 { rule } else { "" })
		});
		let heading = match random.below(8) {
			0 if left == "[" && separator.starts_with(',') => "board = ",
			1 => {
				below_rows[random.below(8)] += "\n";
				"Grid 0%\n"
			}
			_ => *random.pick(&[
				"\n",
				"Grid 0%\n",
				"# no. %\n",
				"%.\n",
				"2024-05-0%\n",
				"=====\n",
				"Easy, by Ann\n\n",
			]),
		};
		self.form = ["".into(), format!("{heading}@"), "".into(), "".into()];
		self.below_rows = Some(below_rows);
	}

	/// As pandas and spreadsheets save a grid: under a header, with a label in front of each row.
	fn write_labelled(&mut self, random: &mut Random) {
		let (blank, separator) =
			*random.pick(&[("0", ","), ("", ","), ("", "\t"), (".", " "), ("-1", ";")]);
		let mut labels = || {
			random
				.pick(&["012345678", "123456789", "ABCDEFGHI"])
				.chars()
				.map(String::from)
				.collect::<Vec<_>>()
		};
		let (columns, rows) = (labels(), labels());
		let write_row = |(label, cells): (&String, &[u8])| {
			let cells = cells.iter().map(|&cell| char::from(cell).to_string().replace('.', blank));
			cells.fold(label.clone(), |row, cell| row + separator + &cell)
		};
		self.written = self
			.puzzles
			.iter()
			.map(|pair| rows.iter().zip(pair.0.chunks(9)).map(write_row).collect())
			.collect();
		let heading = random.pick(&["", "\n", "Grid 0%\n"]);
		self.form[1] = format!("{heading}{separator}{}\n@", columns.join(separator));
		self.below_rows = Some(std::array::from_fn(|_| "\n".into()));
	}

	/// With spaces for blanks, bare or in a frame.
	fn write_drawn(&mut self, random: &mut Random) {
		let (edge, space, bar, rule) = *random.pick(&[
			("", "", "", ""),
			("", " ", " ", ""),
			("", "", "|", "---+---+---\n"),
			("|", "", "|", "+---+---+---+\n"),
			("| ", " ", " | ", "+-------+-------+-------+\n"),
			("\u{2502} ", " \u{2502} ", " \u{2502} ", ""),
		]);
		let write_row = |cells: &[u8]| {
			let triad = |cells: &[u8]| {
				cells
					.iter()
					.map(|&cell| char::from(cell).to_string())
					.collect::<Vec<_>>()
					.join(space)
			};
			let triads: Vec<String> = cells.chunks(3).map(triad).collect();
			format!("{edge}{}{}", triads.join(bar), edge.chars().rev().collect::<String>())
				.replace('.', " ")
		};
		self.written =
			self.puzzles.iter().map(|pair| pair.0.chunks(9).map(write_row).collect()).collect();
		self.form[1] = format!("{}@", random.pick(&["\n", "Grid 0%\n", "# no. %\n"]));
		self.below_rows =
			Some(std::array::from_fn(|row| format!("\n{}", if row % 3 == 2 { rule } else { "" })));
		self.is_drawn = true;
	}

	pub fn text(&self) -> String {
		let [above, record, between, below] = &self.form;
		let mut records = Vec::new();
		for (number, ((puzzle, solution), written)) in
			(1usize..).zip(self.puzzles.iter().zip(&self.written))
		{
			let cells = match &self.below_rows {
				Some(ends) => {
					written.iter().zip(ends).flat_map(|(row, end)| [&**row, end]).collect()
				}
				None => written[0].clone(),
			};
			let mask: String =
				puzzle.iter().map(|&cell| if cell == b'.' { '0' } else { '1' }).collect();
			let fields = [
				("%", &*number.to_string()),
				("~", &format!("9f8e7d{number}c")),
				("^", ["ann", "bob2"][number % 2]),
				("$", as_text(solution)),
				("&", &mask),
				("@", &cells),
			]
			.iter()
			.fold(record.clone(), |text, (symbol, value)| text.replace(symbol, value));
			records.push(fields);
		}
		format!("{above}{}{below}", records.join(between)).replace('\n', self.line_end)
	}

	pub fn clues(&self) -> Vec<Result<Grid, String>> {
		self.puzzles.iter().map(|pair| Ok(as_grid(&pair.0))).collect()
	}

	pub fn answers(&self) -> String {
		let answers = self.puzzles.iter().map(|pair| as_text(&pair.1));
		match self.below_rows {
			Some(_) => answers.map(crate::as_rows).collect::<Vec<_>>().join("\n"),
			None => answers.flat_map(|solution| [solution, "\n"]).collect(),
		}
	}

	/// With no header and no number, what is left of a first record may be a title.
	pub fn victim(&self, random: &mut Random) -> usize {
		let first =
			usize::from(!self.is_table && (self.form[1].starts_with('^') || self.form[1] == "@:$"));
		first + random.below(self.puzzles.len() - first)
	}

	/// Empties, cuts, lengthens or mistypes the puzzle or one row of it, or calls it missing.
	pub fn damage(&mut self, victim: usize, random: &mut Random) {
		// In a list with no other field, an empty line is a gap, and a short first line a count.
		let is_bare = self.form[1].split('\n').any(|line| line == "@") && self.below_rows.is_none();
		// A word and a small number are a title.
		let least = if is_bare {
			11
		} else if self.form[1] == "alice @" {
			5
		} else {
			// After padding, the solution would move up into an empty column.
			usize::from(matches!(&*self.form[1], "% @ $" | "@:$"))
		};
		let row = random.below(self.written[victim].len());
		let text = &mut self.written[victim][row];
		let at = |share: usize| {
			(0..=text.len() * share / 100).rev().find(|&at| text.is_char_boundary(at)).unwrap()
		};
		// A drawing's row that is cut short has only lost clues, and is still sound.
		*text = match if self.is_drawn { 4 } else { random.below(6) } {
			0 => text[..least].into(),
			1 => text[..at(random.below(50)).max(least)].into(),
			2 if self.below_rows.is_none() => text[..80].into(),
			5 if self.below_rows.is_none() => {
				random.pick(&["null", "NaN", "None", "N/A"]).to_string()
			}
			3 => format!("{}111{}", &text[..at(50)], &text[at(50)..]),
			_ => format!("{}q{}", &text[..at(50)], &text[at(50)..]),
		};
	}

	/// The file as a broken download leaves it. It ends in the puzzle, past its first clue.
	/// Gives none where what is left is a sound file.
	pub fn cut_in(&mut self, victim: usize, random: &mut Random) -> Option<String> {
		let rows = &mut self.written[victim];
		let places: Vec<(usize, usize)> = (0..rows.len())
			.flat_map(|row| rows[row].char_indices().map(move |(at, _)| (row, at)))
			.collect();
		let is_clue = |&(row, at): &(usize, usize)| matches!(rows[row].as_bytes()[at], b'1'..=b'9');
		let past_clue = &places[places.iter().position(is_clue).unwrap() + 1..];
		// A short stump is the likeliest to pass for something else.
		let reach = 1 + random.below(past_clue.len());
		let (row, at) = past_clue[random.below(reach)];
		rows[row].insert(at, '\0');
		let is_title = self.form[1] == "alice @" && at < 5;
		let is_solution_with_id = self.form[1] == "$,@" && victim == 0;
		let text = self.text().split('\0').next().unwrap().into();
		(!is_title && !is_solution_with_id && !self.is_drawn).then_some(text)
	}

	/// Whether the other answers must keep their places. A table's first record has none to be
	/// compared with, so what stands beside its puzzle may be taken for it.
	pub fn locates_damage(&self, victim: usize) -> bool {
		self.is_table && (victim > 0 || !self.form[1].contains(['$', '&']))
	}
}
