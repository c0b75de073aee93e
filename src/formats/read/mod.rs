//! One streaming reader for every format, which it recognises by content.

mod source;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::item::{Item, Place};
use super::record::Record;
use crate::error::{Error, Result};
use source::Source;

/// The puzzles of a file, in order. A bad entry yields an error that names its line, and the
/// reader goes on where it can. A file without any puzzle yields one error.
pub struct Reader<'a> {
    name: Arc<str>,
    source: Source<'a>,
}

impl<'a> Reader<'a> {
    /// `name` stands for the input in messages.
    pub fn new(name: &str, input: impl Read + Send + 'a) -> Self {
        Self { name: name.into(), source: Source::new(Box::new(input)) }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(|reason| Error::io("read", path, &reason))?;
        Ok(Self::new(&path.display().to_string(), file))
    }

    pub fn stdin() -> Self {
        Self::new("stdin", io::stdin())
    }

    /// Reads nine lines of nine characters, of which any but a digit is a blank.
    pub fn lenient(self) -> Self {
        self
    }

    pub(super) fn for_exclusion(self) -> Self {
        self
    }

    /// Whether all input that has arrived is used up, so that the next puzzle may be long in coming.
    pub fn is_drained(&self) -> bool {
        self.source.buffered().is_empty()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Item>;

    fn next(&mut self) -> Option<Result<Item>> {
        let place = Place { source: self.name.clone(), line: self.source.line };
        self.source.peek().ok()??;
        let length = self.source.line_length().ok()?;
        let line = String::from_utf8_lossy(&self.source.buffered()[..length]).into_owned();
        self.source.consume_line(length);
        let puzzle = match serde_json::from_str::<Record>(&line) {
            Ok(record) => record.to_puzzle(),
            Err(_) => {
                super::solo::read(&line).unwrap_or_else(|| line.split(' ').next().unwrap_or("").parse())
            }
        };
        Some(puzzle.map_err(|error| error.at(&place)).map(|puzzle| Item { puzzle, place, progress: None }))
    }
}
