//! Says how a set of givens stands to a plan, and counts the work that took.

use std::cmp::Ordering;

use crate::error::Result;
use crate::generate::{Plan, targeted};
use crate::grid::{Cell, Grid, Puzzle};
use crate::ladder::{Checker, Level};
use crate::solve;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    TooEasy,
    Right,
    /// Above the plan, or with several solutions.
    TooHard,
}

pub struct Judge<'a> {
    puzzle: &'a Puzzle,
    plan: &'a Plan,
    checker: Checker<'a>,
    /// Estimated microseconds. Estimates, unlike a clock, give the same result everywhere.
    work: u64,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: &'a Puzzle, plan: &'a Plan) -> Self {
        Self { puzzle, plan, checker: Checker::new(puzzle.geometry()), work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn fit(&mut self, givens: &Grid) -> Fit {
        self.charge(self.plan.ceiling);
        if self.checker.finishes(givens, self.plan.ceiling) {
            self.fit_under_ceiling(givens)
        } else {
            Fit::TooHard
        }
    }

    /// A quicker [`Self::fit`] for givens that were not too hard before `removed` were blanked.
    pub fn fit_without(&mut self, givens: &Grid, removed: &[Cell]) -> Fit {
        self.charge(self.plan.ceiling);
        let stands = self.checker.recovers(givens, removed, self.plan.ceiling);
        if stands { self.fit_under_ceiling(givens) } else { Fit::TooHard }
    }

    /// A quicker [`Self::fit`] for givens that the plan's ceiling is known to finish.
    pub fn fit_under_ceiling(&mut self, givens: &Grid) -> Fit {
        if let Some(lower) = self.plan.floor.below() {
            self.charge(lower);
            if self.checker.finishes(givens, lower) {
                return Fit::TooEasy;
            }
        }
        if !self.plan.is_targeted() {
            return Fit::Right;
        }
        self.work += targeted::cost(self.plan);
        match targeted::compare(self.plan, &self.puzzle.with_givens(givens.clone())) {
            Ordering::Less => Fit::TooEasy,
            Ordering::Equal => Fit::Right,
            Ordering::Greater => Fit::TooHard,
        }
    }

    /// Whether no orbit can go without losing the one solution. Fails if the solver cannot tell.
    pub fn is_minimal(&mut self, givens: &Grid) -> Result<bool> {
        for orbit in self.plan.orbits.iter().filter(|orbit| givens.get(orbit[0]).is_some()) {
            let mut fewer = givens.clone();
            orbit.iter().for_each(|&cell| fewer.set(cell, None));
            self.charge(Level::Diabolical);
            if solve::count_solutions(&self.puzzle.with_givens(fewer), 2)? == 1 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn charge(&mut self, level: Level) {
        self.work += (self.plan.size as u64).pow(3) * (level as u64 + 1) / 256 + 1;
    }
}
