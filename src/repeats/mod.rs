//! Tells whether a puzzle was seen before, even in disguise.
