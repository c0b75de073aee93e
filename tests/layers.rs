//! Imports run one way: a module may name only those listed before it in `src/lib.rs`.

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use support::project_file;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn a_module_imports_only_from_those_before_it() {
    let library = fs::read_to_string(project_file("src/lib.rs")).unwrap();
    let layers: Vec<&str> =
        library.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(layers.len() > 10, "{layers:?}");
    for (rank, layer) in layers.iter().enumerate() {
        // Tests may reach up, to generate their puzzles for instance.
        let is_test = |file: &PathBuf| {
            file.strip_prefix(project_file("src")).unwrap().to_string_lossy().contains("test")
        };
        for file in sources(&project_file("src").join(layer)).into_iter().filter(|file| !is_test(file)) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            for path in code.split("crate::").skip(1) {
                let list = path.strip_prefix('{').and_then(|list| list.split(';').next());
                let word =
                    |part: &str| part.trim().split(|c: char| !c.is_alphanumeric()).next().unwrap().to_owned();
                for named in list.unwrap_or(&word(path)).split(',').map(word) {
                    assert!(
                        !layers[rank + 1..].contains(&named.as_str()),
                        "{} imports `{named}`",
                        file.display()
                    );
                }
            }
        }
    }
}
