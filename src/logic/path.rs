//! The solution step by step, always taking the simplest step there is.

use std::ops::ControlFlow;

use super::board::Board;
use super::search::{DONE, Search};
use super::step::Step;
use super::technique::{Stage, Technique};
use super::techniques::{self, singles};
use super::toolkit::Toolkit;

/// The steps that a toolkit takes from a board, until it is solved or the techniques run out.
///
/// Techniques are tried by level, so no step is above the level of the puzzle.
#[derive(Debug, Clone)]
pub struct Path {
    board: Board,
    toolkit: Toolkit,
    /// The stages in use, each with the board's clock when it last found nothing.
    stages: Vec<(Stage, u32)>,
}

/// How many steps of each technique a path took.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally([u32; Technique::COUNT]);

impl Tally {
    pub fn count(&self, technique: Technique) -> u32 {
        self.0[technique as usize]
    }

    /// The techniques used, simplest first.
    pub fn techniques(&self) -> Vec<Technique> {
        Technique::simplest_first().iter().copied().filter(|&it| self.count(it) > 0).collect()
    }
}

impl Path {
    pub fn new(board: Board, toolkit: Toolkit) -> Self {
        Self { stages: toolkit.stages(board.geometry()).map(|stage| (stage, 0)).collect(), board, toolkit }
    }

    /// The position after the steps taken so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Takes all remaining steps, faster than iterating would.
    pub fn finish(&mut self) -> Tally {
        let mut tally = Tally([0; Technique::COUNT]);
        while let Some(technique) = self.take_single().or_else(|| Some(self.next()?.technique)) {
            tally.0[technique as usize] += 1;
        }
        tally
    }

    /// Takes the next step if it is a single, without building a [`Step`].
    fn take_single(&mut self) -> Option<Technique> {
        let leading = self.stages.iter().map(|&(stage, _)| stage);
        let single = leading
            .take_while(|it| it.technique <= Technique::NakedSingle && self.toolkit.has_all_of(it.technique))
            .find_map(|stage| singles::first(stage, &self.board))?;
        self.board.place(single.cell, single.digit);
        Some(single.technique)
    }

    fn find(&mut self, rank: usize) -> Option<Step> {
        let mut found = None;
        let mut receive = |step| {
            if !self.toolkit.allows_houses_of(&step, self.board.geometry()) {
                return DONE;
            }
            found = Some(step);
            ControlFlow::Break(())
        };
        let (stage, searched) = &mut self.stages[rank];
        if techniques::find(*stage, &self.board, &mut Search::new(*searched, &mut receive)).is_continue() {
            *searched = self.board.clock();
        }
        found
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.board.is_solved() {
            return None;
        }
        let step = (0..self.stages.len()).find_map(|rank| self.find(rank))?;
        self.board.apply(&step);
        Some(step)
    }
}

/// The simplest step on this board.
pub fn first_step(board: &Board, toolkit: &Toolkit) -> Option<Step> {
    Path::new(board.clone(), *toolkit).next()
}

/// Every step of the toolkit's techniques on this board, simplest first.
pub fn all_steps(board: &Board, toolkit: &Toolkit) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut receive = |step| {
        steps.extend(toolkit.allows_houses_of(&step, board.geometry()).then_some(step));
        DONE
    };
    for stage in toolkit.stages(board.geometry()) {
        let _ = techniques::find(stage, board, &mut Search::new(0, &mut receive));
    }
    steps
}
