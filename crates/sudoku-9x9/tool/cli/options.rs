//! Parses the command line.

use crate::engine::tally::{Goal, Settings};
use crate::engine::vector::Backend;
use std::ffi::OsString;

const HELP: &str = "\
Usage: sudoku-9x9 [OPTION]... [FILE]...
Solves the puzzles in each FILE. With no FILE, or for -, reads standard input.
A puzzle is nine rows of nine cells, or 81 on a line. Blanks: 0 . _ x X - * ?

  --any        print a solution even where there are several
  --count[=N]  count the solutions; print N+ on reaching N (default 1000000)
  --threads N  use up to N threads (default: every core, on a long input)
  --portable   use no AVX or NEON intrinsics
  --           take all that follows as files
  --help, --version

Exit status: 0 all answered, 1 a puzzle has no solution or several,
2 a damaged puzzle, a bad option, or a failure to read or write.
";
const VERSION: &str = concat!("sudoku-9x9 ", env!("CARGO_PKG_VERSION"), "\n");
const DEFAULT_COUNT: u64 = 1_000_000;

pub enum Request {
	Solve(Options),
	Print(&'static str),
}

pub struct Options {
	pub goal: Goal,
	pub backend: Backend,
	/// `None` for every core.
	pub threads: Option<u64>,
	/// `-` is standard input.
	pub files: Vec<OsString>,
}

impl Options {
	pub fn settings(&self) -> Settings {
		Settings::new(self.goal, self.backend)
	}
}

pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
	let mut options = Options {
		goal: Goal::Unique,
		backend: Backend::fastest(),
		threads: None,
		files: Vec::new(),
	};
	while let Some(argument) = arguments.next() {
		let text = argument.to_string_lossy();
		let (name, value) = match text.split_once('=') {
			Some((name, value)) => (name, Some(value)),
			None => (&*text, None),
		};
		match (name, value, options.goal) {
			("--help" | "-h", None, _) => return Ok(Request::Print(HELP)),
			("--version", None, _) => return Ok(Request::Print(VERSION)),
			("--any", None, Goal::Count(_)) | ("--count", _, Goal::Any) => {
				return Err("--any and --count exclude each other".into())
			}
			("--any", None, _) => options.goal = Goal::Any,
			("--count", None, _) => options.goal = Goal::Count(DEFAULT_COUNT),
			("--count", Some(value), _) => options.goal = Goal::Count(positive(name, value)?),
			("--threads", Some(value), _) => options.threads = Some(positive(name, value)?),
			("--threads", None, _) => {
				let value = arguments.next().unwrap_or_default();
				options.threads = Some(positive(name, &value.to_string_lossy())?);
			}
			("--portable", None, _) => options.backend = Backend::Portable,
			("--", None, _) => options.files.extend(&mut arguments),
			_ if text == "-" || !text.starts_with('-') => options.files.push(argument),
			_ => return Err(format!("unknown option {text:?}")),
		}
	}
	if options.files.is_empty() {
		options.files.push("-".into());
	}
	Ok(Request::Solve(options))
}

fn positive(option: &str, value: &str) -> Result<u64, String> {
	match value.parse() {
		Ok(number @ 1..) => Ok(number),
		_ => Err(format!("{option} needs a whole number from 1 up, not {value:?}")),
	}
}
