//! What one page paints, as printpdf operations and then as bytes.

use std::collections::BTreeMap;

use printpdf::{
    Cmyk, Codepoint, CurTransMat, DictItem, FontId, Greyscale, LineCapStyle, LineDashPattern, LineJoinStyle,
    Mm, Op, PdfDocument, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, Rgb, TextItem, TextMatrix,
};

use super::fonts::UsedFont;
use super::resources::{Resources, font_name, picture_name};
use super::{real, text_bytes};
use crate::page::{
    Color, ColorSpace, Frame, Glyph, Image, Item, Path, Placement, Point, Rect, Run, Segment, Stroke,
    Transform,
};

pub fn encode(frame: &Frame, space: ColorSpace, resources: &Resources) -> Vec<u8> {
    let mut painter = Painter {
        ops: Vec::new(),
        height: frame.height(),
        space,
        resources,
        state: State::default(),
        clip: None,
    };
    frame.walk(&mut |item, placement| painter.paint(item, placement));
    painter.clip_to(None);
    painter.leave_text();

    let mut document = PdfDocument::new("");
    document.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), painter.ops));
    // `secure` would drop the operators that printpdf has no name for.
    let options =
        PdfSaveOptions { optimize: false, subset_fonts: false, secure: false, image_optimization: None };
    let mut streams = document.to_lopdf_document(&options, &mut Vec::new()).objects.into_values().rev();
    let content = streams.find_map(|object| match object {
        lopdf::Object::Stream(stream) if !stream.dict.has(b"Type") => Some(stream.content),
        _ => None,
    });
    content.expect("printpdf writes a stream for each page")
}

/// What has been set already, and need not be said again.
#[derive(Default)]
struct State {
    fill: Option<Color>,
    stroke: Option<Stroke>,
    font: Option<(usize, f32)>,
    in_text: bool,
}

struct Painter<'a> {
    ops: Vec<Op>,
    height: f64,
    space: ColorSpace,
    resources: &'a Resources,
    state: State,
    clip: Option<Rect>,
}

impl Painter<'_> {
    fn paint(&mut self, item: &Item, placement: &Placement) {
        self.clip_to(placement.clip);
        let transform = placement.transform;
        match item {
            Item::Fill { path, color } => {
                self.leave_text();
                self.fill_with(*color);
                self.trace(path, transform, "f");
            }
            Item::Stroke { path, stroke } => {
                self.leave_text();
                self.stroke_with(stroke.scaled(transform.factor()));
                self.trace(path, transform, "S");
            }
            Item::Text { at, run, size, color } => {
                self.fill_with(*color);
                self.text(run, *size, Transform::translate(at.x, at.y).then(transform));
            }
            Item::Image { rect, image } => self.picture(image, *rect, transform),
            Item::Link { .. } => {}
        }
    }

    fn operator(&mut self, name: &str, operands: Vec<DictItem>) {
        self.ops.push(Op::Unknown { key: name.to_owned(), value: operands });
    }

    fn clip_to(&mut self, clip: Option<Rect>) {
        if clip == self.clip {
            return;
        }
        self.leave_text();
        if std::mem::replace(&mut self.clip, clip).is_some() {
            self.ops.push(Op::RestoreGraphicsState);
            self.state = State::default();
        }
        if let Some(clip) = clip {
            self.ops.push(Op::SaveGraphicsState);
            self.trace(&Path::rect(clip), Transform::IDENTITY, "W");
            self.operator("n", Vec::new());
        }
    }

    /// By operator, since printpdf's shapes cannot be several open lines under one stroke.
    fn trace(&mut self, path: &Path, transform: Transform, then: &str) {
        for segment in path.segments(transform) {
            let name = match segment {
                Segment::Move(_) => "m",
                Segment::Line(_) => "l",
                Segment::Curve(..) => "c",
                Segment::Close => "h",
            };
            let operands =
                segment.points().flat_map(|point| self.on_page(point)).map(DictItem::Real).collect();
            self.operator(name, operands);
        }
        self.operator(then, Vec::new());
    }

    /// PDF measures from the bottom.
    fn on_page(&self, point: Point) -> [f32; 2] {
        [real(point.x), real(self.height - point.y)]
    }

    fn ink(&self, color: Color) -> printpdf::Color {
        // Rounding down keeps a tint at or above a printer's least.
        let level = |channel: u8| (u32::from(channel) * 10_000 / 255) as f32 / 10_000.0;
        match if color.is_grey() { ColorSpace::Grey } else { self.space } {
            ColorSpace::Grey => printpdf::Color::Greyscale(Greyscale::new(level(color.lightness()), None)),
            ColorSpace::Rgb => {
                let [red, green, blue] = color.channels().map(|channel| real(f64::from(channel) / 255.0));
                printpdf::Color::Rgb(Rgb::new(red, green, blue, None))
            }
            ColorSpace::Cmyk => {
                let [cyan, magenta, yellow, black] = color.cmyk().map(real);
                printpdf::Color::Cmyk(Cmyk::new(cyan, magenta, yellow, black, None))
            }
        }
    }

    fn fill_with(&mut self, color: Color) {
        if self.state.fill.replace(color) != Some(color) {
            self.ops.push(Op::SetFillColor { col: self.ink(color) });
        }
    }

    fn stroke_with(&mut self, stroke: Stroke) {
        let before = self.state.stroke.replace(stroke);
        if before.map(|pen| pen.color) != Some(stroke.color) {
            self.ops.push(Op::SetOutlineColor { col: self.ink(stroke.color) });
        }
        if before.map(|pen| pen.width) != Some(stroke.width) {
            self.ops.push(Op::SetOutlineThickness { pt: Pt(real(stroke.width)) });
        }
        if before.map(|pen| pen.dash) != Some(stroke.dash) {
            // Unrounded: along a cage, the error of each dash would add up.
            let pattern = stroke.dash.into_iter().flatten().map(|length| length as f32).collect();
            self.ops.push(Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } });
        }
        if before.map(|pen| pen.round) != Some(stroke.round) {
            let (cap, join) = match stroke.round {
                true => (LineCapStyle::Round, LineJoinStyle::Round),
                false => (LineCapStyle::Butt, LineJoinStyle::Miter),
            };
            self.ops.extend([Op::SetLineCapStyle { cap }, Op::SetLineJoinStyle { join }]);
        }
    }

    fn leave_text(&mut self) {
        if std::mem::take(&mut self.state.in_text) {
            self.ops.push(Op::EndTextSection);
        }
    }

    fn text(&mut self, run: &Run, size: f64, transform: Transform) {
        let (index, font) = self.resources.font(&run.font);
        if !std::mem::replace(&mut self.state.in_text, true) {
            self.ops.push(Op::StartTextSection);
            self.state.font = None;
        }
        let shown_size = real(size * transform.factor());
        if self.state.font.replace((index, shown_size)) != Some((index, shown_size)) {
            self.ops.push(Op::SetFont {
                font: PdfFontHandle::External(FontId(font_name(index))),
                size: Pt(shown_size),
            });
        }
        // A glyph reads one way in a file. Where it stands for something else here, the page says so.
        let misread = run
            .glyphs
            .iter()
            .any(|glyph| glyph.text.is_empty() || font.glyph(glyph.id).text != run.reading(glyph));
        if misread {
            let text = DictItem::String { data: text_bytes(&run.text), literal: false };
            let properties = DictItem::Dict { map: BTreeMap::from([("ActualText".to_owned(), text)]) };
            self.ops.push(Op::BeginMarkedContentWithProperties { tag: "Span".to_owned(), properties });
        }
        for level in run.glyphs.chunk_by(|a, b| a.at.y == b.at.y) {
            let start = Transform::translate(level[0].at.x * size, level[0].at.y * size).then(transform);
            let matrix = TextMatrix::Raw(self.matrix(start.unscaled(), 1.0, 1.0));
            self.ops.extend([Op::SetTextMatrix { matrix }, Op::ShowText { items: spaced(level, font) }]);
        }
        if misread {
            self.ops.push(Op::EndMarkedContent);
        }
    }

    /// Maps a space whose y grows upwards, stretched by `across` and `up`, to the page.
    fn matrix(&self, transform: Transform, across: f64, up: f64) -> [f32; 6] {
        let [a, b, c, d, x, y] = transform.matrix();
        let [x, y] = self.on_page(Point::new(x, y));
        [real(a * across), real(-b * across), real(-c * up), real(d * up), x, y]
    }

    fn picture(&mut self, image: &Image, rect: Rect, transform: Transform) {
        self.leave_text();
        let corner = Transform::translate(rect.x, rect.bottom()).then(transform);
        let matrix = CurTransMat::Raw(self.matrix(corner, rect.width, rect.height));
        self.ops.extend([Op::SaveGraphicsState, Op::SetTransformationMatrix { matrix }]);
        self.operator("Do", vec![DictItem::Name(picture_name(self.resources.picture(image)).into_bytes())]);
        self.ops.push(Op::RestoreGraphicsState);
    }
}

/// Glyphs on one baseline, each with the kerning that takes the pen to the next.
fn spaced(glyphs: &[Glyph], font: &UsedFont) -> Vec<TextItem> {
    let thousandths = |glyph: &Glyph| (glyph.at.x * 1000.0).round() as i64;
    let code = |(index, glyph): (usize, &Glyph)| {
        let used = font.glyph(glyph.id);
        let back =
            glyphs.get(index + 1).map_or(0, |next| thousandths(glyph) + used.width - thousandths(next));
        Codepoint { gid: used.code, offset: back as f32, cid: None }
    };
    vec![TextItem::GlyphIds(glyphs.iter().enumerate().map(code).collect())]
}
