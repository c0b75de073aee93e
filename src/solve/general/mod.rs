//! The solver for any geometry, and the candidates that it shares with the ladder and the filler.

mod bits;
mod fillings;
mod marks;
mod rule_of_45;
mod search;
mod sums;

pub use bits::{Bits, ones};
pub(crate) use marks::fitted;
pub use marks::{Contradiction, Marks, Progress};
pub use rule_of_45::{Leftover, Side, leftovers};
pub use sums::{Narrowed, Sum, Sums};

use self::search::{OutOfBudget, search};
use crate::error::{Error, Result};
use crate::grid::Puzzle;

/// Calls `visit` with each solution's values until it returns false. The order is fixed.
pub fn for_each_solution(puzzle: &Puzzle, visit: &mut dyn FnMut(&[u8]) -> bool) -> Result<()> {
    let budget = 300_000_000 / puzzle.geometry().cell_count() as u64;
    fitted!(puzzle.size(), search(puzzle, budget, visit)).map_err(|OutOfBudget| {
        Error::failed(format!("the search gave up after {budget} dead ends, with the puzzle still undecided"))
            .with_hint("check that no given or cage is missing")
    })
}
