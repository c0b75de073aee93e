//! `gridpress play`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Open the trainer in a browser
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
