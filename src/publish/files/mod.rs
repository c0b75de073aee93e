//! Writing that survives a failure, a kill or a second run.
