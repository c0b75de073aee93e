//! Finds the loops in which two digits could change places.

use super::Shapes;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::board::Board;

pub struct Loop {
    pub cells: Vec<Cell>,
    /// The two digits that every cell has.
    pub digits: DigitSet,
    /// The cells that have further candidates.
    pub roofs: Vec<Cell>,
    pub extras: DigitSet,
}

/// Longer loops exist only on large grids, where the search for them would have no end.
const LONGEST: usize = 18;

pub fn find(shapes: Shapes, board: &Board) -> Vec<Loop> {
    let mut walk =
        Walk { shapes, board, digits: DigitSet::EMPTY, path: Vec::new(), taken: [0; 2], found: Vec::new() };
    for start in board.cells_with(2).iter() {
        walk.digits = board.candidates(start);
        if board.tables().seats(start).iter().all(|seat| walk.places(seat.house()) != seat.bit) {
            walk.enter(start, None, 0, DigitSet::EMPTY);
        }
    }
    walk.found
}

struct Walk<'a> {
    shapes: Shapes,
    board: &'a Board,
    digits: DigitSet,
    path: Vec<Cell>,
    /// The houses of the cells at even and at odd positions. A loop has one of each in every house it touches.
    taken: [u128; 2],
    found: Vec<Loop>,
}

impl Walk<'_> {
    fn places(&self, house: usize) -> u32 {
        self.digits.iter().fold(u32::MAX, |mask, digit| mask & self.board.places(house, digit))
    }

    fn enter(&mut self, cell: Cell, through: Option<usize>, roofs: usize, extras: DigitSet) {
        let seats = self.board.tables().seats(cell);
        let houses = seats.iter().fold(0, |houses, seat| houses | 1 << seat.house());
        let parity = self.path.len() % 2;
        let longest = if self.shapes == Shapes::Rectangles { 4 } else { LONGEST };
        let is_dead_end = || seats.iter().any(|seat| self.places(seat.house()) == seat.bit);
        if self.taken[parity] & houses != 0 || self.path.len() == longest || is_dead_end() {
            return;
        }
        self.taken[parity] |= houses;
        self.path.push(cell);
        if self.path.len() >= 4 && self.taken[0] == self.taken[1] {
            self.close();
        } else {
            self.go_on(cell, through, roofs, extras);
        }
        self.path.pop();
        self.taken[parity] &= !houses;
    }

    fn go_on(&mut self, cell: Cell, through: Option<usize>, roofs: usize, extras: DigitSet) {
        let board = self.board;
        let mut seen = extras;
        for house in
            board.tables().seats(cell).iter().map(|seat| seat.house()).filter(|&it| Some(it) != through)
        {
            for next in board.cells_at(house, self.places(house)) {
                if self.path.contains(&next) {
                    continue;
                }
                let own = board.candidates(next) - self.digits;
                // Sudoku Explainer also counts the extras of cells that it only looked at.
                seen = own | if self.shapes == Shapes::Rated { seen } else { extras };
                if own.is_empty() || roofs < 2 || seen.len() == 1 {
                    self.enter(next, Some(house), roofs + usize::from(!own.is_empty()), seen);
                }
            }
        }
    }

    fn close(&mut self) {
        let (board, cells) = (self.board, &self.path);
        let is_known = |known: &Loop| {
            known.digits == self.digits
                && known.cells.len() == cells.len()
                && cells.iter().all(|it| known.cells.contains(it))
        };
        if (self.shapes == Shapes::Loops && cells.len() == 4)
            || self.found.iter().any(is_known)
            || !self.keeps_cages()
        {
            return;
        }
        let roofs: Vec<Cell> =
            cells.iter().copied().filter(|&cell| board.candidates(cell) != self.digits).collect();
        let extras =
            roofs.iter().fold(DigitSet::EMPTY, |all, &roof| all | board.candidates(roof)) - self.digits;
        self.found.push(Loop { cells: cells.clone(), digits: self.digits, roofs, extras });
    }

    /// Whether the swap would leave every cage with the digits it had.
    fn keeps_cages(&self) -> bool {
        let half = |parity| self.path.iter().copied().skip(parity).step_by(2).collect::<CellSet>();
        self.board.geometry().cages().iter().all(|cage| {
            let cage: CellSet = cage.cells.iter().copied().collect();
            matches!([0, 1].map(|parity| (cage & half(parity)).len()), [0, 0] | [1, 1])
        })
    }
}
