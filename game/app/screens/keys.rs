//! Rebinding the four sets of keys.

use bulwark_kit::input::PadButton;
use bulwark_kit::ui::Question;
use macroquad::input::KeyCode;

use crate::controls::{Action, Bindings};
use crate::look::Text;
use crate::look::palette::{GOLD, MUTED};
use crate::window::{App, Next, Screen};

const RESET: Question = Question {
    title: "Reset all keys?",
    text: "All four players get the usual keys again.",
    safe: "Cancel",
    risky: "Yes, reset",
};

#[derive(Default)]
pub struct KeysScreen {
    /// The player and action that the next key goes to.
    waiting: Option<(usize, Action)>,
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
}

impl Screen for KeysScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        if let Some((player, action)) = self.waiting {
            self.listen(app, player, action);
        }
        let App { ui, settings, .. } = app;
        let mut body = ui.page("Keys", 760.0);
        let [_, heads @ ..] = ui.split::<5>(ui.take(&mut body, 24.0));
        for (player, head) in heads.into_iter().enumerate() {
            ui.text(
                head,
                &format!("Player {}", player + 1),
                Text::bold(ui.px(18.0)).colour(GOLD).centred(),
            );
        }
        for action in Action::ALL {
            let [name, cells @ ..] = ui.split::<5>(ui.row(&mut body));
            ui.text(name, action.name(), Text::bold(ui.px(18.0)).colour(MUTED));
            for (player, cell) in cells.into_iter().enumerate() {
                if self.waiting == Some((player, action)) {
                    ui.primary(cell, if ui.narrow() { "Press" } else { "Press a key" });
                } else if ui.button(cell, &settings.label(settings.keys[player].key(action))) {
                    self.waiting = Some((player, action));
                }
            }
        }
        ui.hint(&mut body, "Choose a key, then press its replacement. A shield slides the way that you push, so two directions are enough to play.");
        let [reset, done] = ui.split(ui.footer(&mut body));
        if ui.risky_button(reset, "Reset all", &RESET) {
            settings.keys = Bindings::default();
        }
        let done = ui.primary(done, "Done") || ui.back();
        ui.end_page(body);
        if done { Next::Back } else { Next::Stay }
    }
}
