//! An imagined player, who notices each move a fixed wait after it opens.
//!
//! Waits run side by side, so a puzzle with many moves open goes quickly and one with a bottleneck
//! does not. A tick costs as much as there are empty cells to look through.

use super::waits;
use crate::grid::{Cell, Digit, Grid, Puzzle};
use crate::logic::{Board, Step};

const SECONDS_TO_WRITE: u64 = 2;
/// Empty cells that the player looks through in a second.
const LOOKS_PER_SECOND: u64 = 2;
const NOT_OPEN: u64 = u64::MAX;

/// `hard_steps` are the steps of the puzzle's explanation that are not singles, in order.
pub fn seconds(puzzle: &Puzzle, solution: &Grid, hard_steps: &[Step]) -> u32 {
    let mut player = Player::new(puzzle, solution);
    let writing = SECONDS_TO_WRITE * player.blanks.len() as u64;
    let mut stalled = player.play_singles();
    for step in hard_steps {
        player.wait(waits::hard_step(step) + if stalled { waits::STALL } else { 0 });
        player.board.apply(step);
        stalled = player.play_singles();
    }
    u32::try_from(writing + player.looks / LOOKS_PER_SECOND).unwrap_or(u32::MAX)
}

struct Player {
    board: Board,
    blanks: Vec<Blank>,
    now: u64,
    looks: u64,
}

struct Blank {
    cell: Cell,
    digit: Digit,
    /// When the player will notice it.
    due: u64,
}

impl Player {
    fn new(puzzle: &Puzzle, solution: &Grid) -> Self {
        let blanks = solution.filled().filter(|&(cell, _)| puzzle.givens().get(cell).is_none());
        let blanks = blanks.map(|(cell, digit)| Blank { cell, digit, due: NOT_OPEN }).collect();
        Self { board: Board::new(puzzle), blanks, now: 0, looks: 0 }
    }

    fn wait(&mut self, ticks: u64) {
        self.now += ticks;
        self.looks += ticks * self.board.empty_count() as u64;
    }

    /// Plays singles until none is left, and says whether there was any.
    fn play_singles(&mut self) -> bool {
        let start = self.now;
        while let Some(due) = self.next_due() {
            self.wait(due - self.now);
            for blank in self.blanks.iter().filter(|blank| blank.due == due) {
                self.board.place(blank.cell, blank.digit);
            }
        }
        self.now > start
    }

    /// Starts the wait for each move that has opened, and gives the first to end.
    fn next_due(&mut self) -> Option<u64> {
        self.blanks.retain(|blank| !self.board.candidates(blank.cell).is_empty());
        for blank in &mut self.blanks {
            if let Some(wait) = waits::single(&self.board, blank.cell, blank.digit) {
                blank.due = blank.due.min(self.now + wait);
            }
        }
        self.blanks.iter().map(|blank| blank.due).min().filter(|&due| due != NOT_OPEN)
    }
}
