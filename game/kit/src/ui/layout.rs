//! Sizes and positions: a page is a rectangle from whose top rows are cut.

use macroquad::math::{Rect, Vec2};

use super::Ui;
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
pub(super) const ROW: f32 = 44.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 22.0;
pub(super) const MARGIN: f32 = 10.0;

impl Ui {
    /// The whole window.
    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.window.x, self.window.y)
    }

    /// Whether the window is too narrow for two columns, like an upright phone.
    pub fn narrow(&self) -> bool {
        self.window.x < self.window.y * 0.85 || self.window.x < 620.0
    }

    /// Whether the window is as small as a phone's, either way up.
    pub fn phone(&self) -> bool {
        self.window.min_element() < PHONE_SIDE
    }

    /// Whether the window is as low as a phone on its side.
    pub fn short(&self) -> bool {
        self.window.y < PHONE_SIDE
    }

    /// Design units in window pixels.
    pub fn px(&self, units: f32) -> f32 {
        let width = if self.narrow() {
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
        self.has_page = true;
        let margin = self.px(MARGIN);
        let width = self.px(width).min(self.window.x - 2.0 * margin);
        self.page_top = (((self.window.y - self.view.page_height) / 2.0).max(margin)
            - self.view.scroll)
            .round();
        // A page's height is known only once it has been laid out, so its first frame is out of sight.
        if self.view.page_height == 0.0 {
            self.page_top = self.window.y;
        }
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
                h: self.view.page_height,
                ..outer
            },
            self.px(1.0),
        );
        let padding = self.px(if self.narrow() {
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
        let heading = self.take(&mut body, 56.0);
        self.heading(heading, title);
        body
    }

    /// Notes how far the page reached, to centre or scroll it.
    pub fn end_page(&mut self, body: Rect) {
        let height = body.y - self.page_top + self.px(PADDING - GAP);
        self.settling = (height - self.view.page_height).abs() > 1.0;
        self.view.page_height = height;
    }

    /// Cuts a strip from the top of `body`, and a gap below it. On a phone, one that is high enough
    /// for a control is high enough for a finger.
    pub fn take(&self, body: &mut Rect, height: f32) -> Rect {
        let for_finger = self.phone() && height >= SMALLEST_CONTROL;
        self.take_pixels(
            body,
            self.px(height).max(if for_finger { FINGER } else { 0.0 }),
        )
    }

    pub fn take_pixels(&self, body: &mut Rect, height: f32) -> Rect {
        let strip = Rect {
            h: height.round(),
            ..*body
        };
        let used = strip.h + self.px(GAP).round();
        (body.y, body.h) = (body.y + used, (body.h - used).max(0.0));
        strip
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

    /// Equal parts side by side.
    pub fn split<const N: usize>(&self, rect: Rect) -> [Rect; N] {
        std::array::from_fn(|index| self.part(rect, index, N))
    }

    pub fn part(&self, rect: Rect, index: usize, count: usize) -> Rect {
        let pitch = (rect.w + self.px(GAP)) / count as f32;
        Rect {
            x: rect.x + pitch * index as f32,
            w: pitch - self.px(GAP),
            ..rect
        }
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
