//! Orders, shapes and draws a line with the system's fonts, which are not read until a line needs them.

mod fonts;
mod raster;

use std::cell::{Cell, RefCell};

use fontdb::ID;
use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use crate::lettering::Picture;
use fonts::Fonts;

const BOX_ADVANCE: f32 = 0.75;

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts::of_system());
    static REGIONAL: Cell<&'static [&'static str]> = const { Cell::new(&[]) };
}

/// A glyph, and where it stands in ems from the start of the baseline.
struct Glyph {
    /// `None` where no font has the letter.
    shape: Option<(ID, GlyphId)>,
    at: [f32; 2],
}

/// Japan, the mainland and Taiwan draw many of the same characters differently.
pub(crate) fn prefer_forms_of(language: &str) {
    REGIONAL.set(match language {
        "ja" => &[
            "jp",
            "JP",
            "HiraginoSans-",
            "HiraKaku",
            "YuGothic",
            "Meiryo",
        ],
        "zh-Hans" => &["CJKsc", "SC", "CN", "YaHei"],
        "zh-Hant" => &["CJKtc", "TC", "TW", "JhengHei"],
        _ => &[],
    });
}

/// Whether some font has this letter.
pub fn has(letter: char) -> bool {
    let mut bytes = [0; 4];
    let letter = letter.encode_utf8(&mut bytes);
    FONTS.with_borrow_mut(|fonts| fonts.for_grapheme(letter, false).is_some())
}

/// The width of one line, in ems.
pub fn measure(text: &str, bold: bool) -> f32 {
    FONTS.with_borrow_mut(|fonts| shape(fonts, text, bold).1)
}

/// One line, at `size` pixels to the em.
pub fn paint(text: &str, bold: bool, size: f32) -> Picture {
    FONTS.with_borrow_mut(|fonts| {
        let (glyphs, width) = shape(fonts, text, bold);
        let mut picture = Picture::blank(width, size);
        let [left, baseline] = picture.origin.map(|pixels| pixels as f32);
        for Glyph { shape, at: [x, y] } in glyphs {
            let at = [left + x * size, baseline - y * size];
            match shape {
                Some((font, glyph)) => {
                    fonts.with_face(font, |face| {
                        raster::glyph(&mut picture, face, glyph, at, size)
                    });
                }
                None => raster::empty_box(&mut picture, at, size),
            }
        }
        picture
    })
}

/// The line's glyphs from left to right, and its width.
fn shape(fonts: &mut Fonts, text: &str, bold: bool) -> (Vec<Glyph>, f32) {
    let (mut glyphs, mut x) = (Vec::new(), 0.0);
    if text.is_empty() {
        return (glyphs, x);
    }
    fonts.prefer(REGIONAL.get());
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    for run in runs {
        let backward = levels[run.start].is_rtl();
        let mut pieces = by_font(fonts, &text[run], bold);
        if backward {
            pieces.reverse();
        }
        for (font, piece) in pieces {
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(&piece);
            buffer.set_direction(if backward {
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            });
            let shaped = font.and_then(|font| {
                fonts.with_face(font, |face| {
                    let em = face.units_per_em() as f32;
                    Some((font, em, rustybuzz::shape(face, &[], buffer)))
                })
            });
            let Some((font, em, shaped)) = shaped else {
                for _ in piece.graphemes(true) {
                    let at = [x, 0.0];
                    glyphs.push(Glyph { shape: None, at });
                    x += BOX_ADVANCE;
                }
                continue;
            };
            for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
                glyphs.push(Glyph {
                    shape: Some((font, GlyphId(info.glyph_id as u16))),
                    at: [x + place.x_offset as f32 / em, place.y_offset as f32 / em],
                });
                x += place.x_advance as f32 / em;
            }
        }
    }
    (glyphs, x)
}

/// Splits text wherever it needs another font.
fn by_font(fonts: &mut Fonts, text: &str, bold: bool) -> Vec<(Option<ID>, String)> {
    let mut pieces: Vec<(_, String)> = Vec::new();
    for grapheme in text.graphemes(true) {
        let font = fonts.for_grapheme(grapheme, bold);
        match pieces.last_mut() {
            Some((last, piece)) if *last == font => piece.push_str(grapheme),
            _ => pieces.push((font, grapheme.to_owned())),
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Vec<u16> {
        let shaped = FONTS.with_borrow_mut(|fonts| shape(fonts, text, false).0);
        let number = |glyph: Glyph| glyph.shape.expect("tests/install has the fonts").1.0;
        shaped.into_iter().map(number).collect()
    }

    #[test]
    fn letters_join_and_take_their_order() {
        let [shin, lamed] = ["ש", "ל"].map(|letter| glyphs(letter)[0]);
        assert_eq!(glyphs("של"), [lamed, shin], "Hebrew runs from the right");
        assert!(!glyphs("عع").contains(&glyphs("ع")[0]), "Arabic joins");
        assert_eq!(glyphs("कि")[1], glyphs("क")[0], "this vowel comes first");
        assert_eq!(glyphs("👩‍👩‍👧").len(), 1, "a family is one picture");
        assert_eq!(glyphs("क्ष").len(), 1, "these consonants join");
    }

    #[test]
    fn a_letter_that_no_font_has_is_known_as_that() {
        assert_eq!(['語', 'ह', '\u{378}'].map(has), [true, true, false]);
    }

    #[test]
    fn letters_are_white_and_emoji_are_not() {
        let inks = |text| {
            let picture = paint(text, false, 32.0);
            let inked = picture.rgba.chunks(4).filter(|pixel| pixel[3] > 128);
            let (white, coloured): (Vec<_>, Vec<_>) = inked.partition(|pixel| pixel[2] == 255);
            (white.len() > 100, coloured.len() > 100)
        };
        assert_eq!([inks("織"), inks("🔥")], [(true, false), (false, true)]);
        assert_ne!(paint("織", false, 32.0).rgba, paint("田", false, 32.0).rgba);
    }
}
