//! An on-screen keyboard, so that a gamepad or a finger can type.

use bulwark_words::text;
use macroquad::math::Rect;

use super::intent::Edit;
use super::text_field::Caret;
use super::{Ui, inset};
use crate::look;

const LOWER: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm./-"];
const UPPER: [&str; 4] = ["!?#@&=_+[]", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,()"];

#[derive(Default)]
pub struct Keyboard {
    shifted: bool,
    /// Waits here for the field, which is laid out before the keyboard.
    pub picked: Option<Edit>,
    pub done: bool,
}

impl Keyboard {
    pub fn show(&mut self, ui: &mut Ui, label: &str, text: &str) {
        let area = ui.area();
        let mut pitch = Rect::default();
        ui.row(&mut pitch);
        let (width, height) = (ui.px(640.0).min(area.w), 6.0 * pitch.y + ui.px(18.0));
        let board = Rect::new((area.w - width) / 2.0, area.h - height, width, height);
        look::veil(0.6);
        look::panel(board, ui.px(1.0));
        let mut body = inset(board, ui.px(8.0), ui.px(12.0));
        let line = ui.row(&mut body);
        ui.draw_field(line, label, text, Caret::AtEnd, false);
        for letters in if self.shifted { UPPER } else { LOWER } {
            let keys: [Rect; 10] = ui.split(ui.row(&mut body));
            for (key, letter) in keys.into_iter().zip(letters.chars()) {
                if ui.button(inset(key, ui.px(-2.0), 0.0), &letter.to_string()) {
                    self.picked = Some(Edit::Type(letter));
                }
            }
        }
        let [shift, paste, space, erase, done] = ui.split(ui.row(&mut body));
        self.shifted ^= ui.button(shift, &text!("keyboard-shift"));
        for (key, label, edit) in [
            (paste, text!("common-paste"), Edit::Paste),
            (space, text!("keyboard-space"), Edit::Type(' ')),
            (erase, text!("keyboard-erase"), Edit::Erase),
        ] {
            if ui.button(key, &label) {
                self.picked = Some(edit);
            }
        }
        self.done = ui.primary(done, &text!("common-done"));
    }
}
