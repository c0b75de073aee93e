//! `gridpress verify` accepts what was built, and catches what was changed even under matching hashes.

mod support;

use std::fs;
use std::path::PathBuf;

use lopdf::content::{Content, Operation};
use lopdf::{Document, Object};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use support::{Finished, gridpress_in, tool};
use tempfile::TempDir;

const MANIFEST: &str = "manifest.json";
const EVERY_KIND: [&str; 9] = [
    "size = 4",
    "size = 6\nvariant = 'jigsaw'\ncandidates = true",
    "size = 8\nvariant = 'x'\nlevel = 'easy'",
    "level = 'hard'\ncandidates = true",
    "variant = 'windoku'\nlevel = 'easy'",
    "variant = 'jigsaw'\nlevel = 'easy'",
    "variant = 'killer'\nlevel = 'easy'\ncandidates = true",
    "size = 12\nlevel = 'beginner'",
    "size = 16\nlevel = 'beginner'\ncandidates = true",
];

/// A folder `out` that was built from `config.toml`.
struct Built(TempDir);

impl Built {
    fn new(config: &str, theme: &str, command: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("theme.toml"), theme).unwrap();
        fs::write(
            folder.path().join("config.toml"),
            format!("title = 'Proof'\nseed = 1\ntheme = 'theme.toml'\n{config}"),
        )
        .unwrap();
        gridpress_in(folder.path(), &format!("{command} config.toml --out out")).ok();
        Self(folder)
    }

    fn book(keys: &str, theme: &str, count: usize, sections: &[&str]) -> Self {
        let sections: String =
            sections.iter().map(|recipe| format!("[[section]]\ncount = {count}\n{recipe}\n")).collect();
        Self::new(&format!("{keys}\n{sections}"), theme, "build")
    }

    fn feed() -> Self {
        let week = "[week]\nmon = { level = 'easy' }\ntue = { level = 'easy' }\nwed = { level = 'easy' }";
        Self::new(
            &format!("timezone = 'UTC'\nstart = 2027-01-04\n{week}"),
            "",
            "feed --today 2027-01-01 --from 2027-01-04 --days 3",
        )
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join("out").join(file)
    }

    fn verify(&self) -> Finished {
        gridpress_in(self.0.path(), "verify out")
    }

    fn json(&self, file: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(file)).unwrap()).unwrap()
    }

    /// Rewrites a file, and its hash in `listing` to match.
    fn forge(&self, file: &str, listing: &str, rewrite: impl FnOnce()) {
        let hash = || {
            Sha256::digest(fs::read(self.path(file)).unwrap())
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect::<String>()
        };
        let old = hash();
        rewrite();
        fs::write(self.path(listing), fs::read_to_string(self.path(listing)).unwrap().replace(&old, &hash()))
            .unwrap();
    }

    /// Verifies with one PDF changed and its hash matching, and then undoes the change.
    fn with_pdf(&self, file: &str, listing: &str, change: impl FnOnce(&mut Document)) -> Finished {
        let original = fs::read(self.path(file)).unwrap();
        let mut document = Document::load_mem(&original).unwrap();
        change(&mut document);
        self.forge(file, listing, || drop(document.save(self.path(file)).unwrap()));
        let finished = self.verify();
        self.forge(file, listing, || fs::write(self.path(file), original).unwrap());
        assert!(!finished.stderr.contains("SHA-256"), "{}", finished.stderr);
        finished
    }

    /// `key` is `page` or `answer_page`, of the puzzle at `index`.
    fn with_page(&self, index: usize, key: &str, change: impl FnOnce(&mut Vec<Operation>)) -> Finished {
        let page = self.json(MANIFEST)["puzzles"][index][key].as_u64().unwrap();
        self.with_pdf("book.pdf", MANIFEST, |document| edit_page(document, page as u32, change))
    }

    fn with_json(&self, file: &str, change: impl FnOnce(&mut Value)) -> Finished {
        let (original, mut value) = (fs::read(self.path(file)).unwrap(), self.json(file));
        change(&mut value);
        fs::write(self.path(file), value.to_string()).unwrap();
        let finished = self.verify();
        fs::write(self.path(file), original).unwrap();
        finished
    }
}

fn edit_page(document: &mut Document, page: u32, change: impl FnOnce(&mut Vec<Operation>)) {
    let id = document.get_pages()[&page];
    let mut content: Content = document.get_and_decode_page_content(id).unwrap();
    change(&mut content.operations);
    document.change_page_content(id, content.encode().unwrap()).unwrap();
}

fn positions(operations: &[Operation], operators: &[&str]) -> Vec<usize> {
    (0..operations.len()).filter(|&at| operators.contains(&operations[at].operator.as_str())).collect()
}

/// Gives the text in the middle of the page the glyphs of the next one that differs.
fn misprint(operations: &mut [Operation]) {
    let shown = positions(operations, &["Tj", "TJ"]);
    let later = &shown[shown.len() / 2..];
    let other = later.iter().find(|&&at| operations[at].operands != operations[later[0]].operands).unwrap();
    operations[later[0]] = operations[*other].clone();
}

/// Drops the first line of the stroke that is `nth` among those of more than four lines.
fn erase_line(operations: &mut Vec<Operation>, nth: usize) {
    let ends = positions(operations, &["S", "f"]);
    let mut paths = ends.windows(2).filter(|ends| operations[ends[1]].operator == "S").map(|ends| {
        positions(operations, &["m"])
            .into_iter()
            .filter(|at| (ends[0]..ends[1]).contains(at))
            .collect::<Vec<_>>()
    });
    let moves = paths.by_ref().filter(|moves| moves.len() > 3).nth(nth).unwrap();
    operations.drain(moves[1]..moves[2]);
}

#[test]
fn every_kind_of_grid_is_read_back_in_every_theme() {
    for (keys, theme) in [
        ("", ""),
        (
            "language = 'de'\n[answers]\nplace = 'separate'",
            "extends = 'modern'\n[grid]\nsymbols = 'numbers'\nborder = '6pt'",
        ),
        (
            "first_number = 98\n[page]\nsize = '8.5x11in'\nprinter = 'lulu'",
            "extends = 'kids'\n[grid]\nshapes = true",
        ),
    ] {
        let said = Built::book(keys, theme, 1, &EVERY_KIND).verify().ok();
        assert!(said.contains("9 puzzles solved"), "{said}");
    }
}

#[test]
fn a_changed_digit_is_caught_in_a_puzzle_an_answer_or_the_candidates() {
    let book = Built::book(
        "front_matter = false",
        "",
        2,
        &["level = 'easy'\nper_page = 1", "candidates = true\nper_page = 1"],
    );
    book.with_page(0, "page", |page| misprint(page))
        .refused(1, &["book.pdf: page 1: puzzle 1: r", "in place of"]);
    book.with_page(0, "answer_page", |page| misprint(page))
        .refused(1, &["the answer to puzzle", "in place of"]);
    book.with_page(2, "page", |page| misprint(page)).refused(1, &["puzzle 3: the candidates in r"]);
    let white_patch = Content::decode(b"1 g 150 350 200 200 re f").unwrap().operations;
    book.with_page(0, "page", |page| page.extend(white_patch)).refused(1, &["shows nothing in place of"]);
    book.verify().ok();
}

#[test]
fn a_changed_border_cage_or_shading_is_caught() {
    let kinds = ["variant = 'jigsaw'", "variant = 'killer'\nclues = 0", "variant = 'x'"]
        .map(|kind| format!("{kind}\nlevel = 'easy'\nper_page = 1"));
    let book = Built::book("front_matter = false", "", 2, &kinds.each_ref().map(String::as_str));
    book.with_page(0, "page", |page| erase_line(page, 1)).refused(1, &["puzzle 1", "wrong box or region"]);
    book.with_page(2, "page", |page| misprint(page)).refused(1, &["puzzle 3", "shows the sum"]);
    let solid = |page: &mut Vec<Operation>| page.retain(|operation| operation.operator != "d");
    book.with_page(2, "page", solid).refused(1, &["puzzle 3"]);
    let unfilled = |page: &mut Vec<Operation>| {
        positions(page, &["f"]).into_iter().for_each(|at| page[at].operator = "n".into())
    };
    book.with_page(4, "page", unfilled).refused(1, &["puzzle 5", "lacks the shading"]);
}

#[test]
fn a_manifest_that_is_wrong_about_its_book_is_caught() {
    let book = Built::book("", "", 2, &["level = 'easy'\nper_page = 1"]);
    let with =
        |key: &str, value: Value| book.with_json(MANIFEST, |manifest| manifest["puzzles"][1][key] = value);
    let entries = book.json(MANIFEST)["puzzles"].clone();
    with("level", json!("hard")).refused(1, &["puzzle 2: its level is easy, but it is called hard"]);
    with("puzzle", json!(".".repeat(81))).refused(1, &["several solutions"]);
    with("solution", entries[0]["solution"].clone()).refused(1, &["does not solve it"]);
    with("answer_rect", entries[0]["answer_rect"].clone()).refused(1, &["the answer to puzzle 2"]);
    with("answer_page", entries[0]["page"].clone()).refused(1, &["should point to page"]);
    with("page", json!(999)).refused(1, &["page 999", "no such page"]);
    with("rect", json!([0, 0, 0, 0])).refused(1, &["no grid"]);
    with("label", entries[0]["label"].clone()).refused(1, &["its label reads `Puzzle 2"]);
    with("number", json!(7)).refused(1, &["where number 2 should"]);
    let repeat = |manifest: &mut Value| manifest["puzzles"][1] = entries[0].clone();
    book.with_json(MANIFEST, repeat).refused(1, &["repeats puzzle 1"]);
    book.with_json(MANIFEST, |manifest| *manifest = json!([])).refused(2, &["manifest is damaged"]);
}

#[test]
fn a_missing_font_page_or_file_is_caught() {
    let book = Built::book("", "", 2, &["size = 4"]);
    let unembed = |document: &mut Document| {
        for dictionary in
            document.objects.values_mut().filter_map(|object: &mut Object| object.as_dict_mut().ok())
        {
            dictionary.remove(b"FontFile2");
        }
    };
    book.with_pdf("book.pdf", MANIFEST, unembed).refused(1, &["not embedded"]);
    book.with_pdf("book.pdf", MANIFEST, |document| document.delete_pages(&[1]))
        .refused(1, &["pages in place of"]);
    book.forge("book.pdf", MANIFEST, || fs::write(book.path("book.pdf"), "%PDF-1.3\n").unwrap());
    book.verify().refused(1, &["book.pdf: the PDF is damaged"]);
    fs::write(book.path("screen.pdf"), "").unwrap();
    fs::remove_file(book.path("book.pdf")).unwrap();
    book.verify().refused(1, &["book.pdf: the file is missing", "screen.pdf: the file has changed"]);
    gridpress_in(book.0.path(), "verify .").refused(2, &["not the folder of a book or a feed"]);
    gridpress_in(book.0.path(), "verify nowhere").refused(2, &["nowhere"]);
}

#[test]
fn a_feed_whose_issues_or_artwork_disagree_is_caught() {
    let (feed, file) = (Built::feed(), "issues/2027-01-06.json");
    assert!(feed.verify().ok().contains("3 issues, 3 puzzles solved and graded, 9 PDFs read"));
    for piece in ["puzzle", "solution", "panel"] {
        let name = format!("issues/2027-01-06-1-{piece}.pdf");
        feed.with_pdf(&name, file, |document| edit_page(document, 1, |page| misprint(page)))
            .refused(1, &[&name, "in place of"]);
    }
    let first = feed.json("issues/2027-01-04.json");
    let with = |pointer: &str, value: &Value| {
        feed.with_json(file, |issue| *issue.pointer_mut(pointer).unwrap() = value.clone())
    };
    with("/number", &json!(4)).refused(1, &["cannot follow 2", "it says `No. 3`"]);
    with("/previous/puzzles", &first["puzzles"])
        .refused(1, &["differs from the issue of 2027-01-05", "the previous solution"]);
    with("/previous/date", &first["date"]).refused(1, &["passes over the issue of 2027-01-05"]);
    with("/puzzles", &first["puzzles"]).refused(1, &["repeats 2027-01-04, puzzle 1"]);
    with("/puzzles/0/level", &json!("expert")).refused(1, &["its level is easy"]);
    with("/artwork/width", &json!("80mm")).refused(1, &["in place of 80mm"]);
    with("/artwork/files", &json!({})).refused(1, &["all of its artwork"]);
    with("/date", &json!(7)).refused(1, &["2027-01-06.json", "damaged"]);
    fs::remove_file(feed.path("issues/2027-01-05.json")).unwrap();
    feed.verify().refused(1, &["2027-01-05.json: the file is missing"]);
}

#[test]
#[ignore = "needs qpdf"]
fn a_book_that_qpdf_has_rewritten_is_read_the_same() {
    let book =
        Built::book("", "", 2, &["variant = 'killer'\nlevel = 'easy'", "level = 'easy'\nper_page = 1"]);
    for options in
        ["--qdf --object-streams=disable", "--object-streams=generate --normalize-content=y", "--linearize"]
    {
        let arguments: Vec<_> = options.split(' ').chain(["--replace-input", "book.pdf"]).collect();
        book.forge("book.pdf", MANIFEST, || drop(tool("qpdf", &book.path(""), &arguments).ok()));
        book.verify().ok();
        book.with_page(2, "page", |page| misprint(page)).refused(1, &["puzzle 3: r", "in place of"]);
    }
}

#[test]
#[ignore = "needs more time than the quick tests have"]
fn the_largest_grids_and_large_print_are_read_back() {
    let largest = [
        "size = 25\nlevel = 'beginner'",
        "size = 12\nvariant = 'killer'\nlevel = 'easy'",
        "size = 10\nvariant = 'jigsaw'\nlevel = 'easy'",
    ];
    Built::book("", "[grid]\nsymbols = 'numbers'", 1, &largest).verify().ok();
    let large_print = "[page]\nsize = '8.5x11in'\nprinter = 'kdp'\nlarge_print = true";
    Built::book(
        large_print,
        "",
        1,
        &[EVERY_KIND[0], EVERY_KIND[2], EVERY_KIND[5], "variant = 'killer'\nlevel = 'easy'"],
    )
    .verify()
    .ok();
}
