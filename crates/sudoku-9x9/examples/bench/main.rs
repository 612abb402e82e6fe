//! The benchmark behind `scripts/bench.sh`.

#[path = "../../../testkit/mod.rs"]
mod testkit;

mod form;
mod list;
mod race;
mod startup;
mod timing;

use form::FORMS;
use list::List;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, process};
use sudoku_9x9::engine::vector::Backend;

const HELP: &str = "\
Usage: scripts/bench.sh [--peer 'COMMAND']... [--shuffle] [--forms] [FILE...]
       scripts/bench.sh --startup
Times sudoku-9x9 on one thread, beside the peers, on each list of puzzles.
With no FILE it makes a seeded list.

  --peer 'COMMAND'  a shell command that reads a list and prints what sudoku-9x9 prints
  --shuffle         relabel and permute every puzzle at random first
  --forms           also time each list as tables, as rows and as JSON, and on two threads
  --startup         time all three programs on their slowest fixtures instead";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
	if let Err(why) = run() {
		eprintln!("bench.sh: {why}");
		process::exit(2);
	}
}

fn run() -> Result<()> {
	let (mut peers, mut files, mut shuffle, mut startup) = (Vec::new(), Vec::new(), false, false);
	let mut forms = &FORMS[..1];
	let mut arguments = env::args_os().skip(1);
	while let Some(argument) = arguments.next() {
		match &*argument.to_string_lossy() {
			"--help" | "-h" => {
				println!("{HELP}");
				return Ok(());
			}
			"--peer" => {
				let command = arguments.next().and_then(|command| command.into_string().ok());
				peers.push(command.ok_or("--peer needs a command")?);
			}
			"--shuffle" => shuffle = true,
			"--forms" => forms = &FORMS,
			"--startup" => startup = true,
			option if option.starts_with('-') => {
				return Err(format!("unknown option {option:?} (try --help)").into())
			}
			_ => files.push(PathBuf::from(&argument)),
		}
	}
	let scratch = PathBuf::from(env::var_os("BENCH_SCRATCH").ok_or("run scripts/bench.sh")?);
	if startup {
		if shuffle || forms.len() > 1 || !peers.is_empty() || !files.is_empty() {
			return Err("--startup takes no other argument".into());
		}
		println!("CPU: {}\n", cpu_name());
		return startup::report(&scratch);
	}
	let mut lists = files.iter().map(|file| List::read(file)).collect::<Result<Vec<_>>>()?;
	if lists.is_empty() {
		lists.push(List::seeded());
	}
	let solver = env::current_exe()?.with_file_name(Path::new("..").join("sudoku-9x9"));
	// The solver is built from the same sources with the same flags, so it chooses the same.
	println!("CPU: {}\nBack end: {:?}\n", cpu_name(), Backend::fastest());
	race::report(&solver, &peers, &lists, forms, shuffle, &scratch)
}

fn cpu_name() -> String {
	let on_linux = || {
		let info = fs::read_to_string("/proc/cpuinfo").ok()?;
		let line = info.lines().find(|line| line.starts_with("model name"))?;
		Some(line.split_once(':')?.1.trim().to_string())
	};
	let on_macos = || {
		let sysctl =
			process::Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output();
		let name = sysctl.ok().filter(|sysctl| sysctl.status.success())?.stdout;
		Some(String::from_utf8_lossy(&name).trim().to_string())
	};
	on_linux().or_else(on_macos).unwrap_or_else(|| env::consts::ARCH.to_string())
}
