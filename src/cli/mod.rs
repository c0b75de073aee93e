//! Arguments, progress and exit codes.

mod adjust;
mod build;
mod convert;
mod explain;
mod feed;
mod generate;
mod grade;
mod init;
mod input;
mod play;
mod recipe_flags;
mod render;
mod shared;
mod solve;
mod terminal;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::error::{Error, Result};
use shared::{Globals, Outcome};

/// Generates, grades and explains sudoku, and publishes them as books and newspaper feeds.
#[derive(Parser)]
#[command(name = "gridpress", version, max_term_width = 100)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Args),
    Build(build::Args),
    Feed(feed::Args),
    Verify(verify::Args),
    Generate(generate::Args),
    Solve(solve::Args),
    Grade(grade::Args),
    Explain(explain::Args),
    Adjust(adjust::Args),
    Render(render::Args),
    Convert(convert::Args),
    Play(play::Args),
}

/// Runs the `gridpress` command with this process's arguments.
pub fn run_command_line() -> ExitCode {
    let outcome = run(CommandLine::parse()).unwrap_or_else(|error| {
        let mut outcome = Outcome::default();
        outcome.report(&error);
        outcome
    });
    outcome.exit_code()
}

fn run(CommandLine { command, globals }: CommandLine) -> Result<Outcome> {
    if let Some(threads) = globals.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).use_current_thread();
        pool.build_global()
            .map_err(|reason| Error::invalid(format!("cannot start {threads} threads: {reason}")))?;
    }
    match command {
        Command::Init(args) => init::run(args, &globals),
        Command::Build(args) => build::run(args, &globals),
        Command::Feed(args) => feed::run(args, &globals),
        Command::Verify(args) => verify::run(args, &globals),
        Command::Generate(args) => generate::run(args, &globals),
        Command::Solve(args) => solve::run(args, &globals),
        Command::Grade(args) => grade::run(args, &globals),
        Command::Explain(args) => explain::run(args, &globals),
        Command::Adjust(args) => adjust::run(args, &globals),
        Command::Render(args) => render::run(args, &globals),
        Command::Convert(args) => convert::run(args, &globals),
        Command::Play(args) => play::run(args, &globals),
    }
}
