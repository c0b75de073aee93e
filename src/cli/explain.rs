//! `gridpress explain`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Give the solution step by step
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
