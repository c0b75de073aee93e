//! Illustrated steps, for walk-throughs and tutorials.
