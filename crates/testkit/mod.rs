//! What the tests, the generators and the benchmark share. Each includes this file by its path.
#![allow(dead_code)] // Each uses a part.

pub mod contract;
pub mod damage;
pub mod explain;
pub mod mutable_sudoku;
pub mod mutants;
pub mod plain_sudoku;
pub mod process;
pub mod random;
pub mod tool;

// These live with their problems. They are named here because users' own generators and checkers
// reach them by these paths.
#[path = "../z-sudoku3/judge/oracle.rs"]
pub mod oracle_4x4;
#[path = "../sudoku-9x9/judge/oracle.rs"]
pub mod oracle_9x9;
#[path = "../gcpc11d-magic-star/judge/oracle.rs"]
pub mod oracle_star;
#[path = "../sudoku-9x9/judge/puzzles.rs"]
pub mod puzzles_9x9;
