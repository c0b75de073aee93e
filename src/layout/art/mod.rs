//! Themes, and the drawing of one grid.

mod cages;
mod grid;
mod lattice;
mod lines;
mod ornaments;
mod symbols;
#[cfg(test)]
mod tests;
mod theme;

pub use grid::GridArt;
pub use lattice::Lattice;
pub use ornaments::{ornament, stars};
pub use symbols::legend;
pub use theme::{
    CoverColors, Fonts, GridStyle, Headings, LabelStyle, LevelMarks, Limits, Ornament, PageStyle, Palette,
    Role, Symbols, Theme,
};
