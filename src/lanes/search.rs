//! Guessing and backtracking in each lane.
//!
//! No positions are saved, since picking one lane's bits out costs more than deducing them again.
//! A guess is one more limit on a cell, and a lane that takes one back restarts from its limits.

use fearless_simd::Simd;

use super::board::Board;

#[derive(Clone, Copy)]
struct Guess {
    cell: u8,
    /// The cell's limit before the guess.
    former: u16,
    /// The digits still to try there.
    untried: u16,
}

pub struct Search {
    /// By lane, oldest guess first.
    trails: Vec<Vec<Guess>>,
}

impl Search {
    pub fn new(lanes: usize) -> Self {
        Self { trails: vec![Vec::new(); lanes] }
    }

    /// Tries one candidate of a stuck lane's chosen cell: one outside `avoid(cell)` if it can.
    #[inline]
    pub fn guess<S: Simd>(&mut self, board: &mut Board<S>, lane: usize, avoid: impl FnOnce(usize) -> u16) {
        let cell = board.chosen_cell(lane);
        let candidates = board.candidates(lane, cell);
        let wanted = Some(candidates & !avoid(cell)).filter(|&digits| digits != 0).unwrap_or(candidates);
        let tried = wanted & wanted.wrapping_neg();
        let former = board.limit(lane, cell, tried);
        self.trails[lane].push(Guess { cell: cell as u8, former, untried: candidates ^ tried });
    }

    /// Moves a lane to its newest untried branch. False, with every guess undone, if there is none.
    #[inline]
    pub fn backtrack<S: Simd>(&mut self, board: &mut Board<S>, lane: usize) -> bool {
        board.restart(lane);
        while let Some(guess) = self.trails[lane].last_mut() {
            if guess.untried != 0 {
                board.limit(lane, guess.cell.into(), std::mem::take(&mut guess.untried));
                return true;
            }
            board.limit(lane, guess.cell.into(), guess.former);
            self.trails[lane].pop();
        }
        false
    }

    /// Undoes every guess of a lane.
    #[inline]
    pub fn abandon<S: Simd>(&mut self, board: &mut Board<S>, lane: usize) {
        while let Some(guess) = self.trails[lane].pop() {
            board.limit(lane, guess.cell.into(), guess.former);
        }
    }

    /// Hands a lane's oldest untried branch, which is the largest, to a resting lane.
    pub fn share<S: Simd>(&mut self, board: &mut Board<S>, from: usize, to: usize) -> bool {
        let trail = &mut self.trails[from];
        let Some(oldest) = trail.iter().position(|guess| guess.untried != 0) else { return false };
        board.copy(from, to);
        for guess in trail[oldest..].iter().rev() {
            board.limit(to, guess.cell.into(), guess.former);
        }
        board.limit(to, trail[oldest].cell.into(), std::mem::take(&mut trail[oldest].untried));
        true
    }
}
