//! The finished PDFs, as outside tools measure them.

use super::support::project_file;
use super::*;

const INCH: f64 = 72.0;

/// Each page's words, with the middle of each.
fn words(desk: &Desk, pdf: &str) -> Vec<Vec<(f64, f64, String)>> {
    let word = |line: &str| {
        let (attributes, rest) = line.trim().strip_prefix("<word ")?.split_once('>')?;
        let edges: Vec<f64> = attributes.split('"').filter_map(|value| value.parse().ok()).collect();
        Some((
            (edges[0] + edges[2]) / 2.0,
            (edges[1] + edges[3]) / 2.0,
            rest.strip_suffix("</word>")?.to_owned(),
        ))
    };
    let html = desk.tool(&format!("pdftotext -bbox {pdf} -"));
    html.split("<page ").skip(1).map(|page| page.lines().filter_map(word).collect()).collect()
}

/// The digits inside a rect in line form. Cage sums stand in a cell's corner, and are passed over.
fn grid_in(words: &[(f64, f64, String)], rect: &Value, size: usize) -> String {
    let [left, top, side] = [0, 1, 2].map(|at| rect[at].as_f64().unwrap());
    let mut cells = vec![String::new(); size * size];
    for (x, y, text) in words {
        let [column, row] = [x - left, y - top].map(|offset| offset / side * size as f64);
        if [column, row].iter().all(|at| (0.0..size as f64).contains(at)) && row.fract() > 0.36 {
            cells[row as usize * size + column as usize].push_str(text);
        }
    }
    cells.iter().map(|cell| if cell.is_empty() { "." } else { cell }).collect()
}

fn numbers_after(text: &str, label: &str) -> Vec<Vec<f64>> {
    let lines = text.lines().filter_map(|line| Some(line.split_once(label)?.1));
    lines.map(|rest| rest.split_whitespace().filter_map(|word| word.parse().ok()).collect()).collect()
}

fn page_size(desk: &Desk, pdf: &str) -> String {
    let size = &numbers_after(&desk.tool(&format!("pdfinfo {pdf}")), "Page size:")[0];
    format!("{:.3} x {:.3}", size[0] / INCH, size[1] / INCH)
}

/// A book of exactly this many pages, whose grids are as wide as the margins allow.
fn thick_book(desk: &Desk, printer: &str, pages: usize) {
    let page = format!("[page]\nsize = '6x9in'\nprinter = '{printer}'\n[answers]\nplace = 'none'");
    let book = desk.build(&format!(
        "front_matter = false\n{page}\n[[section]]\nlevel = 'beginner'\nper_page = 1\ncount = {pages}"
    ));
    assert_eq!(book["pages"], pages);
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn every_example_prints_its_puzzles_and_answers_where_the_manifest_says() {
    let desk = Desk::new();
    for name in ["book", "paperback", "large-print", "booklet", "worksheet"] {
        fs::copy(project_file(&format!("config/{name}.toml")), desk.path("example.toml")).unwrap();
        desk.run(&format!("build example.toml --out {name}")).ok();
        desk.run(&format!("verify {name}")).ok();
        let book = desk.manifest(name);
        for pdf in files(&book).iter().filter(|file| file.ends_with(".pdf")) {
            desk.tool(&format!("qpdf --check {name}/{pdf}"));
        }
        let pages = words(&desk, &format!("{name}/book.pdf"));
        let answer_pages = words(&desk, &format!("{name}/{}", book["answers_file"].as_str().unwrap()));
        assert_eq!(book["pages"], pages.len());
        for entry in entries(&book) {
            let [size, page, answer_page] =
                ["size", "page", "answer_page"].map(|key| entry[key].as_u64().unwrap() as usize);
            assert_eq!(entry["puzzle"], grid_in(&pages[page - 1], &entry["rect"], size), "{name}");
            assert_eq!(
                entry["solution"],
                grid_in(&answer_pages[answer_page - 1], &entry["answer_rect"], size),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs Ghostscript"]
fn the_gutter_widens_past_each_step_and_the_margins_are_mirrored() {
    let kdp = [
        (150, 0.375),
        (152, 0.5),
        (300, 0.5),
        (302, 0.625),
        (500, 0.625),
        (502, 0.75),
        (700, 0.75),
        (702, 0.875),
    ];
    let lulu = [
        (58, 0.5),
        (60, 0.625),
        (150, 0.625),
        (152, 1.0),
        (400, 1.0),
        (402, 1.125),
        (600, 1.125),
        (602, 1.25),
    ];
    let desk = Desk::new();
    for (printer, bleed, margin, steps) in [("kdp", 0.0, 0.25, kdp), ("lulu", 9.0, 0.5, lulu)] {
        let gutters = steps.map(|(pages, least)| {
            thick_book(&desk, printer, pages);
            let arguments = ["-q", "-o", "-", "-sDEVICE=bbox", "-dLastPage=2", "out/book.pdf"];
            let boxes = numbers_after(&tool("gs", desk.0.path(), &arguments).stderr, "HiResBoundingBox:");
            let margins = |ink: &[f64]| {
                [ink[0] - bleed, ink[1] - bleed, 432.0 + bleed - ink[2], 648.0 + bleed - ink[3]]
            };
            let (right_hand, left_hand) = (margins(&boxes[0]), margins(&boxes[1]));
            assert!(
                right_hand.iter().chain(&left_hand).all(|&found| found >= margin * INCH),
                "{printer} {pages}"
            );
            assert!(
                right_hand[0] >= least * INCH && (right_hand[0] - left_hand[2]).abs() < 0.1,
                "{printer} {pages}"
            );
            right_hand[0]
        });
        assert!(gutters.chunks(2).all(|step| step[1] > step[0] + 8.0), "{printer}: {gutters:?}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn covers_and_pages_have_the_sizes_that_the_printers_give() {
    let desk = Desk::new();
    thick_book(&desk, "kdp", 200);
    assert_eq!(
        [page_size(&desk, "out/cover.pdf"), page_size(&desk, "out/book.pdf")],
        ["12.700 x 9.250", "6.000 x 9.000"]
    );
    thick_book(&desk, "lulu", 326);
    assert_eq!(
        [page_size(&desk, "out/cover.pdf"), page_size(&desk, "out/book.pdf")],
        ["13.044 x 9.250", "6.250 x 9.250"]
    );
    for (page, size) in [
        ("size = '6x9in'\nprinter = 'kdp'\nbleed = true", "6.125 x 9.250"),
        ("size = '8.5x14in'", "8.500 x 14.000"),
    ] {
        desk.build(&format!("[page]\n{page}\n{SMALL}"));
        assert_eq!(page_size(&desk, "out/book.pdf"), size);
    }
}

#[test]
#[ignore = "needs Ghostscript and qpdf"]
fn print_files_use_one_ink_and_say_only_what_the_printer_wants() {
    let desk = Desk::new();
    let objects = |pdf: &str| desk.tool(&format!("qpdf --json out/{pdf}"));
    for (printer, theme) in [("kdp", "kids"), ("ingram", "modern"), ("lulu", "classic")] {
        desk.build(&format!("theme = '{theme}'\n[page]\nsize = '6x9in'\nprinter = '{printer}'\n[cover]\nspine = '0.1in'\n{SMALL}"));
        let inks = numbers_after(&desk.tool("gs -q -o - -sDEVICE=inkcov out/book.pdf"), "");
        assert!(
            inks.len() >= 18 && inks[0][3] > 0.0 && inks.iter().all(|page| page[..3] == [0.0; 3]),
            "{printer}: {inks:?}"
        );
        assert_eq!(inks[inks.len() - 1][3] == 0.0, printer == "ingram", "only its last page is blank");
        let (print, screen) = (objects("book.pdf"), objects("screen.pdf"));
        for key in ["\"/Annots\"", "\"/Outlines\""] {
            assert!(screen.contains(key) && !print.contains(key), "{printer}: {key}");
        }
        for file in [print, objects("cover.pdf")] {
            assert_eq!(file.contains("PDF/X-1a:2001"), printer == "ingram");
            assert_eq!(file.contains("\"/Title\""), printer != "kdp");
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn large_print_has_no_type_under_18_points() {
    let desk = Desk::new();
    desk.build("[page]\nsize = 'Letter'\nlarge_print = true\n[answers]\nhints = true\n[[section]]\ncount = 3\ntutorial = true\ntime_line = true");
    let xml = desk.tool("pdftohtml -xml -zoom 1 -stdout out/book.pdf");
    let sizes =
        xml.split(" size=\"").skip(1).map(|rest| rest.split('"').next().unwrap().parse::<u32>().unwrap());
    assert_eq!(sizes.min(), Some(18));
}

#[test]
#[ignore = "needs poppler"]
fn a_booklet_folds_into_the_order_of_the_book() {
    let desk = Desk::new();
    let sheets =
        "formats = ['booklet']\nfront_matter = false\n[page]\nsize = 'A5'\n[answers]\nplace = 'none'\n";
    for (duplex, order) in [(true, "-1 2- 63 45"), (false, "-1 63 2- 45")] {
        desk.build(&format!("{sheets}[booklet]\nduplex = {duplex}\n[[section]]\nsize = 4\ncount = 6\nper_page = 1\nlabel = '#{{number}}'"));
        let side = |words: Vec<(f64, f64, String)>| {
            let label = |left| {
                words.iter().find_map(|(x, _, text)| text.strip_prefix('#').filter(|_| (*x < 420.0) == left))
            };
            [true, false].map(|left| label(left).unwrap_or("-")).concat()
        };
        assert_eq!(
            words(&desk, "out/booklet.pdf").into_iter().map(side).collect::<Vec<_>>().join(" "),
            order
        );
    }
    assert_eq!(page_size(&desk, "out/booklet.pdf"), "11.654 x 8.268");
}

#[test]
#[ignore = "needs poppler"]
fn the_rules_are_those_of_the_book_and_the_publishers_text_stays_text() {
    let desk = Desk::new();
    desk.write(
        "intro.md",
        "# Why <b> & (more)\n\nSee **this** [site](https://example.org).\n\n3. three\n4. four\n",
    );
    desk.build(&format!("introduction = 'intro.md'\n{SMALL}variant = 'x'"));
    let text = desk.tool("pdftotext -layout out/book.pdf -").split_whitespace().collect::<Vec<_>>().join(" ");
    for wanted in [
        "diagonals",
        "1 to 6",
        "Why <b> & (more)",
        "See this site (https://example.org).",
        "3. three 4. four",
    ] {
        assert!(text.contains(wanted), "no `{wanted}` in {text}");
    }
    assert!(["cage", "window", "region", "1 to 9"].iter().all(|word| !text.contains(word)), "{text}");
}
