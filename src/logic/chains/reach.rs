//! Which candidates each one turns off through a chain, for all candidates at once.

use super::graph::{Graph, Id, Links};

type Block = [u64; 4];
const BLOCK_BITS: usize = 256;

/// A bit matrix that grows by two links a round. It is symmetric: if A turns B off, B turns A off.
pub struct Reach {
    count: usize,
    /// From a candidate to one that it turns on in two links.
    hops: Vec<(Id, Id)>,
    /// Block by block of columns, a row for each candidate.
    rows: Vec<Block>,
    previous: Vec<Block>,
    links: usize,
}

impl Reach {
    /// Starts with the chains of one link.
    pub fn new(graph: &Graph, links: Links) -> Self {
        let count = graph.len();
        let mut rows = vec![Block::default(); count * count.div_ceil(BLOCK_BITS)];
        let mut hops = Vec::with_capacity(8 * count);
        for id in graph.ids() {
            let (block, word, bit) = place(count, id);
            let rivals = graph.rivals(id, links);
            rivals.iter().for_each(|&rival| rows[block + usize::from(rival)][word] |= bit);
            for (partner, _) in graph.partners(id, links) {
                hops.extend(rivals.iter().map(|&rival| (rival, partner)));
            }
        }
        Self { count, hops, previous: rows.clone(), rows, links: 1 }
    }

    /// The links in the longest chains so far.
    pub fn links(&self) -> usize {
        self.links
    }

    /// Takes in the chains that are two links longer. False if they reach nothing new.
    pub fn grow(&mut self) -> bool {
        self.previous.copy_from_slice(&self.rows);
        let count = self.count.max(1);
        for (rows, previous) in self.rows.chunks_exact_mut(count).zip(self.previous.chunks_exact(count)) {
            for &(from, to) in &self.hops {
                let (row, further) = (&mut rows[usize::from(from)], &previous[usize::from(to)]);
                *row = std::array::from_fn(|word| row[word] | further[word]);
            }
        }
        self.links += 2;
        self.rows != self.previous
    }

    #[inline]
    pub fn turns_off(&self, from: Id, to: Id) -> bool {
        let (block, word, bit) = place(self.count, to);
        self.rows[block + usize::from(from)][word] & bit != 0
    }

    /// As it was before the last round.
    #[inline]
    pub fn turned_off(&self, from: Id, to: Id) -> bool {
        let (block, word, bit) = place(self.count, to);
        self.previous[block + usize::from(from)][word] & bit != 0
    }

    /// The candidates that, since the last round, turn themselves off.
    pub fn newly_false(&self) -> impl Iterator<Item = Id> {
        (0..self.count as Id).filter(|&id| self.turns_off(id, id) && !self.turned_off(id, id))
    }
}

/// The first row of a column's block, and the column's word and bit in it.
#[inline]
fn place(count: usize, id: Id) -> (usize, usize, u64) {
    let id = usize::from(id);
    (id / BLOCK_BITS * count, id % BLOCK_BITS / 64, 1 << (id % 64))
}
