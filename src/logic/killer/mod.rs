//! The techniques that reason about cages.

use std::ops::RangeInclusive;

use super::board::Board;
use super::search::{DONE, Flow, Search};
use super::technique::Technique;
use crate::ladder::Level;

/// What a cage step's sentence needs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reason {}

/// The levels at which a technique has steps.
pub(super) fn levels(_technique: Technique) -> RangeInclusive<Level> {
    Level::Easy..=Level::Easy
}

/// Offers the technique's steps of exactly this level.
pub(super) fn find(_technique: Technique, _level: Level, _board: &Board, _search: &mut Search) -> Flow {
    DONE
}
