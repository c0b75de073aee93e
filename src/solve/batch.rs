//! Solves a list of classic 9×9 puzzles side by side, each in a lane.

use fearless_simd::Simd;

use super::Solutions;
use crate::grid::Grid;
use crate::lanes::{Board, Rules, Search, Values, Work, lanes_in};

/// Fills `answers`, which start as `Solutions::None`, one for each puzzle.
pub struct SolveAll<'a> {
    pub puzzles: &'a [&'a Values],
    pub answers: &'a mut [Solutions],
}

impl Work for SolveAll<'_> {
    fn run<S: Simd>(self, simd: S) {
        let lanes = Board::<S>::LANES;
        let (mut board, mut search) = (Board::new(simd), Search::new(lanes));
        let mut waiting = self.puzzles.iter().enumerate();
        let mut resting: Vec<usize> = (0..lanes).collect();
        let mut puzzle_in = vec![0; lanes];
        loop {
            while let Some(&lane) = resting.last()
                && let Some((index, givens)) = waiting.next()
            {
                board.load(lane, givens);
                puzzle_in[lane] = index;
                resting.pop();
            }
            if !board.is_busy() {
                return;
            }
            let news = board.sweep(Rules::Locked);
            for lane in lanes_in::<S>(news.full) {
                let answer = &mut self.answers[puzzle_in[lane]];
                *answer = match answer {
                    Solutions::None => Solutions::Unique(Grid::from_values(board.values(lane))),
                    _ => Solutions::Several,
                };
            }
            for lane in lanes_in::<S>(news.full | news.conflict) {
                if self.answers[puzzle_in[lane]] == Solutions::Several || !search.backtrack(&mut board, lane)
                {
                    search.abandon(&mut board, lane);
                    board.rest(lane);
                    resting.push(lane);
                }
            }
            board.choose_cells();
            for lane in lanes_in::<S>(news.stuck) {
                search.guess(&mut board, lane, |_| 0);
                // At the end of the list, the last hard puzzles spread over the idle lanes.
                if waiting.len() == 0
                    && let Some(helper) = resting.pop_if(|helper| search.share(&mut board, lane, *helper))
                {
                    puzzle_in[helper] = puzzle_in[lane];
                }
            }
        }
    }
}
