//! The recipe keys `rating` and `technique`, which pick among puzzles dug to a level.

mod rating;
mod technique;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::dig::dig;
use super::{Generated, Plan, Random};
use crate::error::{Error, Result};
use crate::grid::{Grid, Puzzle};
use crate::ladder::Level;
use crate::logic::Technique;

type Levels = RangeInclusive<Level>;

/// The floor and ceiling to dig between, or the reason why no puzzle can meet the keys.
pub fn levels(plan: &Plan) -> Result<(Level, Level)> {
    let mut keys: Vec<(&'static str, String, Levels)> = Vec::new();
    if let Some(range) = plan.rating {
        keys.push(("rating", format!("rating {range}"), rating::levels(range, plan)?));
    }
    if let Some(technique) = plan.technique {
        keys.push(("technique", format!("technique {technique}"), technique::levels(technique, plan)?));
    }
    let (mut floor, mut ceiling) = (plan.floor, plan.ceiling);
    for (key, name, levels) in &keys {
        (floor, ceiling) = (floor.max(*levels.start()), ceiling.min(*levels.end()));
        if floor > ceiling {
            let rival = match plan.level {
                Some(level) if !levels.contains(&level) => format!("level {level}"),
                _ => keys[0].1.clone(),
            };
            let cause = format!("no puzzle has both {rival} and {name}, which makes it {}", spelled(levels));
            return Err(Error::failed(cause).with_hint("leave out one of the two").with_key(key));
        }
    }
    Ok((floor, ceiling))
}

fn spelled(levels: &Levels) -> String {
    match (levels.start(), levels.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low} to {high}"),
    }
}

/// Whether a puzzle with one solution is too easy for the plan's rating and technique, right, or too hard.
pub fn compare(plan: &Plan, puzzle: &Puzzle) -> Ordering {
    let by_technique = plan.technique.map_or(Ordering::Equal, |wanted| technique::compare(wanted, puzzle));
    by_technique.then_with(|| plan.rating.map_or(Ordering::Equal, |wanted| rating::compare(wanted, puzzle)))
}

/// Whether a dug puzzle has the plan's rating and technique.
pub fn accepts(plan: &Plan, puzzle: &Puzzle) -> bool {
    compare(plan, puzzle).is_eq()
}

/// The puzzle that a dug one yields for the plan's rating and technique, if any.
pub fn select(plan: &Plan, mut dug: Generated) -> Option<Generated> {
    if wants_full_houses_only(plan) && !plan.minimal {
        dug.puzzle = dug.puzzle.with_givens(dig_full_houses(plan, &dug)?);
    }
    accepts(plan, &dug.puzzle).then_some(dug)
}

fn wants_full_houses_only(plan: &Plan) -> bool {
    plan.technique == Some(Technique::FullHouse) || plan.rating.is_some_and(rating::allows_full_houses_only)
}

/// Even the lowest level digs far past what full houses alone can finish, so dig the grid again.
fn dig_full_houses(plan: &Plan, dug: &Generated) -> Option<Grid> {
    let mut random = Random::named(&["full-house", &dug.solution.to_string()]);
    dig(plan, &dug.solution, &mut random, |givens, _| {
        technique::compare(Technique::FullHouse, &dug.puzzle.with_givens(givens.clone())).is_le()
    })
}

/// Lowers the attempt limit of the plain recipe by what `accepts` costs.
pub fn attempt_limit(_plan: &Plan, plain_limit: u64) -> u64 {
    plain_limit
}

/// About the microseconds that [`compare`] takes.
pub fn cost(_plan: &Plan) -> u64 {
    50
}
