//! The recipe keys `rating` and `technique`, which pick among puzzles dug to a level.

use super::Plan;
use crate::error::Result;
use crate::grid::Puzzle;
use crate::ladder::Level;

/// The floor and ceiling to dig between, or the reason why no puzzle can meet the keys.
pub fn levels(_plan: &Plan) -> Result<(Level, Level)> {
    unimplemented!()
}

/// Whether a dug puzzle has the plan's rating and technique.
pub fn accepts(_plan: &Plan, _puzzle: &Puzzle) -> bool {
    unimplemented!()
}

/// Lowers the attempt limit of the plain recipe by what `accepts` costs.
pub fn attempt_limit(_plan: &Plan, plain_limit: u64) -> u64 {
    plain_limit
}
