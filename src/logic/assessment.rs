//! A puzzle's rating and the steps that solve it, found together.

use super::memo::Memo;
use super::rating::rate_board;
use super::{Board, Path, Rated, Rating, Step, Tally, Toolkit};
use crate::grid::Puzzle;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assessment {
    /// `None` for anything but a classic 9×9.
    pub rated: Option<Rated>,
    /// The steps that `explain` gives.
    pub tally: Tally,
    /// Those of them that are not singles, in order.
    pub hard_steps: Vec<Step>,
}

/// For a puzzle with one solution. Cheaper than rating it and walking its path apart.
pub fn assess(puzzle: &Puzzle) -> Assessment {
    let (board, mut memo, mut hard_steps) = (Board::new(puzzle), Memo::default(), Vec::new());
    let rated = rate_board(board.clone(), Rating::HIGHEST, &mut memo);
    let tally = Path::new(board, Toolkit::ALL).remembering(memo).finish_with(|step| hard_steps.push(step));
    Assessment { rated, tally, hard_steps }
}
