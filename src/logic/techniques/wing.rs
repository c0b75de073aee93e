//! XY-Wing and XYZ-Wing: a pivot sees two pincers, XZ and YZ. Whatever the pivot holds, the
//! pattern has a Z, so a cell that sees all of its Zs loses that digit.

use crate::grid::{Cell, DigitSet};
use crate::logic::board::Board;
use crate::logic::search::{DONE, Flow, Search};
use crate::logic::{Step, Technique};

/// A step's cells are the pivot, then the pincers; its digit is Z.
pub fn find(technique: Technique, board: &Board, search: &mut Search) -> Flow {
    let (pivot_digits, shared) = if technique == Technique::XyWing { (2, 1) } else { (3, 2) };
    let pairs = board.cells_with(2);
    let mut pincers = Vec::new();
    for pivot in board.cells_with(pivot_digits).iter() {
        let own = board.candidates(pivot);
        pincers.clear();
        let seen = (pairs & *board.geometry().peers(pivot)).iter();
        pincers.extend(seen.filter(|&peer| (board.candidates(peer) & own).len() == shared));
        if pincers.len() < 2 {
            continue;
        }
        pincers.sort_by_key(|&pincer| board.tables().peer_rank(pivot, pincer));
        for (at, &first) in pincers.iter().enumerate() {
            for &second in &pincers[at + 1..] {
                offer(technique, [pivot, first, second], board, search)?;
            }
        }
    }
    DONE
}

fn offer(technique: Technique, cells: [Cell; 3], board: &Board, search: &mut Search) -> Flow {
    let [pivot, first, second] = cells.map(|cell| board.candidates(cell));
    let Some(z) = (first & second).single() else { return DONE };
    let digits = DigitSet::only(z);
    if (first | second) != (pivot | digits) {
        return DONE;
    }
    let remove = board.seeing_all(&cells[usize::from(!pivot.contains(z))..], z);
    if remove.is_empty() {
        return DONE;
    }
    search.offer(Step { digits, remove, ..Step::pattern(technique, board, cells.to_vec(), first | second) })
}
