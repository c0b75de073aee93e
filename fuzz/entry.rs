//! Entry points for the fuzz targets, compiled into the library only under `cfg(fuzzing)`.

use crate::config::book::BookKeys;
use crate::config::feed::FeedKeys;
use crate::config::theme::ThemeFile;
use crate::document::Document;
use crate::error::Error;
use crate::formats::{Entry, Format, Reader, Record};
use crate::grid::Puzzle;

/// Reads any bytes as a puzzle file. What comes out must survive being written and read again.
pub fn puzzles(bytes: &[u8]) {
    assert_eq!(Reader::new("fuzz", bytes).lenient().count(), 1);
    let items: Vec<_> = Reader::new("fuzz", bytes).collect();
    assert!(!items.is_empty(), "a file gives a puzzle or an error");
    if let Some(item) = items.iter().flatten().last() {
        round_trip(&item.puzzle, Format::ALL[bytes.len() % Format::ALL.len()]);
    }
}

fn round_trip(puzzle: &Puzzle, format: Format) {
    let mut written = Vec::new();
    // Solving is left out, since it is slow and changes no puzzle.
    match format {
        Format::Jsonl | Format::Csv => format.encode_record(&Record::bare(puzzle), &mut written),
        Format::Opensudoku => return,
        _ if format.encode(Entry::solved(puzzle, puzzle.givens()), &mut written).is_err() => return,
        _ => {}
    }
    let read = Reader::new("again", written.as_slice()).map(|item| item.map(|item| item.puzzle));
    assert_eq!(read.collect::<Vec<_>>(), [Ok(puzzle.clone())], "{format}");
}

/// Reads any bytes as a book, a feed and a theme, without opening the files that they name.
pub fn config(bytes: &[u8]) {
    let Ok(document) = Document::parse("fuzz.toml", bytes) else { return };
    let _ = (document.read::<BookKeys>(), document.read::<FeedKeys>(), document.read::<ThemeFile>());
    document.blame("section[0]", Error::invalid("a later fault").with_key("count"));
}
