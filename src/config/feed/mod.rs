//! The config of a feed.
