//! How hard a puzzle is: its level, its rating, and how long a person needs for it.

mod replay;
mod waits;

use crate::grid::{Grid, Puzzle};
use crate::ladder::{self, Level};
use crate::logic::{self, Rating, Technique};

/// The difficulty of a puzzle with one solution.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// The lowest level whose techniques finish it.
    pub level: Level,
    /// The Sudoku Explainer number of the hardest step; `None` for anything but a classic 9×9.
    pub rating: Option<Rating>,
    /// False where `rating` is only a lower bound.
    pub rating_exact: bool,
    /// About the seconds that a practised player needs.
    pub effort: u32,
    /// The techniques that its explanation uses, simplest first.
    pub techniques: Vec<Technique>,
}

impl Measures {
    /// Measures a puzzle whose one solution is `solution`.
    pub fn of(puzzle: &Puzzle, solution: &Grid) -> Self {
        let assessment = logic::assess(puzzle);
        Self {
            level: ladder::level(puzzle),
            rating: assessment.rated.map(|rated| rated.rating),
            rating_exact: assessment.rated.is_none_or(|rated| rated.exact),
            effort: replay::seconds(puzzle, solution, &assessment.hard_steps),
            techniques: assessment.tally.techniques(),
        }
    }
}
