//! How long each kind of move stays unnoticed, in ticks. These numbers are part of generator 1.

use crate::grid::{Cell, Digit, HouseKind};
use crate::ladder::Level;
use crate::logic::{Board, Step};

const IN_A_BOX: u64 = 1;
const IN_ANOTHER_HOUSE: u64 = 3;
/// What it takes to see that no single is left.
pub const STALL: u64 = 3;

/// The wait for a cell's digit, if that is a single now.
#[inline]
pub fn single(board: &Board, cell: Cell, digit: Digit) -> Option<u64> {
    let geometry = board.geometry();
    let houses = geometry.houses_of(cell).iter().copied();
    let hidden = houses.clone().filter(|&house| board.lone_digits(house).contains(digit)).map(|house| {
        if geometry.houses()[house].kind == HouseKind::Box { IN_A_BOX } else { IN_ANOTHER_HOUSE }
    });
    let naked = board
        .candidates(cell)
        .single()
        .and_then(|_| houses.map(|house| u64::from(board.empty_places(house).count_ones()).pow(2)).min());
    hidden.chain(naked).min()
}

/// The wait for a step that is no single.
pub fn hard_step(step: &Step) -> u64 {
    match step.level {
        Level::Beginner | Level::Easy => 1,
        Level::Medium => 2,
        Level::Hard => 6,
        Level::Expert => 16,
        Level::Diabolical => 32,
    }
}
