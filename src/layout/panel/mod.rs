//! A newspaper panel.
