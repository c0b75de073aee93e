//! `gridpress grade`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Measure level, rating, effort and techniques
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
