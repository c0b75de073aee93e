//! The six levels, and which of them finishes a puzzle.

mod climb;
mod level;
mod patterns;

pub use level::Level;

use crate::grid::{Cell, Geometry, Grid, Puzzle};
use crate::solve::general::{Marks, fitted};

/// The lowest level that finishes a puzzle already known to have one solution.
pub fn level(puzzle: &Puzzle) -> Level {
    Checker::new(puzzle.geometry()).level(puzzle.givens())
}

/// Whether a level's techniques finish a puzzle; for diabolical, whether it has one solution.
pub fn finishes(puzzle: &Puzzle, level: Level) -> bool {
    Checker::new(puzzle.geometry()).finishes(puzzle.givens(), level)
}

/// Answers many questions about givens under one geometry.
pub struct Checker<'g> {
    geometry: &'g std::sync::Arc<Geometry>,
}

impl<'g> Checker<'g> {
    pub fn new(geometry: &'g std::sync::Arc<Geometry>) -> Self {
        Self { geometry }
    }

    /// As [`level`].
    pub fn level(&self, givens: &Grid) -> Level {
        fn lowest<const N: usize, const W: usize>(geometry: &Geometry, givens: &Grid) -> Level {
            Marks::<N, W>::new(geometry, givens)
                .map_or(Level::Diabolical, |mut marks| climb::lowest(&mut marks))
        }
        fitted!(self.geometry.size(), lowest(self.geometry, givens))
    }

    /// As [`finishes`]. A yes proves that there is exactly one solution.
    pub fn finishes(&self, givens: &Grid, level: Level) -> bool {
        self.recovers(givens, &self.geometry.cells().collect::<Vec<_>>(), level)
    }

    /// A quicker [`Self::finishes`] for givens that `level` finished before `removed` were blanked.
    pub fn recovers(&self, givens: &Grid, removed: &[Cell], level: Level) -> bool {
        fn reaches<const N: usize, const W: usize>(
            on: &Geometry,
            givens: &Grid,
            goal: &[Cell],
            level: Level,
        ) -> bool {
            Marks::<N, W>::new(on, givens)
                .is_some_and(|mut marks| climb::reaches(&mut marks, level, goal.iter().copied().collect()))
        }
        if level == Level::Diabolical {
            return crate::solve::count_solutions(&Puzzle::new(self.geometry.clone(), givens.clone()), 2)
                == Ok(1);
        }
        fitted!(self.geometry.size(), reaches(self.geometry, givens, removed, level))
    }
}
