//! What each player's gamepad means.

use bulwark_kit::input::{PadButton, PadKey, PadMap, Stick};
use bulwark_kit::ui::{Named, Question, Ui};
use bulwark_platform::ABILITIES;
use bulwark_words::{Text as Words, and_list, text};
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use super::choose;
use crate::controls::Action;
use crate::look::Text;
use crate::look::palette::MUTED;
use crate::screens::assists::pick_player;
use crate::window::{App, Next, Screen};

/// Any button can be bound, so none can cancel: the wait ends by itself.
const WAIT_SECONDS: f32 = 6.0;

#[derive(Default)]
pub struct PadsScreen {
    player: usize,
    /// What the next button will mean, and the time that is left to press it.
    waiting: Option<(PadButton, f32)>,
}

impl PadsScreen {
    fn listen(&mut self, app: &mut App) {
        let Some((button, left)) = self.waiting.take() else {
            return;
        };
        let devices = &app.ui.devices;
        let tapped = devices.mouse_button.pressed || !devices.fingers.is_empty();
        if let Some(key) = devices.pads.iter().find_map(|pad| pad.pressed_key) {
            app.settings.players[self.player].pad.bind(button, key);
        } else if !(tapped || devices.pressed(KeyCode::Escape) || left <= 0.0) {
            self.waiting = Some((button, left - app.seconds));
        }
        app.ui.swallow_input();
    }

    fn bindings(&mut self, ui: &mut Ui, body: &mut Rect, map: PadMap) {
        let [left, right, up, down, _] = Action::ALL.map(Action::name);
        let [catch, back, menu] = [text!("pads-catch"), text!("pads-back"), text!("pads-menu")];
        let names = [left, right, up, down, catch, back, menu];
        for ((button, key), name) in PadButton::BOUND.into_iter().zip(map.keys()).zip(names) {
            let [heading, cell] = ui.split(ui.take(body, 38.0));
            ui.text(heading, &name, Text::bold(ui.px(18.0)).colour(MUTED));
            if self.waiting.is_some_and(|(waiting, _)| waiting == button) {
                ui.primary(cell, &Named(name.id(), text!("pads-press")));
            } else if ui.button(cell, &Named(name.id(), key_name(key))) {
                self.waiting = Some((button, WAIT_SECONDS));
            }
            ui.explain(&name);
        }
    }
}

impl Screen for PadsScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        self.listen(app);
        let App { ui, settings, .. } = app;
        let mut body = ui.page(&text!("settings-pads"), 860.0);
        ui.two_columns(&mut body, 0.48, |ui, column, body| {
            if column == 1 {
                return self.bindings(ui, body, settings.players[self.player].pad);
            }
            pick_player(ui, body, &mut self.player);
            let status = status(ui);
            ui.hint(body, &status);
            sticks_and_spares(ui, body, &mut settings.players[self.player].pad);
        });
        let question = Question {
            title: &text!("pads-reset-title"),
            text: &text!("pads-reset-text", number = self.player + 1),
            safe: &text!("common-cancel"),
            risky: &text!("keys-reset-yes"),
        };
        let [reset, done] = ui.split(ui.footer(&mut body));
        if ui.risky_button(reset, &text!("pads-reset"), &question) {
            settings.players[self.player].pad = PadMap::default();
        }
        let done = ui.primary(done, &text!("common-done")) || ui.back();
        ui.end_page(body);
        if done { Next::Back } else { Next::Stay }
    }
}

fn sticks_and_spares(ui: &mut Ui, body: &mut Rect, map: &mut PadMap) {
    let sticks = (&mut map.stick, &Stick::ALL[..]);
    choose(ui, body, &text!("pads-stick"), sticks, |it| match it {
        Stick::Either => text!("pads-stick-either"),
        Stick::Left => text!("pads-stick-left"),
        Stick::Right => text!("pads-stick-right"),
        Stick::Neither => text!("pads-stick-neither"),
    });
    let row = ui.row(body);
    ui.toggle(row, &text!("pads-spares"), &mut map.spare_buttons);
    ui.hint(body, &text!("pads-spares-hint"));
}

fn status(ui: &Ui) -> Words {
    let players = (1..).zip(&ui.devices.pads).filter(|(_, pad)| pad.connected);
    let numbers: Vec<usize> = players.map(|(number, _)| number).collect();
    match numbers.len() {
        _ if !ABILITIES.gamepads => text!("pads-unsupported"),
        0 => text!("pads-none"),
        count => text!("pads-connected", count, numbers = and_list(numbers)),
    }
}

fn key_name(key: PadKey) -> Words {
    match key {
        PadKey::Left => text!("pad-left"),
        PadKey::Right => text!("pad-right"),
        PadKey::Up => text!("pad-up"),
        PadKey::Down => text!("pad-down"),
        PadKey::South => text!("pad-south"),
        PadKey::East => text!("pad-east"),
        PadKey::West => text!("pad-west"),
        PadKey::North => text!("pad-north"),
        PadKey::LeftShoulder => text!("pad-left-shoulder"),
        PadKey::RightShoulder => text!("pad-right-shoulder"),
        PadKey::LeftTrigger => text!("pad-left-trigger"),
        PadKey::RightTrigger => text!("pad-right-trigger"),
        PadKey::LeftStick => text!("pad-left-stick"),
        PadKey::RightStick => text!("pad-right-stick"),
        PadKey::Select => text!("pad-select"),
        PadKey::Start => text!("pad-start"),
    }
}
