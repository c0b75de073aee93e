//! Solving as a person does: techniques, steps and the rating of the hardest.

mod assessment;
mod board;
pub mod killer;
mod path;
mod rating;
mod search;
mod step;
mod tables;
mod technique;
mod techniques;
mod toolkit;

pub use assessment::{Assessment, assess};
pub use board::Board;
pub use path::{Path, Tally, all_steps, first_step};
pub use rating::{Rated, Rating, rate, rate_up_to};
pub use step::{Candidate, Detail, Link, Step};
pub use technique::Technique;
pub use toolkit::Toolkit;
