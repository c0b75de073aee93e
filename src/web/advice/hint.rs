//! A step with its words, in the three stages that a hint reveals.

use serde::Serialize;

use crate::grid::{Cell, CellSet, Geometry};
use crate::locale::{Locale, steps};
use crate::logic::{Candidate, Step, Technique};

#[derive(Serialize)]
pub struct Hint {
    /// A technique's name in records, or `guess`.
    technique: &'static str,
    name: String,
    look: String,
    text: String,
    area: Vec<Cell>,
    cells: Vec<Cell>,
    pattern: Vec<Candidate>,
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
}

impl Hint {
    pub fn of(step: &Step, geometry: &Geometry, locale: &Locale) -> Self {
        Self {
            technique: if step.technique == Technique::DeepSearch { "guess" } else { step.technique.name() },
            name: steps::name(locale, step.technique).to_owned(),
            look: steps::where_to_look(locale, geometry, step),
            text: steps::sentence(locale, geometry, step),
            area: area(step, geometry).iter().collect(),
            cells: step.cells.clone(),
            pattern: step.marks.clone(),
            place: step.place.clone(),
            remove: step.remove.clone(),
        }
    }
}

fn area(step: &Step, geometry: &Geometry) -> CellSet {
    let houses = step.houses.iter().map(|&house| geometry.houses()[house].set);
    houses.reduce(|all, house| all | house).unwrap_or_else(|| step.cells.iter().copied().collect())
}
