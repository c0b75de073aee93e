//! The six levels, and which of them finishes a puzzle.

mod level;

pub use level::Level;

use crate::grid::Puzzle;

/// The lowest level that finishes a puzzle already known to have one solution.
pub fn level(_puzzle: &Puzzle) -> Level {
    unimplemented!()
}
