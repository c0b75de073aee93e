//! The endless, numbered stream that a seed and a recipe name.

use rayon::prelude::*;

use super::random::Key;
use super::{Generated, Generator, Plan, Recipe, Seed, general, targeted};
use crate::error::{Error, Result};

/// The endless stream of puzzles that a seed and a recipe name, numbered from 0.
#[derive(Debug, Clone)]
pub struct Stream {
    plan: Plan,
    key: Key,
}

impl Stream {
    /// The stream that `generate` and books read.
    pub(crate) fn open(generator: Generator, seed: &Seed, recipe: &Recipe) -> Result<Self> {
        Self::open_for(generator, seed, recipe, "set")
    }

    /// A stream that shares nothing with that of any other `purpose`, such as one place in a feed's day.
    pub(crate) fn open_for(
        generator: Generator,
        seed: &Seed,
        recipe: &Recipe,
        purpose: &str,
    ) -> Result<Self> {
        let plan = Plan::new(recipe)?;
        let version = format!("gridpress {}", i64::from(generator));
        let key = Key::new(&[&version, purpose, seed.as_str(), &plan.to_string()]);
        Ok(Self { plan, key })
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The puzzle at one position. Fails if the recipe is not met within the attempt limit.
    pub fn puzzle(&self, position: u64) -> Result<Generated> {
        let limit = targeted::attempt_limit(&self.plan, general::attempt_limit(&self.plan));
        (0..limit)
            .filter_map(|attempt| general::attempt(&self.plan, &mut self.key.random(position, attempt)))
            .find(|found| !self.plan.is_targeted() || targeted::accepts(&self.plan, &found.puzzle))
            .ok_or_else(|| Error::failed(format!("no puzzle with {} in {limit} attempts", self.plan)))
    }

    /// The puzzles from `start` on, made on all cores. `expected` is about how many will be taken.
    pub(crate) fn puzzles(&self, start: u64, expected: u64) -> Puzzles<'_> {
        Puzzles { stream: self, next: start, expected, ready: Vec::new().into_iter() }
    }
}

/// A stream's puzzles in order. It never ends.
pub struct Puzzles<'a> {
    stream: &'a Stream,
    next: u64,
    expected: u64,
    ready: std::vec::IntoIter<Result<Generated>>,
}

impl Iterator for Puzzles<'_> {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 {
            let count = self.expected.clamp(1, 256);
            let batch = (self.next..self.next + count).into_par_iter().map(|at| self.stream.puzzle(at));
            self.ready = batch.collect::<Vec<_>>().into_iter();
            self.next += count;
            self.expected = self.expected.saturating_sub(count);
        }
        self.ready.next()
    }
}
