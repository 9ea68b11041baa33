//! Text that is sharp at any size and that no string can push out of its place.
//!
//! Measuring needs no window.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use macroquad::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Fill, atlas,
    fonts::{BODY, BOLD, DISPLAY},
    line::{self, Placed, Shape},
    palette::{GOLD, *},
};

/// Both families are small for their em; this brings them to the size of a usual face.
const EM_PER_SIZE: f32 = 1.12;
const CAP_HEIGHT_EM: f32 = 0.63;
/// Smaller text cannot be read on a phone, so none is set smaller.
const MIN_SIZE: f32 = 11.0;
const ELLIPSIS: &str = "…";
const MAX_CLIPPED_NOTES: usize = 32;

thread_local! {
    static SMALLEST: Cell<f32> = const { Cell::new(MIN_SIZE) };
    static CLIPPED: RefCell<Vec<String>> = RefCell::default();
    /// `None` until someone asks for them.
    static DRAWN: RefCell<Option<BTreeSet<String>>> = RefCell::default();
}

/// Lets text be as small as `draw` asks, for a picture that is not shown at the window's scale.
pub fn with_any_text_size(draw: impl FnOnce()) {
    let usual = SMALLEST.replace(0.0);
    draw();
    SMALLEST.set(usual);
}

/// The texts that were cut short, or ran past the window's sides, since the last call.
pub fn take_clipped() -> Vec<String> {
    CLIPPED.take()
}

fn note_drawn(text: &str) {
    DRAWN.with_borrow_mut(|drawn| drawn.as_mut().map(|drawn| drawn.insert(text.to_owned())));
}

fn note_clipped(text: &str) {
    CLIPPED.with_borrow_mut(|clipped| {
        if clipped.len() < MAX_CLIPPED_NOTES {
            clipped.push(text.to_owned());
        }
    });
}

/// A style of text: `Text::body(18.0).colour(MUTED).centred().draw("Ready", at)`.
#[derive(Clone, Copy)]
pub struct Text {
    font: u8,
    size: f32,
    fill: Fill,
    /// How much of the line lies left of the anchor, from 0 to 1.
    anchor: f32,
    shadow: bool,
    max_width: f32,
}

impl Text {
    /// Every text that was drawn since the last call. The first call starts the record.
    pub fn take_drawn() -> BTreeSet<String> {
        DRAWN.replace(Some(BTreeSet::new())).unwrap_or_default()
    }

    /// Whether this machine has fonts for all the letters of `text`.
    pub fn can_show(text: &str) -> bool {
        let mut letters = text.chars().filter(|letter| letter.is_alphabetic());
        letters.all(line::has_font_for)
    }

    /// Call this when the language changes, since the system then sets its scripts in other fonts.
    pub fn forget_system_fonts() {
        line::forget_widths();
        atlas::renew_atlas();
    }

    /// Ordinary text, `size` pixels tall.
    pub fn body(size: f32) -> Self {
        Self {
            font: BODY,
            size: size.max(SMALLEST.get()),
            fill: PARCHMENT.into(),
            anchor: 0.0,
            shadow: false,
            max_width: f32::INFINITY,
        }
    }

    /// Text for labels and names.
    pub fn bold(size: f32) -> Self {
        Self {
            font: BOLD,
            ..Self::body(size)
        }
    }

    /// Gilded blackletter for titles. It reads best from size 24, and never in capitals alone.
    pub fn display(size: f32) -> Self {
        let fill = Fill(shade(GOLD, 0.55), mix(GOLD, EMBER, 0.35));
        Self {
            font: DISPLAY,
            fill,
            shadow: true,
            ..Self::body(size)
        }
    }

    /// In another colour, or a `(top, bottom)` gradient.
    pub fn colour(self, fill: impl Into<Fill>) -> Self {
        Self {
            fill: fill.into(),
            ..self
        }
    }

    /// More faintly.
    pub fn faded(self, opacity: f32) -> Self {
        self.colour((fade(self.fill.0, opacity), fade(self.fill.1, opacity)))
    }

    /// Centred on the anchor.
    pub fn centred(self) -> Self {
        Self {
            anchor: 0.5,
            ..self
        }
    }

    /// Ending at the anchor.
    pub fn right(self) -> Self {
        Self {
            anchor: 1.0,
            ..self
        }
    }

    /// With a shadow, for text over a picture.
    pub fn shadowed(self) -> Self {
        Self {
            shadow: true,
            ..self
        }
    }

    /// Cut short with an ellipsis where it would be wider than `max_width`.
    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// At a share of its size.
    pub fn scaled(self, share: f32) -> Self {
        let size = (self.size * share).max(SMALLEST.get());
        Self { size, ..self }
    }

    /// Up to a fifth smaller, if that spares `text` from being cut.
    pub fn shrunk_for(self, text: &str) -> Self {
        [1.0, 0.93, 0.86, 0.8]
            .map(|share| Self {
                size: (self.size * share).max(SMALLEST.get()),
                ..self
            })
            .into_iter()
            .find(|style| style.fit(text) == text)
            .unwrap_or(self)
    }

    /// The distance between the lines of a paragraph.
    pub fn line_height(&self) -> f32 {
        self.size * 1.35
    }

    /// The width of `text` as [`draw`](Self::draw) draws it.
    pub fn width(&self, text: &str) -> f32 {
        self.ems(&self.fit(text)) * self.em()
    }

    /// Breaks `text` into lines no wider than `width`: at newlines, where Unicode allows, or else anywhere.
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(fitting) = self.fitting(rest, "", width / self.em()) {
                // Where not even one letter fits, it still gets a line.
                let end = fitting.max(rest.graphemes(true).next().map_or(0, str::len));
                if end == rest.len() {
                    break;
                }
                let (line, after) = rest.split_at(last_break(rest, end).unwrap_or(end));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Draws one line, with the middle of its capitals at `at.y`. Returns its width.
    pub fn draw(&self, text: &str, at: Vec2) -> f32 {
        let (em, shown) = (self.em(), self.fit(text));
        let line: Vec<_> = self.place(&shown).collect();
        let width = line.last().map_or(0.0, |last| last.right * em);
        let start = at + vec2(-width * self.anchor, em * CAP_HEIGHT_EM / 2.0);
        if shown != text || start.x < -1.0 || start.x + width > screen_width() + 1.0 {
            note_clipped(text);
        }
        note_drawn(text);
        if self.shadow {
            let drop = vec2(0.0, (em * 0.045).max(1.0));
            self.paint(
                &line,
                start + drop,
                fade(NIGHT, 0.85 * self.fill.0.a).into(),
                true,
            );
        }
        self.paint(&line, start, self.fill, false);
        width
    }

    /// Draws one line, aligned in `rect`, centred in its height and cut to its width.
    pub fn draw_in(&self, text: &str, rect: Rect) -> f32 {
        self.within(rect.w)
            .draw(text, vec2(rect.x + rect.w * self.anchor, rect.center().y))
    }

    /// Draws a paragraph from the top of `rect`, cut short at its bottom. Returns its height.
    pub fn draw_wrapped(&self, text: &str, rect: Rect) -> f32 {
        let (lines, height) = (self.wrap(text, rect.w), self.line_height());
        let shown = lines.len().min((rect.h / height + 0.01).max(1.0) as usize);
        // The record gets the paragraph, and not its pieces.
        let record = DRAWN.take();
        for (row, line) in lines[..shown].iter().enumerate() {
            let more = if row + 1 == shown && shown < lines.len() {
                note_clipped(text);
                ELLIPSIS
            } else {
                ""
            };
            self.draw_in(
                &format!("{line}{more}"),
                Rect::new(rect.x, rect.y + row as f32 * height, rect.w, height),
            );
        }
        DRAWN.set(record);
        note_drawn(text);
        shown as f32 * height
    }

    /// Whole pixels, so that glyphs are drawn at the size at which they were measured.
    fn em(&self) -> f32 {
        (self.size * EM_PER_SIZE).round().max(1.0)
    }

    fn fit<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let room = self.max_width / self.em() + 1e-3;
        if room.is_infinite() {
            return text.into();
        }
        match self.fitting(text, ELLIPSIS, room) {
            None => text.into(),
            Some(_) if self.ems(ELLIPSIS) > room => "".into(),
            Some(end) => format!("{}{ELLIPSIS}", text[..end].trim_end()).into(),
        }
    }

    /// How many bytes of `text` fit in `room` ems with `tail` after them. `None` if all fit without it.
    fn fitting(&self, text: &str, tail: &str, room: f32) -> Option<usize> {
        let over = self.place(text).find(|placed| placed.right > room)?;
        let beyond = match over.shape {
            Shape::Glyph(..) if tail.is_empty() => return Some(over.byte),
            Shape::Glyph(..) => over.byte + text[over.byte..].chars().next()?.len_utf8(),
            Shape::Run(run, _) => over.byte + run.len(),
        };
        // Letters that join change their width when cut apart, so each cut is measured whole.
        let cuts: Vec<_> = text[..beyond]
            .grapheme_indices(true)
            .map(|(cut, _)| cut)
            .collect();
        let fits = |cut: usize| self.ems(&format!("{}{tail}", text[..cut].trim_end())) <= room;
        let (mut low, mut high) = (0, cuts.len());
        while high - low > 1 {
            let middle = low.midpoint(high);
            *(if fits(cuts[middle]) {
                &mut low
            } else {
                &mut high
            }) = middle;
        }
        Some(cuts[low])
    }

    fn ems(&self, text: &str) -> f32 {
        self.place(text).last().map_or(0.0, |last| last.right)
    }

    fn place<'a>(&self, text: &'a str) -> impl Iterator<Item = Placed<'a>> + use<'a> {
        line::place(text, self.font)
    }

    fn paint(&self, line: &[Placed], start: Vec2, Fill(top, bottom): Fill, is_shadow: bool) {
        let (em, window_width) = (self.em(), screen_width());
        for placed in line {
            let at = start + vec2(placed.left * em, 0.0);
            if at.x > window_width {
                break;
            }
            atlas::draw(|atlas| {
                let wanted_px = (em / atlas.pixel).round().max(1.0);
                let size_px = wanted_px.min(atlas::largest_px(placed.shape));
                // One texel to one device pixel, unless the shape is too large for the cache.
                let texel = atlas.pixel * wanted_px / size_px;
                let origin = (at / atlas.pixel).round() * atlas.pixel;
                let mut quad = |in_colour, top, bottom| {
                    let sprite = atlas.sprite(placed.shape, size_px as u16, in_colour);
                    if sprite.bounds.w == 0.0 {
                        return;
                    }
                    for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                        let offset = sprite.bounds.point() + corner * sprite.bounds.size();
                        atlas.textured_vertex(
                            origin + offset * texel,
                            sprite.uv.point() + corner * sprite.uv.size(),
                            mix(top, bottom, 1.0 + offset.y / (size_px * CAP_HEIGHT_EM)),
                        );
                    }
                    atlas.quad(0, 1, 2, 3);
                    atlas.flush();
                };
                quad(false, top, bottom);
                // Emoji keep their own colours.
                if matches!(placed.shape, Shape::Run(..)) && !is_shadow {
                    quad(true, WHITE.with_alpha(top.a), WHITE.with_alpha(bottom.a));
                }
            });
        }
    }
}

/// The last place up to `end` where a line may break. Japanese and Chinese have no spaces, and keep
/// their punctuation off the start of a line.
fn last_break(text: &str, end: usize) -> Option<usize> {
    if text[end..].starts_with(' ') {
        return Some(end);
    }
    let with_next_letter = &text[..text.ceil_char_boundary(end + 1)];
    let places = unicode_linebreak::linebreaks(with_next_letter).map(|(place, _)| place);
    places.take_while(|place| *place <= end).last()
}

#[cfg(test)]
mod tests;
