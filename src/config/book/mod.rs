//! The config of a book.
