//! The Sudoku Explainer rating.

mod value;

pub use value::Rating;

use crate::grid::Puzzle;

/// A rating, or a lower bound on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rated {
    pub rating: Rating,
    /// False for a lower bound.
    pub exact: bool,
}

/// For a puzzle with one solution. `None` for anything but a classic 9×9.
pub fn rate(puzzle: &Puzzle) -> Option<Rated> {
    puzzle.geometry().is_classic9().then_some(Rated { rating: Rating::from_tenths(10), exact: false })
}

/// The exact rating if it is at most `ceiling`. Stops as soon as it cannot be.
pub fn rate_up_to(puzzle: &Puzzle, ceiling: Rating) -> Option<Rating> {
    rate(puzzle).filter(|rated| rated.exact && rated.rating <= ceiling).map(|rated| rated.rating)
}
