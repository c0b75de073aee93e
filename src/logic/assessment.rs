//! A puzzle's rating and the techniques that solve it, found together.

use super::{Board, Path, Rated, Tally, Toolkit, rate};
use crate::grid::Puzzle;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assessment {
    /// `None` for anything but a classic 9×9.
    pub rated: Option<Rated>,
    /// The steps that `explain` gives.
    pub tally: Tally,
}

/// For a puzzle with one solution. Cheaper than rating it and walking its path apart.
pub fn assess(puzzle: &Puzzle) -> Assessment {
    Assessment { rated: rate(puzzle), tally: Path::new(Board::new(puzzle), Toolkit::ALL).finish() }
}
