//! The config of a book.

pub mod texts;
