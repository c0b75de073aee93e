//! Adds and removes clues to meet a recipe, keeping the solution.
