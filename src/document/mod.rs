//! Text files as people save them, and TOML with errors that point at the line.
