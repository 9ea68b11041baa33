//! Text that is sharp at any size and that no string can push out of its place.
//!
//! Each grapheme is one glyph. Control and invisible characters take no room, and a character that
//! the fonts lack is a box. Measuring needs no window.

use std::borrow::Cow;

use macroquad::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Fill, Pen, atlas,
    fonts::{self, BODY, BOLD, DISPLAY},
    palette::{GOLD, *},
};

/// Both families are small for their em; this brings them to the size of a usual face.
const EM_PER_SIZE: f32 = 1.12;
const CAP_HEIGHT_EM: f32 = 0.63;
const BOX_ADVANCE_EM: f32 = 0.68;
/// The fonts' spaces are made for print, and words run together on a screen.
const EXTRA_SPACE_EM: f32 = 0.05;
const ELLIPSIS: &str = "…";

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

/// One grapheme, laid out in ems.
struct Placed {
    byte: usize,
    /// The font and the glyph's index in it, unless no font has it.
    glyph: Option<(u8, u16)>,
    left: f32,
    right: f32,
}

impl Text {
    /// Ordinary text, `size` pixels tall.
    pub fn body(size: f32) -> Self {
        Self {
            font: BODY,
            size,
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

    /// Up to a fifth smaller, if that spares `text` from being cut.
    pub fn shrunk_for(self, text: &str) -> Self {
        [1.0, 0.93, 0.86, 0.8]
            .map(|share| Self {
                size: self.size * share,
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
        self.place(&self.fit(text))
            .last()
            .map_or(0.0, |last| last.right * self.em())
    }

    /// Breaks `text` into lines no wider than `width`: at newlines, at spaces, or else anywhere.
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(overflow) = self
                .place(rest)
                .skip(1)
                .find(|placed| placed.right * self.em() > width)
            {
                let at_space = rest[overflow.byte..].starts_with(' ');
                let space = rest[..overflow.byte]
                    .rfind(' ')
                    .filter(|&space| space > 0 && !at_space);
                let (line, after) = rest.split_at(space.unwrap_or(overflow.byte));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Draws one line, with the middle of its capitals at `at.y`. Returns its width.
    pub fn draw(&self, text: &str, at: Vec2) -> f32 {
        let (em, line) = (self.em(), self.place(&self.fit(text)).collect::<Vec<_>>());
        let width = line.last().map_or(0.0, |last| last.right * em);
        let start = at + vec2(-width * self.anchor, em * CAP_HEIGHT_EM / 2.0);
        if self.shadow {
            let drop = vec2(0.0, (em * 0.045).max(1.0));
            self.paint(
                &line,
                start + drop,
                fade(NIGHT, 0.85 * self.fill.0.a).into(),
            );
        }
        self.paint(&line, start, self.fill);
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
        for (row, line) in lines[..shown].iter().enumerate() {
            let more = if row + 1 == shown && shown < lines.len() {
                ELLIPSIS
            } else {
                ""
            };
            self.draw_in(
                &format!("{line}{more}"),
                Rect::new(rect.x, rect.y + row as f32 * height, rect.w, height),
            );
        }
        shown as f32 * height
    }

    /// Whole pixels, so that glyphs are drawn at the size at which they were measured.
    fn em(&self) -> f32 {
        (self.size * EM_PER_SIZE).round().max(1.0)
    }

    fn fit<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let room = self.max_width / self.em() + 1e-3;
        if room.is_infinite() || self.place(text).all(|placed| placed.right <= room) {
            return text.into();
        }
        let room = room - self.place(ELLIPSIS).map(|placed| placed.right).sum::<f32>();
        match self.place(text).find(|placed| placed.right > room) {
            Some(cut) if room >= 0.0 => format!("{}{ELLIPSIS}", text[..cut.byte].trim_end()).into(),
            _ => "".into(),
        }
    }

    fn place<'a>(&self, text: &'a str) -> impl Iterator<Item = Placed> + use<'a> {
        let (preferred, mut x, mut previous) = (self.font, 0.0, None);
        text.grapheme_indices(true)
            .filter_map(move |(byte, grapheme)| {
                let character = visible(grapheme.chars().next()?)?;
                let glyph = [preferred, BOLD].into_iter().find_map(|font| {
                    let index = fonts::font(font).lookup_glyph_index(character);
                    (index != 0).then_some((font, index))
                });
                let mut advance = BOX_ADVANCE_EM;
                if let Some((number, index)) = glyph {
                    let font = fonts::font(number);
                    advance = font.metrics_indexed(index, 1.0).advance_width;
                    advance += if character == ' ' {
                        EXTRA_SPACE_EM
                    } else {
                        0.0
                    };
                    if let Some((_, before)) = previous.filter(|&(other, _)| other == number) {
                        x += font
                            .horizontal_kern_indexed(before, index, 1.0)
                            .unwrap_or(0.0);
                    }
                }
                previous = glyph;
                x += advance;
                Some(Placed {
                    byte,
                    glyph,
                    left: x - advance,
                    right: x,
                })
            })
    }

    fn paint(&self, line: &[Placed], start: Vec2, Fill(top, bottom): Fill) {
        let (em, window_width) = (self.em(), screen_width());
        for placed in line {
            let at = start + vec2(placed.left * em, 0.0);
            if at.x > window_width {
                break;
            }
            let Some((font, index)) = placed.glyph else {
                let corners = [(0.1, 0.0), (0.1, -0.6), (0.58, -0.6), (0.58, 0.0)].map(Vec2::from);
                Pen::SCREEN.at(at, em).outline(&corners, 0.06, top);
                continue;
            };
            atlas::draw(|atlas| {
                let size_px = (em / atlas.pixel)
                    .round()
                    .clamp(1.0, atlas::LARGEST_GLYPH_PX);
                let sprite = atlas.sprite((font, index, size_px as u16), fonts::font(font));
                // One texel to one device pixel, unless the glyph is too large for the cache.
                let texel = if size_px < atlas::LARGEST_GLYPH_PX {
                    atlas.pixel
                } else {
                    em / size_px
                };
                let origin = (at / atlas.pixel).round() * atlas.pixel;
                for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                    let offset = sprite.bounds.point() + corner * sprite.bounds.size();
                    let colour = mix(top, bottom, 1.0 + offset.y / (size_px * CAP_HEIGHT_EM));
                    atlas.textured_vertex(
                        origin + offset * texel,
                        sprite.uv.point() + corner * sprite.uv.size(),
                        colour,
                    );
                }
                atlas.quad(0, 1, 2, 3);
            });
        }
    }
}

/// The character to show for `character`, if it takes any room.
fn visible(character: char) -> Option<char> {
    match character {
        _ if character.is_whitespace() => Some(' '),
        _ if character.is_control() => None,
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{feff}' => None,
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn awkward_names() -> Vec<String> {
        let names = [
            "Ярослава Мудрая",
            "Λεωνίδας ο Σπαρτιάτης",
            "織田信長と豊臣秀吉",
            "صلاح الدين الأيوبي",
            "a\u{1b}[31m\0b\r\nc\u{202e}d",
            "👩‍👩‍👧‍👦🏰🏰🏰🏰🏰🏰",
        ];
        let long = [
            "W".repeat(100_000),
            format!("Z{}algo", "\u{301}".repeat(5_000)),
        ];
        names.into_iter().map(String::from).chain(long).collect()
    }

    #[test]
    fn a_line_shrinks_only_if_that_saves_it_from_being_cut() {
        let (style, text) = (Text::body(20.0), "Medium warlord");
        let sizes = [1.0, 0.9, 0.5].map(|share| {
            let shrunk = style.within(style.width(text) * share).shrunk_for(text);
            (shrunk.size < style.size, shrunk.fit(text) == text)
        });
        assert_eq!(sizes, [(false, true), (true, true), (false, false)]);
    }

    #[test]
    fn no_name_is_wider_than_its_room() {
        for name in awkward_names() {
            for style in [Text::body(18.0), Text::bold(11.0), Text::display(90.0)] {
                for room in [0.0, 5.0, 40.0, 200.0] {
                    assert!(
                        style.within(room).width(&name) <= room + 0.2,
                        "{room}: {name:.20}"
                    );
                }
            }
        }
    }

    #[test]
    fn only_text_that_overflows_gets_an_ellipsis() {
        let style = Text::body(18.0);
        let style = style.within(style.width("Eleanor"));
        assert_eq!(style.fit("Eleanor"), "Eleanor");
        let cut = style.fit("Eleanor of Aquitaine");
        assert!(cut.starts_with("Ele") && cut.ends_with(ELLIPSIS), "{cut}");
    }

    #[test]
    fn wrapping_keeps_every_letter_within_the_width() {
        let style = Text::body(18.0);
        for name in awkward_names() {
            let lines = style.wrap(&name, 90.0);
            assert!(
                lines.iter().all(|line| style.width(line) <= 90.0),
                "{name:.20}"
            );
            assert_eq!(
                lines.concat().replace(' ', ""),
                name.replace([' ', '\r', '\n'], "")
            );
        }
        assert_eq!(
            style.wrap("hold the wall\n\nnow", style.width("hold the")),
            ["hold the", "wall", "", "now"]
        );
        assert_eq!(style.wrap("ab", 0.0), ["a", "b"]);
    }

    #[test]
    fn control_characters_take_no_room() {
        let style = Text::body(18.0);
        assert_eq!(style.width("a\0\u{7}\u{202e}\u{200b}b"), style.width("ab"));
    }

    #[test]
    fn every_face_shows_latin_greek_and_cyrillic() {
        for style in [Text::body(18.0), Text::bold(18.0), Text::display(18.0)] {
            assert!(
                style
                    .place("Łódź Việt Ωμέγα Їжак…→")
                    .all(|placed| placed.glyph.is_some())
            );
        }
    }
}
