//! Solving as a person does: techniques, steps and the rating of the hardest.

mod rating;
mod technique;

pub use rating::Rating;
pub use technique::Technique;
