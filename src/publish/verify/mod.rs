//! Proves a built book or feed right from its files.
