//! The trainer: its page, its static export and its loopback server.
