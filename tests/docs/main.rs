//! Keeps the manual true: its examples run, its links lead somewhere, and its reference is current.

#[cfg(unix)]
mod examples;
mod reference;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::PathBuf;

use pulldown_cmark::{Event, Parser, Tag};
use support::{gridpress, project_file};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(project_file("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([project_file("README.md")])
        .collect()
}

#[test]
fn links_and_pictures_lead_to_files() {
    for page in pages() {
        for event in Parser::new(&fs::read_to_string(&page).unwrap()) {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
                && !dest_url.contains("://")
            {
                let file = dest_url.split('#').next().unwrap();
                assert!(page.parent().unwrap().join(file).exists(), "{}: {dest_url}", page.display());
            }
        }
    }
}

#[test]
fn every_command_has_examples_and_completions() {
    let help = gridpress("--help").ok();
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"build"), "{help}");
    let completions = gridpress("completions bash").ok();
    assert!(completions.contains("beginner easy medium"), "levels are completed");
    for command in commands.into_iter().filter(|command| !["", "help"].contains(command)) {
        let help = gridpress(&format!("{command} --help")).ok();
        let examples = help.split_once("Examples:").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("gridpress {command}")), "{help}");
        assert!(completions.contains(&format!("gridpress,{command})")), "{command}");
    }
}
