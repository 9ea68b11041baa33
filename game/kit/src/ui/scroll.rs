//! A page that is taller than the window.

use macroquad::math::{Rect, Vec2, vec2};

use super::Ui;
use super::focus::Nav;
use super::layout::{FINGER, MARGIN, ROW};
use crate::look::palette::{GOLD, NIGHT};
use crate::look::{Pen, fade};

/// How far from the window's edge an arrow and its shadow reach.
const ARROW_DEPTH: f32 = 34.0;
/// The share of the window by which a tap on an arrow scrolls.
const ARROW_STEP: f32 = 0.6;

impl Ui {
    fn overflow(&self) -> f32 {
        (self.view.sheet.height + self.px(2.0 * MARGIN) - self.window.y).max(0.0)
    }

    /// The page's own margin and frame are nothing to point at.
    fn arrow_opacity(&self, hidden: f32) -> f32 {
        hidden / self.px(MARGIN) - 2.0
    }

    /// The arrow on which the press began, and its way: -1 for up.
    pub(super) fn pressed_arrow(&self) -> Option<(Rect, f32)> {
        let (size, [above, below]) = (vec2(FINGER, self.px(ARROW_DEPTH)), self.view.sheet.hidden);
        let at = |y| Rect::new((self.window.x - size.x) / 2.0, y, size.x, size.y);
        [
            (above, at(0.0), -1.0),
            (below, at(self.window.y - size.y), 1.0),
        ]
        .into_iter()
        .find(|(hidden, rect, _)| self.arrow_opacity(*hidden) > 0.0 && self.pointer.began_in(*rect))
        .map(|(_, rect, way)| (rect, way))
    }

    /// Whether a step up or down to the widget `to` would pass words that have not been in sight.
    /// If so, the way in which the page must move first.
    pub(super) fn leaf_before(&self, to: usize) -> Option<f32> {
        let Some(Nav::Toward(Vec2 { y: way, .. })) = self.nav else {
            return None;
        };
        let [from, to] = [self.view.focus, to].map(|index| self.view.widgets.get(index));
        let (from, to, reach) = (from?.rect, to?.rect, ARROW_STEP * self.window.y);
        let hidden = self.view.sheet.hidden[usize::from(way > 0.0)];
        let is_onward = (to.y - from.y) * way > 0.0;
        let is_far = match way > 0.0 {
            true => to.y > self.window.y + reach,
            false => to.bottom() < -reach,
        };
        (way != 0.0 && self.arrow_opacity(hidden) > 1.0 && (is_far || !is_onward)).then_some(way)
    }

    /// `leaf` is the way in which a key moves the page, if at all.
    pub(super) fn scroll(&mut self, to_focus: bool, leaf: f32) {
        let is_overlaid = self
            .last_overlay
            .iter()
            .any(|it| self.pointer.began_in(*it));
        let dragged = if is_overlaid {
            0.0
        } else {
            self.pointer.scrolled
        };
        let mut scroll = self.view.sheet.scroll - self.devices.wheel * self.px(ROW) - dragged;
        scroll += leaf * ARROW_STEP * self.window.y;
        if let Some((arrow, way)) = self.pressed_arrow()
            && self.pointer.clicked(arrow)
        {
            scroll += way * ARROW_STEP * self.window.y;
        }
        if let Some(widget) = self.view.widgets.get(self.view.focus).filter(|_| to_focus) {
            let room = self
                .px(2.0 * ROW)
                .min((self.window.y - widget.rect.h) / 2.0);
            scroll += (widget.rect.bottom() + room - self.window.y).max(0.0)
                - (room - widget.rect.y).max(0.0);
        }
        self.view.sheet.scroll = scroll.clamp(0.0, self.overflow());
    }

    /// Draws a bar, and an arrow at each edge that hides some of the page.
    /// Returns how far the page can still move up and down.
    pub(super) fn draw_scroll_cue(&mut self) -> [f32; 2] {
        let (overflow, window) = (self.overflow(), self.window);
        if !std::mem::take(&mut self.has_page) || self.settling || overflow < 1.0 {
            return [0.0; 2];
        }
        let hidden = [
            self.view.sheet.scroll,
            (overflow - self.view.sheet.scroll).max(0.0),
        ];
        let share = window.y / (window.y + overflow);
        let bar = Rect::new(window.x - 6.0, hidden[0] * share, 4.0, window.y * share);
        Pen::SCREEN.rounded(bar, 2.0, fade(GOLD, 0.7));
        for (hidden, edge, way) in [(hidden[0], 0.0, -1.0), (hidden[1], window.y, 1.0)] {
            let pen = Pen::SCREEN.faded(self.arrow_opacity(hidden));
            let (inner, shadow) = (edge - way * self.px(ARROW_DEPTH), fade(NIGHT, 0.85));
            pen.quad([
                (vec2(0.0, inner), fade(NIGHT, 0.0)),
                (vec2(window.x, inner), fade(NIGHT, 0.0)),
                (vec2(window.x, edge), shadow),
                (vec2(0.0, edge), shadow),
            ]);
            let arrow = pen.at(
                vec2(window.x / 2.0, edge - way * self.px(15.0)),
                self.px(1.0),
            );
            arrow.disc(Vec2::ZERO, 13.0, NIGHT);
            let chevron = [(-7.0, -3.0), (0.0, 4.0), (7.0, -3.0)].map(|(x, y)| vec2(x, y * way));
            arrow.path(&chevron, 2.5, GOLD);
        }
        hidden
    }
}
