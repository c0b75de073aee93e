//! Random killer cages over a full grid.

use crate::generate::Random;
use crate::grid::{Cage, Cell, Grid};

pub fn draw(solution: &Grid, random: &mut Random) -> Option<Vec<Cage>> {
    let (size, values) = (solution.size(), solution.values());
    let mut caged = vec![false; values.len()];
    let mut cages = Vec::new();
    for start in 0..values.len() {
        if std::mem::replace(&mut caged[start], true) {
            continue;
        }
        let mut cells = vec![start];
        for _ in 0..1 + random.below(3) {
            let fits = |&next: &usize| !caged[next] && cells.iter().all(|&cell| values[cell] != values[next]);
            let free: Vec<usize> =
                cells.iter().flat_map(|&cell| super::neighbours(size, cell)).filter(fits).collect();
            let Some(&next) = free.get(random.below(free.len())) else { break };
            caged[next] = true;
            cells.push(next);
        }
        let sum = cells.iter().map(|&cell| u16::from(values[cell])).sum();
        cages.push(Cage { cells: cells.into_iter().map(Cell::new).collect(), sum });
    }
    Some(cages)
}
