//! The `FILE` argument that commands share, and work on its puzzles on all cores.

use std::io::{self, Cursor, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::shared::Outcome;
use super::terminal::note;
use crate::error::{Error, Result};
use crate::formats::{Item, Reader};

/// The most classic 9×9 puzzles in a batch, which bounds the memory in use.
const LARGEST_BATCH: usize = 4096;
/// Batches grow or shrink to take about this long, so that slow work shows results steadily.
const BATCH_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Input {
    /// A puzzle file in any known format, or a puzzle itself; `-` or nothing reads stdin
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// Read nine lines of nine characters: any but a digit is a blank, and so is what is missing
    #[arg(long)]
    lenient: bool,
}

/// What [`Input::map`] hands over, in file order.
pub enum Event<'a, T> {
    /// The work on one puzzle has succeeded.
    Done(&'a Item, T),
    /// Nothing more is ready for now: flush the output.
    Pause,
}

impl Input {
    pub fn open(&self) -> Result<Reader<'static>> {
        let reader = match self.path() {
            Some(path) if !path.exists() && is_typed_puzzle(path) => {
                Reader::new("the argument", Cursor::new(path.to_string_lossy().into_owned()))
            }
            Some(path) => Reader::open(path)?,
            None => {
                if io::stdin().is_terminal() {
                    note("Type or paste puzzles, then press Ctrl-D (Ctrl-Z on Windows).");
                }
                Reader::stdin()
            }
        };
        Ok(if self.lenient { reader.lenient() } else { reader })
    }

    /// Runs `work` on every puzzle on all cores, in constant memory, and hands the results to `take`.
    ///
    /// A bad entry, or an error from `work`, is reported with its place and the rest go on. An
    /// error from `take` ends the run.
    pub fn map<T: Send>(
        &self,
        work: impl Fn(&Item) -> Result<T> + Sync,
        mut take: impl FnMut(Event<T>, &mut Outcome) -> Result<()>,
    ) -> Result<Outcome> {
        let mut batches = Batches::new(self.open()?, !self.path().is_some_and(Path::is_file));
        let mut outcome = Outcome::default();
        let mut batch = batches.next();
        while !batch.is_empty() {
            let (results, ahead) = batches.work_on(&batch, &work);
            for (item, result) in batch.iter().zip(results) {
                match (item, result) {
                    (Ok(item), Ok(done)) => take(Event::Done(item, done), &mut outcome)?,
                    (_, Err(error)) => {
                        take(Event::Pause, &mut outcome)?;
                        outcome.report(&error);
                    }
                    (Err(_), Ok(_)) => unreachable!("a bad entry has no result"),
                }
            }
            take(Event::Pause, &mut outcome)?;
            drop(batch);
            batch = ahead.unwrap_or_else(|| batches.next());
        }
        Ok(outcome)
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }
}

/// Tells a puzzle, even a mistyped one, from the name of a missing file.
fn is_typed_puzzle(argument: &Path) -> bool {
    let Some(text) = argument.to_str() else { return false };
    let cells = text.chars().filter(|c| c.is_ascii_digit() || ".xX*_-".contains(*c)).count();
    let has_extension = argument.extension().is_some_and(|extension| {
        extension.len() <= 10
            && extension.as_encoded_bytes().iter().filter(|c| c.is_ascii_lowercase()).count() >= 2
    });
    text.contains('\n')
        || text.starts_with(['{', '['])
        || text.contains("?load=")
        || (!has_extension && cells >= 12 && 2 * cells > text.len())
        || Reader::new("", text.as_bytes()).next().is_some_and(|item| item.is_ok())
        || text.split_once([':', '#']).is_some_and(|(params, _)| {
            params.starts_with(|c: char| c.is_ascii_digit()) && params.contains(['x', 'j']) && !has_extension
        })
}

type Batch = Vec<Result<Item>>;

struct Batches {
    reader: Reader<'static>,
    /// The input may stall, as a pipe does, and what has arrived must not wait for it.
    may_stall: bool,
    size: usize,
}

impl Batches {
    fn new(reader: Reader<'static>, may_stall: bool) -> Self {
        Self { reader, may_stall, size: rayon::current_num_threads() }
    }

    fn next(&mut self) -> Batch {
        let (mut batch, mut weight) = (Vec::with_capacity(self.size), 0);
        while batch.len() < self.size && weight < LARGEST_BATCH {
            let Some(item) = self.reader.next() else { break };
            // Any other puzzle may bring a geometry of its own, which is far larger than its givens.
            let other = item.as_ref().ok().filter(|item| !item.puzzle.geometry().is_classic9());
            weight += other.map_or(1, |item| 2 * item.puzzle.size());
            batch.push(item);
            if self.may_stall && self.reader.is_drained() {
                break;
            }
        }
        batch
    }

    /// The results of `batch`, and the next batch if it can be read meanwhile.
    fn work_on<T: Send>(
        &mut self,
        batch: &Batch,
        work: &(impl Fn(&Item) -> Result<T> + Sync),
    ) -> (Vec<Result<T>>, Option<Batch>) {
        let one = |item: &Result<Item>| {
            let item = item.as_ref().map_err(Error::clone)?;
            work(item).map_err(|error| error.at(&item.place))
        };
        let (started, mut results) = (Instant::now(), Vec::new());
        let ahead = rayon::in_place_scope(|scope| {
            scope.spawn(|_| batch.par_iter().with_max_len(64).map(one).collect_into_vec(&mut results));
            (!self.may_stall).then(|| self.next())
        });
        let wanted = if started.elapsed() < BATCH_TIME { self.size * 4 } else { self.size / 2 };
        self.size = wanted.max(8 * rayon::current_num_threads()).min(LARGEST_BATCH);
        (results, ahead)
    }
}
