//! Sets up and reads single lanes, and sweeps them all.

use fearless_simd::prelude::*;

use super::choice::{self, Number};
use super::planes::{Bits, Planes};
use super::rules::{self, Rules};
use super::{CELLS, Values, digit_bit};

pub struct Board<S: Simd> {
    simd: S,
    planes: Box<Planes<S>>,
    /// By lane, then cell: a copy of `Planes::allowed`, with 0 for no limit.
    limits: Vec<[u16; CELLS]>,
    busy: Bits<S>,
    choice: [Number<S, 4>; 2],
}

/// The busy lanes that have something to tell after a sweep. No lane is in both `conflict` and another set.
pub struct News<S: Simd> {
    pub conflict: Bits<S>,
    /// All the watched cells are placed, which holds at once where there are none.
    pub recovered: Bits<S>,
    /// Every cell is placed.
    pub full: Bits<S>,
    /// Not full, and the rules give nothing more.
    pub stuck: Bits<S>,
}

impl<S: Simd> Board<S> {
    pub const LANES: usize = Bits::<S>::LEN * 64;

    pub fn new(simd: S) -> Self {
        let planes = Planes::new(simd);
        let none = planes.none;
        Self { simd, planes, limits: vec![[0; CELLS]; Self::LANES], busy: none, choice: [[none; 4]; 2] }
    }

    /// Starts a lane on new givens.
    pub fn load(&mut self, lane: usize, givens: &Values) {
        let limits = givens.map(digit_bit);
        let mut differing = [0; CELLS];
        let mut count = 0;
        for (cell, (old, new)) in self.limits[lane].iter().zip(&limits).enumerate() {
            differing[count] = cell as u8;
            count += usize::from(old != new);
        }
        for &cell in &differing[..count] {
            self.limit(lane, cell.into(), limits[usize::from(cell)]);
        }
        self.restart(lane);
        set_lane::<S>(&mut self.busy, lane, true);
    }

    /// Gives a lane the question that another has.
    pub fn copy(&mut self, from: usize, to: usize) {
        for cell in 0..CELLS {
            self.limit(to, cell, self.limits[from][cell]);
        }
        self.restart(to);
        set_lane::<S>(&mut self.busy, to, true);
    }

    /// A resting lane has no news.
    pub fn rest(&mut self, lane: usize) {
        set_lane::<S>(&mut self.busy, lane, false);
    }

    pub fn is_busy(&self) -> bool {
        self.busy.as_slice().iter().any(|&word| word != 0)
    }

    /// Limits a cell to some digits, or frees it with 0, and gives its former limit.
    /// Anything but a tighter limit needs a [`Self::restart`].
    #[inline(always)]
    pub fn limit(&mut self, lane: usize, cell: usize, digits: u16) -> u16 {
        let former = std::mem::replace(&mut self.limits[lane][cell], digits);
        // Nearly every limit is one digit or none, so the first flip is made without a branch.
        for mut flips in [former, digits] {
            loop {
                let plane = &mut self.planes.allowed[cell][(flips | 1 << 9).trailing_zeros() as usize];
                *word::<S>(plane, lane) ^= 1 << (lane % 64);
                flips &= flips.wrapping_sub(1);
                if flips == 0 {
                    break;
                }
            }
        }
        set_lane::<S>(&mut self.planes.limited[cell], lane, digits != 0);
        former
    }

    #[inline]
    pub fn restart(&mut self, lane: usize) {
        set_lane::<S>(&mut self.planes.restart, lane, true);
    }

    #[inline]
    pub fn watch(&mut self, lane: usize, cell: usize, watched: bool) {
        set_lane::<S>(&mut self.planes.watched[cell], lane, watched);
    }

    #[inline]
    pub fn candidates(&self, lane: usize, cell: usize) -> u16 {
        (0..9).fold(0, |digits, digit| digits | get::<S>(&self.planes.candidates[digit][cell], lane) << digit)
    }

    /// The digits of a full lane.
    pub fn values(&self, lane: usize) -> Values {
        let (at, mut values) = (lane / 64 % Bits::<S>::LEN, [0; CELLS]);
        for (cell, value) in values.iter_mut().enumerate() {
            let has = |digit: usize| self.planes.candidates[digit - 1][cell].as_slice()[at];
            let bits = [
                has(1) | has(3) | has(5) | has(7) | has(9),
                has(2) | has(3) | has(6) | has(7),
                has(4) | has(5) | has(6) | has(7),
                has(8) | has(9),
            ];
            *value = bits.iter().rev().fold(0, |value, bit| value * 2 + (bit >> (lane % 64) & 1)) as u8;
        }
        values
    }

    /// Where a stuck lane should guess, as of the last [`Self::choose_cells`].
    #[inline]
    pub fn chosen_cell(&self, lane: usize) -> usize {
        let read =
            |number: &Number<S, 4>| (0..4).fold(0, |value, bit| value | get::<S>(&number[bit], lane) << bit);
        usize::from(read(&self.choice[0]) * 9 + read(&self.choice[1]))
    }

    pub fn choose_cells(&mut self) {
        let planes = &*self.planes;
        self.choice = self.simd.vectorize(
            #[inline(always)]
            || choice::busiest_cell(planes),
        );
    }

    pub fn sweep(&mut self, rules: Rules) -> News<S> {
        let (planes, busy) = (&mut *self.planes, self.busy);
        self.simd.vectorize(
            #[inline(always)]
            || {
                let swept = rules::sweep(planes, rules);
                let sound = busy & !swept.conflict;
                let (mut recovered, mut full) = (sound, sound);
                for cell in 0..CELLS {
                    recovered &= planes.taken[cell] | !planes.watched[cell];
                    full &= planes.taken[cell];
                }
                News {
                    conflict: busy & swept.conflict,
                    recovered,
                    full,
                    stuck: sound & !(full | swept.changed),
                }
            },
        )
    }
}

/// The lanes whose bit is set.
#[inline]
pub fn lanes_in<S: Simd>(mut bits: Bits<S>) -> impl Iterator<Item = usize> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let words = bits.as_mut_slice();
        while *words.get(at)? == 0 {
            at += 1;
        }
        let lane = at * 64 + words[at].trailing_zeros() as usize;
        words[at] &= words[at] - 1;
        Some(lane)
    })
}

#[inline]
fn get<S: Simd>(bits: &Bits<S>, lane: usize) -> u16 {
    (bits.as_slice()[lane / 64 % Bits::<S>::LEN] >> (lane % 64) & 1) as u16
}

#[inline]
pub fn set_lane<S: Simd>(bits: &mut Bits<S>, lane: usize, value: bool) {
    let word = word::<S>(bits, lane);
    *word = *word & !(1 << (lane % 64)) | u64::from(value) << (lane % 64);
}

/// The remainder changes nothing, but spares a bounds check.
#[inline]
fn word<S: Simd>(bits: &mut Bits<S>, lane: usize) -> &mut u64 {
    &mut bits.as_mut_slice()[lane / 64 % Bits::<S>::LEN]
}
