//! Sizes and positions: a page is a rectangle from whose top rows are cut.

use std::hash::{DefaultHasher, Hash, Hasher};

use macroquad::math::{Rect, Vec2};

use super::Ui;
use super::rows::{Grants, Rows};
use crate::look;

/// The window in which one design unit is one pixel.
const DESIGN: Vec2 = Vec2::new(1000.0, 750.0);
const NARROW_DESIGN_WIDTH: f32 = 460.0;
/// Below this, text is hard to read, so a page scrolls instead.
const MIN_SCALE: f32 = 0.72;
const MIN_PHONE_SCALE: f32 = 0.8;
/// A window whose shorter side is under this many pixels is a phone's.
const PHONE_SIDE: f32 = 500.0;
/// The height of a control on a phone, in pixels.
pub const FINGER: f32 = 44.0;
/// A strip of this many units may hold a control.
const SMALLEST_CONTROL: f32 = 34.0;
const LARGEST_CONTROL: f32 = 60.0;
/// The least width that has room for two columns.
const TWO_COLUMNS: f32 = 775.0;
pub(super) const ROW: f32 = 44.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 22.0;
pub(super) const MARGIN: f32 = 10.0;

/// How a page lay in the last frame.
#[derive(Clone, Default)]
pub struct Sheet {
    pub height: f32,
    pub scroll: f32,
    /// How much of it lay above and below the window.
    pub hidden: [f32; 2],
    grants: Grants,
    is_shown: bool,
}

impl Ui {
    /// The whole window.
    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.window.x, self.window.y)
    }

    /// Whether the window is too narrow for two columns, like an upright phone.
    pub fn narrow(&self) -> bool {
        self.is_upright() || self.is_crowded()
    }

    fn is_upright(&self) -> bool {
        self.window.x < self.window.y * 0.85 || self.window.x < 620.0
    }

    /// Whether large text has left no room for two columns.
    fn is_crowded(&self) -> bool {
        self.zoom() > 1.0 && self.window.x < self.px(TWO_COLUMNS)
    }

    /// Whether the window is as small as a phone's, either way up.
    pub fn phone(&self) -> bool {
        self.window.min_element() < PHONE_SIDE
    }

    /// Whether the window is as low as a phone on its side, and has width to make up for it.
    pub fn short(&self) -> bool {
        self.window.y < PHONE_SIDE && !self.is_crowded()
    }

    /// How much larger than usual everything is: within a page, the text size.
    pub fn zoom(&self) -> f32 {
        if self.is_in_page {
            self.text_size.max(1.0)
        } else {
            1.0
        }
    }

    /// Design units in window pixels.
    pub fn px(&self, units: f32) -> f32 {
        self.plain_px(units) * self.zoom()
    }

    /// The same whatever the text size, for margins, pictures and what is large already.
    pub fn plain_px(&self, units: f32) -> f32 {
        let width = if self.is_upright() {
            NARROW_DESIGN_WIDTH
        } else {
            DESIGN.x
        };
        units
            * (self.window.x / width)
                .min(self.window.y / DESIGN.y)
                .max(if self.phone() {
                    MIN_PHONE_SCALE
                } else {
                    MIN_SCALE
                })
    }

    /// Starts a centred column with nothing behind it. Finish it with `end_page`.
    pub fn column(&mut self, width: f32) -> Rect {
        (self.has_page, self.is_in_page) = (true, true);
        let (margin, sheet) = (self.plain_px(MARGIN), &self.view.sheet);
        let width = self.px(width).min(self.window.x - 2.0 * margin);
        *self.rows.get_mut() = Rows::granting(&sheet.grants);
        self.page_top = match sheet.is_shown {
            true => (((self.window.y - sheet.height) / 2.0).max(margin) - sheet.scroll).round(),
            // A page's height is known only once it has been laid out, so it starts out of sight.
            false => self.window.y,
        };
        Rect::new(
            ((self.window.x - width) / 2.0).round(),
            self.page_top,
            width,
            0.0,
        )
    }

    /// Starts a centred panel under a heading. Finish it with `end_page`.
    pub fn page(&mut self, title: &str, width: f32) -> Rect {
        let outer = self.column(width);
        look::panel(
            Rect {
                h: self.view.sheet.height,
                ..outer
            },
            self.plain_px(1.0),
        );
        let padding = self.plain_px(if self.narrow() {
            PADDING / 2.0
        } else {
            PADDING
        });
        let mut body = Rect::new(
            outer.x + padding,
            outer.y + self.px(GAP),
            outer.w - 2.0 * padding,
            0.0,
        );
        let heading = self.take(&mut body, 56.0 / self.zoom().sqrt());
        self.heading(heading, title);
        body
    }

    /// Notes how far the page reached, to centre or scroll it.
    pub fn end_page(&mut self, body: Rect) {
        let height = body.y - self.page_top + self.plain_px(PADDING - GAP);
        let mut setting = DefaultHasher::new();
        [self.window.x, self.window.y, self.text_size]
            .map(f32::to_bits)
            .hash(&mut setting);
        bulwark_words::language().tag().hash(&mut setting);
        let sheet = &mut self.view.sheet;
        let has_room = sheet.grants.update(self.rows.take(), setting.finish());
        self.settling |= !has_room || !sheet.is_shown || (height - sheet.height).abs() > 1.0;
        (sheet.height, self.is_in_page) = (height, false);
        sheet.is_shown |= has_room;
    }

    /// Cuts a strip from the top of `body`, and a gap below it. On a phone, one that is high enough
    /// for a control is high enough for a finger. In a page it grows if its words need that.
    pub fn take(&self, body: &mut Rect, height: f32) -> Rect {
        let for_finger = self.phone() && height >= SMALLEST_CONTROL;
        let h = (self.px(height).max(if for_finger { FINGER } else { 0.0 })).round();
        if !self.is_in_page {
            return self.take_pixels(body, h);
        }
        let (usual, has_spacers) = (Rect { h, ..*body }, height <= LARGEST_CONTROL);
        self.rows.borrow_mut().hold(usual);
        let h = self.rows.borrow_mut().add(usual, self.gap(), has_spacers);
        self.cut(body, h)
    }

    pub fn take_pixels(&self, body: &mut Rect, height: f32) -> Rect {
        let strip = self.cut(body, height.round());
        self.rows.borrow_mut().hold(strip);
        strip
    }

    fn cut(&self, body: &mut Rect, h: f32) -> Rect {
        let (strip, used) = (Rect { h, ..*body }, h + self.gap());
        (body.y, body.h) = (body.y + used, (body.h - used).max(0.0));
        strip
    }

    fn gap(&self) -> f32 {
        self.px(GAP).round()
    }

    /// Cuts a strip that fits one widget.
    pub fn row(&self, body: &mut Rect) -> Rect {
        self.take(body, ROW)
    }

    /// Cuts a page's last row, a little apart from the rest.
    pub fn footer(&self, body: &mut Rect) -> Rect {
        self.take(body, 2.0);
        self.take(body, ROW + 4.0)
    }

    /// Equal parts side by side. Those of a page's row are stacked if their words need that.
    pub fn split<const N: usize>(&self, rect: Rect) -> [Rect; N] {
        std::array::from_fn(|index| self.part(rect, index, N))
    }

    pub fn part(&self, rect: Rect, index: usize, count: usize) -> Rect {
        (self.rows.borrow_mut()).part(rect, index, count, self.px(GAP))
    }

    /// Lays out two columns, side by side or, in a narrow window, one below the other.
    pub fn two_columns(
        &mut self,
        body: &mut Rect,
        left_share: f32,
        mut fill: impl FnMut(&mut Self, usize, &mut Rect),
    ) {
        if self.narrow() {
            return (0..2).for_each(|column| fill(self, column, body));
        }
        let mut right = *body;
        let mut left = cut_left(&mut right, (body.w - self.px(PADDING)) * left_share);
        cut_left(&mut right, self.px(PADDING));
        fill(self, 0, &mut left);
        fill(self, 1, &mut right);
        body.y = left.y.max(right.y);
    }
}

pub fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let part = Rect { w: width, ..*rect };
    (rect.x, rect.w) = (rect.x + width, rect.w - width);
    part
}

pub fn cut_right(rect: &mut Rect, width: f32) -> Rect {
    rect.w -= width;
    Rect {
        x: rect.right(),
        w: width,
        ..*rect
    }
}

pub fn inset(rect: Rect, x: f32, y: f32) -> Rect {
    Rect::new(rect.x + x, rect.y + y, rect.w - 2.0 * x, rect.h - 2.0 * y)
}

/// One of `count` equal parts that always lie side by side, as a table's do.
pub fn column_of(rect: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let pitch = (rect.w + gap) / count as f32;
    Rect {
        x: rect.x + pitch * index as f32,
        w: pitch - gap,
        ..rect
    }
}
