//! Questions about givens under one geometry.

use std::sync::Arc;

use super::Level;
use super::climb::reaches;
use super::killer::KillerSums;
use crate::grid::{Cell, Geometry, Grid, Puzzle};
use crate::solve::count_solutions;
use crate::solve::general::{Marks, fitted};

/// Answers many questions about givens under one geometry.
pub struct Checker<'g> {
    geometry: &'g Arc<Geometry>,
    sums: KillerSums<'g>,
}

impl<'g> Checker<'g> {
    pub fn new(geometry: &'g Arc<Geometry>) -> Self {
        Self { geometry, sums: KillerSums::new(geometry) }
    }

    /// The lowest level that finishes givens already known to have one solution.
    pub fn level(&self, givens: &Grid) -> Level {
        fitted!(self.geometry.size(), lowest(self, givens)).unwrap_or(Level::Diabolical)
    }

    /// Whether a level's techniques finish the givens; for diabolical, whether they have one
    /// solution. A yes always proves that there is exactly one.
    pub fn finishes(&self, givens: &Grid, level: Level) -> bool {
        match level {
            Level::Diabolical => self.is_unique(givens),
            _ => fitted!(self.geometry.size(), finishes(self, givens, level)),
        }
    }

    /// A quicker [`Self::finishes`] for givens that `level` finished before `removed` were blanked.
    pub fn recovers(&self, givens: &Grid, removed: &[Cell], level: Level) -> bool {
        let by = |level| fitted!(self.geometry.size(), recovers(self, givens, removed, level));
        if level == Level::Diabolical { by(Level::Easy) || self.is_unique(givens) } else { by(level) }
    }

    /// Whether the expert techniques, and then a plain search of at most `nodes` positions, prove
    /// that there is one solution. The search knows only singles, and tries each candidate of the
    /// first cell that has the fewest; so the size of its tree is a fact about the givens alone.
    pub fn proves_within(&self, givens: &Grid, nodes: usize) -> bool {
        debug_assert!(self.sums.cages.is_empty(), "the plain search does not see sums");
        fitted!(self.geometry.size(), proves_within(self, givens, nodes))
    }

    fn is_unique(&self, givens: &Grid) -> bool {
        count_solutions(&Puzzle::new(self.geometry.clone(), givens.clone()), 2) == Ok(1)
    }
}

fn lowest<const N: usize, const W: usize>(checker: &Checker, givens: &Grid) -> Option<Level> {
    let mut marks = Marks::<N, W>::new(checker.geometry, givens)?;
    let goal = marks.open();
    let mut levels = Level::ALL.iter().copied().filter(|&level| level < Level::Diabolical);
    levels.find(|&level| reaches(&mut marks, &checker.sums, level, goal))
}

fn finishes<const N: usize, const W: usize>(checker: &Checker, givens: &Grid, level: Level) -> bool {
    let Some(mut marks) = Marks::<N, W>::new(checker.geometry, givens) else { return false };
    let goal = marks.open();
    reaches(&mut marks, &checker.sums, level, goal) && checker.sums.add_up(&marks)
}

fn recovers<const N: usize, const W: usize>(
    checker: &Checker,
    givens: &Grid,
    removed: &[Cell],
    level: Level,
) -> bool {
    Marks::<N, W>::new(checker.geometry, givens)
        .is_some_and(|mut marks| reaches(&mut marks, &checker.sums, level, removed.iter().copied().collect()))
}

fn proves_within<const N: usize, const W: usize>(checker: &Checker, givens: &Grid, nodes: usize) -> bool {
    let Some(mut root) = Marks::<N, W>::new(checker.geometry, givens) else { return false };
    let goal = root.open();
    reaches(&mut root, &checker.sums, Level::Expert, goal);
    let (mut untried, mut solutions) = (vec![root], 0);
    for _ in 0..nodes {
        let Some(mut marks) = untried.pop().filter(|_| solutions < 2) else { break };
        if marks.singles(goal).is_err() {
            continue;
        }
        match marks.tightest() {
            None => solutions += 1,
            Some(cell) => untried.extend(marks.candidates(cell).iter().map(|digit| {
                let mut guess = marks.clone();
                guess.place(cell, digit.index());
                guess
            })),
        }
    }
    untried.is_empty() && solutions == 1
}
