//! What kind of puzzle is wanted, as the user said it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{ClueRange, LevelChoice, RatingRange};
use crate::grid::{Symmetry, Variant};
use crate::logic::Technique;

/// What kind of puzzle is wanted. A key left out takes its default.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The exact level, or "any".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<LevelChoice>,
    /// Rows and columns: 4, 6, 8, 9, 10, 12, 16 or 25.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) size: Option<usize>,
    /// The rules besides rows and columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) variant: Option<Variant>,
    /// How the pattern of givens repeats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) symmetry: Option<Symmetry>,
    /// The number of givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clues: Option<ClueRange>,
    /// No clue (with symmetry, no orbit of clues) can go without losing the one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) minimal: Option<bool>,
    /// The Sudoku Explainer rating, up to 9.0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rating: Option<RatingRange>,
    /// Simpler techniques do not finish the puzzle, and with this one they do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) technique: Option<Technique>,
}

impl Recipe {
    pub(crate) const KEYS: [&str; 8] =
        ["level", "size", "variant", "symmetry", "clues", "minimal", "rating", "technique"];
}
