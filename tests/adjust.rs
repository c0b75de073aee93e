//! `gridpress adjust`.

mod support;

use serde_json::Value;
use support::{gridpress, json_lines, piped, referee_accepts};

const FULL: &str = "349618572782359416651742389273895641195476238864231957527164893918523764436987125";
const TWO_SOLUTIONS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

fn generated(recipe: &str) -> Value {
    json_lines(&gridpress(&format!("generate --seed adjust --format jsonl {recipe}")).ok()).remove(0)
}

/// Adjusts a record, and checks by grading that the result has the same one solution and rules.
#[track_caller]
fn adjusted(record: &Value, keys: &str) -> Value {
    let output = piped(&format!("adjust --seed 1 --format jsonl {keys}"), record.to_string()).ok();
    let graded = json_lines(&piped("grade --format jsonl", output).ok()).remove(0);
    for field in ["solution", "variant", "regions", "cages"] {
        assert_eq!(graded[field], record[field], "{keys}: {field}");
    }
    graded
}

fn full_grid() -> Value {
    json_lines(&piped("grade --format jsonl", FULL).ok()).remove(0)
}

fn pattern(record: &Value) -> Vec<bool> {
    record["puzzle"].as_str().unwrap().chars().map(|symbol| symbol != '.').collect()
}

fn lost(before: &Value, after: &Value) -> usize {
    pattern(before).into_iter().zip(pattern(after)).filter(|&(was, is)| was && !is).count()
}

#[test]
fn a_puzzle_that_meets_the_keys_stays_as_it_is() {
    let puzzle = generated("--level hard --symmetry none");
    for keys in ["", "--level hard", "--level any", "--clues 17..40", "--size 9 --variant classic"] {
        assert_eq!(adjusted(&puzzle, keys)["puzzle"], puzzle["puzzle"], "{keys}");
    }
    assert_eq!(piped("adjust", FULL).ok().trim(), FULL);
}

#[test]
fn making_a_puzzle_easier_or_symmetric_only_adds_clues() {
    let puzzle = generated("--level diabolical --symmetry none");
    for level in ["beginner", "easy"] {
        let easier = adjusted(&puzzle, &format!("--level {level}"));
        assert_eq!((easier["level"].as_str(), lost(&puzzle, &easier)), (Some(level), 0));
        assert!(lost(&easier, &puzzle) <= 6, "{easier}");
    }
    let turned = pattern(&puzzle).into_iter().rev();
    let union: Vec<bool> = pattern(&puzzle).into_iter().zip(turned).map(|(own, twin)| own || twin).collect();
    assert_eq!(pattern(&adjusted(&puzzle, "--symmetry rotate180")), union);
}

#[test]
fn making_a_minimal_puzzle_harder_keeps_most_clues() {
    let puzzle = generated("--level easy --minimal --symmetry none");
    for level in ["medium", "hard", "expert", "diabolical"] {
        let harder = adjusted(&puzzle, &format!("--level {level}"));
        assert_eq!(harder["level"], level);
        assert!(lost(&puzzle, &harder) <= 4, "{harder}");
    }
}

#[test]
fn a_full_grid_meets_several_keys_at_once() {
    for clues in [28, 33] {
        let puzzle = adjusted(&full_grid(), &format!("--level hard --clues {clues} --symmetry rotate180"));
        assert_eq!((&puzzle["level"], &puzzle["clues"]), (&"hard".into(), &clues.into()));
        assert!(pattern(&puzzle).iter().eq(pattern(&puzzle).iter().rev()));
    }
    assert_eq!(adjusted(&full_grid(), "--rating 4.2")["rating"], 4.2);
    let techniques = adjusted(&full_grid(), "--technique naked-pair")["techniques"].clone();
    assert_eq!(techniques.as_array().unwrap().last().unwrap(), "naked-pair");
}

#[test]
fn minimal_only_removes_and_leaves_no_clue_to_spare() {
    let puzzle = generated("--level beginner");
    let minimal = adjusted(&puzzle, "--minimal");
    assert_eq!(lost(&minimal, &puzzle), 0);
    let line = minimal["puzzle"].as_str().unwrap();
    let clues = line.match_indices(|symbol| symbol != '.');
    let fewer: String = clues.map(|(at, _)| format!("{}.{}\n", &line[..at], &line[at + 1..])).collect();
    let answers = piped("solve", fewer).stdout;
    assert_eq!(answers.matches("several solutions").count(), minimal["clues"]);
}

#[test]
fn several_solutions_become_one() {
    let mended = piped("adjust --seed 1", TWO_SOLUTIONS).ok();
    assert_eq!(mended.trim().chars().zip(TWO_SOLUTIONS.chars()).filter(|(now, was)| now != was).count(), 1);
    piped("solve", mended).ok();
    for size in [4, 9, 16] {
        piped("solve", piped("adjust --seed 1", ".".repeat(size * size)).ok()).ok();
    }
}

#[test]
fn the_seed_decides_the_result_and_threads_do_not() {
    let run = |rest: &str| piped(&format!("adjust --clues 30 {rest}"), format!("{FULL}\n{TWO_SOLUTIONS}\n"));
    assert_eq!(run("--seed a --threads 1").ok(), run("--seed a --threads 3").ok());
    assert_ne!(run("--seed a").ok(), run("--seed b").ok());
    let fresh = run("");
    let seed = fresh.stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(&format!("--seed {seed}")).ok(), fresh.stdout);
}

const OTHER_KINDS: [&str; 6] = [
    "--size 6 --level medium",
    "--size 12 --level medium",
    "--variant x",
    "--variant windoku",
    "--variant jigsaw",
    "--variant killer --size 6 --level medium",
];

#[test]
fn every_size_and_variant_adjusts() {
    for recipe in OTHER_KINDS {
        assert_eq!(adjusted(&generated(recipe), "--level beginner")["level"], "beginner", "{recipe}");
    }
}

#[test]
fn a_killer_gets_no_harder_than_its_cages() {
    let killer = generated("--variant killer --size 6 --level medium").to_string();
    piped("adjust --level expert", killer).refused(1, &["medium with no clues at all"]);
}

#[test]
fn a_classic_gains_an_extra_rule_and_an_x_loses_it() {
    let x = generated("--variant x");
    let as_line = piped("adjust --variant x --format jsonl", x["puzzle"].as_str().unwrap()).ok();
    assert_eq!(json_lines(&as_line)[0]["id"], x["id"]);
    let classic = piped("adjust --variant classic", x.to_string()).ok();
    assert_eq!(piped("solve", classic).ok().trim(), x["solution"]);
}

#[test]
fn what_cannot_be_is_refused_and_the_rest_go_on() {
    for (keys, word) in [
        ("--clues 16", "17"),
        ("--clues 82", "81"),
        ("--clues 30 --symmetry rotate90", "rotate90"),
        ("--size 6", "size"),
        ("--variant killer", "killer"),
        ("--variant x", "both hold"),
    ] {
        piped(&format!("adjust {keys}"), FULL).refused(1, &[word]);
    }
    let mixed = piped("adjust", format!("11..............\n{FULL}\n"));
    mixed.refused(1, &["line 1", "r1c1 and r1c2"]);
    assert_eq!(mixed.stdout.trim(), FULL);
}

#[test]
#[ignore = "needs an optimised build"]
fn a_hopeless_search_ends_and_names_the_key() {
    piped("adjust --seed 1 --clues 17", FULL).refused(1, &["loosen `clues`"]);
}

#[test]
#[ignore = "needs the referee"]
fn the_referee_accepts_adjusted_puzzles() {
    let mut records = String::new();
    for recipe in OTHER_KINDS[..5].iter().chain(&["--level expert"]) {
        for keys in ["--level easy --symmetry mirror", "--level medium --symmetry rotate180", "--minimal"] {
            records += &format!("{}\n", adjusted(&generated(recipe), keys));
        }
    }
    referee_accepts(&records);
}
