//! Givens that can say in a few steps whether a blank is a single, which settles half of all removals.

use crate::lanes::{CELLS, Values, digit_bit};

/// A cell's row, column, box, and place within the box.
const PLACES: [[u8; 4]; CELLS] = {
    let mut places = [[0; 4]; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let (row, column) = (cell as u8 / 9, cell as u8 % 9);
        places[cell] = [row, column, row / 3 * 3 + column / 3, row % 3 * 3 + column % 3];
        cell += 1;
    }
    places
};

/// For three bits that stand for a box's rows, the places in those rows.
const ROW_PLACES: [u16; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];

/// The arrays are 16 long so that a masked index needs no bounds check.
#[derive(Clone)]
pub struct Givens {
    pub solution: Values,
    pub values: Values,
    /// The digits missing from each row, column and box.
    missing: [[u16; 16]; 3],
    /// The rows, and the columns, from which each digit is missing.
    free_lines: [[u16; 16]; 2],
    /// The blank places of each box.
    blanks: [u16; 16],
}

impl Givens {
    pub fn full(solution: Values) -> Self {
        Self { solution, values: solution, missing: [[0; 16]; 3], free_lines: [[0; 16]; 2], blanks: [0; 16] }
    }

    /// Blanks a given, or gives a blank back.
    #[inline]
    pub fn toggle(&mut self, cell: usize) {
        let [row, column, square, place] = PLACES[cell].map(|index| usize::from(index) % 16);
        let value = self.solution[cell];
        self.values[cell] ^= value;
        self.missing[0][row] ^= digit_bit(value);
        self.missing[1][column] ^= digit_bit(value);
        self.missing[2][square] ^= digit_bit(value);
        self.free_lines[0][usize::from(value) % 16] ^= 1 << row;
        self.free_lines[1][usize::from(value) % 16] ^= 1 << column;
        self.blanks[square] ^= 1 << place;
    }

    /// The digits that no given rules out for a blank.
    #[inline]
    pub fn candidates(&self, cell: usize) -> u16 {
        let [row, column, square, _] = PLACES[cell].map(|index| usize::from(index) % 16);
        self.missing[0][row] & self.missing[1][column] & self.missing[2][square]
    }

    #[inline]
    pub fn is_naked_single(&self, cell: usize) -> bool {
        self.candidates(cell) == digit_bit(self.solution[cell])
    }

    /// Whether a blank is its digit's only place in its box.
    #[inline]
    pub fn is_box_single(&self, cell: usize) -> bool {
        let [row, column, square, place] = PLACES[cell].map(|index| usize::from(index) % 16);
        let value = usize::from(self.solution[cell]) % 16;
        let rows = self.free_lines[0][value] >> (row - place / 3) & 7;
        let columns = self.free_lines[1][value] >> (column - place % 3) & 7;
        self.blanks[square] & ROW_PLACES[usize::from(rows)] & (columns * 0o111) == 1 << place
    }
}
