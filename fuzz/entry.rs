//! Entry points for the fuzz targets, compiled into the library only under `cfg(fuzzing)`.
