//! Chat in a running match: a box at the foot of the window, for one line or phrase.

use bulwark_client::online::Online;
use bulwark_kit::input::{Key, PadButton};
use bulwark_kit::ui::{Ui, inset};
use macroquad::input::KeyCode;
use macroquad::math::{Rect, vec2};

use super::chat::{Chat, LOG_HEIGHT};
use crate::look::palette::MUTED;
use crate::look::{self, Pen};
use crate::screens::arena::menu_button;
use crate::window::App;

#[derive(Default)]
pub struct ChatBox {
    is_open: bool,
}

impl ChatBox {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Opens or shows the box. Returns whether it has taken this frame's input.
    pub fn frame(&mut self, app: &mut App, chat: &mut Chat, online: &mut Online) -> bool {
        let was_open = self.is_open;
        if !was_open {
            self.open_if_asked(app, chat);
        }
        if !self.is_open {
            return false;
        }
        let ui = &mut app.ui;
        let (window, padding) = (ui.area(), ui.px(14.0));
        let mut body = Rect::new(0.0, 0.0, ui.px(430.0).min(window.w - 3.0 * padding), 0.0);
        let places = [LOG_HEIGHT, 38.0].map(|height| ui.take(&mut body, height));
        let corner = vec2((window.w - body.w) / 2.0, window.h - body.y - padding);
        let [log, row] = places.map(|place| place.offset(corner));
        let panel = inset(log.combine_with(row), -padding, -padding);
        look::panel(panel, ui.px(0.8));
        let is_done = chat.show_in(ui, log, row, online);
        let is_dismissed = ui.back()
            || ui.devices.pressed(KeyCode::Escape)
            || (ui.tapped(window) && !ui.tapped(panel));
        if was_open && (is_done || is_dismissed) {
            (self.is_open, chat.offers_phrases) = (false, false);
            ui.reset_view();
        }
        true
    }

    fn open_if_asked(&mut self, app: &mut App, chat: &mut Chat) {
        let App { ui, settings, .. } = app;
        let is_free = |code| {
            let mut sets = settings.keys.iter();
            sets.all(|set| set.action(Key::Code(code)).is_none())
        };
        let mut keys = [KeyCode::Enter, KeyCode::KpEnter].into_iter();
        if keys.any(|code| ui.devices.pressed(code) && is_free(code)) {
            ui.reset_view();
            chat.start_typing(ui);
            self.is_open = true;
        } else if ui.devices.pad_pressed(PadButton::Cancel) || bubble(ui) {
            ui.reset_view();
            ui.swallow_input();
            (self.is_open, chat.offers_phrases) = (true, true);
        }
    }
}

/// A touch screen's way in, across from the menu's button or beside it. Returns whether it was tapped.
fn bubble(ui: &mut Ui) -> bool {
    if !ui.devices.touch_screen {
        return false;
    }
    let mut button = menu_button(ui);
    button.x = (ui.area().w - button.right()).max(button.right());
    let pen = Pen::SCREEN.at(button.center(), ui.px(1.0));
    pen.rounded(Rect::new(-13.0, -11.0, 26.0, 18.0), 5.0, MUTED);
    pen.polygon(&[vec2(-7.0, 6.0), vec2(2.0, 6.0), vec2(-8.0, 14.0)], MUTED);
    let centre = button.center();
    ui.note(&format!("chat button at {:.0} {:.0}", centre.x, centre.y));
    ui.overlay_button(button)
}
