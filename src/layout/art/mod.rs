//! Themes, and the drawing of one grid.
