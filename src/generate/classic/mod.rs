//! The tuned generator for the classic 9×9. It follows the same digging rule as the general one.

mod digger;
mod fill;
mod givens;
mod patterns;
mod wings;

use fearless_simd::Simd;
use itertools::Itertools;

use super::dig::Digging;
use super::{Generated, Plan, Random};
use crate::grid::{Geometry, Grid, Puzzle};
use crate::ladder::Level;
use crate::lanes::Work;
use digger::{Dig, Digger};
pub use fill::fill;
use givens::Givens;

/// How many attempts one puzzle gets: about half a minute's worth on two cores.
pub fn attempt_limit(plan: &Plan) -> u64 {
    if plan.ceiling <= Level::Medium { 8_000_000 } else { 4_000_000 }
}

/// Makes an attempt with each numbered random sequence, and reports the successes in any order.
pub struct Attempts<'p, J, F> {
    pub plan: &'p Plan,
    pub jobs: J,
    pub found: F,
}

impl<J: Iterator<Item = (usize, Random)>, F: FnMut(usize, Generated)> Work for Attempts<'_, J, F> {
    fn run<S: Simd>(mut self, simd: S) {
        /// Enough to fill the lanes many times over, and few enough to stay in the cache.
        const GRADED_TOGETHER: usize = 1536;
        let plan = self.plan;
        let geometry = Geometry::classic9();
        let mut grader = Digger::new(simd);
        let mut report = |dug: &mut Vec<Dig<'_>>| {
            for dig in dug.drain(..) {
                let puzzle = Puzzle::new(geometry.clone(), Grid::from_values(dig.givens.values));
                (self.found)(dig.job, Generated { puzzle, solution: Grid::from_values(dig.givens.solution) });
            }
        };
        let digs = self.jobs.map(|(job, mut random)| {
            let givens = Givens::full(fill(&mut random));
            Dig { job, givens, digging: Digging::new(plan, &mut random) }
        });
        let mut dug = Vec::new();
        Digger::new(simd).dig(plan.ceiling, digs, |dig| {
            if dig.digging.clues_fit() {
                dug.push(dig);
            }
            if dug.len() == GRADED_TOGETHER {
                report(keep_exact(plan, &mut grader, &mut dug));
            }
        });
        report(keep_exact(plan, &mut grader, &mut dug));
    }
}

/// Drops the puzzles that are too easy, or not minimal where they should be.
fn keep_exact<'p, 'd, S: Simd>(
    plan: &'p Plan,
    grader: &mut Digger<'p, S>,
    dug: &'d mut Vec<Dig<'p>>,
) -> &'d mut Vec<Dig<'p>> {
    if let Some(too_easy) = plan.floor.below() {
        grader.drop_finished(dug, too_easy);
    }
    if plan.minimal && plan.ceiling < Level::Diabolical {
        let again =
            dug.drain(..).map(|dig| Dig { digging: Digging::over_givens(plan, &dig.givens.values), ..dig });
        grader.dig(Level::Diabolical, again.collect_vec().into_iter(), |dig| {
            if !dig.digging.has_reached_target() {
                dug.push(dig);
            }
        });
    }
    dug
}
