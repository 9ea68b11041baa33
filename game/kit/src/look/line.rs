//! Lays out one line, in ems.
//!
//! In the game's own fonts each grapheme is one glyph. A stretch that they cannot set goes to the
//! platform whole, so that its letters join and take their order.

use std::cell::RefCell;
use std::collections::HashMap;

use bulwark_platform::lettering;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{self, BODY, BOLD, DISPLAY};

/// The system's fonts are larger for their em than the game's.
pub const SYSTEM_EM: f32 = 0.86;
/// The fonts' spaces are made for print, and words run together on a screen.
const EXTRA_SPACE_EM: f32 = 0.05;
/// The most that the platform is given at once.
const MAX_RUN_BYTES: usize = 600;
/// A longer grapheme is a pile of accents, and only its letter is shown.
const MAX_GRAPHEME_BYTES: usize = 64;
const MAX_REMEMBERED_WIDTHS: usize = 4096;

thread_local! {
    static WIDTHS: RefCell<[HashMap<String, f32>; 2]> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape<'a> {
    /// One of the game's fonts, and the glyph's index in it.
    Glyph(u8, u16),
    /// Text for the system's fonts, and whether it is bold.
    Run(&'a str, bool),
}

pub struct Placed<'a> {
    pub byte: usize,
    pub shape: Shape<'a>,
    pub left: f32,
    pub right: f32,
}

/// What a grapheme needs.
enum Letter {
    Invisible,
    Own(u8, u16, char),
    Foreign,
}

/// Control and invisible characters take no room.
pub fn place(text: &str, preferred: u8) -> impl Iterator<Item = Placed<'_>> {
    // Blackletter has Latin alone, and would look odd beside plain letters in one line.
    let is_lacked = |letter: char| {
        !letter.is_ascii() && letter.is_alphabetic() && !fonts::font(DISPLAY).has_glyph(letter)
    };
    let preferred = match preferred {
        DISPLAY if text.chars().any(is_lacked) => BOLD,
        _ => preferred,
    };
    let (mut end, mut x, mut previous) = (0, 0.0, None);
    std::iter::from_fn(move || {
        loop {
            let (byte, grapheme) = (end, first_grapheme(&text[end..])?);
            end += grapheme.len();
            let (shape, advance) = match letter(grapheme, preferred) {
                Letter::Invisible => continue,
                Letter::Own(number, index, character) => {
                    let font = fonts::font(number);
                    if let Some(Shape::Glyph(other, before)) = previous
                        && other == number
                    {
                        x += font
                            .horizontal_kern_indexed(before, index, 1.0)
                            .unwrap_or(0.0);
                    }
                    let extra = f32::from(character == ' ') * EXTRA_SPACE_EM;
                    let advance = font.metrics_indexed(index, 1.0).advance_width + extra;
                    (Shape::Glyph(number, index), advance)
                }
                Letter::Foreign => {
                    let run = run_at(&text[byte..], preferred);
                    end = end.max(byte + run.len());
                    let bold = preferred != BODY;
                    (Shape::Run(run, bold), run_width(run, bold) * SYSTEM_EM)
                }
            };
            previous = Some(shape);
            x += advance;
            return Some(Placed {
                byte,
                shape,
                left: x - advance,
                right: x,
            });
        }
    })
}

fn first_grapheme(text: &str) -> Option<&str> {
    match text.as_bytes() {
        // Most text is this, and needs no tables.
        [b' '..=b'~'] | [b' '..=b'~', 0..=127, ..] => Some(&text[..1]),
        _ => text.graphemes(true).next(),
    }
}

fn letter(grapheme: &str, preferred: u8) -> Letter {
    let mut characters = grapheme.chars();
    let Some(character) = characters.next().and_then(visible) else {
        return Letter::Invisible;
    };
    let has_marks = characters.any(|mark| visible(mark).is_some_and(|mark| mark != ' '));
    if has_marks && character != ' ' && grapheme.len() <= MAX_GRAPHEME_BYTES {
        return Letter::Foreign;
    }
    let own = [preferred, BOLD].into_iter().find_map(|font| {
        let index = fonts::font(font).lookup_glyph_index(character);
        (index != 0).then_some(Letter::Own(font, index, character))
    });
    own.unwrap_or(Letter::Foreign)
}

/// The foreign letters that `text` starts with, and the spaces, digits and punctuation between them.
fn run_at(text: &str, preferred: u8) -> &str {
    let mut end = text.chars().next().map_or(0, char::len_utf8);
    for (byte, grapheme) in text.grapheme_indices(true) {
        if byte + grapheme.len() > MAX_RUN_BYTES || grapheme.len() > MAX_GRAPHEME_BYTES {
            break;
        }
        match letter(grapheme, preferred) {
            Letter::Foreign => end = byte + grapheme.len(),
            Letter::Own(.., character)
                if !character.is_alphabetic() && !grapheme.contains(char::is_control) => {}
            _ => break,
        }
    }
    &text[..end]
}

/// In the system's ems. Shaping is slow, and most text is the same as in the last frame.
pub fn run_width(run: &str, bold: bool) -> f32 {
    WIDTHS.with_borrow_mut(|widths| {
        let widths = &mut widths[usize::from(bold)];
        if let Some(width) = widths.get(run) {
            return *width;
        }
        if widths.len() >= MAX_REMEMBERED_WIDTHS {
            widths.clear();
        }
        *widths
            .entry(run.to_owned())
            .or_insert(lettering::measure(run, bold))
    })
}

pub fn forget_widths() {
    WIDTHS.take();
}

/// Whether the game's fonts or the system's have this character.
pub fn has_font_for(character: char) -> bool {
    fonts::font(BOLD).has_glyph(character) || lettering::has(character)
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
