//! The QR code that makes a phone a controller, on a page and over a match.

use anyhow::Result;
use bulwark_client::phones::{PageFiles, Phones};
use bulwark_kit::ui::{Ui, inset};
use bulwark_words::text;
use macroquad::math::{Rect, vec2};

use crate::look::palette::NIGHT;
use crate::look::{self, Pen, QrPicture, Text};
use crate::scene::Layout;
use crate::window::{App, Next, Screen};

const CONTROLLER: PageFiles = PageFiles {
    html: include_str!("../../../../assets/controller/index.html"),
    script: include_str!("../../../../assets/controller/controller.js"),
    style: include_str!("../../../../assets/controller/controller.css"),
};
/// The code's side over another screen, in design units. A lobby leaves room for the least.
const LEAST_SIDE: f32 = 108.0;
const MOST_SIDE: f32 = 180.0;

pub fn open_phones() -> Result<Phones> {
    Phones::open(CONTROLLER)
}

pub struct Code {
    pub phones: Phones,
    picture: Option<QrPicture>,
}

impl Code {
    pub fn new(phones: Phones) -> Self {
        let picture = QrPicture::new(phones.link());
        Self { phones, picture }
    }

    /// Gives the phones the seats' colours, which the player can change at any time.
    pub fn share_colours(&self) {
        self.phones.paint(std::array::from_fn(|seat| {
            let [red, green, blue, _]: [u8; 4] = look::seat_colour(seat).into();
            [red, green, blue]
        }));
    }

    pub fn draw(&self, ui: &mut Ui, rect: Rect) {
        if let Some(picture) = &self.picture {
            picture.draw(rect);
            ui.note(&format!("QR code of {}", self.phones.link()));
        }
    }

    /// At the window's right edge, or in an upright one at its top, between two corners' banners.
    fn draw_beside(&self, ui: &mut Ui) {
        let window = ui.area();
        let arena = Layout::new(window).to_window(Default::default());
        let room = match self.phones.in_match() {
            true => arena.max_element() - ui.px(34.0),
            false => 0.0,
        };
        let side = room.clamp(ui.px(LEAST_SIDE), ui.px(MOST_SIDE));
        let margin = ((room - side) / 2.0).max(0.0) + ui.px(5.0);
        let corner = match window.h > window.w {
            true => vec2((window.w - side) / 2.0, margin),
            false => vec2(window.w - side - margin, (window.h - side) / 2.0),
        };
        let square = Rect::new(corner.x, corner.y, side, side);
        self.draw(ui, square);
        let (words, style) = (text!("party-scan"), Text::bold(ui.px(15.0)).centred());
        let h = style.wrap(&words, side).len() as f32 * style.line_height();
        let mut below = Rect {
            h,
            ..square.offset(vec2(0.0, side + ui.px(4.0)))
        };
        Pen::SCREEN.rounded(
            inset(below, 0.0, -ui.px(2.0)),
            ui.px(6.0),
            look::fade(NIGHT, 0.8),
        );
        ui.wrapped(&mut below, &words, style);
    }
}

/// A match or a room, with the code beside it while a corner waits for a phone.
pub struct WithCode {
    screen: Box<dyn Screen>,
    code: Code,
}

impl WithCode {
    pub fn around(screen: Box<dyn Screen>, phones: Option<Phones>) -> Box<dyn Screen> {
        match phones.map(Code::new) {
            Some(code) => Box::new(Self { screen, code }),
            None => screen,
        }
    }
}

impl Screen for WithCode {
    fn frame(&mut self, app: &mut App) -> Next {
        self.code.share_colours();
        let next = self.screen.frame(app);
        let mut players = self.code.phones.players().into_iter();
        if !players.all(|(_, guest)| guest.is_some_and(|guest| guest.is_present)) {
            self.code.draw_beside(&mut app.ui);
        }
        next
    }

    fn close(&mut self, app: &mut App) {
        self.screen.close(app);
        self.code.phones.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_under_30_kb_and_has_all_its_words_in_each_language() {
        for tag in [
            "en", "es", "pt-BR", "fr", "de", "ru", "ja", "hi", "zh-CN", "zh-TW",
        ] {
            let page = CONTROLLER.worded_for(&format!("{tag},en;q=0.5"));
            let bytes = page.len() + CONTROLLER.script.len() + CONTROLLER.style.len();
            assert!(bytes < 30_000, "{bytes} bytes in {tag}");
            assert!(!page.contains("{{"), "{page}");
        }
    }
}
