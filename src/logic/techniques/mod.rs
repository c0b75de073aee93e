//! The finders. Their scan orders are part of generator 1, since recipes select by them.

mod deep_search;
mod locked;
pub mod singles;

use super::board::Board;
use super::killer;
use super::search::{DONE, Flow, Search};
use super::technique::{Stage, Technique};

/// Offers each of the technique's steps on this board.
pub fn find(stage: Stage, board: &Board, search: &mut Search) -> Flow {
    let Stage { technique, level } = stage;
    use Technique::*;
    match technique {
        FullHouse | HiddenSingle | NakedSingle => singles::find(stage, board, search),
        Pointing | Claiming => locked::find(technique, board, search),
        DeepSearch => deep_search::find(board, search),
        _ if technique.needs_cages() => killer::find(technique, level, board, search),
        _ => DONE,
    }
}
