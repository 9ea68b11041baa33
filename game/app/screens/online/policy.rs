//! The host's choices for the room, which outlast any one match.

use bulwark_client::online::Online;
use bulwark_kit::ui::Ui;
use bulwark_session::{Lobby, MAX_INPUT_DELAY_TICKS, Rotation};
use bulwark_sim::{Setup, TICKS_PER_SECOND};
use macroquad::math::Rect;

use super::report;
use crate::look::Text;
use crate::look::palette::MUTED;

const ROTATIONS: [(Rotation, &str); 3] = [
    (Rotation::Off, "Keep your seats"),
    (Rotation::WinnerStays, "Winner stays"),
    (Rotation::TakeTurns, "Take turns"),
];

/// Drop-in and rotation: to choose for a host, and to read for a guest.
pub fn show(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    let mut policy = lobby.policy;
    let found = ROTATIONS
        .iter()
        .position(|(way, _)| *way == policy.rotation);
    let mut index = found.unwrap_or(0);
    if !online.session().is_host() {
        let drop_in = if policy.drop_in { "on" } else { "off" };
        let words = format!("Drop-in is {drop_in} · {}", ROTATIONS[index].1);
        let row = ui.take(body, 18.0);
        return ui.text(row, &words, Text::body(ui.px(16.0)).colour(MUTED).centred());
    }
    let [left, right] = ui.split(ui.take(body, 38.0));
    if ui.toggle(left, "Drop-in", &mut policy.drop_in) && policy.drop_in {
        ui.toast("A latecomer now takes a warlord's corner in the running match.");
    }
    ui.picker(
        right,
        "Rotation",
        &mut index,
        &ROTATIONS.map(|(_, name)| name),
    );
    policy.rotation = ROTATIONS[index].0;
    if policy != lobby.policy {
        report(ui, online.session_mut().set_policy(policy));
    }
}

pub fn input_delay(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    let fixed = (0..=MAX_INPUT_DELAY_TICKS)
        .map(|ticks| format!("{} ms", u32::from(ticks) * 1000 / TICKS_PER_SECOND));
    let names: Vec<_> = ["By ping".to_owned()].into_iter().chain(fixed).collect();
    let (row, mut index) = (
        ui.take(body, 38.0),
        lobby.input_delay.map_or(0, |ticks| usize::from(ticks) + 1),
    );
    if ui.choice(row, "Input delay", &mut index, &names) {
        report(
            ui,
            online
                .session_mut()
                .set_input_delay((index as u8).checked_sub(1)),
        );
    }
}
