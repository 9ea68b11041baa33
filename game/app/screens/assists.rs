//! Each person's assists, and the widgets that the settings' screens share.

use bulwark_client::settings::Within;
use bulwark_kit::ui::Ui;
use bulwark_sim::Assists;
use bulwark_words::{Text, text};
use macroquad::math::Rect;

use crate::settings::Settings;
use crate::window::{App, Next, Screen};

const SPEED_STEP: u16 = 10;

pub struct AssistsScreen {
    player: usize,
}

impl AssistsScreen {
    /// Opens on one of the people at this machine, from 0.
    pub fn new(player: usize) -> Self {
        Self { player }
    }
}

impl Screen for AssistsScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let App { ui, settings, .. } = app;
        let mut body = ui.page(&text!("assists-title"), 900.0);
        ui.two_columns(&mut body, 0.52, |ui, column, body| {
            if column == 0 {
                pick_player(ui, body, &mut self.player);
                return switches(ui, body, settings, self.player);
            }
            ui.section(body, &text!("assists-everyone"));
            let speed = &mut settings.game_speed;
            percent_steps(ui, body, &text!("assists-speed"), speed, SPEED_STEP);
            ui.hint(body, &text!("assists-speed-hint"));
            let row = ui.row(body);
            ui.toggle(row, &text!("assists-allow"), &mut settings.allow_assists);
            ui.hint(body, &text!("assists-allow-hint"));
            ui.paragraph(body, &text!("assists-about"));
        });
        done(ui, body)
    }
}

/// Says how many assists the player has. Returns whether to open [`AssistsScreen`].
pub fn button(ui: &mut Ui, rect: Rect, settings: &Settings, player: usize) -> bool {
    let count = names(settings.assists(player)).len();
    ui.button(rect, &text!("assists-button", count))
}

pub fn names(assists: Assists) -> Vec<Text> {
    let all = [
        (assists.long_shield, text!("assists-shield")),
        (assists.thick_wall, text!("assists-wall")),
        (assists.wide_parry, text!("assists-parry")),
        (assists.mark, text!("assists-mark")),
        (assists.slowed, text!("assists-slowed")),
    ];
    (all.into_iter()
        .filter_map(|(is_on, name)| is_on.then_some(name)))
    .collect()
}

/// One person's switches, cut from the top of `body`.
pub fn switches(ui: &mut Ui, body: &mut Rect, settings: &mut Settings, player: usize) {
    let own = &mut settings.players[player];
    let row = ui.row(body);
    ui.toggle(row, &text!("assists-tap"), &mut own.tap_to_catch);
    ui.hint(body, &text!("assists-tap-hint"));
    let it = &mut own.assists;
    for (label, hint, on) in [
        (
            text!("assists-shield"),
            text!("assists-shield-hint"),
            &mut it.long_shield,
        ),
        (
            text!("assists-wall"),
            text!("assists-wall-hint"),
            &mut it.thick_wall,
        ),
        (
            text!("assists-parry"),
            text!("assists-parry-hint"),
            &mut it.wide_parry,
        ),
        (
            text!("assists-mark"),
            text!("assists-mark-hint"),
            &mut it.arrival_mark,
        ),
    ] {
        let row = ui.take(body, 40.0);
        ui.toggle(row, &label, on);
        ui.hint(body, &hint);
    }
}

pub fn player_names() -> [Text; 4] {
    [1, 2, 3, 4].map(|number| text!("settings-player", number))
}

pub fn pick_player(ui: &mut Ui, body: &mut Rect, player: &mut usize) {
    let row = ui.row(body);
    ui.picker(row, &text!("settings-whose"), player, &player_names());
}

/// A percentage in steps. A value between them, from the file, is offered too.
pub fn percent_steps<const MIN: u16, const MAX: u16>(
    ui: &mut Ui,
    body: &mut Rect,
    label: &Text,
    setting: &mut Within<MIN, MAX>,
    step: u16,
) {
    let now = setting.get();
    let values: Vec<_> = (MIN..=MAX)
        .filter(|it| it % step == 0 || *it == now)
        .collect();
    let names: Vec<_> = (values.iter().map(|value| text!("common-percent", value))).collect();
    let (row, mut index) = (ui.row(body), values.partition_point(|value| *value < now));
    if ui.choice(row, label, &mut index, &names) {
        setting.set(values[index]);
    }
}

/// Ends a page with the button that leaves it.
pub fn done(ui: &mut Ui, mut body: Rect) -> Next {
    let [_, row, _] = ui.split(ui.footer(&mut body));
    let is_done = ui.primary(row, &text!("common-done")) || ui.back();
    ui.end_page(body);
    if is_done { Next::Back } else { Next::Stay }
}
