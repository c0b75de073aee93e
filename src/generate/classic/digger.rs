//! Digs many grids at once, each in a lane.
//!
//! A removal stands if the ceiling's techniques recover the removed cells, since they finished the
//! grid before. The lanes know the techniques up to `medium`. Above that, a lane that is stuck first
//! searches for a second solution, which is the usual reason, and only then tries the patterns.

use fearless_simd::prelude::*;

use super::givens::Givens;
use super::patterns;
use crate::generate::dig::Digging;
use crate::grid::Cell;
use crate::ladder::Level;
use crate::lanes::{Bits, Board, Rules, Search, digit_bit, lanes_in, set_lane};

/// One grid on its way to becoming a puzzle.
pub struct Dig<'p> {
    pub job: usize,
    pub givens: Givens,
    pub digging: Digging<'p>,
}

impl<'p> Dig<'p> {
    /// Removes orbits that are singles at once, and gives the first that needs a lane, already blanked.
    #[inline]
    fn advance(&mut self, rules: Rules, mut blanked: impl FnMut(usize)) -> Option<&'p [Cell]> {
        loop {
            let orbit = self.digging.next_orbit()?;
            for cell in orbit {
                self.givens.toggle(cell.index());
                blanked(cell.index());
            }
            let is_single = |cell: usize| {
                self.givens.is_box_single(cell)
                    | (self.givens.is_naked_single(cell) & (rules != Rules::BoxSingles))
            };
            if !orbit.iter().fold(true, |all, cell| all & is_single(cell.index())) {
                return Some(orbit);
            }
            self.digging.removed(orbit);
        }
    }
}

/// May this orbit go?
struct Question<'p> {
    dig: Dig<'p>,
    orbit: &'p [Cell],
    /// The removed cell that was last searched for another digit.
    doubted: Option<usize>,
}

pub struct Digger<'p, S: Simd> {
    simd: S,
    board: Board<S>,
    search: Search,
    lanes: Vec<Option<Question<'p>>>,
    /// The lanes that are searching for a second solution.
    doubting: Bits<S>,
}

impl<'p, S: Simd> Digger<'p, S> {
    pub fn new(simd: S) -> Self {
        let count = Board::<S>::LANES;
        let (lanes, doubting) = ((0..count).map(|_| None).collect(), Bits::<S>::splat(simd, 0));
        Self { simd, board: Board::new(simd), search: Search::new(count), lanes, doubting }
    }

    /// Digs each grid as far as `ceiling` allows, and hands them to `done` in any order.
    pub fn dig(
        &mut self,
        ceiling: Level,
        mut waiting: impl Iterator<Item = Dig<'p>>,
        mut done: impl FnMut(Dig<'p>),
    ) {
        let rules = rules_of(ceiling);
        let mut resting: Vec<usize> = (0..self.lanes.len()).collect();
        loop {
            while let Some(&lane) = resting.last()
                && let Some(mut dig) = waiting.next()
            {
                let Some(orbit) = dig.advance(rules, |_| {}) else {
                    done(dig);
                    continue;
                };
                self.board.load(lane, &dig.givens.values);
                orbit.iter().for_each(|cell| self.board.watch(lane, cell.index(), true));
                self.lanes[lane] = Some(Question { dig, orbit, doubted: None });
                resting.pop();
            }
            if !self.board.is_busy() {
                return;
            }
            self.sweep(ceiling, |digger, lane, stands| {
                if let Some(dig) = digger.settle(lane, stands, rules) {
                    resting.push(lane);
                    done(dig);
                }
            });
        }
    }

    /// Sweeps once, and calls `verdict` for each lane that now knows whether its removal stands.
    #[inline]
    fn sweep(&mut self, ceiling: Level, mut verdict: impl FnMut(&mut Self, usize, bool)) {
        let news = self.board.sweep(rules_of(ceiling));
        let recovered = news.recovered & !self.doubting;
        let stuck = news.stuck & !recovered;
        for lane in lanes_in::<S>(recovered) {
            let stands = ceiling == Level::Diabolical || self.techniques_recover(lane, ceiling);
            verdict(self, lane, stands);
        }
        if ceiling <= Level::Medium {
            return lanes_in::<S>(stuck).for_each(|lane| verdict(self, lane, false));
        }
        for lane in lanes_in::<S>(news.full & !recovered) {
            self.search.abandon(&mut self.board, lane);
            set_lane::<S>(&mut self.doubting, lane, false);
            verdict(self, lane, false);
        }
        for lane in lanes_in::<S>(news.conflict) {
            if !self.search.backtrack(&mut self.board, lane) {
                self.end_doubt(lane);
            }
        }
        self.board.choose_cells();
        for lane in lanes_in::<S>(stuck & self.doubting) {
            if let Some(Question { dig, .. }) = &self.lanes[lane] {
                self.search.guess(&mut self.board, lane, |cell| digit_bit(dig.givens.solution[cell]));
            }
        }
        lanes_in::<S>(stuck & !self.doubting).for_each(|lane| self.start_doubt(lane));
    }

    /// Any second solution differs in a removed cell, so ban the true digit from one and search.
    fn start_doubt(&mut self, lane: usize) {
        let Some(question) = &mut self.lanes[lane] else { return };
        for cell in question.orbit.iter().map(|cell| cell.index()) {
            let others = self.board.candidates(lane, cell) & !digit_bit(question.dig.givens.solution[cell]);
            if others != 0 {
                self.board.limit(lane, cell, others);
                question.doubted = Some(cell);
                return set_lane::<S>(&mut self.doubting, lane, true);
            }
        }
    }

    /// The search found nothing, which proves the doubted cell.
    fn end_doubt(&mut self, lane: usize) {
        if let Some(Question { dig, doubted: Some(cell), .. }) = &self.lanes[lane] {
            self.board.limit(lane, *cell, digit_bit(dig.givens.solution[*cell]));
        }
        set_lane::<S>(&mut self.doubting, lane, false);
    }

    /// Whether a lane that has its cells back got them without a search, or could have.
    #[inline]
    fn techniques_recover(&self, lane: usize, ceiling: Level) -> bool {
        let Some(Question { dig, orbit, doubted: Some(_) }) = &self.lanes[lane] else { return true };
        let goal = |candidates: &patterns::Candidates| {
            orbit.iter().all(|cell| candidates[cell.index()].is_power_of_two())
        };
        self.simd.vectorize(
            #[inline(always)]
            || patterns::reaches(&dig.givens, ceiling, goal),
        )
    }

    /// Keeps or undoes a lane's removal and sets up its next. Gives the grid back once it is dug.
    #[inline]
    fn settle(&mut self, lane: usize, stands: bool, rules: Rules) -> Option<Dig<'p>> {
        let Question { dig, orbit, doubted } = self.lanes[lane].as_mut()?;
        let board = &mut self.board;
        orbit.iter().for_each(|cell| board.watch(lane, cell.index(), false));
        let searched = doubted.take().is_some();
        if stands {
            dig.digging.removed(orbit);
            if searched {
                orbit.iter().for_each(|cell| _ = board.limit(lane, cell.index(), 0));
            }
        } else {
            for cell in orbit.iter().map(|cell| cell.index()) {
                dig.givens.toggle(cell);
                board.limit(lane, cell, digit_bit(dig.givens.solution[cell]));
            }
        }
        let Some(next) = dig.advance(rules, |cell| _ = board.limit(lane, cell, 0)) else {
            board.rest(lane);
            return self.lanes[lane].take().map(|question| question.dig);
        };
        *orbit = next;
        next.iter().for_each(|cell| board.watch(lane, cell.index(), true));
        board.restart(lane);
        None
    }

    /// Drops the puzzles that `level` finishes.
    pub fn drop_finished(&mut self, digs: &mut Vec<Dig<'p>>, level: Level) {
        let mut finished = vec![false; digs.len()];
        let mut waiting = digs.iter().enumerate();
        let mut resting: Vec<usize> = (0..self.lanes.len()).collect();
        let mut dig_in = vec![0; self.lanes.len()];
        loop {
            while let Some(&lane) = resting.last()
                && let Some((index, dig)) = waiting.next()
            {
                self.board.load(lane, &dig.givens.values);
                dig_in[lane] = index;
                resting.pop();
            }
            if !self.board.is_busy() {
                break;
            }
            let news = self.board.sweep(rules_of(level));
            lanes_in::<S>(news.full).for_each(|lane| finished[dig_in[lane]] = true);
            for lane in lanes_in::<S>(news.full | news.stuck) {
                self.board.rest(lane);
                resting.push(lane);
            }
        }
        let mut finished = finished.into_iter();
        digs.retain(|dig| {
            let all =
                |candidates: &patterns::Candidates| candidates.iter().all(|digits| digits.is_power_of_two());
            let by_patterns = || {
                self.simd.vectorize(
                    #[inline(always)]
                    || patterns::reaches(&dig.givens, level, all),
                )
            };
            !(finished.next() == Some(true) || (level > Level::Medium && by_patterns()))
        });
    }
}

fn rules_of(level: Level) -> Rules {
    match level {
        Level::Beginner => Rules::BoxSingles,
        Level::Easy => Rules::Singles,
        _ => Rules::Locked,
    }
}
