//! `gridpress adjust`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Add and remove clues to meet a recipe
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
