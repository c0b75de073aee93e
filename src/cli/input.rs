//! The `FILE` argument that commands share.
