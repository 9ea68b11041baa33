//! The browser's own text, drawn by `assets/web/lettering.js`.

use super::bridge;
use crate::lettering::Picture;

/// Whether some font has this letter.
pub fn has(letter: char) -> bool {
    bridge::has_letter(letter.encode_utf8(&mut [0; 4]))
}

/// The width of one line, in ems.
pub fn measure(text: &str, bold: bool) -> f32 {
    bridge::measure_text(text, bold)
}

/// One line, at `size` pixels to the em.
pub fn paint(text: &str, bold: bool, size: f32) -> Picture {
    let mut picture = Picture::blank(measure(text, bold), size);
    let [x, y] = picture.origin;
    bridge::paint_text(text, bold, size, x, y, picture.width, &mut picture.rgba);
    picture
}
