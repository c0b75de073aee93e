//! Remembers the costliest searches, since the rating and the path get stuck in the same positions.

use super::board::Board;
use super::step::Step;
use super::technique::Technique;
use crate::grid::DigitSet;

#[derive(Debug, Clone, Default)]
pub struct Memo(Vec<Position>);

#[derive(Debug, Clone)]
struct Position {
    candidates: Vec<DigitSet>,
    firsts: Vec<(Technique, Option<Step>)>,
}

impl Memo {
    /// The technique's first step on this board, which `search` finds if it is not known.
    #[inline]
    pub fn recall_or(
        &mut self,
        technique: Technique,
        board: &Board,
        search: impl FnOnce() -> Option<Step>,
    ) -> Option<Step> {
        if !(Technique::AlignedTriple..=Technique::DynamicChain).contains(&technique) {
            return search();
        }
        let at = self.position_of(board).unwrap_or_else(|| {
            self.0.push(Position { candidates: board.all_candidates().to_vec(), firsts: Vec::new() });
            self.0.len() - 1
        });
        let firsts = &mut self.0[at].firsts;
        if let Some((_, known)) = firsts.iter().find(|(known, _)| *known == technique) {
            return known.clone();
        }
        let step = search();
        firsts.push((technique, step.clone()));
        step
    }

    /// Whether a solver got stuck here, so that no alternating chain helps, nor anything simpler.
    pub fn is_stuck(&self, board: &Board) -> bool {
        self.position_of(board).is_some()
    }

    fn position_of(&self, board: &Board) -> Option<usize> {
        self.0.iter().rposition(|position| position.candidates == board.all_candidates())
    }
}
