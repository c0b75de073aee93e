//! `gridpress generate`.

use std::io::Write;

use super::recipe_flags::RecipeFlags;
use super::shared::{Globals, Outcome, seed_or_fresh};
use super::terminal;
use crate::error::{Error, Result};
use crate::generate::{Generator, Seed, Stream};

/// Stream puzzles for a recipe and a seed
#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Any text; the same seed and recipe give the same puzzles [default: a fresh one, printed on stderr]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// The position in the stream to start from
    #[arg(long, value_name = "N", default_value_t = 0)]
    start: u64,
    /// The version of the algorithm
    #[arg(long, value_name = "N", default_value = "1")]
    generator: Generator,
    #[command(flatten)]
    recipe: RecipeFlags,
}

pub fn run(args: Args, _globals: &Globals) -> Result<Outcome> {
    let stream = Stream::open(args.generator, &seed_or_fresh(args.seed), &args.recipe.into())?;
    let mut out = terminal::stdout();
    for found in stream.puzzles(args.start, args.count).take(args.count as usize) {
        writeln!(out, "{}", found?.puzzle).map_err(Error::output)?;
    }
    out.flush().map_err(Error::output)?;
    Ok(Outcome::default())
}
