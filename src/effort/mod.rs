//! How long a person needs for a puzzle.
