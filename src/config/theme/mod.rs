//! Loads a theme, its fonts and pictures from disk.
