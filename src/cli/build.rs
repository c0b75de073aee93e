//! `gridpress build`.

use super::shared::{Globals, Outcome};
use crate::error::Result;

/// Build a book from its config
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _globals: &Globals) -> Result<Outcome> {
    unimplemented!()
}
