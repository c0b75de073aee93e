//! A solving step as a sentence.
