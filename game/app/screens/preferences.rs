//! The settings screen.

use bulwark_client::clean_text::sentence;
use bulwark_client::settings::Within;
use bulwark_kit::ui::{Field, Ui};
use bulwark_platform::{ABILITIES, log, page, storage};
use macroquad::math::Rect;

use super::keys::KeysScreen;
use crate::look::Text;
use crate::look::palette::BAD;
use crate::settings::Settings;
use crate::sound::Cue;
use crate::window::{App, Next, Screen};

pub const NAME_FIELD: Field = Field {
    label: "Your name",
    max_chars: 24,
    is_draft: false,
};

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let problem = app.settings_problem().map(str::to_owned);
        let App {
            ui,
            settings,
            sound,
            ..
        } = app;
        let (mut next, mut renews) = (Next::Stay, false);
        let mut body = ui.page("Settings", 820.0);
        if let Some(problem) = problem {
            ui.wrapped(&mut body, &problem, Text::body(ui.px(17.0)).colour(BAD));
            let row = ui.row(&mut body);
            renews = ui.button(row, "Start a new settings file");
        }
        let volume = settings.volume;
        ui.two_columns(&mut body, 0.5, |ui, column, body| {
            if column == 0 {
                sight_and_sound(ui, body, settings);
            } else if controls(ui, body, settings) {
                next = Next::Push(Box::<KeysScreen>::default());
            }
        });
        if settings.volume != volume {
            sound.play(Cue::Deflect);
        }
        offer_log(ui, &mut body);
        let [_, row, _] = ui.split(ui.footer(&mut body));
        if ui.primary(row, "Done") || ui.back() {
            next = Next::Back;
        }
        ui.end_page(body);
        if renews {
            app.start_new_settings_file();
        }
        next
    }
}

fn offer_log(ui: &mut Ui, body: &mut Rect) {
    if !ABILITIES.download {
        return ui.hint(
            body,
            &format!(
                "The log for a bug report is {}",
                storage::describe(log::NAME)
            ),
        );
    }
    let row = ui.row(body);
    if ui.button(row, "Download the log for a bug report")
        && let Err(error) = page::download(log::NAME)
    {
        ui.toast(sentence(error));
    }
}

fn sight_and_sound(ui: &mut Ui, body: &mut Rect, settings: &mut Settings) {
    ui.section(body, "Sight and sound");
    percent(ui, body, "Volume", &mut settings.volume);
    percent(ui, body, "Music", &mut settings.music);
    let switches = [
        ("Full screen", &mut settings.full_screen),
        ("Screen shake", &mut settings.shake),
        ("Flashes", &mut settings.flashes),
    ];
    for (label, on) in switches {
        let row = ui.row(body);
        ui.toggle(row, label, on);
    }
    ui.section(body, "Your name online");
    let row = ui.row(body);
    ui.text_field(row, &NAME_FIELD, &mut settings.name);
}

/// Returns whether the player wants to change keys.
fn controls(ui: &mut Ui, body: &mut Rect, settings: &mut Settings) -> bool {
    ui.section(body, "Controls");
    let row = ui.row(body);
    let rebind = ui.button(row, "Change keys");
    percent(ui, body, "Key speed", &mut settings.key_speed);
    let (row, mut player) = (ui.row(body), usize::from(settings.mouse_player.get()));
    if ui.choice(
        row,
        "Mouse goes to",
        &mut player,
        &["Nobody", "Player 1", "Player 2", "Player 3", "Last player"],
    ) {
        settings.mouse_player.set(player as u16);
    }
    ui.hint(
        body,
        "Alone at this machine, you can use every set of keys, the mouse and any gamepad.",
    );
    let pads = ui
        .devices
        .pads
        .iter()
        .enumerate()
        .filter(|(_, pad)| pad.connected);
    let players: Vec<_> = pads
        .map(|(player, _)| format!("player {}", player + 1))
        .collect();
    let status = match players[..] {
        _ if !ABILITIES.gamepads => {
            "This build has no gamepad support. The release download has it.".to_owned()
        }
        [] => "No gamepad is connected. Plug one in at any time.".to_owned(),
        _ => format!("Gamepads: {}.", players.join(", ")),
    };
    ui.hint(body, &status);
    rebind
}

fn percent<const MIN: u16>(
    ui: &mut Ui,
    body: &mut Rect,
    label: &str,
    setting: &mut Within<MIN, 100>,
) {
    let (row, mut share) = (ui.row(body), setting.share());
    if ui.slider(row, label, &mut share) {
        setting.set((share * 100.0).round() as u16);
    }
}
