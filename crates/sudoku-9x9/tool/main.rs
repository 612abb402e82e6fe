//! The installed `sudoku-9x9`. Start reading at `lib.rs`.

fn main() {
	std::process::exit(sudoku_9x9::cli::run() as i32);
}
