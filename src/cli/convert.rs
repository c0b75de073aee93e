//! `gridpress convert`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Rewrite puzzles in another format
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
