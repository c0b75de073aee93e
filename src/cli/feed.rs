//! `gridpress feed`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Write the dated issues of a newspaper feed
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
