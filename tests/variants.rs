//! Sizes and variants, as a user meets them.

mod support;

use serde_json::{Value, json};
use support::{gridpress, json_lines, piped, referee_accepts, reference};

const LEVELS: [&str; 6] = ["beginner", "easy", "medium", "hard", "expert", "diabolical"];
/// Every variant with its sizes above 4.
const KINDS: [(&str, &[usize]); 5] = [
    ("classic", &[6, 8, 10, 12, 16, 25]),
    ("x", &[6, 8, 9, 10, 12, 16, 25]),
    ("windoku", &[9]),
    ("jigsaw", &[6, 8, 9, 10]),
    ("killer", &[6, 8, 9, 10, 12]),
];

fn records(recipe: &str, count: usize) -> String {
    gridpress(&format!("generate {recipe} --count {count} --seed variants --format jsonl")).ok()
}

#[test]
fn impossible_recipes_are_refused_with_the_reason() {
    for (recipe, words) in [
        ("--clues 16", &["at least 17", "raise `clues`"][..]),
        ("--size 6 --clues 7", &["at least 8"]),
        ("--variant jigsaw --clues 7", &["at least 8"]),
        ("--size 16 --clues 40", &["out of reach"]),
        ("--clues 30 --symmetry rotate90", &["rotate90", "29 or 32"]),
        ("--size 6 --clues 13", &["groups of 2", "12 or 14"]),
        ("--clues 82 --level any", &["81 cells"]),
        ("--clues 70 --level hard", &["hard", "59 or fewer"]),
        ("--clues 60 --minimal --level any", &["minimal"]),
        ("--size 25 --minimal", &["minimal", "16 or less"]),
        ("--size 4 --level hard", &["4×4", "beginner"]),
        ("--size 6 --variant windoku", &["windoku", "size 9"]),
        ("--size 16 --variant jigsaw", &["out of reach", "4, 6, 8, 9, 10"]),
        ("--size 25 --variant killer", &["out of reach"]),
        ("--variant killer --level hard --clues 10", &["no givens", "leave out `clues`"]),
    ] {
        gridpress(&format!("generate --seed 1 {recipe}")).refused(1, words);
    }
}

/// Generator 1 is frozen. If an id here changes, so do the books that people have printed.
#[test]
fn streams_never_change() {
    let streams = [
        ("--size 4", "1ea0dd b1c6fe 1d5432"),
        ("--size 4 --variant killer --level any", "6fd43d af7814 9f5a17"),
        ("--size 6", "c19509 16843a 2b9185"),
        ("--size 6 --variant jigsaw --level expert", "fad2bd 05d5f7 15d3f8"),
        ("--size 8 --variant x --level diabolical --symmetry full", "e9d28e e8c2b8 a03494"),
        ("--size 10 --level hard --minimal", "904b7a 4bd9b6 6a1438"),
        ("--size 12 --level diabolical", "757916 74aa3b 5ade8f"),
        ("--size 16 --level medium", "92c9f0 1d1e94 30cf91"),
        ("--size 25 --level beginner", "ce9c2e 3e8fcb 09253e"),
        ("--variant x --level easy", "064bea f30cf7 4a4c49"),
        ("--variant windoku --level hard", "04d845 1f82bd b7c8a9"),
        ("--variant jigsaw", "b21111 2db702 3670b6"),
        ("--variant killer --level beginner", "890ed0 f64a39 1a5d40"),
        ("--variant killer --level easy", "30b9ac 983eab 8989b1"),
        ("--variant killer", "e9b386 b48341 9e8bed"),
        ("--variant killer --level hard", "34c42e 1aed13 f3ef07"),
        ("--variant killer --level expert", "07a12a 2dd0b8 3b08d9"),
        ("--variant killer --level diabolical", "15eaf7 d80907 42dbbb"),
        ("--size 10 --variant killer --level expert", "b524fb aaae7d c2b017"),
    ];
    for (recipe, ids) in streams {
        let found = json_lines(&records(recipe, 3));
        let found: Vec<&str> = found.iter().map(|record| &record["id"].as_str().unwrap()[..6]).collect();
        assert_eq!(found.join(" "), ids, "{recipe}");
    }
}

#[test]
fn a_killer_is_explained_in_every_language() {
    let killer = records("--variant killer --level expert", 1);
    for (language, words) in [
        ("en", ["Rule of 45", "The cage at"]),
        ("de", ["45er-Regel", "Der Käfig bei"]),
        ("fr", ["Règle des 45", "La cage en"]),
        ("da", ["45-reglen", "Buret ved"]),
        ("es", ["Regla del 45", "La jaula de"]),
    ] {
        let text = piped(&format!("explain --language {language}"), killer.clone()).ok();
        assert!(words.iter().all(|word| text.contains(word)) && !text.contains('{'), "{text}");
    }
}

#[test]
fn the_rule_of_45_states_its_arithmetic() {
    // No cage of the first row says anything alone, but together they leave 2 for its last cell.
    let cages = json!([{ "cells": [0, 1, 2], "sum": 10 }, { "cells": [3, 4], "sum": 9 }]);
    let puzzle =
        json!({ "puzzle": "......236145312456564213621534453621", "variant": "killer", "cages": cages });
    let steps = piped("explain --techniques rule-of-45 --next", puzzle.to_string()).ok();
    assert!(
        steps.contains("add up to 21, and the cages wholly inside make 19. That leaves 2 for r1c6."),
        "{steps}"
    );
}

#[test]
#[ignore = "needs python3 and the reference folder"]
fn the_referee_accepts_every_size_variant_and_level() {
    let mut all = String::new();
    for (variant, sizes) in KINDS {
        if variant != "windoku" {
            all += &records(&format!("--variant {variant} --size 4"), 5);
        }
        for (size, level) in sizes.iter().flat_map(|&size| LEVELS.map(|level| (size, level))) {
            // The referee's plain search can take minutes on the harder killers.
            let slow =
                [(9, "diabolical"), (10, "diabolical"), (12, "hard"), (12, "expert"), (12, "diabolical")];
            if variant == "killer" && slow.contains(&(size, level)) {
                continue;
            }
            let count = if size <= 9 && variant != "killer" { 5 } else { 1 };
            let found = records(&format!("--variant {variant} --size {size} --level {level}"), count);
            assert!(json_lines(&found).iter().all(|record| record["level"] == level));
            all += &found;
        }
    }
    referee_accepts(&all);
}

#[test]
#[ignore = "needs the reference folder"]
fn solves_the_variants_of_another_program() {
    let puzzles = std::fs::read_to_string(reference("data/imports/solo-variants.expected.jsonl")).unwrap();
    let graded: Vec<Value> = json_lines(&piped("grade --format jsonl", puzzles.clone()).ok());
    assert_eq!(graded.len(), puzzles.lines().count());
    assert!(graded.iter().all(|record| record["status"] == "unique"));
}
