#!/usr/bin/env bash
# Both ways to install must give a binary that builds a book in an empty folder.
set -euo pipefail
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The README's command, as written.
cargo run --release -- build config/book.toml
test -s output/book/book.pdf

# Packaging is what is checked here, so these builds skip optimisation and reuse the compiled dependencies.
export CARGO_TARGET_DIR="$project/target" CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_INCREMENTAL=0
cargo package --quiet --locked --no-verify --allow-dirty
tar -xf target/package/gridpress-*.crate -C "$scratch"
cargo install --quiet --debug --locked --root "$scratch/crate" --path "$scratch"/gridpress-*/
cargo install --quiet --debug --locked --root "$scratch/git" --git "file://$project" --rev "$(git rev-parse HEAD)" gridpress
rm -rf "$scratch"/gridpress-*/

for source in crate git; do
  mkdir "$scratch/$source/empty"
  cd "$scratch/$source/empty"
  ../bin/gridpress init book
  ../bin/gridpress build book.toml
  ../bin/gridpress verify output/book
done
