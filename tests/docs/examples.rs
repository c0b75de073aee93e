//! Runs each page's `sh` blocks in order, after saving the `toml` blocks that come before them.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::support::{finish, project_file};

/// Each fenced block's language and text.
fn blocks(markdown: &str) -> Vec<(String, String)> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for event in Parser::new(markdown) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) => {
                open = Some((language.to_string(), String::new()));
            }
            (Event::Text(text), Some((_, code))) => code.push_str(&text),
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

fn run_page(page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("config")).unwrap();
    for entry in fs::read_dir(project_file("config"))
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file())
    {
        fs::copy(entry.path(), folder.path().join("config").join(entry.file_name())).unwrap();
    }
    let binaries = Path::new(env!("CARGO_BIN_EXE_gridpress")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let (mut unused, mut scripts) = (Vec::new(), 0);
    for (language, code) in blocks(&fs::read_to_string(page).unwrap()) {
        let place = format!("{}:\n{code}", page.display());
        if language == "toml" {
            let name = code
                .lines()
                .next()
                .and_then(|line| line.strip_prefix("# "))
                .filter(|name| name.ends_with(".toml"));
            let name =
                name.unwrap_or_else(|| panic!("a config starts with its file name, {place}")).to_owned();
            unused.retain(|earlier| !code.contains(earlier));
            fs::write(folder.path().join(&name), &code).unwrap();
            unused.push(name);
        } else if language == "sh" {
            let ran =
                finish(Command::new("bash").args(["-ec", &code]).current_dir(&folder).env("PATH", &path));
            assert_eq!(ran.code, Some(0), "{place}\n{}", ran.stderr);
            unused.retain(|name| !code.contains(name));
            scripts += 1;
        }
    }
    assert!(unused.is_empty(), "{} never uses {unused:?}", page.display());
    scripts
}

#[test]
fn every_example_runs() {
    let pages = crate::pages();
    let scripts: usize = std::thread::scope(|scope| {
        let runs: Vec<_> = pages.iter().map(|page| scope.spawn(|| run_page(page))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).sum()
    });
    assert!(scripts >= pages.len(), "only {scripts} examples were found");
}
