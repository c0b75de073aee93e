//! The rule for removing clues, which every geometry shares.

use super::plan::Plan;
use super::random::Random;
use crate::grid::{Cell, Grid};

/// The clue count below which no removal may go: a draw from the plan's range, else 0.
pub fn draw_target(plan: &Plan, random: &mut Random) -> usize {
    match plan.clues {
        Some(range) if !plan.minimal => range.fewest + random.below(range.most - range.fewest + 1),
        _ => 0,
    }
}

/// Tries each orbit once, in random order, until the clues are down to the target.
///
/// `stands` sees the givens without the orbit, and says whether the ceiling still finishes them.
/// `None` if the clue count ends outside the plan's range.
pub fn dig(
    plan: &Plan,
    solution: &Grid,
    random: &mut Random,
    mut stands: impl FnMut(&Grid, &[Cell]) -> bool,
) -> Option<Grid> {
    let target = draw_target(plan, random);
    let fewest = plan.clues.filter(|_| !plan.minimal).map_or(0, |range| range.fewest);
    let mut order: Vec<&[Cell]> = plan.orbits.iter().map(Vec::as_slice).collect();
    random.shuffle(&mut order);
    let mut givens = solution.clone();
    let mut clues = givens.values().len();
    for orbit in order {
        if clues <= target {
            break;
        }
        if clues < fewest + orbit.len() {
            continue;
        }
        orbit.iter().for_each(|&cell| givens.set(cell, None));
        if stands(&givens, orbit) {
            clues -= orbit.len();
        } else {
            orbit.iter().for_each(|&cell| givens.set(cell, solution.get(cell)));
        }
    }
    plan.clues.is_none_or(|range| range.contains(clues)).then_some(givens)
}
