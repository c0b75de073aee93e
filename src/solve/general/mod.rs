//! The solver for any geometry.

mod bits;
mod marks;

pub use bits::{Bits, ones};
pub(crate) use marks::fitted;
pub use marks::{Contradiction, Marks, Progress};

use crate::error::Result;
use crate::grid::Puzzle;

pub fn for_each_solution(puzzle: &Puzzle, visit: &mut dyn FnMut(&[u8]) -> bool) -> Result<()> {
    fitted!(puzzle.size(), search(puzzle, visit));
    Ok(())
}

fn search<const N: usize, const W: usize>(puzzle: &Puzzle, visit: &mut dyn FnMut(&[u8]) -> bool) {
    let mut stack = Vec::from_iter(Marks::<N, W>::new(puzzle.geometry(), puzzle.givens()));
    let mut values = puzzle.givens().values().to_vec();
    while let Some(mut marks) = stack.pop() {
        if marks.singles(marks.open()).is_err() {
            continue;
        }
        let Some(cell) = marks.tightest() else {
            marks.write(&mut values);
            let adds_up = |cage: &crate::grid::Cage| {
                cage.cells.iter().map(|cell| u16::from(values[cell.index()])).sum::<u16>() == cage.sum
            };
            if !puzzle.geometry().cages().iter().all(adds_up) || visit(&values) {
                continue;
            }
            return;
        };
        for digit in marks.candidates(cell).iter() {
            let mut guess = marks.clone();
            guess.place(cell, digit.index());
            stack.push(guess);
        }
    }
}
