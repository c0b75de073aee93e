//! Rebuilds the crate when a file is added to `templates/`, which is embedded whole.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
