//! A seeded, graded sudoku generator that publishes books and newspaper feeds.

// Listed from the bottom layer up: a module imports only from those before it.
mod error;

mod names;

mod templates;

mod document;

mod grid;

mod repeats;

mod lanes;

mod solve;

mod ladder;

mod logic;

mod effort;

mod generate;

mod adjust;

mod formats;

mod locale;

mod page;

mod render;

mod layout;

mod config;

mod web;

mod publish;

mod cli;

#[cfg(fuzzing)]
#[doc(hidden)]
#[path = "../fuzz/entry.rs"]
pub mod fuzz;

#[doc(hidden)]
pub use cli::run_command_line;
pub use error::{Error, ErrorKind, Result};
