//! Default clue counts, which are part of a stream's name, and attempt limits, which may only rise.

use super::{ceiling, is_bare_killer};
use crate::generate::{ClueRange, Plan};
use crate::grid::Variant;
use crate::ladder::Level;

/// `None` means as few as the level allows.
pub fn default_clues(size: usize, variant: Variant, level: Level) -> Option<ClueRange> {
    let range = |fewest, most| Some(ClueRange::new(fewest, most));
    let [beginner, easy] = match (variant, size) {
        (Variant::Killer, 4) => [range(4, 6), None],
        (Variant::Killer, 6) => [range(10, 14), range(2, 4)],
        (Variant::Killer, 8) => [range(18, 24), range(6, 10)],
        (Variant::Killer, 9) => [range(24, 30), range(8, 12)],
        (Variant::Killer, 10) => [range(30, 36), range(10, 16)],
        (Variant::Killer, _) => [range(44, 52), range(16, 24)],
        (_, 4) => [range(6, 8), None],
        (Variant::Classic, 6) => [range(16, 20), None],
        (Variant::Classic, 8) => [range(28, 34), range(22, 26)],
        (Variant::Classic, 9) => [range(36, 44), range(28, 34)],
        (Variant::Classic, 10) => [range(46, 56), range(36, 42)],
        (Variant::Classic, 12) => [range(68, 80), range(54, 62)],
        (Variant::Classic, 16) => [range(128, 148), range(108, 120)],
        (Variant::Classic, _) => [range(340, 380), range(300, 324)],
        (_, 6) => [range(14, 18), range(10, 12)],
        (_, 8) => [range(26, 32), range(18, 24)],
        (_, 9) => [range(32, 40), range(24, 30)],
        (_, 10) => [range(42, 52), range(32, 38)],
        (_, 12) => [range(64, 76), range(48, 58)],
        (_, 16) => [range(120, 140), range(100, 114)],
        (_, _) => [range(330, 370), range(290, 310)],
    };
    match level {
        Level::Beginner => beginner,
        Level::Easy => easy,
        _ => None,
    }
}

/// How many attempts one puzzle gets before the recipe is refused: about half a minute's worth.
pub fn attempt_limit(plan: &Plan) -> u64 {
    const MICROSECONDS: u64 = 25_000_000;
    (MICROSECONDS / microseconds_per_attempt(plan)).max(20)
}

/// A rough fit to measurements on one core.
fn microseconds_per_attempt(plan: &Plan) -> u64 {
    // Digging with 180° symmetry under each ceiling, from beginner to diabolical.
    let digging: [u64; 6] = match plan.size {
        4 => [3; 6],
        6 => [10, 10, 12, 15, 20, 30],
        8 => [30, 30, 40, 70, 100, 120],
        9 => [50, 50, 70, 120, 200, 350],
        10 => [60, 60, 90, 180, 300, 600],
        12 => [200, 200, 350, 700, 1_200, 2_500],
        16 => [600, 600, 1_200, 3_500, 6_000, 20_000],
        _ => [6_000, 7_000, 20_000, 50_000, 90_000, 400_000],
    };
    let cells = (plan.size * plan.size) as u64;
    let fresh_geometry = if matches!(plan.variant, Variant::Jigsaw | Variant::Killer) { cells } else { 0 };
    let orbits = if is_bare_killer(plan) { cells / 4 } else { plan.orbits.len() as u64 };
    digging[0] / 4 + fresh_geometry + digging[ceiling(plan) as usize] * orbits * 2 / cells
}
