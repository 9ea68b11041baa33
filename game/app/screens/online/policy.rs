//! The host's choices for the room, which outlast any one match.

use bulwark_client::online::{Command, Online};
use bulwark_kit::ui::{Question, Ui};
use bulwark_session::{Lobby, MAX_INPUT_DELAY_TICKS, Rotation};
use bulwark_sim::{SEATS, Seat, Setup, TICKS_PER_SECOND};
use bulwark_words::text;
use macroquad::math::Rect;

use super::report;
use crate::look::Text;
use crate::look::palette::MUTED;

const ROTATIONS: [Rotation; 3] = [Rotation::Off, Rotation::WinnerStays, Rotation::TakeTurns];

/// Drop-in and rotation: to choose for a host, and to read for a guest.
pub fn show(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    let names = [
        text!("policy-keep-seats"),
        text!("policy-winner-stays"),
        text!("policy-take-turns"),
    ];
    let found = ROTATIONS.iter().position(|it| *it == lobby.policy.rotation);
    let mut index = found.unwrap_or(0);
    if !online.has_controls() {
        let first = match lobby.policy.drop_in {
            true => text!("policy-drop-in-on"),
            false => text!("policy-drop-in-off"),
        };
        let mut words = text!("online-two-facts", first, next = names[index]);
        if !online.allows_assists() {
            words = text!(
                "online-two-facts",
                first = words,
                next = text!("policy-no-assists")
            );
        }
        return ui.wrapped(
            body,
            &words,
            Text::body(ui.px(16.0)).colour(MUTED).centred(),
        );
    }
    let [left, right] = ui.split(ui.take(body, 38.0));
    drop_in_switch(ui, left, lobby, online);
    if ui.picker(right, &text!("policy-rotation"), &mut index, &names) {
        report(ui, online.command(Command::Rotation(ROTATIONS[index])));
    }
}

/// The host's switch for drop-in, in the menu of a match whose warlords can give way.
pub fn in_match(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    if online.has_controls() && online.can_lend_corners() {
        let row = ui.row(body);
        drop_in_switch(ui, row, lobby, online);
    }
}

/// Before it costs someone a corner, it asks.
fn drop_in_switch(ui: &mut Ui, rect: Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    let was_on = lobby.policy.drop_in;
    let mut changed = ui.toggle(rect, &text!("policy-drop-in"), &mut { was_on });
    let is_lent = |seat: usize| {
        matches!(lobby.setup.seats[seat], Seat::Warlord(_)) && lobby.occupant(seat).is_some()
    };
    if (0..SEATS).any(is_lent) {
        let question = Question {
            title: &text!("policy-end-drop-in-title"),
            text: &text!("policy-end-drop-in-text"),
            safe: &text!("policy-end-drop-in-no"),
            risky: &text!("policy-end-drop-in-yes"),
        };
        changed = ui.confirmed(changed, &question);
    }
    if changed && !was_on {
        ui.toast(text!("policy-drop-in-about"));
    }
    if changed {
        report(ui, online.command(Command::DropIn(!was_on)));
    }
}

/// What a host seldom changes.
pub fn house_rules(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    let (row, mut may) = (ui.take(body, 38.0), online.allows_assists());
    if ui.toggle(row, &text!("policy-assists"), &mut may) {
        report(ui, online.command(Command::AllowAssists(may)));
    }
    let fixed = (0..=u32::from(MAX_INPUT_DELAY_TICKS)).map(|ticks| {
        text!(
            "policy-delay-fixed",
            delay = ticks * 1000 / TICKS_PER_SECOND
        )
    });
    let names: Vec<_> = [text!("policy-delay-by-ping")]
        .into_iter()
        .chain(fixed)
        .collect();
    let mut index = lobby.input_delay.map_or(0, |ticks| usize::from(ticks) + 1);
    let row = ui.take(body, 38.0);
    if ui.choice(row, &text!("policy-delay"), &mut index, &names) {
        let ticks = (index as u8).checked_sub(1);
        report(ui, online.command(Command::InputDelay(ticks)));
    }
    if lobby.in_match {
        let question = Question {
            title: &text!("policy-abandon-title"),
            text: &text!("policy-abandon-text"),
            safe: &text!("cup-play-on"),
            risky: &text!("policy-abandon-yes"),
        };
        let row = ui.take(body, 38.0);
        if ui.risky_button(row, &text!("policy-abandon"), &question) {
            report(ui, online.command(Command::Abandon));
        }
    }
    if online.room_name().is_some() {
        admin_link(ui, body, online);
    }
}

fn admin_link(ui: &mut Ui, body: &mut Rect, online: &mut Online) {
    ui.section(body, &text!("admin-title"));
    ui.hint(body, &text!("admin-about"));
    if let Some(link) = online.admin_link().or(online.admin_invite()) {
        let row = ui.take(body, 38.0);
        ui.copy_button(row, &text!("admin-copy"), &link, &text!("admin-copied"));
    }
    let question = Question {
        title: &text!("admin-replace-title"),
        text: &text!("admin-replace-text"),
        safe: &text!("common-cancel"),
        risky: &text!("admin-replace-yes"),
    };
    let row = ui.take(body, 38.0);
    if ui.risky_button(row, &text!("admin-replace"), &question) {
        report(ui, online.command(Command::NewAdminLink));
    }
}
