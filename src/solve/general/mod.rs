//! The solver for any geometry.

use crate::error::Result;
use crate::grid::Puzzle;

pub fn for_each_solution(_puzzle: &Puzzle, _visit: &mut dyn FnMut(&[u8]) -> bool) -> Result<()> {
    unimplemented!()
}
