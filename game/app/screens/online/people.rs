//! Everyone in the room, the evening's score, and the host's say in who stays.

use bulwark_client::clean_text;
use bulwark_client::online::{Command, Online, PersonId};
use bulwark_kit::ui::{Question, Ui, cut_right};
use bulwark_session::{Lobby, Member, Route};
use bulwark_sim::Setup;
use bulwark_words::{Text as Words, comma_list, text};
use macroquad::color::Color;
use macroquad::math::Rect;

use super::{Choice, Page, policy, report, seat};
use crate::look::palette::{BAD, GOLD, GOOD, MUTED, PARCHMENT};
use crate::look::{self, Text};

/// Removes or bars a member, once the host has pressed the button for that and agreed.
pub fn send_away(ui: &mut Ui, pressed: bool, member: &Member, bars: bool, online: &mut Online) {
    let name = seat::party(member);
    let (title, text, risky, command) = match bars {
        true => (
            text!("people-bar-title", name),
            text!("people-bar-text"),
            text!("people-bar-yes"),
            Command::Bar(member.id),
        ),
        false => (
            text!("people-remove-title", name),
            text!("people-remove-text"),
            text!("people-remove-yes"),
            Command::Remove(member.id),
        ),
    };
    let question = Question {
        title: &title,
        text: &text,
        safe: &text!("people-let-stay"),
        risky: &risky,
    };
    if ui.confirmed(pressed, &question) {
        report(ui, online.command(command));
    }
}

pub fn page(ui: &mut Ui, online: &mut Online) -> Choice {
    let Some(lobby) = online.lobby() else {
        return Choice::Back;
    };
    let (has_controls, mut choice) = (online.has_controls(), None);
    look::veil(0.35);
    let mut body = ui.page(&text!("people-title"), 950.0);
    ui.two_columns(&mut body, 0.64, |ui, column, body| {
        if column == 0 {
            members(ui, body, &lobby, online);
            if has_controls {
                removed(ui, body, &lobby, online);
            }
            return;
        }
        score(ui, body, &lobby, usize::MAX);
        choice = contests(ui, body, online);
        if has_controls {
            policy::house_rules(ui, body, &lobby, online);
        }
    });
    let [_, done, _] = ui.split(ui.footer(&mut body));
    if ui.primary(done, &text!("common-done")) || ui.back() {
        choice = Some(Choice::Back);
    }
    if ui.appearing() && lobby.members.len() < 6 {
        ui.focus_last();
    }
    ui.end_page(body);
    choice.unwrap_or(Choice::Stay)
}

/// The buttons for the standings and the cup, where the room has them.
pub fn contests(ui: &mut Ui, body: &mut Rect, online: &Online) -> Option<Choice> {
    let has_cup = online.has_controls() || online.cup().is_some();
    let pages = [
        (online.room_name()).map(|_| (text!("standings-title"), Page::Standings)),
        has_cup.then(|| (text!("cup-title"), Page::Cup)),
    ];
    let pages: Vec<_> = pages.into_iter().flatten().collect();
    let row = (!pages.is_empty()).then(|| ui.take(body, 38.0))?;
    let mut choice = None;
    for (index, (label, page)) in pages.iter().enumerate() {
        let is_pressed = ui.button(ui.part(row, index, pages.len()), label);
        choice = choice.or(is_pressed.then_some(Choice::Page(*page)));
    }
    choice
}

/// The players, then the queue in its order, then the rest.
fn members(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    ui.section(body, &text!("people-in-room"));
    let mut members: Vec<_> = lobby.members.iter().collect();
    members.sort_by_key(|member| {
        let place = lobby.place_in_queue(member.id);
        (member.seats.is_empty(), place.unwrap_or(usize::MAX))
    });
    for member in members {
        let (name, detail) = (seat::party(member), detail(lobby, member, online));
        if member.is_local {
            let row = ui.take(body, 42.0);
            entry(ui, row, &name, &detail);
        } else if online.has_controls() && !member.is_host {
            let place = entry_with_buttons(ui, body, &name, &detail, 0.62);
            let [mute, remove, bar] = ui.split(place);
            mute_button(ui, mute, member, online);
            let labels = [text!("people-remove"), text!("people-bar")];
            for ((rect, label), bars) in [remove, bar].into_iter().zip(labels).zip([false, true]) {
                let pressed = ui.button(rect, &label);
                send_away(ui, pressed, member, bars, online);
            }
        } else {
            let place = entry_with_buttons(ui, body, &name, &detail, 0.3);
            mute_button(ui, place, member, online);
        }
    }
}

/// Each press goes one step further: for this machine, then with the host's controls for everyone.
fn mute_button(ui: &mut Ui, rect: Rect, member: &Member, online: &mut Online) {
    let may_mute_all = online.has_controls() && !member.is_host;
    let for_all = |is_on| Command::Mute(PersonId::of(member), is_on);
    match (
        online.is_ignored(member),
        may_mute_all.then(|| online.is_muted(member)),
    ) {
        (_, Some(true)) => {
            if ui.button(rect, &text!("people-unmute")) {
                online.ignore(member, false);
                report(ui, online.command(for_all(false)));
            }
        }
        (true, Some(false)) => {
            if ui.button(rect, &text!("people-mute-for-all")) {
                report(ui, online.command(for_all(true)));
            }
        }
        (is_ignored, _) => {
            let label = if is_ignored {
                text!("people-unmute")
            } else {
                text!("people-mute")
            };
            if ui.button(rect, &label) {
                online.ignore(member, !is_ignored);
            }
        }
    }
}

fn detail(lobby: &Lobby<Setup>, member: &Member, online: &Online) -> Words {
    if Online::only_hosts(member) {
        return text!("people-only-hosts");
    }
    let place = match member.seats[..] {
        [] => seat::waiting(lobby, member),
        _ => comma_list(member.seats.iter().map(|&at| look::seat_title(at))),
    };
    let role = match member {
        Member { present: false, .. } => text!("people-away"),
        _ if online.is_muted(member) => text!("people-muted-for-all"),
        Member { is_host: true, .. } => text!("people-host"),
        Member { is_local: true, .. } => text!("people-you"),
        _ if online.is_ignored(member) => text!("people-muted"),
        _ if online.is_admin(member) => text!("people-admin"),
        _ if member.seats.is_empty() => text!("people-guest"),
        _ => connection(member),
    };
    text!("online-two-facts", first = role, next = place)
}

fn removed(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    if !lobby.removed.is_empty() {
        ui.section(body, &text!("people-sent-away"));
    }
    for gone in lobby.removed.iter().rev() {
        let detail = match (gone.barred, gone.undo_time.map(|left| left.as_secs() + 1)) {
            (true, None) => text!("people-barred"),
            (false, None) => text!("people-removed"),
            (true, Some(seconds)) => text!("people-barred-undo", seconds),
            (false, Some(seconds)) => text!("people-removed-undo", seconds),
        };
        let undo = entry_with_buttons(ui, body, &clean_text::name(&gone.name), &detail, 0.3);
        if ui.button(undo, &text!("people-undo")) {
            report(ui, online.command(Command::Readmit(gone.id)));
        }
    }
}

/// Returns the place for the buttons: a `share` of the row, or where that is narrow, one below it.
fn entry_with_buttons(ui: &mut Ui, body: &mut Rect, name: &str, detail: &str, share: f32) -> Rect {
    let mut row = ui.take(body, 42.0);
    let place = match row.w * (1.0 - share) >= ui.px(210.0) {
        true => cut_right(&mut row, body.w * share),
        false => ui.take(body, 38.0),
    };
    entry(ui, row, name, detail);
    place
}

fn entry(ui: &mut Ui, row: Rect, name: &str, detail: &str) {
    let half = Rect::new(row.x, row.y, row.w - ui.px(8.0), row.h / 2.0);
    ui.text(half, name, Text::bold(ui.px(19.0)));
    let y = half.bottom();
    let style = Text::body(ui.px(15.0)).colour(MUTED);
    ui.text(Rect { y, ..half }, detail, style);
}

/// The evening's table, down to its `most` best.
pub fn score(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, most: usize) {
    ui.section(body, &text!("people-score"));
    if lobby.score.is_empty() {
        return ui.hint(body, &text!("people-score-empty"));
    }
    let (row, style) = (ui.take(body, 12.0), Text::body(ui.px(15.0)).colour(MUTED));
    ui.text(row, &text!("people-score-heading"), style.right());
    for standing in lobby.score.iter().take(most) {
        let mut row = ui.take(body, 18.0);
        let colour = match standing.present {
            false => MUTED,
            true if standing.wins > 0 && standing.wins == lobby.score[0].wins => GOLD,
            true => PARCHMENT,
        };
        let style = Text::bold(ui.px(18.0)).colour(colour);
        let name = clean_text::name(&standing.name);
        let value = text!(
            "people-score-figures",
            wins = standing.wins,
            played = standing.played
        );
        let figures = cut_right(&mut row, ui.px(70.0));
        ui.text(row, &name, style);
        ui.text(figures, &value, style.right());
        ui.note(&text!("common-setting", name, value));
    }
}

/// The score in one line, with as many of the best as it has room for.
pub fn score_line(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>) {
    let style = Text::bold(ui.px(16.0)).centred();
    let line = |count: usize| {
        let wins = lobby.score[..count].iter().map(|standing| {
            text!(
                "people-wins-of",
                name = clean_text::name(&standing.name),
                wins = standing.wins
            )
        });
        let list = wins.reduce(|first, next| text!("online-two-facts", first, next))?;
        Some(text!("people-wins-tonight", list))
    };
    let fits = |count: &usize| line(*count).is_some_and(|it| style.width(&it) <= body.w);
    let count = (2..=lobby.score.len()).take_while(fits).last();
    if let Some(line) = line(count.unwrap_or(lobby.score.len().min(1))) {
        ui.wrapped(body, &line, style);
    }
}

pub fn standing(member: &Member, online: &Online) -> (Words, Color) {
    match member {
        Member { present: false, .. } => (text!("people-away"), BAD),
        Member { is_host: true, .. } if !online.starts_itself() => (text!("people-host"), GOLD),
        Member { ready: true, .. } => (text!("people-ready"), GOOD),
        _ => (text!("people-not-ready"), MUTED),
    }
}

pub fn connection(member: &Member) -> Words {
    match (
        member.ping.map(|ping| ping.as_millis() as u64),
        member.route,
    ) {
        _ if member.is_local => text!("people-route-you"),
        _ if !member.present => text!("people-route-kept"),
        (Some(ping), Some(Route::Direct)) => text!("people-route-direct", ping),
        (Some(ping), Some(Route::Turn)) => text!("people-route-turn", ping),
        (Some(ping), Some(Route::Server)) => text!("people-route-server", ping),
        (Some(ping), Some(_)) => text!("people-route-player", ping),
        _ => text!("people-route-connecting"),
    }
}
