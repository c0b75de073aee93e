//! The back: title, blurb and, where there is room, a puzzle; the logo stands beside the barcode.

use itertools::Itertools;

use super::style::{Style, place_centred};
use super::{Cover, artwork};
use crate::error::Result;
use crate::layout::art::{Headings, Role};
use crate::page::{Frame, Paragraph, Point, Rect, Size};

pub fn draw(sheet: &mut Frame, cover: &Cover, style: &Style) -> Result<()> {
    let (page, barcode, unit) = (cover.back_area(), cover.barcode_area(), style.unit);
    let margins = page.inset(cover.safety.max(5.0 * unit) + 6.0 * unit);
    let width = margins.width.min(90.0 * unit);
    let area =
        Rect::new(margins.center().x - width / 2.0, margins.y, width, barcode.y - 6.0 * unit - margins.y);

    let title = style.type_for(Role::Title, 7.0).bold();
    let mut words = style.display("title", cover.title, &title, Size::new(width, 0.3 * area.height))?;
    words.append(2.5 * unit, style.ornament(width));
    let left = Size::new(width, area.height - words.height() - 5.0 * unit);
    if let Some(blurb) = cover.blurb {
        let blurb = Paragraph::new(&style.type_for(Role::Body, 3.1), unwrapped(blurb)).aligned(style.align());
        words.append(5.0 * unit, style.fit("blurb", &blurb, left)?);
    } else if let Some(tagline) = cover.tagline {
        words.append(
            4.0 * unit,
            style.display("tagline", tagline, &style.type_for(Role::Subtitle, 4.2), left)?,
        );
    }
    let side = (area.height - words.height() - 7.0 * unit).min(56.0 * unit);
    if side >= 36.0 * unit {
        words.append(7.0 * unit, style.aligned(artwork::sample(cover.sample, style, side)?, width));
    }
    let drop = if style.manner == Headings::Bar { 0.0 } else { 0.4 * (area.height - words.height()) };
    let block = Rect { y: area.y + drop, height: words.height(), ..area };
    place_centred(sheet, block, words);

    let beside = Size::new((barcode.x - 3.0 * unit - margins.x).min(28.0 * unit), 0.6 * barcode.height);
    if let Some(logo) = cover.logo.filter(|_| beside.width > 4.0 * unit) {
        // On the pale panel, since most logos are drawn for white paper.
        let logo = artwork::picture(logo, beside, style.panel);
        let bottom = barcode.bottom().min(page.bottom() - cover.safety);
        sheet.place(Point::new(margins.x, bottom - logo.height()), logo);
    }
    if style.manner == Headings::Playful {
        artwork::confetti(sheet, page.inset(2.0 * unit), &[block, barcode], style);
    }
    Ok(())
}

/// A line break in a config is only where its editor wrapped. A blank line or a bullet starts a new line.
fn unwrapped(text: &str) -> String {
    let mut joined = String::new();
    let lines = std::iter::once("")
        .chain(text.trim().lines().map(str::trim))
        .dedup_by(|a, b| a.is_empty() && b.is_empty());
    for (before, line) in lines.tuple_windows() {
        let starts_anew = before.is_empty() || line.is_empty() || line.starts_with(['•', '-', '*']);
        if !joined.is_empty() {
            joined.push(if starts_anew { '\n' } else { ' ' });
        }
        joined.push_str(line);
    }
    joined
}

#[test]
fn only_blank_lines_and_bullets_break_a_blurb() {
    assert_eq!(unwrapped("\na\r\n b\n\n\nc:\n• d\n• e\n"), "a b\n\nc:\n• d\n• e");
}
