//! The command-line program. It connects the reader in `input` to the solver in `engine`.

pub mod answers;
pub mod batch;
pub mod chunks;
pub mod options;
pub mod output;

use crate::engine::search;
use options::Request;
use output::{complain, print, Status};

pub fn run() -> Status {
	match options::parse(std::env::args_os().skip(1)) {
		Ok(Request::Solve(options)) => {
			batch::run(&options, &|puzzles| search::solve(puzzles, options.settings()).tallies)
		}
		Ok(Request::Print(text)) => {
			print(text.as_bytes(), Status::Answered);
			Status::Answered
		}
		Err(why) => {
			complain(&format!("{why} (try --help)"));
			Status::Error
		}
	}
}
