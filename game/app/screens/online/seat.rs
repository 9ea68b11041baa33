//! Where the people at this machine stand, in words, and the button that changes it.

use bulwark_client::clean_text;
use bulwark_client::online::Online;
use bulwark_kit::ui::{Question, Ui, cut_right, inset};
use bulwark_session::{Lobby, Member};
use bulwark_sim::Setup;
use bulwark_words::{Text as Words, comma_list, text};
use macroquad::math::Rect;

use super::report;
use crate::look::palette::{GOLD, NIGHT};
use crate::look::{self, Pen, Text};

/// The people at one machine.
pub fn party(member: &Member) -> Words {
    comma_list(member.names.iter().map(|name| clean_text::name(name)))
}

/// What a member without a seat is doing.
pub fn waiting(lobby: &Lobby<Setup>, member: &Member) -> Words {
    match lobby.place_in_queue(member.id) {
        None => text!("seat-watches"),
        Some(1) => text!("seat-is-next"),
        Some(place) => text!("seat-is-queued", place),
    }
}

/// What to tell the people here, if they have no seat.
pub fn own_status(lobby: &Lobby<Setup>) -> Option<Words> {
    let me = lobby.local().filter(|me| me.seats.is_empty())?;
    Some(match lobby.place_in_queue(me.id) {
        None => text!("seat-you-watch"),
        Some(1) => text!("seat-you-are-next"),
        Some(place) => text!("seat-you-are-queued", place),
    })
}

/// Sits down, queues, leaves the queue or stands up: whichever can be done now.
pub fn button(ui: &mut Ui, rect: Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    let Some(me) = lobby.local() else { return };
    let place = lobby.place_in_queue(me.id).filter(|_| me.seats.is_empty());
    if online.heat().is_some() {
        return ui.disabled(rect, &text!("seat-cup-decides"));
    }
    if me.seats.is_empty() && place.is_none() {
        let label = match lobby.vacant.is_empty() {
            true => text!("seat-queue"),
            false => text!("seat-take"),
        };
        if ui.primary(rect, &label) {
            report(ui, online.sit(None));
        }
        return;
    }
    let (label, title) = match place {
        Some(_) => (text!("seat-unqueue"), text!("seat-unqueue-title")),
        None => (text!("seat-stand"), text!("seat-stand-title")),
    };
    let loss = match place {
        Some(place) => (place < lobby.queue.len()).then(|| text!("seat-unqueue-text")),
        None if !lobby.queue.is_empty() => Some(text!("seat-stand-for-queue")),
        None => lobby.in_match.then(|| text!("seat-stand-for-warlord")),
    };
    let pressed = ui.button(rect, &label);
    let is_sure = loss.map_or(pressed, |text| {
        let question = Question {
            title: &title,
            text: &text,
            safe: &text!("seat-keep"),
            risky: &text!("seat-give-up"),
        };
        ui.confirmed(pressed, &question)
    });
    if is_sure {
        online.session_mut().stand();
    }
}

/// Whether the player has asked to leave the room, and then agreed to.
pub fn leaves_room(ui: &mut Ui, asks: bool, lobby: &Lobby<Setup>, online: &Online) -> bool {
    let Some(me) = lobby.local() else { return asks };
    let text = match () {
        () if online.owns_room() => text!("leave-as-owner"),
        () if me.is_host && online.room_name().is_none() => text!("leave-as-host"),
        () if lobby.in_match && !me.seats.is_empty() => text!("leave-as-player"),
        () => text!("leave-as-guest"),
    };
    let question = Question {
        title: &text!("leave-title"),
        text: &text,
        safe: &text!("leave-no"),
        risky: &text!("leave-yes"),
    };
    ui.confirmed(asks, &question)
}

/// Tells a spectator so, above the arena or else between its castles.
pub fn over_arena(ui: &mut Ui, arena: Rect, online: &mut Online) {
    let Some(lobby) = online.lobby() else {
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
    let row = (is_queued.is_none() && online.heat().is_none()).then(|| ui.take(&mut body, 34.0));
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
        ui.wrapped(body, words, style.centred());
        return ui.split(ui.take(body, 38.0));
    }
    let mut row = ui.take(body, 38.0);
    let buttons = cut_right(&mut row, ui.px(50.0 + 110.0 * N as f32));
    cut_right(&mut row, ui.px(8.0));
    ui.text(row, words, style);
    ui.split(buttons)
}
