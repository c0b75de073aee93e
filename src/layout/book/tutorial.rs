//! The worked example that opens a section.

use super::design::Design;
use super::hints::{key_step, walk};
use crate::error::{Error, Result};
use crate::grid::Puzzle;
use crate::logic::Technique;
use crate::page::Frame;

/// The hardest technique that a puzzle needs; `None` if it is already full.
pub fn key_technique(puzzle: &Puzzle) -> Option<Technique> {
    key_step(walk(puzzle)).map(|(step, _)| step.technique)
}

impl Design<'_> {
    pub fn example_page(&self, _puzzle: &Puzzle, _technique: Technique) -> Result<Frame> {
        Err(Error::invalid("worked examples are not available yet"))
    }
}
