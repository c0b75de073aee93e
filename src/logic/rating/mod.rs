//! The Sudoku Explainer 1.2.1 rating: that of the hardest step, when every step is the first hint of
//! the first technique that has one.

mod cycles;
mod direct;
mod scale;
mod value;

pub use value::Rating;

use super::Technique;
use super::board::Board;
use super::memo::Memo;
use super::search::SharedGraph;
use super::technique::Stage;
use super::techniques::singles;
use crate::grid::Puzzle;
use crate::ladder::Level;
use scale::{Method, SCALE};

/// A rating, or a lower bound on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rated {
    pub rating: Rating,
    /// False for a lower bound.
    pub exact: bool,
}

/// The work limit: after this many dynamic-plus steps, the rating so far is given as a lower bound.
const MOST_PLUS_STEPS: u32 = 24;
/// The least that a nested chain rates. They are never searched for.
const NESTED: u8 = 95;

/// The exact rating of a puzzle with one solution, if it is at most `ceiling`. Nothing harder is tried.
pub fn rate_up_to(puzzle: &Puzzle, ceiling: Rating) -> Option<Rating> {
    let rated = rate_board(Board::new(puzzle), ceiling, &mut Memo::default())?;
    (rated.exact && rated.rating <= ceiling).then_some(rated.rating)
}

/// For a puzzle with one solution. `None` for anything but a classic 9×9.
pub fn rate(puzzle: &Puzzle) -> Option<Rated> {
    rate_board(Board::new(puzzle), Rating::HIGHEST, &mut Memo::default())
}

/// Above `ceiling`, the result is only known to be above it.
pub(super) fn rate_board(board: Board, ceiling: Rating, memo: &mut Memo) -> Option<Rated> {
    let mut rater = Rater { board, hardest: 0, searched: [0; SCALE.len()], plus_steps: 0, memo };
    let exact = rater.board.geometry().is_classic9().then(|| rater.solve(ceiling.tenths()))?;
    Some(Rated { rating: Rating::from_tenths(rater.hardest), exact })
}

struct Rater<'a> {
    board: Board,
    /// In tenths.
    hardest: u8,
    /// For each rung, the board's clock when it last had no hint.
    searched: [u32; SCALE.len()],
    plus_steps: u32,
    memo: &'a mut Memo,
}

impl Rater<'_> {
    fn solve(&mut self, ceiling: u8) -> bool {
        loop {
            self.fill_singles();
            if self.board.is_solved() {
                return true;
            }
            if !self.take_step(ceiling) || self.hardest > ceiling {
                return false;
            }
        }
    }

    /// Singles that cannot raise the rating may come in any order: they end in the same position.
    fn fill_singles(&mut self) {
        match self.hardest {
            23.. => singles::fill(&mut self.board, true),
            15.. => singles::fill(&mut self.board, false),
            12.. => {
                let in_box = Stage { technique: Technique::HiddenSingle, level: Level::Beginner };
                while let Some(single) = singles::first(in_box, &self.board) {
                    self.board.place(single.cell, single.digit);
                }
            }
            _ => {}
        }
    }

    /// False if it may take none. The rating is then raised to the least that the next step could have.
    fn take_step(&mut self, ceiling: u8) -> bool {
        let graph = SharedGraph::default();
        for (rung, searched) in SCALE.iter().zip(&mut self.searched) {
            let is_plus = matches!(rung.method, Method::Plus);
            if rung.least > ceiling || (is_plus && self.plus_steps == MOST_PLUS_STEPS) {
                self.hardest = self.hardest.max(rung.least);
                return false;
            }
            if self.hardest >= rung.idle_from {
                continue;
            }
            match rung.hint(&self.board, *searched, &graph, self.memo) {
                Some((tenths, step)) => {
                    self.plus_steps += u32::from(is_plus);
                    self.hardest = self.hardest.max(tenths);
                    self.board.apply(&step);
                    return true;
                }
                None => *searched = self.board.clock(),
            }
        }
        self.hardest = self.hardest.max(NESTED);
        false
    }
}
