//! Reads and writes puzzle files and records.
