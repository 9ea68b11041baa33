//! Rebinding the four sets of keys.

use bulwark_kit::input::PadButton;
use bulwark_kit::ui::{Named, Question, Ui, column_of};
use bulwark_words::text;
use macroquad::input::KeyCode;
use macroquad::math::Rect;

use crate::controls::{Action, Bindings};
use crate::look::Text;
use crate::look::palette::{GOLD, MUTED};
use crate::screens::assists::{pick_player, player_names};
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

#[derive(Default)]
pub struct KeysScreen {
    /// The player and action that the next key goes to.
    waiting: Option<(usize, Action)>,
    /// Whose keys are shown where there is no room for everyone's.
    listed: usize,
}

impl KeysScreen {
    fn listen(&mut self, app: &mut App, player: usize, action: Action) {
        let devices = &app.ui.devices;
        let tapped = devices.mouse_button.pressed || !devices.fingers.is_empty();
        if devices.pressed(KeyCode::Escape) || devices.pad_pressed(PadButton::Cancel) || tapped {
            self.waiting = None;
        } else if let Some(key) = devices.presses.first().copied() {
            if let Some(refusal) = key.refusal() {
                app.ui.toast(refusal);
            } else {
                app.settings.keys.bind(player, action, key);
                self.waiting = None;
            }
        }
        app.ui.swallow_input();
    }

    fn table(&mut self, ui: &mut Ui, body: &mut Rect, settings: &Settings) {
        let gap = ui.px(8.0);
        let cell = |row, column| column_of(row, column, 5, gap);
        let heads = ui.take(body, 24.0);
        for (player, name) in player_names().iter().enumerate() {
            let style = Text::bold(ui.px(18.0)).colour(GOLD).centred();
            ui.text(cell(heads, player + 1), name, style);
        }
        for action in Action::ALL {
            let row = ui.row(body);
            name(ui, cell(row, 0), action);
            for player in 0..4 {
                self.key(ui, cell(row, player + 1), settings, player, action);
            }
        }
    }

    fn list(&mut self, ui: &mut Ui, body: &mut Rect, settings: &Settings) {
        pick_player(ui, body, &mut self.listed);
        for action in Action::ALL {
            let [heading, cell] = ui.split(ui.row(body));
            name(ui, heading, action);
            self.key(ui, cell, settings, self.listed, action);
        }
    }

    fn key(&mut self, ui: &mut Ui, cell: Rect, settings: &Settings, player: usize, action: Action) {
        let id = format!("{}-{}", action.name().id(), player + 1);
        let label = settings.label(settings.keys[player].key(action));
        if self.waiting == Some((player, action)) {
            let press = match ui.narrow() {
                true => text!("keys-press-short"),
                false => text!("keys-press"),
            };
            ui.primary(cell, &press);
        } else if ui.button(cell, &Named(id, label)) {
            self.waiting = Some((player, action));
        }
        ui.explain(&text!(
            "keys-cell",
            number = player + 1,
            action = action.name()
        ));
    }
}

fn name(ui: &mut Ui, rect: Rect, action: Action) {
    ui.text(rect, &action.name(), Text::bold(ui.px(18.0)).colour(MUTED));
}

impl Screen for KeysScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        if let Some((player, action)) = self.waiting {
            self.listen(app, player, action);
        }
        let App { ui, settings, .. } = app;
        let mut body = ui.page(&text!("keys-title"), 760.0);
        if ui.zoom() > 1.0 && ui.narrow() {
            self.list(ui, &mut body, settings);
        } else {
            self.table(ui, &mut body, settings);
        }
        ui.paragraph(&mut body, &text!("keys-hint"));
        let question = Question {
            title: &text!("keys-reset-title"),
            text: &text!("keys-reset-text"),
            safe: &text!("common-cancel"),
            risky: &text!("keys-reset-yes"),
        };
        let [reset, done] = ui.split(ui.footer(&mut body));
        if ui.risky_button(reset, &text!("keys-reset"), &question) {
            settings.keys = Bindings::default();
        }
        let done = ui.primary(done, &text!("common-done")) || ui.back();
        ui.end_page(body);
        if done { Next::Back } else { Next::Stay }
    }
}
