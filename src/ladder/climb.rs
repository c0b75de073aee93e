//! Applies a level's techniques until they have nothing left to give.

use super::{Level, patterns};
use crate::solve::general::{Bits, Contradiction, Marks, Progress, ones};

/// Whether the techniques up to `level` fill every cell of `goal`. Diabolical adds none to expert.
pub fn reaches<const N: usize, const W: usize>(marks: &mut Marks<N, W>, level: Level, goal: Bits<W>) -> bool {
    climb(marks, level, goal).is_ok() && (marks.open() & goal).is_empty()
}

/// The lowest level that finishes the grid.
pub fn lowest<const N: usize, const W: usize>(marks: &mut Marks<N, W>) -> Level {
    let finishes = |level: &Level| *level == Level::Diabolical || reaches(marks, *level, marks.open());
    Level::ALL.iter().copied().find(finishes).unwrap_or(Level::Diabolical)
}

fn climb<const N: usize, const W: usize>(
    marks: &mut Marks<N, W>,
    level: Level,
    goal: Bits<W>,
) -> Result<(), Contradiction> {
    if level == Level::Beginner {
        let boxes = ((1 << marks.size()) - 1) << (2 * marks.size());
        while !(marks.open() & goal).is_empty() && (marks.hidden_singles(boxes)? || full_houses(marks)?) {}
        marks.search_again();
        return Ok(());
    }
    loop {
        marks.singles(goal)?;
        let changed = !(marks.open() & goal).is_empty()
            && (level >= Level::Medium && marks.locked_candidates()
                || level == Level::Hard && patterns::subsets(marks, 3)
                || level >= Level::Expert
                    && (patterns::subsets(marks, 4) || patterns::wings(marks) || patterns::fish(marks)));
        if !changed {
            return Ok(());
        }
    }
}

fn full_houses<const N: usize, const W: usize>(marks: &mut Marks<N, W>) -> Progress {
    let mut changed = false;
    for house in 0..marks.geometry.houses().len() {
        let open = marks.open() & marks.house(house);
        if let Some(cell) = open.first().filter(|_| !open.has_several()) {
            let digit = ones(marks.candidates(cell).bits()).next().ok_or(Contradiction::Cell(cell))?;
            marks.place(cell, digit);
            changed = true;
        }
    }
    Ok(changed)
}
