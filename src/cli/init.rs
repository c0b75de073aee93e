//! `gridpress init`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Write a commented starter file
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
