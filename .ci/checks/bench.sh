#!/usr/bin/env bash
# The benchmark must build and run. Its figures are never asserted.
set -euo pipefail
export GRIDPRESS="$PWD/target/release/gridpress"
cd bench
cargo fmt --check
cargo clippy --locked --release --all-targets -- -D warnings
cargo run --locked --release -- --rounds 1 levels solve
