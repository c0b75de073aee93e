//! `generate` on the classic 9×9, and the solver behind it.

mod support;

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use gridpress::{Level, Puzzle, Recipe, Solutions, Stream, Symmetry};
use support::{command, finish, gridpress, json_lines, referee_accepts};

#[test]
fn threads_and_counts_never_change_a_puzzle() {
    for level in Level::ALL {
        let run = |rest: &str| gridpress(&format!("generate --level {level} --seed 7 {rest}")).ok();
        let whole = run("--count 60 --threads 1");
        assert_eq!(whole.lines().collect::<HashSet<_>>().len(), 60);
        assert_eq!(run("--count 60 --threads 5"), whole, "{level}");
        assert_eq!(
            run("--count 1") + &run("--start 1 --count 2") + &run("--start 3 --count 57"),
            whole,
            "{level}"
        );
    }
}

#[test]
fn every_instruction_set_gives_the_same_puzzles_or_says_that_it_is_missing() {
    let run = |set: &str| {
        finish(
            command()
                .env("GRIDPRESS_SIMD", set)
                .args("generate --level expert --count 40 --seed 1".split(' ')),
        )
    };
    let portable = run("portable").ok();
    for set in ["avx2", "avx512"] {
        match run(set) {
            missing if missing.code == Some(2) => missing.refused(2, &["does not have", set]),
            ran => assert_eq!(ran.ok(), portable, "{set}"),
        }
    }
    run("avx3").refused(2, &["GRIDPRESS_SIMD", "`avx2`"]);
}

#[test]
fn a_default_spelled_out_names_the_same_stream_and_another_recipe_another_grid() {
    let solution = |recipe: &str| {
        json_lines(&gridpress(&format!("generate --seed 42 --format jsonl {recipe}")).ok())[0]["solution"]
            .clone()
    };
    let spelled = "--level easy --clues 28..34 --size 9 --variant classic --symmetry rotate180 --minimal=false --generator 1";
    assert_eq!(solution("--level easy"), solution(spelled));
    assert_eq!(solution(""), solution("--level Medium"));
    assert_ne!(solution("--level easy"), solution("--level easy --clues 28..33"));
}

#[test]
fn runs_without_a_seed_differ_and_each_printed_seed_repeats_its_run() {
    let runs = [gridpress("generate"), gridpress("generate")];
    assert_ne!(runs[0].stdout, runs[1].stdout);
    for run in runs {
        let seed = run.stderr.trim().strip_prefix("seed: ").unwrap();
        assert_eq!(gridpress(&format!("generate --seed {seed}")).ok(), run.stdout);
    }
}

#[test]
fn a_level_is_not_judged_by_its_blanks() {
    let records =
        json_lines(&gridpress("generate --level hard --clues 34 --count 3 --seed 1 --format jsonl").ok());
    assert_eq!(records.len(), 3);
    assert!(records.iter().all(|record| record["level"] == "hard" && record["clues"] == 34), "{records:?}");
}

#[test]
fn givens_follow_each_symmetry() {
    type Map = fn(usize, usize) -> (usize, usize);
    let [turn, mirror, flip, swap]: [Map; 4] =
        [|r, c| (c, 8 - r), |r, c| (r, 8 - c), |r, c| (8 - r, c), |r, c| (c, r)];
    let cases: [(Symmetry, &[Map]); 7] = [
        (Symmetry::Rotate180, &[|r, c| (8 - r, 8 - c)]),
        (Symmetry::Rotate90, &[turn]),
        (Symmetry::Mirror, &[mirror]),
        (Symmetry::Flip, &[flip]),
        (Symmetry::Diagonal, &[swap]),
        (Symmetry::Both, &[mirror, flip]),
        (Symmetry::Full, &[turn, mirror, flip, swap]),
    ];
    for (symmetry, maps) in cases {
        for found in
            Stream::new("patterns", &Recipe::new().symmetry(symmetry)).unwrap().puzzles(0, 20).take(20)
        {
            let puzzle = found.unwrap().puzzle;
            let is_given = |(row, column): (usize, usize)| puzzle.givens().values()[row * 9 + column] != 0;
            let holds =
                |map: &Map| (0..81).all(|at| is_given((at / 9, at % 9)) == is_given(map(at / 9, at % 9)));
            assert!(maps.iter().all(holds), "{symmetry}: {puzzle}");
        }
    }
}

/// The puzzle with one cell changed.
fn with_cell(puzzle: &Puzzle, at: usize, symbol: char) -> Puzzle {
    let line: String = puzzle
        .to_string()
        .char_indices()
        .map(|(index, old)| if index == at { symbol } else { old })
        .collect();
    line.parse().unwrap()
}

#[test]
fn a_minimal_puzzle_needs_every_clue() {
    for &level in Level::ALL {
        let recipe = Recipe::new().level(level).minimal(true).symmetry(Symmetry::None);
        for found in Stream::new("lean", &recipe).unwrap().puzzles(0, 10).take(10) {
            let puzzle = found.unwrap().puzzle;
            for (at, _) in puzzle.to_string().match_indices(char::is_numeric) {
                assert_eq!(
                    gridpress::solve(&with_cell(&puzzle, at, '.')),
                    Ok(Solutions::Several),
                    "{puzzle}"
                );
            }
        }
    }
}

#[test]
fn lists_are_solved_as_single_puzzles_are() {
    let mut puzzles: Vec<Puzzle> = [
        ".".repeat(81),
        // Two sevens in a box, and a sparse grid whose contradiction lies deep.
        format!("7.........7{}", ".".repeat(70)),
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........".to_owned(),
        "1.3..4.2.1.3432.".to_owned(),
    ]
    .map(|line| line.parse().unwrap())
    .into();
    let stream = Stream::new("damage", &Recipe::new().level(Level::Diabolical)).unwrap();
    for (number, found) in stream.puzzles(0, 500).take(500).enumerate() {
        let puzzle = found.unwrap().puzzle;
        puzzles.extend(
            [char::from(b'1' + number as u8 % 9), '.'].map(|symbol| with_cell(&puzzle, number % 81, symbol)),
        );
    }
    let one_by_one: Vec<_> = puzzles.iter().map(gridpress::solve).collect();
    for rare in [Solutions::None, Solutions::Several] {
        assert!(one_by_one.iter().filter(|answer| answer.as_ref() == Ok(&rare)).count() > 50);
    }
    assert_eq!(gridpress::solve_all(&puzzles.iter().collect::<Vec<_>>()), one_by_one);
}

#[test]
fn full_grids_are_complete_and_take_no_recipe() {
    let grids = gridpress("generate --full --count 20 --seed 1").ok();
    assert!(!grids.contains('.'));
    assert_eq!(support::piped("solve", grids.clone()).ok(), grids);
    gridpress("generate --full --level hard").refused(2, &["`size` and `variant`"]);
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    gridpress("generate --clues 16").refused(1, &["17"]);
    gridpress("generate --clues 30 --symmetry rotate90").refused(1, &["rotate90"]);
    gridpress("generate --clues 30..24").refused(2, &["backwards", "`24..30`"]);
    gridpress("generate --level meduim").refused(2, &["did you mean `medium`"]);
    gridpress("generate --count 0").refused(2, &["--count"]);
    gridpress("generate --size 7").refused(2, &["no size 7"]);
    gridpress("generate --seed=").refused(2, &["empty"]);
    gridpress("generate --generator 2").refused(2, &["no generator 2"]);
    gridpress("generate --exclude nowhere.txt").refused(2, &["nowhere.txt"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_gridpress"));
    command.args("generate --level beginner --count 999999999 --seed 1".split(' '));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().len(), 81);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
}

#[test]
#[ignore = "searches for half a minute"]
fn a_hopeless_search_ends_with_the_key_to_loosen() {
    gridpress("generate --clues 17 --count 500 --seed 1").refused(1, &["loosen `clues`"]);
}

#[test]
#[ignore = "needs the referee"]
fn the_referee_accepts_every_level_and_symmetry() {
    for level in Level::ALL {
        let run = |rest: &str| {
            gridpress(&format!("generate --level {level} --seed referee --format jsonl {rest}")).ok()
        };
        let mut records = run("--count 200");
        records.extend(Symmetry::ALL.iter().map(|symmetry| run(&format!("--count 5 --symmetry {symmetry}"))));
        assert!(json_lines(&records).iter().all(|record| record["level"] == level.name()));
        referee_accepts(&records);
    }
}
