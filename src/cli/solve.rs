//! `gridpress solve`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Solve puzzles, or count or list their solutions
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
