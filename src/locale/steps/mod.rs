//! A solving step as a sentence.

use super::Locale;
use crate::grid::Geometry;
use crate::logic::{Step, Technique};

/// The technique's name as a heading: "Hidden single".
pub fn name(_locale: &Locale, technique: Technique) -> &str {
    technique.name()
}

/// What the technique is, in a sentence.
pub fn description(_locale: &Locale, technique: Technique) -> &str {
    technique.name()
}

/// A hint that gives away neither technique nor digit: "Look at box 4."
pub fn where_to_look(_locale: &Locale, geometry: &Geometry, step: &Step) -> String {
    step.cells.iter().map(|&cell| geometry.cell_name(cell) + " ").collect()
}

/// Why the step holds and what it places or removes, without the technique's name.
pub fn sentence(locale: &Locale, geometry: &Geometry, step: &Step) -> String {
    where_to_look(locale, geometry, step)
}
