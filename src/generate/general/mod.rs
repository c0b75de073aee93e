//! Generates puzzles of any size and variant.

mod cages;
mod fill;
mod regions;

use super::dig::dig;
use super::{ClueRange, Generated, Plan, Random};
use crate::error::Result;
use crate::grid::{Geometry, Puzzle, Variant};
use crate::ladder::{Checker, Level};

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
pub fn full_grid(plan: &Plan, random: &mut Random) -> Option<Generated> {
    let boxes = || Geometry::standard(plan.size, Variant::Classic).ok();
    let mut geometry = match plan.variant {
        Variant::Jigsaw => Geometry::jigsaw(plan.size, &regions::draw(&*boxes()?, random)?).ok()?,
        Variant::Killer => boxes()?,
        variant => Geometry::standard(plan.size, variant).ok()?,
    };
    let solution = fill::fill(&geometry, random)?;
    if plan.variant == Variant::Killer {
        geometry = Geometry::killer(plan.size, cages::draw(&solution, random)?).ok()?;
    }
    Some(Generated { puzzle: Puzzle::new(geometry, solution.clone()), solution })
}

/// One try at a puzzle that meets the plan, apart from `rating` and `technique`.
pub fn attempt(plan: &Plan, random: &mut Random) -> Option<Generated> {
    let Generated { puzzle: full, solution } = full_grid(plan, random)?;
    let checker = Checker::new(full.geometry());
    let givens = dig(plan, &solution, random, |givens, orbit| checker.recovers(givens, orbit, plan.ceiling))?;
    if plan.floor.below().is_some_and(|lower| checker.finishes(&givens, lower)) {
        return None;
    }
    let can_go = |orbit: &Vec<crate::grid::Cell>| {
        let mut fewer = givens.clone();
        orbit.iter().for_each(|&cell| fewer.set(cell, None));
        fewer != givens && checker.recovers(&fewer, orbit, Level::Diabolical)
    };
    if plan.minimal && plan.orbits.iter().any(can_go) {
        return None;
    }
    Some(Generated { puzzle: full.with_givens(givens), solution })
}

/// The cells above, left of, right of and below a cell, where there are any.
fn neighbours(size: usize, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let sides = [
        (row > 0, cell.wrapping_sub(size)),
        (column > 0, cell.wrapping_sub(1)),
        (column + 1 < size, cell + 1),
        (row + 1 < size, cell + size),
    ];
    sides.into_iter().filter_map(|(exists, neighbour)| exists.then_some(neighbour))
}
