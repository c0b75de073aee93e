//! Generates puzzles of any size and variant.

use super::{ClueRange, Generated, Plan, Random};
use crate::error::Result;
use crate::grid::Variant;
use crate::ladder::Level;

/// `None` means as few as the level allows.
pub fn default_clues(size: usize, variant: Variant, level: Level) -> Option<ClueRange> {
    match (size, variant, level) {
        (9, Variant::Classic, Level::Beginner) => Some(ClueRange::new(36, 44)),
        (9, Variant::Classic, Level::Easy) => Some(ClueRange::new(28, 34)),
        _ => None,
    }
}

/// Refuses a plan that no puzzle can meet, or that is out of reach.
pub fn refuse_impossible(_plan: &Plan) -> Result<()> {
    Ok(())
}

/// How many attempts one puzzle gets before the recipe is refused.
pub fn attempt_limit(_plan: &Plan) -> u64 {
    100_000
}

/// A puzzle with no blanks, under fresh regions or cages where the variant has them.
pub fn full_grid(_plan: &Plan, _random: &mut Random) -> Option<Generated> {
    unimplemented!()
}

/// One try at a puzzle that meets the plan, apart from `rating` and `technique`.
pub fn attempt(_plan: &Plan, _random: &mut Random) -> Option<Generated> {
    unimplemented!()
}
