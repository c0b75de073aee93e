//! Stacks blocks down a page, and starts another when one is full.

use crate::page::{Frame, Point, Size};

pub struct Flow<F: FnMut(Frame)> {
    area: Size,
    filled: Frame,
    emit: F,
}

impl<F: FnMut(Frame)> Flow<F> {
    /// `emit` takes each full page, as a frame of `area`.
    pub fn new(area: Size, emit: F) -> Self {
        Self { area, filled: Frame::new(Size::new(area.width, 0.0)), emit }
    }

    /// The gap above the block is dropped at the top of a page.
    pub fn push(&mut self, gap: f64, block: Frame) {
        if self.filled.height() + gap + block.height() > self.area.height + 1e-6 {
            self.end_page();
        }
        self.filled.append(if self.filled.height() == 0.0 { 0.0 } else { gap }, block);
    }

    /// Blocks that follow each other closely, such as the lines of a paragraph.
    pub fn push_all(&mut self, mut gap: f64, blocks: impl IntoIterator<Item = Frame>) {
        blocks.into_iter().for_each(|block| self.push(std::mem::take(&mut gap), block));
    }

    pub fn end_page(&mut self) {
        if self.filled.height() > 0.0 {
            let mut page = Frame::new(self.area);
            page.place(
                Point::ZERO,
                std::mem::replace(&mut self.filled, Frame::new(Size::new(self.area.width, 0.0))),
            );
            (self.emit)(page);
        }
    }
}

/// Frames side by side from the left, with their tops level.
pub fn row(width: f64, gap: f64, frames: impl IntoIterator<Item = Frame>) -> Frame {
    let frames: Vec<Frame> = frames.into_iter().collect();
    let mut row = Frame::new(Size::new(width, frames.iter().map(Frame::height).fold(0.0, f64::max)));
    let mut x = 0.0;
    for frame in frames {
        let at = Point::new(x, 0.0);
        x += frame.width() + gap;
        row.place(at, frame);
    }
    row
}
