//! `gridpress verify`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Prove a built book or feed right from its files
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
