//! Random jigsaw regions.

use crate::generate::Random;
use crate::grid::Geometry;

/// Each cell's region.
pub fn draw(boxes: &Geometry, random: &mut Random) -> Option<Vec<usize>> {
    let size = boxes.size();
    let mut regions: Vec<usize> = boxes.regions().iter().map(|&region| region.into()).collect();
    for _ in 0..20 * size * size {
        let (a, b) = (random.below(size * size), random.below(size * size));
        regions.swap(a, b);
        if !(connected(&regions, size, a) && connected(&regions, size, b)) {
            regions.swap(a, b);
        }
    }
    Some(regions)
}

fn connected(regions: &[usize], size: usize, start: usize) -> bool {
    let mut reached = vec![start];
    let mut at = 0;
    while let Some(&cell) = reached.get(at) {
        for next in super::neighbours(size, cell) {
            if regions[next] == regions[start] && !reached.contains(&next) {
                reached.push(next);
            }
        }
        at += 1;
    }
    reached.len() == size
}
