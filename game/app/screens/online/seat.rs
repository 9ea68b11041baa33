//! Where the people at this machine stand, in words, and the button that changes it.

use bulwark_client::clean_text;
use bulwark_client::online::Online;
use bulwark_kit::ui::{Question, Ui, cut_right, inset};
use bulwark_session::{Lobby, Member};
use bulwark_sim::Setup;
use macroquad::math::Rect;

use super::report;
use crate::look::palette::{GOLD, NIGHT};
use crate::look::{self, Pen, Text};

/// The people at one machine.
pub fn party(member: &Member) -> String {
    let names: Vec<_> = member
        .names
        .iter()
        .map(|name| clean_text::name(name))
        .collect();
    names.join(", ")
}

/// What a member without a seat is doing.
pub fn waiting(lobby: &Lobby<Setup>, member: &Member) -> String {
    match lobby.place_in_queue(member.id) {
        None => "watching".to_owned(),
        Some(1) => "watching, next in the queue".to_owned(),
        Some(place) => format!("watching, number {place} in the queue"),
    }
}

/// What to tell the people here, if they have no seat.
pub fn own_status(lobby: &Lobby<Setup>) -> Option<String> {
    let me = lobby.local().filter(|me| me.seats.is_empty())?;
    Some(format!("You are {}", waiting(lobby, me)))
}

/// Sits down, queues, leaves the queue or stands up: whichever can be done now.
pub fn button(ui: &mut Ui, rect: Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    let Some(me) = lobby.local() else { return };
    if me.seats.is_empty() && lobby.place_in_queue(me.id).is_none() {
        let label = match lobby.vacant.is_empty() {
            true => "Join the queue",
            false => "Take a seat",
        };
        if ui.primary(rect, label) {
            report(ui, online.sit(None));
        }
        return;
    }
    let (label, loss) = match lobby.place_in_queue(me.id) {
        Some(place) if me.seats.is_empty() => (
            "Leave the queue",
            (place < lobby.queue.len()).then_some("Those behind you move up."),
        ),
        _ if !lobby.queue.is_empty() => {
            ("Stand up", Some("The next in the queue gets your corner."))
        }
        _ => (
            "Stand up",
            lobby
                .in_match
                .then_some("A warlord plays on in your corner."),
        ),
    };
    let pressed = ui.button(rect, label);
    let is_sure = loss.map_or(pressed, |text| {
        let question = Question {
            title: &format!("{label}?"),
            text,
            safe: "Keep my place",
            risky: "Give it up",
        };
        ui.confirmed(pressed, &question)
    });
    if is_sure {
        online.session_mut().stand();
    }
}

/// Whether the player has asked to leave the room, and then agreed to.
pub fn leaves_room(ui: &mut Ui, asks: bool, lobby: &Lobby<Setup>) -> bool {
    let Some(me) = lobby.local() else { return asks };
    let text = match () {
        () if me.is_host => "You stop hosting, and the invite may stop working.",
        () if lobby.in_match && !me.seats.is_empty() => "The match goes on without you.",
        () => "You need the invite to come back.",
    };
    let question = Question {
        title: "Leave the room?",
        text,
        safe: "Stay",
        risky: "Yes, leave",
    };
    ui.confirmed(asks, &question)
}

/// Tells a spectator so, above the arena or else between its castles.
pub fn over_arena(ui: &mut Ui, arena: Rect, online: &mut Online) {
    let Some(lobby) = online.session().lobby() else {
        return;
    };
    let Some(status) = own_status(&lobby) else {
        return;
    };
    let style = Text::bold(ui.px(17.0)).colour(GOLD).centred();
    let padding = ui.px(8.0);
    let width = (style.width(&status) + padding).max(ui.px(170.0));
    let left = arena.center().x - width / 2.0;
    let has_room_above = arena.y > ui.px(180.0);
    let top = if has_room_above {
        2.0 * padding
    } else {
        arena.y + ui.px(44.0)
    };
    let mut body = Rect::new(left, top, width, 0.0);
    let words = ui.take(&mut body, 20.0);
    // Someone who has queued has nothing more to do here.
    let is_queued = lobby.local().and_then(|me| lobby.place_in_queue(me.id));
    let row = is_queued.is_none().then(|| ui.take(&mut body, 34.0));
    let plate = inset(words.combine_with(row.unwrap_or(words)), -padding, -padding);
    Pen::SCREEN.rounded(plate, padding, look::fade(NIGHT, 0.75));
    ui.text(words, &status, style);
    if let Some(row) = row {
        button(ui, row, &lobby, online);
    }
}

/// A row with words on the left and `N` places for buttons on the right, or below on a phone.
pub fn strip<const N: usize>(ui: &mut Ui, body: &mut Rect, words: &str) -> [Rect; N] {
    let style = Text::bold(ui.px(17.0)).colour(GOLD);
    if ui.narrow() {
        let line = ui.take(body, 22.0);
        ui.text(line, words, style.centred());
        return ui.split(ui.take(body, 38.0));
    }
    let mut row = ui.take(body, 38.0);
    let buttons = cut_right(&mut row, ui.px(50.0 + 110.0 * N as f32));
    cut_right(&mut row, ui.px(8.0));
    ui.text(row, words, style);
    ui.split(buttons)
}
