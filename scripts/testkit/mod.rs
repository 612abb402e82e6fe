//! Helpers that the three test suites share. They include it by path, since there is no library.
#![allow(dead_code)] // Each suite uses a part.

pub mod contract;
pub mod mutate;
pub mod process;
pub mod random;
