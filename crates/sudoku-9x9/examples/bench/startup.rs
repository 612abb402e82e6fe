//! What a judge times: a whole run on one puzzle, beside a Rust program that does nothing.

use crate::timing::{median, time};
use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SURVEY_RUNS: usize = 200;
const FINAL_RUNS: usize = 500;

/// A program and its input.
type Run<'a> = (&'a Path, &'a Path);

pub fn report(scratch: &Path) -> Result<()> {
	let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
	fs::write(scratch.join("empty.rs"), "fn main() {}")?;
	let empty = compile(&scratch.join("empty.rs"), scratch.join("empty"))?;
	println!("| Slowest fixture | Microseconds | Empty program | Ratio |\n|---|---:|---:|---:|");
	for problem in ["z-sudoku3", "sudoku-9x9", "gcpc11d-magic-star"] {
		let source = root.join(format!("crates/{problem}/src/main.rs"));
		let program = compile(&source, scratch.join(problem))?;
		let fixtures = fixtures_of(problem, &root.join("judge-io"))?;
		let runs: Vec<Run> = fixtures.iter().map(|input| (&*program, &**input)).collect();
		let survey = medians(&runs, SURVEY_RUNS, scratch)?.into_iter().zip(&fixtures);
		let (_, slowest) = survey.max_by(|a, b| a.0.total_cmp(&b.0)).ok_or("no fixtures")?;
		let times = medians(&[(&program, slowest), (&empty, slowest)], FINAL_RUNS, scratch)?;
		let name = slowest.file_stem().unwrap_or_default().to_string_lossy();
		let (ours, idle) = (times[0] * 1e6, times[1] * 1e6);
		println!("| {name} | {ours:.0} | {idle:.0} | {:.2} |", ours / idle);
	}
	Ok(())
}

fn compile(source: &Path, program: PathBuf) -> Result<PathBuf> {
	let status = Command::new("rustc").arg("-O").arg(source).arg("-o").arg(&program).status()?;
	status.success().then_some(program).ok_or_else(|| format!("cannot compile {source:?}").into())
}

fn fixtures_of(problem: &str, folder: &Path) -> Result<Vec<PathBuf>> {
	let mut inputs = Vec::new();
	for entry in fs::read_dir(folder)? {
		let name = entry?.file_name().to_string_lossy().into_owned();
		if name.starts_with(problem) && name.ends_with(".in") {
			inputs.push(folder.join(name));
		}
	}
	Ok(inputs)
}

fn medians(runs: &[Run], rounds: usize, scratch: &Path) -> Result<Vec<f64>> {
	let mut seconds = vec![Vec::new(); runs.len()];
	for _ in 0..rounds {
		for ((program, input), seconds) in runs.iter().zip(&mut seconds) {
			// Cargo's library path would slow every start down, and flatter the ratio.
			let (taken, status) =
				time(Command::new(program).env_clear(), input, &scratch.join("output"))?;
			if !status.success() {
				return Err(format!("{input:?}: {status}").into());
			}
			seconds.push(taken);
		}
	}
	Ok(seconds.iter().map(|seconds| median(seconds)).collect())
}
