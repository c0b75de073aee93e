//! `gridpress render`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Draw grids as PDF, SVG or PNG
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
