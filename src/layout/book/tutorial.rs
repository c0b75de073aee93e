//! The worked example that opens a section.

use super::design::Design;
use super::hints::{key_step, walk};
use crate::error::{Error, Result};
use crate::grid::Puzzle;
use crate::layout::lesson::worked_example;
use crate::logic::Technique;
use crate::page::Frame;

/// The hardest technique that a puzzle needs; `None` if it is already full.
pub fn key_technique(puzzle: &Puzzle) -> Option<Technique> {
    key_step(walk(puzzle)).map(|(step, _)| step.technique)
}

impl Design<'_> {
    pub fn example_pages(&self, puzzle: &Puzzle, technique: Technique) -> Result<Vec<Frame>> {
        worked_example(puzzle, technique, self.theme, self.locale, self.body())?
            .ok_or_else(|| Error::failed(format!("the example puzzle does not use `{technique}`")))
    }
}
