//! Frames of positioned lines, fills, text and pictures, with lengths and fonts.
