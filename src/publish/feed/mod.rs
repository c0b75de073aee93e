//! Writes the issues of a feed.
