//! Generates puzzles of any size and variant.

mod cages;
mod fill;
mod regions;

use super::dig::dig;
use super::{ClueRange, Generated, Plan, Random};
use crate::error::Result;
use crate::grid::{Cell, Geometry, Grid, Puzzle, Variant};
use crate::ladder::{Checker, Level};
use crate::solve::count_solutions;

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
        geometry = Geometry::killer(plan.size, cages::draw(&solution, plan.ceiling, random)?).ok()?;
    }
    Some(Generated { puzzle: Puzzle::new(geometry, solution.clone()), solution })
}

/// One try at a puzzle that meets the plan, apart from `rating` and `technique`.
pub fn attempt(plan: &Plan, random: &mut Random) -> Option<Generated> {
    let Generated { puzzle: full, solution } = full_grid(plan, random)?;
    let checker = Checker::new(full.geometry());
    let givens = if is_bare_killer(plan) {
        Some(Grid::blank(plan.size)).filter(|blank| checker.finishes(blank, plan.ceiling))?
    } else {
        dig(plan, &solution, random, |givens, orbit| removal_stands(plan, &checker, givens, orbit))?
    };
    let puzzle = full.with_givens(givens);
    let meets_plan = plan.floor.below().is_none_or(|lower| !checker.finishes(puzzle.givens(), lower))
        && needs_its_rule(plan, &puzzle)
        && (!plan.minimal || plan.ceiling == Level::Diabolical || is_minimal(plan, &puzzle));
    meets_plan.then_some(Generated { puzzle, solution })
}

/// Whether the plan is for a killer without givens.
fn is_bare_killer(plan: &Plan) -> bool {
    plan.variant == Variant::Killer && plan.ceiling >= Level::Medium
}

fn removal_stands(plan: &Plan, checker: &Checker, givens: &Grid, orbit: &[Cell]) -> bool {
    if plan.ceiling == Level::Diabolical && plan.size >= 12 && !plan.minimal {
        // The quick test first. Where it holds, the search would start where it did before.
        checker.recovers(givens, orbit, Level::Easy) || checker.proves_within(givens, PROOF_NODES)
    } else {
        checker.recovers(givens, orbit, plan.ceiling)
    }
}

/// From easy up, a puzzle must have several solutions without its diagonals, windows or cages.
fn needs_its_rule(plan: &Plan, puzzle: &Puzzle) -> bool {
    matches!(plan.variant, Variant::Classic | Variant::Jigsaw)
        || plan.ceiling == Level::Beginner
        || Puzzle::classic(puzzle.givens().clone()).is_ok_and(|classic| has_several_solutions(&classic))
        || plan.floor == Level::Beginner && crate::ladder::finishes(puzzle, Level::Beginner)
}

fn is_minimal(plan: &Plan, puzzle: &Puzzle) -> bool {
    plan.orbits.iter().filter(|orbit| puzzle.givens().get(orbit[0]).is_some()).all(|orbit| {
        let mut fewer = puzzle.givens().clone();
        orbit.iter().for_each(|&cell| fewer.set(cell, None));
        has_several_solutions(&puzzle.with_givens(fewer))
    })
}

fn has_several_solutions(puzzle: &Puzzle) -> bool {
    // Two digits that are never given can trade places.
    let given: crate::grid::DigitSet = puzzle.givens().filled().map(|(_, digit)| digit).collect();
    given.len() + 2 <= puzzle.size() && puzzle.variant() != Variant::Killer
        || count_solutions(puzzle, 2) == Ok(2)
}

const PROOF_NODES: usize = 200;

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
