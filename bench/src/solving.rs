//! Solving and grading lists. The crate is timed on puzzles already in memory, gridpress as a whole process.

use std::fs;

use anyhow::{Context, Result, anyhow};
use sudoku::Sudoku;

use crate::timing::{Bench, finish, seconds, table};

/// The lists by name, copied to the scratch folder. Without `--lists`, one of random minimal puzzles is made.
fn lists(bench: &Bench) -> Result<Vec<(String, Vec<Sudoku>)>> {
    let mut names = Vec::new();
    match &bench.lists {
        Some(folder) => {
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                names.push(entry.file_name().to_string_lossy().replace(' ', "_"));
                fs::write(bench.path(&names[names.len() - 1]), fs::read(entry.path())?)?;
            }
        }
        None => {
            let recipe = "gridpress generate --level any --minimal --symmetry none --count 5000 --seed bench";
            finish(bench.command(recipe, "ordinary.txt")?)?;
            names.push("ordinary.txt".to_owned());
        }
    }
    names.sort();
    let read = |name: String| {
        let text = fs::read_to_string(bench.path(&name))?;
        let parse = |line| Sudoku::from_str_line(line).map_err(|error| anyhow!("{name}: {error}"));
        let puzzles = text.lines().map(parse).collect::<Result<_>>()?;
        Ok((name, puzzles))
    };
    names.into_iter().map(read).collect()
}

fn crate_solves(puzzles: &[Sudoku]) -> Result<f64> {
    seconds(|| {
        puzzles.iter().for_each(|puzzle| assert!(puzzle.solution().is_some(), "{puzzle} is not unique"))
    })
}

pub fn solve(bench: &Bench) -> Result<()> {
    const QQWING_SAMPLE: usize = 100;
    table(
        "Solving, with proof of uniqueness",
        &["list", "gridpress/s", "crate/s", "ratio", "QQWing/s", "ratio"],
    );
    for (name, puzzles) in lists(bench)? {
        let sample: Vec<String> =
            puzzles.iter().take(QQWING_SAMPLE).map(|puzzle| format!("{}\n", puzzle.to_str_line())).collect();
        fs::write(bench.path("sample"), sample.concat())?;
        let qqwing = || {
            let mut command = bench.command("qqwing --solve --count-solutions --one-line", "out")?;
            command.stdin(fs::File::open(bench.path("sample"))?);
            finish(command)
        };
        let line = format!("gridpress solve {name} --threads 1");
        let [ours, peer, qqwing] = bench.race([&|| bench.run(&line), &|| crate_solves(&puzzles), &qqwing])?;
        let (ours, peer, qqwing) =
            (puzzles.len() as f64 / ours, puzzles.len() as f64 / peer, sample.len() as f64 / qqwing);
        println!(
            "| {name} | {ours:.0} | {peer:.0} | {:.1}× | {qqwing:.0} | {:.0}× |",
            ours / peer,
            ours / qqwing
        );
    }
    Ok(())
}

pub fn grade(bench: &Bench) -> Result<()> {
    let (name, puzzles) =
        lists(bench)?.into_iter().find(|(name, _)| name == "ordinary.txt").context("no ordinary.txt")?;
    let line = format!("gridpress grade {name} --threads 1");
    let [ours, peer] = bench.race([&|| bench.run(&line), &|| crate_solves(&puzzles)])?;
    table("Grading", &["list", "gridpress/s", "time against the crate's solving"]);
    println!("| {name} | {:.0} | {:.0}× as long |", puzzles.len() as f64 / ours, ours / peer);
    Ok(())
}
