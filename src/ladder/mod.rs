//! The six levels, and which of them finishes a puzzle.

mod checker;
mod climb;
mod digger;
mod killer;
mod level;
mod patterns;

pub use checker::Checker;
pub use killer::leftover_cells;
pub use level::Level;

use crate::grid::Puzzle;

/// The lowest level that finishes a puzzle already known to have one solution.
pub fn level(puzzle: &Puzzle) -> Level {
    Checker::new(puzzle.geometry()).level(puzzle.givens())
}
