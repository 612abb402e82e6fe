//! Times whole processes, and sums up the times in ways that a noisy machine disturbs little.

use crate::Result;
use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

/// Returns the seconds from start to exit. Opening the two files is not counted.
pub fn time(command: &mut Command, input: &Path, output: &Path) -> Result<(f64, ExitStatus)> {
	command.stdin(File::open(input)?).stdout(File::create(output)?).stderr(Stdio::null());
	let start = Instant::now();
	let status = command.status()?;
	Ok((start.elapsed().as_secs_f64(), status))
}

pub fn median(values: &[f64]) -> f64 {
	let mut sorted = values.to_vec();
	sorted.sort_by(f64::total_cmp);
	(sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

/// The standard error of the median, as a share of it.
pub fn relative_error(values: &[f64]) -> f64 {
	let middle = median(values);
	let deviations: Vec<f64> = values.iter().map(|value| (value - middle).abs()).collect();
	// For normal noise, sigma is 1.48 median deviations, and a median is 1.25 times as loose as a mean.
	1.48 * 1.25 * median(&deviations) / (values.len() as f64).sqrt() / middle
}
