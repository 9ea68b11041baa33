//! The host's choices for the room, which outlast any one match.

use bulwark_client::online::Online;
use bulwark_kit::ui::{Question, Ui};
use bulwark_session::{Lobby, MAX_INPUT_DELAY_TICKS, Rotation};
use bulwark_sim::{SEATS, Seat, Setup, TICKS_PER_SECOND};
use macroquad::math::Rect;

use super::report;
use crate::look::Text;
use crate::look::palette::MUTED;

const ROTATIONS: [(Rotation, &str); 3] = [
    (Rotation::Off, "Keep your seats"),
    (Rotation::WinnerStays, "Winner stays"),
    (Rotation::TakeTurns, "Take turns"),
];
const END_DROP_IN: Question = Question {
    title: "Turn drop-in off?",
    text: "Whoever has taken a warlord's corner gives it back.",
    safe: "Keep it on",
    risky: "Yes, turn it off",
};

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
    policy.drop_in = drop_in_switch(ui, left, lobby).unwrap_or(policy.drop_in);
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

/// The host's switch for drop-in, in the menu of a match whose warlords can give way.
pub fn in_match(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    if !online.session().is_host() || !online.can_lend_corners() {
        return;
    }
    let row = ui.row(body);
    if let Some(is_on) = drop_in_switch(ui, row, lobby) {
        report(ui, online.session_mut().set_drop_in(is_on));
    }
}

/// Returns the new value, if there is one. Before it costs someone a corner, it asks.
fn drop_in_switch(ui: &mut Ui, rect: Rect, lobby: &Lobby<Setup>) -> Option<bool> {
    let mut is_on = lobby.policy.drop_in;
    let mut changed = ui.toggle(rect, "Drop-in", &mut is_on);
    let is_lent = |seat: usize| {
        matches!(lobby.setup.seats[seat], Seat::Warlord(_)) && lobby.occupant(seat).is_some()
    };
    if (0..SEATS).any(is_lent) {
        changed = ui.confirmed(changed, &END_DROP_IN);
    }
    let is_on = changed.then_some(!lobby.policy.drop_in)?;
    if is_on {
        ui.toast("A latecomer now takes a warlord's corner in the running match.");
    }
    Some(is_on)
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
