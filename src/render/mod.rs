//! Turns frames into files. It knows no sudoku.
