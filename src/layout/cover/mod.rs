//! A paperback's cover: back, spine and front on one sheet.

mod isbn;

pub use isbn::Isbn;
