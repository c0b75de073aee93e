//! A recipe's keys as flags.

use crate::generate::{ClueRange, LevelChoice, RatingRange, Recipe};
use crate::grid::{Symmetry, Variant};
use crate::logic::Technique;

#[derive(clap::Args)]
#[command(next_help_heading = "Recipe", about = None, long_about = None)]
pub struct RecipeFlags {
    /// beginner, easy, medium, hard, expert, diabolical or any
    #[arg(long)]
    level: Option<LevelChoice>,
    /// Rows and columns: 4, 6, 8, 9, 10, 12, 16 or 25
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// classic, x, windoku, jigsaw or killer
    #[arg(long)]
    variant: Option<Variant>,
    /// none, rotate180, rotate90, mirror, flip, diagonal, both or full
    #[arg(long)]
    symmetry: Option<Symmetry>,
    /// The number of givens: 30, or 24..28 with both ends included
    #[arg(long, value_name = "RANGE")]
    clues: Option<ClueRange>,
    /// No clue (with symmetry, no orbit of clues) can go without losing the one solution
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    minimal: Option<bool>,
    /// The Sudoku Explainer rating: 4.2, or 4.2..5.0, up to 9.0
    #[arg(long, value_name = "RANGE")]
    rating: Option<RatingRange>,
    /// The hardest technique needed, such as x-wing
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
}

impl From<RecipeFlags> for Recipe {
    fn from(flags: RecipeFlags) -> Self {
        let RecipeFlags { level, size, variant, symmetry, clues, minimal, rating, technique } = flags;
        Self { level, size, variant, symmetry, clues, minimal, rating, technique }
    }
}
