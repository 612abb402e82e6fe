//! Races sudoku-9x9 against other solvers. It checks their answers first, and then times them in
//! turns.

use crate::form::{as_lines, Form};
use crate::list::List;
use crate::testkit::oracle_9x9::{is_solution, Cells};
use crate::testkit::random::Random;
use crate::timing::{median, relative_error, time};
use crate::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::{env, fs};

const SHORTEST_RUN_SECONDS: f64 = 0.2;
const MIN_ROUNDS: usize = 7;
const MAX_ROUNDS: usize = 31;
const STEADY_ERROR: f64 = 0.02;

/// It runs in the shell, as a peer does, so that both pay for one.
const OUR_COMMAND: &str = r#""$SUDOKU" --threads 1"#;

struct Track<'a> {
	solver: &'a Path,
	input: PathBuf,
	output: PathBuf,
}

/// A command that got the list right.
struct Runner<'a> {
	command: &'a str,
	status: ExitStatus,
	seconds: Vec<f64>,
}

pub fn report(
	solver: &Path,
	peers: &[String],
	lists: &[List],
	forms: &[Form],
	shuffle: bool,
	scratch: &Path,
) -> Result<()> {
	let track = Track { solver, input: scratch.join("input"), output: scratch.join("output") };
	let headings: String =
		peers.iter().map(|peer| format!(" `{}` |", peer.replace('|', "\\|"))).collect();
	println!("Microseconds a puzzle, and in brackets a peer's time over ours. ~ marks an unsteady ratio.\n");
	println!("| List | Puzzles | Rounds | sudoku-9x9 |{headings}");
	println!("|---|{}", "---:|".repeat(3 + peers.len()));
	for (list, form) in lists.iter().flat_map(|list| forms.iter().map(move |form| (list, form))) {
		let name = format!("{}{}", list.name, form.suffix);
		let puzzles = track.lay_out(list, form, shuffle)?;
		let (ours, answers) = track.enter(OUR_COMMAND)?;
		check_our_answers(&puzzles, &as_lines(&answers))?;
		let mut runners = vec![ours];
		for peer in peers {
			let (runner, theirs) = track.enter(peer)?;
			if theirs == answers {
				runners.push(runner);
			} else {
				let agreed =
					theirs.lines().zip(answers.lines()).take_while(|(a, b)| a == b).count();
				eprintln!("{name}: dropped {peer:?}: its answer {} differs", agreed + 1);
			}
		}
		track.race(&mut runners)?;
		println!("| {name} | {} | {} |", puzzles.len(), row(&runners, peers, puzzles.len()));
	}
	if forms.len() > 1 {
		println!("\n| Form | Time over the bare list's | Two threads over one |\n|---|---:|---:|");
		for list in lists {
			track.compare_forms(list, forms, shuffle)?;
		}
	}
	Ok(())
}

impl Track<'_> {
	fn run(&self, command: &str, phase: &str) -> Result<(f64, ExitStatus)> {
		let mut shell = Command::new("sh");
		shell.args(["-c", command]).env("SUDOKU", self.solver).env("BENCH_PHASE", phase);
		time(&mut shell, &self.input, &self.output)
	}

	/// Writes the list out, as many times over as it takes to be worth timing.
	fn lay_out(&self, list: &List, form: &Form, shuffle: bool) -> Result<Vec<Cells>> {
		let mut copies = 1;
		loop {
			let puzzles = list.repeated(copies, shuffle);
			fs::write(&self.input, form.write(&puzzles))?;
			let (seconds, status) = self.run(OUR_COMMAND, "time")?;
			if !matches!(status.code(), Some(0 | 1)) {
				return Err(format!("sudoku-9x9 failed on {:?}: {status}", list.name).into());
			}
			if seconds >= SHORTEST_RUN_SECONDS {
				return Ok(puzzles);
			}
			copies = (copies as f64 * 1.2 * SHORTEST_RUN_SECONDS / seconds).ceil() as usize;
		}
	}

	/// Races each form against a bare list of the same puzzles, and against itself on two threads.
	fn compare_forms(&self, list: &List, forms: &[Form], shuffle: bool) -> Result<()> {
		let puzzles = self.lay_out(list, &forms[0], shuffle)?;
		fs::copy(&self.input, self.input.with_file_name("bare"))?;
		let bare = format!(r#"{OUR_COMMAND} "$BENCH_SCRATCH/bare""#);
		for form in forms {
			fs::write(&self.input, form.write(&puzzles))?;
			let commands = [&bare, OUR_COMMAND, r#""$SUDOKU" --threads 2"#];
			let enter = |command| Ok(self.enter(command)?.0);
			let mut runners = commands.iter().copied().map(enter).collect::<Result<Vec<_>>>()?;
			self.race(&mut runners)?;
			let (slowdown, threads) =
				(lead(&runners[0], &runners[1]), lead(&runners[1], &runners[2]));
			println!(
				"| {}{} | {} | {} |",
				list.name,
				form.suffix,
				as_ratio(slowdown),
				as_ratio(threads)
			);
		}
		Ok(())
	}

	fn enter<'a>(&self, command: &'a str) -> Result<(Runner<'a>, String)> {
		let (_, status) = self.run(command, "check")?;
		let answers = String::from_utf8_lossy(&fs::read(&self.output)?).into_owned();
		Ok((Runner { command, status, seconds: Vec::new() }, answers))
	}

	fn race(&self, runners: &mut [Runner]) -> Result<()> {
		let mut random = Random(1);
		// The benchmark's own test needs the tables, but no steady figures.
		let most_rounds = env::var("BENCH_ROUNDS").map_or(Ok(MAX_ROUNDS), |text| text.parse())?;
		for round in 1..=most_rounds {
			// A new order each round: what one run leaves behind must not always fall on the same next.
			for turn in random.order(runners.len()) {
				let runner = &mut runners[turn];
				let (seconds, status) = self.run(runner.command, "time")?;
				if status != runner.status {
					return Err(format!("{:?} failed when timed: {status}", runner.command).into());
				}
				runner.seconds.push(seconds);
			}
			if round >= MIN_ROUNDS && runners.iter().all(|runner| lead(&runners[0], runner).1) {
				break;
			}
		}
		Ok(())
	}
}

fn check_our_answers(puzzles: &[Cells], answers: &str) -> Result<()> {
	let is_sound = |(puzzle, line)| {
		["no solution", "multiple solutions"].contains(&line) || is_solution(puzzle, line)
	};
	if answers.lines().count() == puzzles.len() && puzzles.iter().zip(answers.lines()).all(is_sound)
	{
		return Ok(());
	}
	Err("sudoku-9x9 printed a wrong answer".into())
}

/// The median, over the rounds, of the peer's time over ours, and whether it is steady.
fn lead(ours: &Runner, peer: &Runner) -> (f64, bool) {
	let ratios: Vec<f64> = peer.seconds.iter().zip(&ours.seconds).map(|(a, b)| a / b).collect();
	(median(&ratios), relative_error(&ratios) <= STEADY_ERROR)
}

fn as_ratio((ratio, is_steady): (f64, bool)) -> String {
	format!("{}{ratio:.2}x", if is_steady { "" } else { "~" })
}

fn row(runners: &[Runner], peers: &[String], puzzles: usize) -> String {
	let microseconds = |runner: &Runner| median(&runner.seconds) * 1e6 / puzzles as f64;
	let ours = &runners[0];
	let mut cells = vec![ours.seconds.len().to_string(), format!("{:.2}", microseconds(ours))];
	for peer in peers {
		cells.push(match runners[1..].iter().find(|runner| runner.command == peer) {
			Some(runner) => {
				format!("{:.2} ({})", microseconds(runner), as_ratio(lead(ours, runner)))
			}
			None => "wrong".into(),
		});
	}
	cells.join(" | ")
}
