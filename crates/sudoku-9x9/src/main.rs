//! The 9x9 sudoku: fill the grid so that each row, column and box holds 1 to 9 once, and prove
//! that there is no other way. It takes one puzzle, as a judge sends it, or whole collections.
//!
//! A *board* is a puzzle in progress: for each cell, its *candidates*, the digits that it may still
//! take, as nine bits. The solver works on sixteen boards at once. One vector holds the same cell
//! of all sixteen, each in its own *lane*, so a rule written for one board applies to them all.
//!
//! ```text
//!            lane 0   lane 1         lane 15
//! cell 0   | 1 4 7  | 8      | ... | 2 3     |   <- one vector
//! cell 1   | 5      | 1 2 4  | ... | 2 3 9   |
//!  ...       ^ one board
//! ```
//!
//! The rules strike candidates out. Where they stall, the board *forks* in two on one cell.
//!
//! ```text
//! main -> options
//!      -> batch -> read -> parse -> line        text to puzzles
//!               -> search -> rules -> lanes     puzzles to solutions
//!               -> write                        solutions to text
//! ```

use std::io::{self, Write};
use std::{env, process};

fn main() {
	let status = match options::parse(env::args_os().skip(1)) {
		Ok(Some(options)) => {
			batch::run(&options, options.files.iter().map(read::open), io::stdout(), io::stderr())
		}
		Ok(None) => write::or_quit(io::stdout().write_all(options::HELP.as_bytes()), 0),
		Err(why) => {
			write::complain(&mut io::stderr(), &format!("{why} (try --help)"));
			write::ERROR
		}
	};
	process::exit(status);
}

/// The cells in reading order: 1 to 9, or 0 for a blank.
pub type Grid = [u8; 81];

/// The command line.
pub mod options {
	use std::ffi::OsString;

	pub const HELP: &str = "\
Usage: sudoku-9x9 [OPTION]... [FILE]...
Solves the puzzles in each FILE. With no FILE, or for -, reads standard input.
A puzzle is nine rows of nine cells, or one line of 81. A blank is 0 . _ x or X.

  --any        print a solution even where there are several
  --count[=N]  count the solutions; print N+ on reaching N (default 1000000)
  --threads N  use up to N threads (default: every core, on a long input)
  --portable   do not use AVX2
  --help       print this text

Exit status: 0 all answered, 1 a puzzle has no solution or several,
2 a damaged puzzle, a bad option, or a failure to read or write.
";

	#[derive(Clone, Copy, Default, PartialEq)]
	pub enum Goal {
		#[default]
		Unique,
		Any,
		Count(u64),
	}

	#[derive(Default)]
	pub struct Options {
		pub goal: Goal,
		pub threads: Option<u64>,
		pub portable: bool,
		pub files: Vec<OsString>,
	}

	/// Returns `None` if the user asks for help.
	pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Option<Options>, String> {
		let mut options = Options::default();
		while let Some(argument) = arguments.next() {
			let text = argument.to_string_lossy().into_owned();
			let (name, value) = text.split_once('=').map_or((&*text, None), |(n, v)| (n, Some(v)));
			match (name, value, options.goal) {
				("--help" | "-h", None, _) => return Ok(None),
				("--any", None, Goal::Count(_)) | ("--count", _, Goal::Any) => {
					return Err("--any and --count exclude each other".into())
				}
				("--any", None, _) => options.goal = Goal::Any,
				("--count", None, _) => options.goal = Goal::Count(1_000_000),
				("--count", Some(value), _) => options.goal = Goal::Count(positive(name, value)?),
				("--threads", Some(value), _) => options.threads = Some(positive(name, value)?),
				("--threads", None, _) => {
					let value = arguments.next().unwrap_or_default();
					options.threads = Some(positive(name, &value.to_string_lossy())?);
				}
				("--portable", None, _) => options.portable = true,
				("--", None, _) => options.files.extend(arguments.by_ref()),
				_ if text == "-" || !text.starts_with('-') => options.files.push(argument),
				_ => return Err(format!("unknown option {text:?}")),
			}
		}
		if options.files.is_empty() {
			options.files.push("-".into());
		}
		Ok(Some(options))
	}

	fn positive(name: &str, value: &str) -> Result<u64, String> {
		let number = value.parse().ok().filter(|&number| number > 0);
		number.ok_or_else(|| format!("{name} needs a whole number from 1 up, not {value:?}"))
	}
}

/// The main loop. Each thread reads a chunk, solves it, and hands the answers to the printer.
pub mod batch {
	use super::options::Options;
	use super::read::{Reader, Source};
	use super::search;
	use super::write::{self, Printer};
	use std::io::Write;
	use std::sync::{Condvar, Mutex};
	use std::thread;

	/// Up to this many puzzles are solved sooner than a thread pays for itself.
	const SHORT_INPUT: usize = 256;
	const MAX_THREADS: u64 = 1024;
	/// A thread runs at most this many chunks ahead of the output, which keeps memory flat.
	const MAX_LEAD: u64 = 8;

	/// Answers every puzzle and returns the exit status.
	pub fn run(
		options: &Options,
		sources: impl Iterator<Item = Source> + Send,
		output: impl Write + Send,
		errors: impl Write + Send,
	) -> i32 {
		let reader = Mutex::new(Reader::new(sources));
		let printer = Mutex::new(Printer::new(output, errors));
		let printed = Condvar::new();
		let next_chunk = || reader.lock().unwrap().next_chunk();
		let work = |on_read: &mut dyn FnMut(usize)| {
			while let Some(chunk) = next_chunk() {
				on_read(chunk.puzzles.len());
				let (turn, tallies) = (chunk.turn, search::solve(&chunk.puzzles, options));
				let answers = write::render(chunk, &tallies, options.goal);
				let is_early = |printer: &mut Printer<_, _>| turn > printer.turn + MAX_LEAD;
				printed.wait_while(printer.lock().unwrap(), is_early).unwrap().accept(answers);
				printed.notify_all();
			}
		};
		thread::scope(|scope| {
			let mut seen = 0;
			work(&mut |puzzles| {
				if seen <= SHORT_INPUT && seen + puzzles > SHORT_INPUT {
					for _ in 1..thread_count(options) {
						// If a thread cannot start, the others do its share.
						let _ = thread::Builder::new().spawn_scoped(scope, || work(&mut |_| ()));
					}
				}
				seen += puzzles;
			});
		});
		printer.into_inner().unwrap().finish()
	}

	fn thread_count(options: &Options) -> u64 {
		let cores = || thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
		options.threads.unwrap_or_else(cores).min(MAX_THREADS)
	}
}

/// Files to chunks of puzzles.
pub mod read {
	use super::parse::{Parser, Puzzle};
	use std::ffi::OsString;
	use std::fs::File;
	use std::io::{self, BufRead, BufReader, Read};

	pub const CHUNK_PUZZLES: usize = 1024;
	const MAX_LINE_BYTES: usize = 64 * 1024;

	type Bytes = Box<dyn Read + Send>;
	/// A file's name, as a prefix for messages, and its bytes.
	pub type Source = (String, io::Result<Bytes>);

	pub fn open(path: &OsString) -> Source {
		match path.to_str() {
			Some("-") => (String::new(), Ok(Box::new(io::stdin()))),
			_ => (format!("{path:?}: "), File::open(path).map(|file| Box::new(file) as Bytes)),
		}
	}

	/// Consecutive puzzles of one file.
	pub struct Chunk {
		pub turn: u64,
		pub name: String,
		pub puzzles: Vec<Puzzle>,
		/// Why the file was read no further.
		pub error: Option<String>,
	}

	pub struct Reader<S> {
		/// `None` once the run is called off.
		sources: Option<S>,
		name: String,
		file: Option<(BufReader<Bytes>, Parser)>,
		turn: u64,
	}

	impl<S: Iterator<Item = Source>> Reader<S> {
		pub fn new(sources: S) -> Self {
			Reader { sources: Some(sources), name: String::new(), file: None, turn: 0 }
		}

		pub fn next_chunk(&mut self) -> Option<Chunk> {
			let mut puzzles = Vec::new();
			let outcome = match self.file.take() {
				Some((input, parser)) => self.read(input, parser, &mut puzzles),
				None => {
					let (name, bytes) = self.sources.as_mut()?.next()?;
					self.name = name;
					bytes.map_err(|why| format!("cannot open: {why}")).and_then(|bytes| {
						let input = BufReader::with_capacity(CHUNK_PUZZLES * 82, bytes);
						self.read(input, Parser::default(), &mut puzzles)
					})
				}
			};
			let turn = self.turn;
			self.turn += 1;
			Some(Chunk { turn, name: self.name.clone(), puzzles, error: outcome.err() })
		}

		fn read(
			&mut self,
			mut input: BufReader<Bytes>,
			mut parser: Parser,
			puzzles: &mut Vec<Puzzle>,
		) -> Result<(), String> {
			let mut bytes = Vec::new();
			let outcome = loop {
				input.consume(parser.take_bare_lines(input.buffer(), puzzles));
				// Answer what has come before waiting for more.
				let would_wait = !input.buffer().contains(&b'\n');
				if puzzles.len() >= CHUNK_PUZZLES || would_wait && !puzzles.is_empty() {
					self.file = Some((input, parser));
					return Ok(());
				}
				bytes.clear();
				match input.by_ref().take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut bytes) {
					Ok(0) => break Ok(()),
					Ok(_) => {}
					Err(why) => break Err(format!("cannot read: {why}")),
				}
				let text = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
				let text = text.strip_suffix(b"\r").unwrap_or(text);
				let line = parser.line + 1;
				if text.contains(&0) {
					break Err(format!("line {line}: NUL bytes, as in UTF-16: save it as UTF-8"));
				}
				if text.len() > MAX_LINE_BYTES {
					self.sources = None;
					break Err(format!("line {line}: longer than 64 KiB"));
				}
				for text in String::from_utf8_lossy(text).trim_end_matches('\r').split('\r') {
					parser.take_line(text, puzzles);
				}
			};
			let ending = parser.finish(puzzles);
			outcome.and(ending)
		}
	}
}

/// Lines to puzzles: gathers rows into grids, and keeps damage to the puzzle that it is in.
pub mod parse {
	use super::line::{self, Columns, Line, Row};
	use super::Grid;

	pub struct Puzzle {
		pub line: u64,
		pub is_grid: bool,
		/// The clues, or what is wrong with the text.
		pub clues: Result<Grid, String>,
	}

	/// A row that awaits the rest of its grid, and how many blank or rule lines are above it.
	struct Waiting {
		row: Row,
		line: u64,
		gap: u64,
	}

	#[derive(Default)]
	pub struct Parser {
		pub line: u64,
		/// Inside a list, its columns.
		list: Option<Columns>,
		rows: Vec<Waiting>,
		gap: u64,
		has_puzzle: bool,
		after_grid: bool,
		after_comment: bool,
	}

	impl Parser {
		/// A short cut through the bulk of most lists. Returns how many bytes it took.
		pub fn take_bare_lines(&mut self, bytes: &[u8], puzzles: &mut Vec<Puzzle>) -> usize {
			let mut taken = 0;
			if self.list == Some(Columns::BARE) && self.rows.is_empty() {
				puzzles.reserve(bytes.len() / 82);
				while let Some((clues, length)) = line::bare(&bytes[taken..]) {
					(self.line, self.after_comment) = (self.line + 1, false);
					puzzles.push(Puzzle { line: self.line, is_grid: false, clues: Ok(clues) });
					taken += length;
				}
			}
			taken
		}

		pub fn take_line(&mut self, text: &str, puzzles: &mut Vec<Puzzle>) {
			self.line += 1;
			match line::classify(text, self.list) {
				Line::Listed(clues, columns) => {
					self.list = Some(columns);
					// A long number that opens a list is its count, not a short row.
					if !self.has_puzzle && self.rows.len() == 1 && self.rows[0].row.is_number {
						self.rows.clear();
					}
					puzzles.extend(self.close(self.rows.len()));
					puzzles.push(self.puzzle(self.line, false, clues));
				}
				Line::Row(row) => puzzles.extend(self.take_row(row)),
				Line::Title => {
					puzzles.extend(self.close(self.rows.len()));
					self.after_grid = false;
				}
				// Where a comment heads a grid, the next comment sets it apart.
				Line::Comment if self.rows.is_empty() => self.after_comment = true,
				Line::Comment => self.gap += u64::from(self.after_comment),
				Line::Gap => (self.gap, self.after_grid) = (self.gap + 1, false),
			}
		}

		pub fn finish(mut self, puzzles: &mut Vec<Puzzle>) -> Result<(), String> {
			puzzles.extend(self.close(self.rows.len()));
			self.has_puzzle.then_some(()).ok_or_else(|| "no puzzle found".into())
		}

		fn take_row(&mut self, row: Row) -> Option<Puzzle> {
			if !self.rows.is_empty() {
				self.list = None;
			} else if row.is_number && row.width <= 5 || row.width == 0 && self.after_grid {
				return None; // A count, a grid's number, or a spreadsheet's spacer between grids.
			}
			self.rows.push(Waiting { row, line: self.line, gap: self.gap });
			self.gap = 0;
			let gap = |row: usize| self.rows.get(row).map(|waiting| waiting.gap);
			gap(8)?;
			// One grid has the same gap between all its bands, and between all its other rows.
			let is_even = gap(3) == gap(6) && [2, 4, 5, 7, 8].iter().all(|&row| gap(row) == gap(1));
			let count = if is_even { 9 } else { (1..9).max_by_key(|&row| gap(row))? };
			self.close(count)
		}

		/// Makes one puzzle, sound or damaged, of the first `count` waiting rows.
		fn close(&mut self, count: usize) -> Option<Puzzle> {
			let mut line = self.rows.first()?.line;
			let mut cells = Vec::new();
			let mut damage = (count < 9).then(|| format!("expected 9 rows, found {count}"));
			// Backwards, so that the first fault is the one that is kept.
			for waiting in self.rows.drain(..count).rev() {
				match waiting.row.cells {
					Ok(row) => cells = [row, cells].concat(),
					Err(why) => (line, damage) = (waiting.line, Some(why)),
				}
			}
			let clues = damage.map_or_else(|| Ok(line::to_grid(cells)), Err);
			Some(self.puzzle(line, count > 1 || self.list.is_none(), clues))
		}

		fn puzzle(&mut self, line: u64, is_grid: bool, clues: Result<Grid, String>) -> Puzzle {
			(self.has_puzzle, self.after_grid, self.after_comment) = (true, is_grid, false);
			Puzzle { line, is_grid, clues }
		}
	}
}

/// What one line of text is. *Columns* lie between separators, and *fields* between padding too.
pub mod line {
	use super::Grid;

	pub enum Line {
		/// A whole puzzle, sound or damaged.
		Listed(Result<Grid, String>, Columns),
		Row(Row),
		Title,
		Comment,
		/// A blank line or a rule line.
		Gap,
	}

	pub struct Row {
		pub cells: Result<Vec<u8>, String>,
		/// How many cells are written out. Empty spreadsheet cells are not.
		pub width: usize,
		pub is_number: bool,
	}

	#[derive(Clone, Copy, PartialEq)]
	pub struct Columns {
		count: usize,
		has_solution: bool,
	}

	impl Columns {
		pub const BARE: Columns = Columns { count: 1, has_solution: false };
	}

	const SEPARATORS: [char; 3] = [',', ';', '\t'];

	/// The clues and the length of a first line that is 81 digits or dots and no more.
	pub fn bare(bytes: &[u8]) -> Option<(Grid, usize)> {
		let length = match bytes.get(81..)? {
			[b'\n', ..] => 82,
			[b'\r', b'\n', ..] => 83,
			_ => return None,
		};
		// No early exit, so that the compiler can use vectors.
		let (mut clues, mut is_sound) = ([0; 81], true);
		for (clue, &byte) in clues.iter_mut().zip(bytes) {
			is_sound &= byte.is_ascii_digit() | (byte == b'.');
			*clue = byte.saturating_sub(b'0');
		}
		is_sound.then_some((clues, length))
	}

	/// `list` is the shape of the list that the line stands in, if any.
	pub fn classify(text: &str, list: Option<Columns>) -> Line {
		if text.trim_start_matches(is_padding).starts_with('#') {
			return Line::Comment;
		}
		if is_rule(text) {
			return Line::Gap;
		}
		listed(text, list).unwrap_or_else(|| unlisted(text.split('#').next().unwrap_or(text), list))
	}

	/// Reads a line that has a long field: the puzzle, unless only its solution is left.
	fn listed(text: &str, list: Option<Columns>) -> Option<Line> {
		let (mut fields, mut before) = (fields(text), None);
		let puzzle = loop {
			match fields.next()? {
				field if is_long(field) => break field,
				field => before = Some(field),
			}
		};
		let columns =
			Columns { count: text.split(SEPARATORS).count(), has_solution: fields.any(is_long) };
		let has_key = before.into_iter().all(|field| is_number(field) || has_word(field));
		let had_solution = matches!(list, Some(list) if list.has_solution);
		let clues = cells(puzzle, 81).map(to_grid).and_then(|clues| {
			let is_puzzle = clues.contains(&0) || columns.has_solution || has_key && !had_solution;
			is_puzzle.then_some(clues).ok_or_else(|| "found a solution but no puzzle".into())
		});
		let columns = list.filter(|_| clues.is_err()).unwrap_or(columns);
		Some(Line::Listed(clues, columns))
	}

	fn unlisted(text: &str, list: Option<Columns>) -> Line {
		let (width, columns) = (width(text), text.split(SEPARATORS).count());
		let core = text.trim_matches(|symbol| is_padding(symbol) || SEPARATORS.contains(&symbol));
		let as_listed = |clues| Line::Listed(clues, list.unwrap_or(Columns::BARE));
		let is_mistyped_row = width > 6 && core.chars().count() == 9;
		if has_word(text) && !is_mistyped_row {
			let fits_list = columns > 1 && matches!(list, Some(list) if list.count == columns);
			if fields(text).any(is_stump) || fits_list && has_digit(text) {
				return as_listed(Err("found no field of 81 cells".into()));
			}
			return Line::Title;
		}
		if is_date(core) {
			return Line::Title;
		}
		if width == 0 && columns != 9 {
			return Line::Gap;
		}
		let row = cells(text, 9);
		if row.is_err() && (list.is_some() || width > 18 && columns != 9) {
			return as_listed(cells(text, 81).map(to_grid));
		}
		let is_number = is_number(core.trim_end_matches(['.', ':'])) && !core.ends_with("..");
		Line::Row(Row { is_number: is_number && row.is_err(), cells: row, width })
	}

	/// Reads exactly `expected` cells. Empty columns count as blanks only if they are needed.
	fn cells(text: &str, expected: usize) -> Result<Vec<u8>, String> {
		let mut written = Vec::with_capacity(expected);
		for symbol in text.chars() {
			match (cell(symbol), symbol) {
				(Some(digit), _) => written.push(digit),
				(_, '|' | '!' | ':' | '+' | '-' | '\u{2500}'..='\u{257f}') => {}
				_ if is_padding(symbol) || SEPARATORS.contains(&symbol) => {}
				_ => return Err(format!("expected a digit or a blank, found {symbol:?}")),
			}
		}
		let columns = || text.split(SEPARATORS);
		let crowded = columns().find(|column| (2..expected).contains(&width(column)));
		if let Some(column) = crowded.filter(|_| columns().count() == expected) {
			return Err(format!("expected one cell in a column, found {:?}", column.trim()));
		}
		let mut found = written.len();
		// A stray comma must not complete a row that writes its blanks out and is one cell short.
		let is_short = found + 1 == expected && written.contains(&0);
		if found < expected && !is_short && columns().all(|column| width(column) <= 1) {
			written = columns().map(|column| column.chars().find_map(cell).unwrap_or(0)).collect();
			found = written.len();
		}
		(found == expected)
			.then_some(written)
			.ok_or_else(|| format!("expected {expected} cells, found {found}"))
	}

	pub fn to_grid(cells: Vec<u8>) -> Grid {
		let mut grid = [0; 81];
		grid.copy_from_slice(&cells);
		grid
	}

	/// An empty column is one empty field.
	fn fields(text: &str) -> impl Iterator<Item = &str> {
		let is_break = |symbol| is_padding(symbol) || matches!(symbol, ':' | '|' | '=' | '#');
		text.split(SEPARATORS).flat_map(move |column| column.trim_matches(is_break).split(is_break))
	}

	fn cell(symbol: char) -> Option<u8> {
		match symbol {
			'0'..='9' => Some(symbol as u8 - b'0'),
			'.' | '_' | 'x' | 'X' => Some(0),
			_ => None,
		}
	}

	fn width(text: &str) -> usize {
		text.chars().filter_map(cell).count()
	}

	/// White space, quotes, brackets, a byte-order mark or a DOS end-of-file byte.
	fn is_padding(symbol: char) -> bool {
		symbol.is_whitespace()
			|| matches!(
				symbol,
				'"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')' | '\u{feff}' | '\u{1a}'
			)
	}

	/// Longer than any key, of which SHA-256 digests are the longest, and not a web address.
	fn is_long(field: &str) -> bool {
		field.len() > 64
			&& (width(field) > 64 || has_digit(field) && field.is_ascii() && !has_word(field))
	}

	/// What is left of a puzzle that was cut short.
	fn is_stump(field: &str) -> bool {
		width(field) == field.len()
			&& has_digit(field)
			&& (field.len() > 14 || field.contains(".."))
	}

	fn is_rule(text: &str) -> bool {
		let is_underline = || text.contains("___") && ![9, 81].contains(&width(text));
		!has_digit(text)
			&& !has_word(text)
			&& (text.contains("--") || text.contains("==") || is_underline())
	}

	/// Two different letters make a word, so a row typed with Os for zeros has none.
	fn has_word(text: &str) -> bool {
		let mut letters = text.chars().filter(|&c| c.is_alphabetic() && cell(c).is_none());
		let first = letters.next();
		letters.any(|letter| Some(letter) != first)
	}

	fn has_digit(text: &str) -> bool {
		text.bytes().any(|byte| byte.is_ascii_digit())
	}

	fn is_number(text: &str) -> bool {
		!text.starts_with('0') && text.parse::<u32>().is_ok()
	}

	fn is_date(text: &str) -> bool {
		let lengths: Vec<usize> = text.split(['-', '/', '.', ' ']).map(str::len).collect();
		let is_dotted_row = text.len() == 9 && width(text) == 9;
		matches!(lengths[..], [4, 1 | 2, 1 | 2, ..] | [1 | 2, 1 | 2, 4, ..]) && !is_dotted_row
	}
}

/// The search: keeps sixteen lanes fed with boards, and tallies the solutions that they reach.
pub mod search {
	use super::lanes::{self, Board, Lanes, Task, LANES};
	use super::options::{Goal, Options};
	use super::parse::Puzzle;
	use super::rules::{Boards, ALL_DIGITS};
	use super::Grid;

	/// After this many forks a lane turns to its oldest untried board. On a sparse grid one early
	/// wrong guess can take thousands of forks to refute, while its other side has many solutions.
	const PATIENCE: u64 = 64;
	/// Past this many it stays depth first, which keeps memory bounded.
	const MAX_UNTRIED: usize = 256;

	#[derive(Clone)]
	pub struct Tally {
		/// How many solutions were found before the goal was met, and the first of them.
		pub solutions: u64,
		pub first: Grid,
		pub forks: u64,
	}

	/// Returns a tally for each puzzle.
	pub fn solve(puzzles: &[Puzzle], options: &Options) -> Vec<Tally> {
		let mut tallies = vec![Tally { solutions: 0, first: [0; 81], forks: 0 }; puzzles.len()];
		lanes::dispatch(
			Search { puzzles, goal: options.goal, tallies: &mut tallies },
			options.portable,
		);
		tallies
	}

	struct Search<'a> {
		puzzles: &'a [Puzzle],
		goal: Goal,
		tallies: &'a mut [Tally],
	}

	#[derive(Default)]
	struct Lane {
		/// The puzzle that the lane's board belongs to, or `None` if the lane is idle.
		puzzle: Option<usize>,
		/// The other side of each fork on the way to that board.
		untried: Vec<Board>,
	}

	impl Task for Search<'_> {
		#[inline(always)]
		fn run<L: Lanes>(mut self) {
			let mut queue = self.puzzles.iter().enumerate();
			let mut lanes: [Lane; LANES] = Default::default();
			let mut boards: [Board; LANES] = [[0; 88]; LANES];
			let mut vectors = Boards::<L>::new();
			loop {
				for index in 0..LANES {
					while lanes[index].puzzle.is_none() {
						match queue.next() {
							Some((puzzle, Puzzle { clues: Ok(clues), .. })) => {
								set_up(&mut boards[index], clues);
								lanes[index].puzzle = Some(puzzle);
							}
							Some(_) => {}
							// Sharing changes which solution comes first, and `Any` prints that.
							None if self.goal == Goal::Any => break,
							None => {
								lanes[index].puzzle = share(&mut lanes, &mut boards[index]);
								break;
							}
						}
					}
				}
				if lanes.iter().all(|lane| lane.puzzle.is_none()) {
					return;
				}
				let outcomes = vectors.advance(&mut boards);
				for index in outcomes.solved {
					self.count(&lanes[index], &boards[index]);
					self.backtrack(&mut lanes[index], &mut boards[index]);
				}
				for index in outcomes.dead {
					self.backtrack(&mut lanes[index], &mut boards[index]);
				}
				for index in outcomes.stalled {
					let cell = usize::from(outcomes.fork_cells[index]);
					self.fork(&mut lanes[index], &mut boards[index], cell);
				}
			}
		}
	}

	impl Search<'_> {
		/// The tally of the lane's puzzle, unless the lane is idle or the goal is met.
		#[inline(always)]
		fn open_tally(&mut self, lane: &Lane) -> Option<&mut Tally> {
			let limit = match self.goal {
				Goal::Any => 1,
				Goal::Unique => 2,
				Goal::Count(limit) => limit,
			};
			Some(&mut self.tallies[lane.puzzle?]).filter(|tally| tally.solutions < limit)
		}

		#[inline(always)]
		fn count(&mut self, lane: &Lane, solution: &Board) {
			if let Some(tally) = self.open_tally(lane) {
				if tally.solutions == 0 {
					read_off(solution, &mut tally.first);
				}
				tally.solutions += 1;
			}
		}

		/// Turns to the lane's newest untried board, or leaves it idle.
		#[inline(always)]
		fn backtrack(&mut self, lane: &mut Lane, board: &mut Board) {
			if self.open_tally(lane).is_none() {
				lane.untried.clear();
			}
			match lane.untried.pop() {
				Some(untried) => *board = untried,
				None => lane.puzzle = None,
			}
		}

		/// Goes on with the cell's smallest candidate, and keeps the others for later.
		#[inline(always)]
		fn fork(&mut self, lane: &mut Lane, board: &mut Board, cell: usize) {
			let tally = match self.open_tally(lane) {
				Some(tally) => tally,
				None => return self.backtrack(lane, board),
			};
			let smallest = board[cell] & board[cell].wrapping_neg();
			let depth = lane.untried.len();
			lane.untried.push(*board);
			lane.untried[depth][cell] ^= smallest;
			board[cell] = smallest;
			tally.forks += 1;
			if tally.forks % PATIENCE == 0 && depth < MAX_UNTRIED {
				lane.untried.push(*board);
				*board = lane.untried.remove(0);
			}
		}
	}

	/// Gives an idle lane the oldest untried board of the deepest lane, and returns its puzzle.
	fn share(lanes: &mut [Lane], board: &mut Board) -> Option<usize> {
		let busy = lanes.iter_mut().filter(|lane| !lane.untried.is_empty());
		let giver = busy.max_by_key(|lane| lane.untried.len())?;
		*board = giver.untried.remove(0);
		giver.puzzle
	}

	#[inline(always)]
	fn set_up(board: &mut Board, clues: &Grid) {
		for (candidates, &clue) in board.iter_mut().zip(clues) {
			*candidates = if clue == 0 { ALL_DIGITS } else { (1u32 << (clue - 1)) as u16 };
		}
	}

	#[inline(always)]
	fn read_off(board: &Board, solution: &mut Grid) {
		for (digit, &candidates) in solution.iter_mut().zip(board) {
			*digit = (candidates - 1).count_ones() as u8 + 1;
		}
	}
}

/// The rules of sudoku, for sixteen boards at once. Read each `L` as one set of digits.
///
/// A *band* is three boxes side by side, and a *stack* is three on top of each other. A *triad* is
/// the three cells that a row or a column has in one box. Boxes see each other only through the
/// candidates of their triads. A *sweep* tightens each box in turn.
///
/// Everything here is inlined, so that it is compiled for the CPU that `lanes::dispatch` found.
#[allow(clippy::needless_range_loop)] // The indices are the geometry.
pub mod rules {
	use super::lanes::{Board, LaneSet, Lanes, LANES};

	pub const ALL_DIGITS: u16 = 0x1ff;
	/// A board has stalled if its last sweep changed no more boxes than this. Waiting for a sweep
	/// that changes nothing costs more than the forks that it saves.
	const STALL: u16 = 3;
	/// The unit of a cell's score as a place to fork. The bits below it hold the cell's index.
	const POINT: u16 = 128;

	/// Where each lane stands after a round. In the other lanes, the rules still make progress.
	pub struct Outcomes {
		pub dead: LaneSet,
		pub solved: LaneSet,
		pub stalled: LaneSet,
		/// For each stalled lane, the cell to fork on.
		pub fork_cells: [u16; LANES],
	}

	/// The candidates of a box's three row triads, or of its three column triads.
	type Triads<L> = [L; 3];
	/// The cells of a box, by row and column.
	type Cells<L> = [[L; 3]; 3];

	pub struct Boards<L> {
		cells: [L; 88],
		/// The row triads of each band's boxes, and the column triads of each stack's.
		bands: [[Triads<L>; 3]; 3],
		stacks: [[Triads<L>; 3]; 3],
	}

	impl<L: Lanes> Boards<L> {
		#[inline(always)]
		#[allow(clippy::new_without_default)]
		pub fn new() -> Self {
			let none = L::all(0);
			Boards { cells: [none; 88], bands: [[[none; 3]; 3]; 3], stacks: [[[none; 3]; 3]; 3] }
		}

		/// One *round*: three sweeps over the boards, and a look at where each one stands.
		#[inline(always)]
		pub fn advance(&mut self, boards: &mut [Board; LANES]) -> Outcomes {
			L::load(boards, &mut self.cells);
			for band in 0..3 {
				for stack in 0..3 {
					(self.bands[band][stack], self.stacks[stack][band]) =
						triads(&self.cells_of(band, stack));
				}
			}
			for _ in 0..2 {
				self.sweep(false);
			}
			let changed_boxes = self.sweep(true);
			L::store(&self.cells, boards);
			// Before `dead`, or the compiler copies every cell aside to use it twice.
			let best_fork = self.best_fork();
			let (is_alive, is_full) = (is_empty(self.dead()), is_empty(best_fork));
			let is_quiet = is_empty(changed_boxes.saturating_sub(L::all(STALL)));
			Outcomes {
				dead: is_empty(is_alive).to_set(),
				// The last sweep checked each box against the final state of the boxes before it.
				solved: (is_alive & is_full).to_set(),
				stalled: (is_alive & is_quiet).without(is_full).to_set(),
				fork_cells: (best_fork & L::all(POINT - 1)).to_array(),
			}
		}

		/// Returns how many boxes changed. The CPU can overlap those of a diagonal: none sees another.
		#[inline(always)]
		fn sweep(&mut self, is_thorough: bool) -> L {
			let mut changed = L::all(9);
			for diagonal in 0..3 {
				for band in 0..3 {
					// True is -1.
					changed = changed + self.tighten(band, (band + diagonal) % 3, is_thorough);
				}
			}
			changed
		}

		/// Applies the rules to one box. Returns true if that left its triads as they were.
		#[inline(always)]
		fn tighten(&mut self, band: usize, stack: usize, is_thorough: bool) -> L {
			let before = sum(self.bands[band][stack]) + sum(self.stacks[stack][band]);
			let mut cells = self.cells_of(band, stack);
			restrict(
				&mut cells,
				viable(&self.bands[band], stack),
				viable(&self.stacks[stack], band),
			);
			let (rows, columns) = triads(&cells);
			place_hidden_singles(&mut cells, repeated(rows) | repeated(columns));
			if is_thorough {
				restrict(&mut cells, room(rows), room(columns));
			}
			let is_sound = strike_naked_singles(&mut cells);
			if is_thorough {
				cells[0][0] = cells[0][0] & is_sound;
			}
			let (rows, columns) = triads(&cells);
			(self.bands[band][stack], self.stacks[stack][band]) = (rows, columns);
			for row in 0..3 {
				for column in 0..3 {
					self.cells[place(band, stack, row, column)] = cells[row][column];
				}
			}
			// Triads only lose digits, so an equal sum means no change.
			before.equals(sum(rows) + sum(columns))
		}

		#[inline(always)]
		fn cells_of(&self, band: usize, stack: usize) -> Cells<L> {
			let mut cells = [[L::all(0); 3]; 3];
			for row in 0..3 {
				for column in 0..3 {
					cells[row][column] = self.cells[place(band, stack, row, column)];
				}
			}
			cells
		}

		/// Not zero if a cell has no candidate, or a box no place for some digit.
		#[inline(always)]
		fn dead(&self) -> L {
			let (mut least, mut everywhere) = (L::all(ALL_DIGITS), L::all(ALL_DIGITS));
			for &cell in &self.cells[..81] {
				least = least.min(cell);
			}
			for band in &self.bands {
				for &[top, middle, bottom] in band {
					everywhere = everywhere & (top | middle | bottom);
				}
			}
			is_empty(least) | (everywhere ^ L::all(ALL_DIGITS))
		}

		/// The highest score of an open cell, or 0 if none is open.
		#[inline(always)]
		fn best_fork(&self) -> L {
			let mut best = L::all(0);
			for band in 0..3 {
				for stack in 0..3 {
					best = best.max(self.best_fork_in_box(band, stack));
				}
			}
			best
		}

		/// A cell loses points for a fourth candidate, for a third, and for one that is confined to a
		/// triad, which is half placed already. It gains one for each cell of its box that has two.
		#[inline(always)]
		fn best_fork_in_box(&self, band: usize, stack: usize) -> L {
			let unconfined = repeated(self.bands[band][stack]) & repeated(self.stacks[stack][band]);
			let (mut best, mut pairs) = (L::all(0), L::all(0));
			for row in 0..3 {
				for column in 0..3 {
					let cell = self.cells[place(band, stack, row, column)];
					let (past_one, past_two) = (rest(cell), rest(rest(cell)));
					let score = L::all(128 * POINT + place(0, 0, row, column) as u16)
						- L::all(64 * POINT).if_any(rest(past_two))
						- L::all(32 * POINT).if_any(past_two)
						- L::all(16 * POINT).if_any(cell.without(unconfined));
					best = best.max(score.if_any(past_one));
					pairs = pairs + (L::all(POINT) & is_empty(past_two)).if_any(past_one);
				}
			}
			// The box's own place comes last, so that all boxes share the constants above.
			best + pairs + L::all(place(band, stack, 0, 0) as u16).if_any(best)
		}
	}

	/// A digit takes each of a band's rows in a different box. So it is *viable* in one row of box
	/// `own` only if the other two boxes can share the other two rows. Likewise in a stack.
	#[inline(always)]
	fn viable<L: Lanes>(boxes: &[Triads<L>; 3], own: usize) -> Triads<L> {
		let (a, b) = (boxes[(own + 1) % 3], boxes[(own + 2) % 3]);
		[a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
	}

	/// A digit that has only one place in the box takes that cell. `shared` are the other digits.
	#[inline(always)]
	fn place_hidden_singles<L: Lanes>(cells: &mut Cells<L>, shared: L) {
		for row in cells {
			for cell in row {
				*cell = cell.without(shared.if_any(cell.without(shared)));
			}
		}
	}

	/// A cell that has only one candidate takes that digit from the rest of the box.
	/// Returns false if two cells take the same digit, which makes the sum exceed the union.
	#[inline(always)]
	fn strike_naked_singles<L: Lanes>(cells: &mut Cells<L>) -> L {
		let (mut taken, mut total) = (L::all(0), L::all(0));
		for row in &*cells {
			for &cell in row {
				(taken, total) = (taken | single(cell), total + single(cell));
			}
		}
		for row in cells {
			for cell in row {
				*cell = cell.without(taken ^ single(*cell));
			}
		}
		taken.equals(total)
	}

	/// The digits that each triad has room for. Three digits with no other place in the box fill
	/// it, and four are too many. Without this rule a few sparse grids take a very long time.
	#[inline(always)]
	fn room<L: Lanes>(mut triads: Triads<L>) -> Triads<L> {
		let shared = repeated(triads);
		for triad in &mut triads {
			let only_here = triad.without(shared);
			let past_two = rest(rest(only_here));
			*triad = (only_here | is_empty(past_two)) & is_empty(rest(past_two));
		}
		triads
	}

	#[inline(always)]
	fn restrict<L: Lanes>(cells: &mut Cells<L>, rows: Triads<L>, columns: Triads<L>) {
		for row in 0..3 {
			for column in 0..3 {
				cells[row][column] = cells[row][column] & rows[row] & columns[column];
			}
		}
	}

	#[inline(always)]
	fn triads<L: Lanes>(cells: &Cells<L>) -> (Triads<L>, Triads<L>) {
		let [[a, b, c], [d, e, f], [g, h, i]] = *cells;
		([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
	}

	/// The digits that are in more than one of the triads.
	#[inline(always)]
	fn repeated<L: Lanes>([a, b, c]: Triads<L>) -> L {
		a & b | (a | b) & c
	}

	#[inline(always)]
	fn sum<L: Lanes>([a, b, c]: Triads<L>) -> L {
		a + b + c
	}

	/// All the digits but the smallest.
	#[inline(always)]
	fn rest<L: Lanes>(digits: L) -> L {
		digits & (digits - L::all(1))
	}

	/// The digits if they are just one, or else none. The left side is all the bits up to the
	/// lowest one, which is more than `below` only if there is no higher bit.
	#[inline(always)]
	fn single<L: Lanes>(digits: L) -> L {
		let below = digits - L::all(1);
		(digits ^ below).saturating_sub(below)
	}

	#[inline(always)]
	fn is_empty<L: Lanes>(digits: L) -> L {
		digits.equals(L::all(0))
	}

	#[inline(always)]
	fn place(band: usize, stack: usize, row: usize, column: usize) -> usize {
		(band * 3 + row) * 9 + stack * 3 + column
	}
}

/// Vectors of sixteen 16-bit lanes: in AVX2 where the CPU has it, and in plain arrays elsewhere.
pub mod lanes {
	use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

	pub const LANES: usize = 16;
	/// The candidates of 81 cells, padded to whole blocks of eight.
	pub type Board = [u16; 88];

	/// Lane numbers, one bit each.
	pub struct LaneSet(u16);

	impl Iterator for LaneSet {
		type Item = usize;

		#[inline(always)]
		fn next(&mut self) -> Option<usize> {
			let lane = self.0.trailing_zeros() as usize;
			self.0 &= self.0.checked_sub(1)?;
			Some(lane)
		}
	}

	/// Every operation works on each lane alone. True is all ones, false is 0, and sums wrap.
	pub trait Lanes:
		Copy
		+ Add<Output = Self>
		+ Sub<Output = Self>
		+ BitAnd<Output = Self>
		+ BitOr<Output = Self>
		+ BitXor<Output = Self>
	{
		fn all(value: u16) -> Self;
		fn equals(self, other: Self) -> Self;
		fn saturating_sub(self, other: Self) -> Self;
		/// `self` where `other`, which must be below 2^15, is not zero. Elsewhere zero.
		fn if_any(self, other: Self) -> Self;
		/// Both compare as `i16`, which every x86-64 CPU can do.
		fn min(self, other: Self) -> Self;
		fn max(self, other: Self) -> Self;
		fn to_array(self) -> [u16; LANES];
		/// The lanes that are true. All the others must be false.
		fn to_set(self) -> LaneSet;
		/// Puts board k into lane k of the cells, and back.
		fn load(boards: &[Board; LANES], cells: &mut [Self; 88]);
		fn store(cells: &[Self; 88], boards: &mut [Board; LANES]);

		#[inline(always)]
		fn without(self, other: Self) -> Self {
			self & (other ^ Self::all(!0))
		}
	}

	/// Work that is written once, for any kind of lanes.
	pub trait Task {
		fn run<L: Lanes>(self);
	}

	pub fn dispatch(task: impl Task, portable: bool) {
		match portable {
			#[cfg(target_arch = "x86_64")]
			// SAFETY: the guard has just found AVX2.
			false if is_x86_feature_detected!("avx2") => unsafe { avx2::run(task) },
			_ => portable::run(task),
		}
	}

	/// Defines two-sided operations, each by the macro `$apply`.
	macro_rules! operations {
		($apply:ident: $($name:ident = $how:expr),*) => {$(
			#[inline(always)]
			fn $name(self, other: Self) -> Self {
				$apply!($how, self, other)
			}
		)*};
	}

	macro_rules! operators {
		($kind:ty, $apply:ident: $($operator:ident::$name:ident = $how:expr),*) => {$(
			impl super::$operator for $kind {
				type Output = Self;
				operations!($apply: $name = $how);
			}
		)*};
	}

	mod portable {
		use super::{Board, LaneSet, Lanes, Task, LANES};

		#[derive(Clone, Copy)]
		#[repr(align(16))]
		struct Portable([u16; LANES]);

		#[inline(never)]
		pub fn run(task: impl Task) {
			task.run::<Portable>();
		}

		#[inline]
		fn each(how: impl Fn(u16, u16) -> u16, mut left: Portable, right: Portable) -> Portable {
			// Without `-O`, a `for` loop takes twice as long.
			let mut lane = 0;
			while lane < LANES {
				left.0[lane] = how(left.0[lane], right.0[lane]);
				lane += 1;
			}
			left
		}

		macro_rules! each {
			($how:expr, $left:expr, $right:expr) => {
				each($how, $left, $right)
			};
		}

		operators!(Portable, each: Add::add = u16::wrapping_add, Sub::sub = u16::wrapping_sub,
			BitAnd::bitand = |a, b| a & b, BitOr::bitor = |a, b| a | b, BitXor::bitxor = |a, b| a ^ b);

		impl Lanes for Portable {
			operations!(each: equals = |a, b| if a == b { !0 } else { 0 },
				saturating_sub = u16::saturating_sub,
				if_any = |a, b| if b == 0 { 0 } else { a },
				min = |a, b| (a as i16).min(b as i16) as u16,
				max = |a, b| (a as i16).max(b as i16) as u16);

			#[inline(always)]
			fn all(value: u16) -> Self {
				Portable([value; LANES])
			}

			fn to_array(self) -> [u16; LANES] {
				self.0
			}

			fn to_set(self) -> LaneSet {
				LaneSet((0..LANES).fold(0, |set, lane| set | self.0[lane] & 1 << lane))
			}

			fn load(boards: &[Board; LANES], cells: &mut [Self; 88]) {
				for (index, cell) in cells[..81].iter_mut().enumerate() {
					for (lane, board) in cell.0.iter_mut().zip(boards) {
						*lane = board[index];
					}
				}
			}

			fn store(cells: &[Self; 88], boards: &mut [Board; LANES]) {
				for (index, cell) in cells[..81].iter().enumerate() {
					for (&lane, board) in cell.0.iter().zip(boards.iter_mut()) {
						board[index] = lane;
					}
				}
			}
		}
	}

	/// `Avx2` is private, and only `run` hands it out. So wherever one of its methods runs, the CPU
	/// has AVX2, which is all that an intrinsic without pointers needs.
	#[cfg(target_arch = "x86_64")]
	mod avx2 {
		use super::{Board, LaneSet, Lanes, Task, LANES};
		use std::arch::x86_64::*;

		#[derive(Clone, Copy)]
		struct Avx2(__m256i);

		/// # Safety
		/// The CPU must have AVX2.
		#[target_feature(enable = "avx2")]
		pub unsafe fn run(task: impl Task) {
			task.run::<Avx2>();
		}

		macro_rules! call {
			($intrinsic:expr, $($vector:expr),*) => {
				// SAFETY: the CPU has AVX2.
				Avx2(unsafe { $intrinsic($($vector.0),*) })
			};
		}

		operators!(Avx2, call: Add::add = _mm256_add_epi16, Sub::sub = _mm256_sub_epi16,
			BitAnd::bitand = _mm256_and_si256, BitOr::bitor = _mm256_or_si256,
			BitXor::bitxor = _mm256_xor_si256);

		impl Lanes for Avx2 {
			operations!(call: equals = _mm256_cmpeq_epi16, saturating_sub = _mm256_subs_epu16,
				if_any = _mm256_sign_epi16, min = _mm256_min_epi16, max = _mm256_max_epi16);

			#[inline(always)]
			fn all(value: u16) -> Self {
				// SAFETY: the CPU has AVX2.
				Avx2(unsafe { _mm256_set1_epi16(value as i16) })
			}

			#[inline(always)]
			fn to_array(self) -> [u16; LANES] {
				let mut lanes = [0; LANES];
				// SAFETY: the CPU has AVX2, and `lanes` is 32 bytes long.
				unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), self.0) };
				lanes
			}

			#[inline(always)]
			fn to_set(self) -> LaneSet {
				// SAFETY: the CPU has AVX2.
				LaneSet(unsafe {
					let high = _mm256_extracti128_si256::<1>(self.0);
					_mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(self.0), high)) as u16
				})
			}

			#[inline(always)]
			fn load(boards: &[Board; LANES], cells: &mut [Self; 88]) {
				for first in (0..88).step_by(8) {
					let mut block = [Self::all(0); 8];
					for (lane, vector) in block.iter_mut().enumerate() {
						let low = boards[lane][first..first + 8].as_ptr();
						let high = boards[lane + 8][first..first + 8].as_ptr();
						// SAFETY: the CPU has AVX2, and both slices are 16 bytes long.
						*vector = Avx2(unsafe { _mm256_loadu2_m128i(high.cast(), low.cast()) });
					}
					cells[first..first + 8].copy_from_slice(&transpose(block));
				}
			}

			#[inline(always)]
			fn store(cells: &[Self; 88], boards: &mut [Board; LANES]) {
				let (lows, highs) = boards.split_at_mut(8);
				for first in (0..88).step_by(8) {
					let mut block = [Self::all(0); 8];
					block.copy_from_slice(&cells[first..first + 8]);
					for (lane, vector) in transpose(block).iter().enumerate() {
						let low = lows[lane][first..first + 8].as_mut_ptr();
						let high = highs[lane][first..first + 8].as_mut_ptr();
						// SAFETY: the CPU has AVX2, and both slices are 16 bytes long.
						unsafe { _mm256_storeu2_m128i(high.cast(), low.cast(), vector.0) };
					}
				}
			}
		}

		/// Transposes the 8x8 block in each half of the vectors, by three riffle shuffles.
		#[inline(always)]
		fn transpose(mut block: [Avx2; 8]) -> [Avx2; 8] {
			for _ in 0..3 {
				let old = block;
				for pair in 0..4 {
					block[2 * pair] = call!(_mm256_unpacklo_epi16, old[pair], old[pair + 4]);
					block[2 * pair + 1] = call!(_mm256_unpackhi_epi16, old[pair], old[pair + 4]);
				}
			}
			block
		}
	}
}

/// Tallies to answers on stdout, messages on stderr, and an exit status.
pub mod write {
	use super::options::Goal;
	use super::read::Chunk;
	use super::search::Tally;
	use super::Grid;
	use std::io::{self, Write};
	use std::process;

	pub const ERROR: i32 = 2;
	const UNSOLVED: i32 = 1;
	const MAX_MESSAGES: u64 = 10;

	#[derive(Clone, Copy)]
	pub enum Failure {
		NoSolution,
		Multiple,
		Invalid,
	}

	const VERDICTS: [&str; 3] = ["no solution", "multiple solutions", "invalid"];

	pub struct Answers {
		chunk: Chunk,
		text: Vec<u8>,
		/// The puzzles that failed, by index.
		failures: Vec<(usize, Failure)>,
	}

	pub fn render(chunk: Chunk, tallies: &[Tally], goal: Goal) -> Answers {
		let (mut text, mut failures) = (Vec::with_capacity(tallies.len() * 91), Vec::new());
		for (index, (puzzle, tally)) in chunk.puzzles.iter().zip(tallies).enumerate() {
			if index > 0 && (puzzle.is_grid || chunk.puzzles[index - 1].is_grid) {
				text.push(b'\n');
			}
			let failure = match (goal, tally.solutions) {
				_ if puzzle.clues.is_err() => Failure::Invalid,
				(Goal::Count(limit), count) => {
					text.extend(count.to_string().bytes());
					text.extend(if count == limit { "+\n" } else { "\n" }.bytes());
					continue;
				}
				(_, 0) => Failure::NoSolution,
				(_, 1) => {
					for row in tally.first.chunks(if puzzle.is_grid { 9 } else { 81 }) {
						text.extend(row.iter().map(|digit| b'0' + digit));
						text.push(b'\n');
					}
					continue;
				}
				_ => Failure::Multiple,
			};
			text.extend_from_slice(VERDICTS[failure as usize].as_bytes());
			text.push(b'\n');
			failures.push((index, failure));
		}
		Answers { chunk, text, failures }
	}

	pub struct Printer<O, E> {
		/// The chunk to print next.
		pub turn: u64,
		early: Vec<Answers>,
		output: O,
		errors: E,
		puzzles: u64,
		/// How many puzzles failed, by kind.
		failed: [u64; 3],
		after_grid: bool,
		status: i32,
	}

	impl<O: Write, E: Write> Printer<O, E> {
		pub fn new(output: O, errors: E) -> Self {
			Printer {
				turn: 0,
				early: Vec::new(),
				output,
				errors,
				puzzles: 0,
				failed: [0; 3],
				after_grid: false,
				status: 0,
			}
		}

		/// Takes chunks in any order, and prints each as soon as its turn has come.
		pub fn accept(&mut self, answers: Answers) {
			self.early.push(answers);
			while let Some(next) = self.early.iter().position(|next| next.chunk.turn == self.turn) {
				let answers = self.early.swap_remove(next);
				self.print(answers);
			}
		}

		fn print(&mut self, Answers { chunk, text, failures }: Answers) {
			if let (Some(first), Some(last)) = (chunk.puzzles.first(), chunk.puzzles.last()) {
				if self.puzzles > 0 && (self.after_grid || first.is_grid) {
					or_quit(self.output.write_all(b"\n"), self.status);
				}
				or_quit(
					self.output.write_all(&text).and_then(|()| self.output.flush()),
					self.status,
				);
				self.after_grid = last.is_grid;
			}
			for (index, failure) in failures {
				let puzzle = &chunk.puzzles[index];
				if self.failed.iter().sum::<u64>() < MAX_MESSAGES {
					let cause = match (&puzzle.clues, failure) {
						(Err(why), _) => why.clone(),
						(Ok(clues), Failure::NoSolution) => {
							format!("no solution: {}", why_none(clues))
						}
						_ => "multiple solutions: the clues do not fix every cell".into(),
					};
					complain(
						&mut self.errors,
						&format!("{}line {}: {cause}", chunk.name, puzzle.line),
					);
				}
				self.failed[failure as usize] += 1;
				self.status = self.status.max(if puzzle.clues.is_ok() { UNSOLVED } else { ERROR });
			}
			if let Some(why) = &chunk.error {
				complain(&mut self.errors, &format!("{}{why}", chunk.name));
				self.status = ERROR;
			}
			self.puzzles += chunk.puzzles.len() as u64;
			self.turn += 1;
		}

		/// Sums up the failures, if any, and returns the exit status.
		pub fn finish(mut self) -> i32 {
			let [none, multiple, invalid] = self.failed;
			if self.failed != [0; 3] {
				let answered = self.puzzles - none - multiple - invalid;
				let summary = format!("{answered} answered, {none} with no solution, {multiple} with multiple solutions, {invalid} invalid");
				complain(&mut self.errors, &summary);
			}
			self.status
		}
	}

	fn why_none(clues: &Grid) -> String {
		let units = |cell: usize| {
			[("row", cell / 9), ("column", cell % 9), ("box", cell / 27 * 3 + cell % 9 / 3)]
		};
		for cell in (0..81).filter(|&cell| clues[cell] != 0) {
			for twin in (0..cell).filter(|&twin| clues[twin] == clues[cell]) {
				if let Some((kind, index)) =
					units(cell).iter().find(|unit| units(twin).contains(unit))
				{
					return format!("{kind} {} has two {}s", index + 1, clues[cell]);
				}
			}
		}
		"every way to fill the blanks repeats a digit".into()
	}

	/// Returns `status` if the write worked, or else ends the process at once: another thread may
	/// be waiting for input that never comes. A closed pipe is the reader's choice, not an error.
	pub fn or_quit(written: io::Result<()>, status: i32) -> i32 {
		match written {
			Ok(()) => status,
			Err(why) if why.kind() == io::ErrorKind::BrokenPipe => process::exit(status),
			Err(why) => {
				complain(&mut io::stderr(), &format!("cannot write the answers: {why}"));
				process::exit(ERROR)
			}
		}
	}

	pub fn complain(errors: &mut impl Write, message: &str) {
		// If stderr is broken too, the status is all that can be said.
		let _ = writeln!(errors, "sudoku-9x9: {message}");
	}
}
