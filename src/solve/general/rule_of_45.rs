//! The sums that follow from every house adding up to the same total.

use std::ops::RangeInclusive;

use super::bits::Bits;
use super::marks::fitted;
use super::sums::Sum;
use crate::grid::Geometry;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The cells of the houses that no cage wholly inside them covers.
    Innies,
    /// The cells by which the cages that cover the houses stick out.
    Outies,
}

/// What is left when the cages are taken from a house, or from neighbouring rows or columns.
#[derive(Debug, Clone)]
pub struct Leftover {
    /// Positions in `Geometry::houses`.
    pub houses: RangeInclusive<usize>,
    pub side: Side,
    pub sum: Sum,
}

/// Every leftover of up to `most` cells, those of the fewest houses first, none twice.
/// One with no cells shows that the cages' sums are wrong.
pub fn leftovers(geometry: &Geometry, most: usize) -> Vec<Leftover> {
    fitted!(geometry.size(), find(geometry, most))
}

fn find<const N: usize, const W: usize>(geometry: &Geometry, most: usize) -> Vec<Leftover> {
    let size = geometry.size();
    let cages: Vec<(Bits<W>, i32)> =
        geometry.cages().iter().map(|cage| (cage.cells.iter().copied().collect(), cage.sum.into())).collect();
    let mut found: Vec<Leftover> = Vec::new();
    let mut examine = |houses: RangeInclusive<usize>, area: Bits<W>| {
        let total = (houses.clone().count() * size * (size + 1) / 2) as i32;
        for (side, cells, total) in sides(&cages, area, total, most).into_iter().flatten() {
            let says_something = !cells.is_empty() || total != 0;
            if says_something && cells.len() <= most {
                let sum = Sum { cells: cells.iter().collect(), total };
                if found.iter().all(|known| known.sum != sum) {
                    found.push(Leftover { houses: houses.clone(), side, sum });
                }
            }
        }
    };
    let house = |at: usize| Bits::of(&geometry.houses()[at].set);
    (0..geometry.houses().len()).for_each(|at| examine(at..=at, house(at)));
    let mut runs: [[Bits<W>; N]; 2] =
        [0, size].map(|first| std::array::from_fn(|at| house(first + at % size)));
    for extra in 1..size {
        for (first, runs) in [0, size].into_iter().zip(&mut runs) {
            for (start, run) in (first..).zip(&mut runs[..size - extra]) {
                *run |= house(start + extra);
                examine(start..=start + extra, *run);
            }
        }
    }
    found
}

/// The innies and outies of an area with their totals, unless both are sure to exceed `most` cells.
fn sides<const W: usize>(
    cages: &[(Bits<W>, i32)],
    area: Bits<W>,
    total: i32,
    most: usize,
) -> [Option<(Side, Bits<W>, i32)>; 2] {
    let (mut inside, mut inside_sum) = (Bits::EMPTY, 0);
    let (mut across, mut across_sum, mut crossings) = (Bits::EMPTY, 0, 0);
    for &(cage, sum) in cages.iter().filter(|(cage, _)| !(*cage & area).is_empty()) {
        if (cage - area).is_empty() {
            (inside, inside_sum) = (inside | cage, inside_sum + sum);
        } else {
            (across, across_sum, crossings) = (across | cage, across_sum + sum, crossings + 1);
            if crossings > most {
                return [None, None];
            }
        }
    }
    let covered = (area - inside - across).is_empty();
    [
        Some((Side::Innies, area - inside, total - inside_sum)),
        covered.then(|| (Side::Outies, across - area, inside_sum + across_sum - total)),
    ]
}
