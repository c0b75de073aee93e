//! The solution step by step, always taking the simplest step there is.

use super::board::Board;
use super::memo::Memo;
use super::search::{self, DONE, Search, SharedGraph};
use super::step::Step;
use super::technique::{Stage, Technique};
use super::techniques::{self, singles};
use super::toolkit::Toolkit;

/// The work limit of a path. Each search for a forcing chain costs the square of the board's
/// candidates; once this much is spent, deep search takes their place.
const FORCING_WORK: usize = 30_000_000;

/// The steps that a toolkit takes from a board, until it is solved or the techniques run out.
///
/// Techniques are tried by level, so no step is above the level of the puzzle.
#[derive(Debug, Clone)]
pub struct Path {
    board: Board,
    toolkit: Toolkit,
    /// The stages in use, each with the board's clock when it last found nothing.
    stages: Vec<(Stage, u32)>,
    memo: Option<Memo>,
    work: usize,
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
        let stages = toolkit.stages(board.geometry()).map(|stage| (stage, 0)).collect();
        Self { board, toolkit, stages, memo: None, work: 0 }
    }

    /// Takes over what the rating of the same puzzle has searched.
    pub(super) fn remembering(self, memo: Memo) -> Self {
        Self { memo: Some(memo), ..self }
    }

    /// The position after the steps taken so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Takes all remaining steps, faster than iterating would.
    pub fn finish(&mut self) -> Tally {
        self.finish_with(drop)
    }

    /// Hands over the steps that are not singles.
    pub(super) fn finish_with(&mut self, mut keep: impl FnMut(Step)) -> Tally {
        let mut tally = Tally([0; Technique::COUNT]);
        loop {
            while let Some(technique) = self.take_single() {
                tally.0[technique as usize] += 1;
            }
            let Some(step) = self.next() else { return tally };
            tally.0[step.technique as usize] += 1;
            if step.technique > Technique::NakedSingle {
                keep(step);
            }
        }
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

    fn find(&mut self, rank: usize, graph: &SharedGraph) -> Option<Step> {
        let (board, (stage, searched)) = (&self.board, &mut self.stages[rank]);
        if (Technique::Nishio..=Technique::DynamicChain).contains(&stage.technique) {
            if self.work >= FORCING_WORK {
                return None;
            }
            self.work += board.all_candidates().iter().map(|digits| digits.len()).sum::<usize>().pow(2);
        }
        let is_allowed = |step: &Step| self.toolkit.allows_houses_of(step, board.geometry());
        let find =
            || search::first(*searched, graph, is_allowed, |search| techniques::find(*stage, board, search));
        let step = match &mut self.memo {
            Some(memo) => memo.recall_or(stage.technique, board, find),
            None => find(),
        };
        if step.is_none() {
            *searched = board.clock();
        }
        step
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.board.is_solved() {
            return None;
        }
        let graph = SharedGraph::default();
        let is_stuck = self.memo.as_ref().is_some_and(|memo| memo.is_stuck(&self.board));
        let step = (0..self.stages.len()).find_map(|rank| {
            let technique = self.stages[rank].0.technique;
            // The rating knows fewer unique rectangles, so those are worth a look where it got stuck.
            let is_vain =
                is_stuck && technique < Technique::AlignedTriple && !technique.assumes_one_solution();
            if is_vain { None } else { self.find(rank, &graph) }
        })?;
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
    let (mut steps, graph) = (Vec::new(), SharedGraph::default());
    let mut receive = |step| {
        steps.extend(toolkit.allows_houses_of(&step, board.geometry()).then_some(step));
        DONE
    };
    for stage in toolkit.stages(board.geometry()) {
        let _ = techniques::find(stage, board, &mut Search::new(0, &graph, &mut receive));
    }
    steps
}
