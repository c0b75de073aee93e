//! One deduction, as data. `locale::steps` puts it into words.

use super::killer;
use super::technique::Technique;
use crate::grid::{Cell, Digit, DigitSet};
use crate::ladder::Level;

/// A digit in a cell.
pub type Candidate = (Cell, Digit);

/// A pattern, and what it places or removes. Houses are positions in `Geometry::houses`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The lowest level that allows this very step.
    pub level: Level,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
    /// The digits that the pattern is about.
    pub digits: DigitSet,
    /// The houses that the pattern lies in.
    pub houses: Vec<usize>,
    /// Other houses that it clears, such as the columns of an X-Wing that lies in rows.
    pub covers: Vec<usize>,
    /// The candidates that make the pattern.
    pub marks: Vec<Candidate>,
    pub links: Vec<Link>,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
    pub detail: Detail,
}

/// An inference between two candidates.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

/// What the sentence needs beyond the pattern.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Detail {
    None,
    Killer(killer::Reason),
}

impl Step {
    /// A step with nothing in it, to be filled in with `..Step::new(technique)`.
    pub(super) fn new(technique: Technique) -> Self {
        Self {
            technique,
            level: technique.level(),
            cells: Vec::new(),
            digits: DigitSet::EMPTY,
            houses: Vec::new(),
            covers: Vec::new(),
            marks: Vec::new(),
            links: Vec::new(),
            place: Vec::new(),
            remove: Vec::new(),
            detail: Detail::None,
        }
    }
}
