//! Everyone in the room, the evening's score, and the host's say in who stays.

use bulwark_client::clean_text;
use bulwark_client::online::Online;
use bulwark_kit::ui::{Question, Ui, cut_right};
use bulwark_session::{Lobby, Member, Route};
use bulwark_sim::Setup;
use macroquad::color::Color;
use macroquad::math::Rect;

use super::{Choice, policy, report, seat};
use crate::look::palette::{BAD, GOLD, GOOD, MUTED, PARCHMENT};
use crate::look::{self, Text};

pub const LABEL: &str = "People";

/// Removes or bars a member, once the host has pressed the button for that and agreed.
pub fn send_away(ui: &mut Ui, pressed: bool, member: &Member, bars: bool, online: &mut Online) {
    let (verb, effect) = match bars {
        true => ("Bar", "and the invite no longer lets them in"),
        false => ("Remove", "but the invite still lets them in"),
    };
    let question = Question {
        title: &format!("{verb} {}?", seat::party(member)),
        text: &format!("They leave the room, {effect}. You can undo this under {LABEL}."),
        safe: "Let them stay",
        risky: &format!("{verb} them"),
    };
    if ui.confirmed(pressed, &question) {
        let session = online.session_mut();
        let outcome = match bars {
            true => session.bar(member.id),
            false => session.remove(member.id),
        };
        report(ui, outcome);
    }
}

pub fn page(ui: &mut Ui, online: &mut Online) -> Choice {
    let Some(lobby) = online.session().lobby() else {
        return Choice::Back;
    };
    let is_host = online.session().is_host();
    let mut choice = Choice::Stay;
    look::veil(0.35);
    let mut body = ui.page(LABEL, 880.0);
    ui.two_columns(&mut body, 0.62, |ui, column, body| {
        if column == 0 {
            members(ui, body, &lobby, online);
            if is_host {
                removed(ui, body, &lobby, online);
            }
            return;
        }
        score(ui, body, &lobby, usize::MAX);
        if is_host {
            policy::input_delay(ui, body, &lobby, online);
        }
    });
    let [_, done, _] = ui.split(ui.footer(&mut body));
    if ui.primary(done, "Done") || ui.back() {
        choice = Choice::Back;
    }
    if ui.appearing() && lobby.members.len() < 6 {
        ui.focus_last();
    }
    ui.end_page(body);
    choice
}

/// The players, then the queue in its order, then the rest.
fn members(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    ui.section(body, "In the room");
    let mut members: Vec<_> = lobby.members.iter().collect();
    members.sort_by_key(|member| {
        let place = lobby.place_in_queue(member.id);
        (member.seats.is_empty(), place.unwrap_or(usize::MAX))
    });
    for member in members {
        let mut row = ui.take(body, 42.0);
        if online.session().is_host() && !member.is_local {
            let [remove, bar] = ui.split(cut_right(&mut row, ui.px(190.0)));
            for (rect, label, bars) in [(remove, "Remove", false), (bar, "Bar", true)] {
                let pressed = ui.button(rect, label);
                send_away(ui, pressed, member, bars, online);
            }
        }
        let corners: Vec<_> = member
            .seats
            .iter()
            .map(|&at| look::seat_title(at).to_string())
            .collect();
        let place = match corners[..] {
            [] => seat::waiting(lobby, member),
            _ => corners.join(", "),
        };
        let role = match member {
            Member { present: false, .. } => "Away".to_owned(),
            Member { is_host: true, .. } => "Host".to_owned(),
            Member { is_local: true, .. } => "You".to_owned(),
            _ if corners.is_empty() => "Guest".to_owned(),
            _ => connection(member),
        };
        entry(ui, row, &seat::party(member), &format!("{role} · {place}"));
    }
}

fn removed(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    if !lobby.removed.is_empty() {
        ui.section(body, "Sent away");
    }
    for gone in lobby.removed.iter().rev() {
        let mut row = ui.take(body, 42.0);
        let undo = cut_right(&mut row, ui.px(190.0));
        if ui.button(undo, "Undo") {
            report(ui, online.session_mut().readmit(gone.id));
        }
        let fate = if gone.barred { "Barred" } else { "Removed" };
        let detail = match gone.undo_time {
            Some(left) => format!("{fate} · {} s to undo", left.as_secs() + 1),
            None => fate.to_owned(),
        };
        entry(ui, row, &clean_text::name(&gone.name), &detail);
    }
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
    let heading = Rect {
        h: ui.px(34.0),
        ..*body
    };
    ui.section(body, "Tonight's score");
    if lobby.score.is_empty() {
        return ui.hint(body, "It starts with the first result.");
    }
    let style = Text::body(ui.px(15.0)).colour(MUTED).right();
    style.draw_in("won / played", heading);
    for standing in lobby.score.iter().take(most) {
        let mut row = ui.take(body, 18.0);
        let colour = match standing.present {
            false => MUTED,
            true if standing.wins > 0 && standing.wins == lobby.score[0].wins => GOLD,
            true => PARCHMENT,
        };
        let style = Text::bold(ui.px(18.0)).colour(colour);
        let name = clean_text::name(&standing.name);
        let figures = format!("{} / {}", standing.wins, standing.played);
        style
            .right()
            .draw_in(&figures, cut_right(&mut row, ui.px(70.0)));
        style.within(row.w).shrunk_for(&name).draw_in(&name, row);
        ui.note(&format!("{name}: {figures}"));
    }
}

/// The score in one line, with as many of the best as it has room for.
pub fn score_line(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>) {
    let style = Text::bold(ui.px(16.0)).centred();
    let mut line = String::new();
    for standing in &lobby.score {
        let before = if line.is_empty() {
            "Wins tonight:"
        } else {
            " ·"
        };
        let name = clean_text::name(&standing.name);
        let longer = format!("{line}{before} {name} {}", standing.wins);
        if !line.is_empty() && style.width(&longer) > body.w {
            break;
        }
        line = longer;
    }
    if !line.is_empty() {
        let row = ui.take(body, 18.0);
        ui.text(row, &line, style);
    }
}

pub fn standing(member: &Member) -> (&'static str, Color) {
    match member {
        Member { present: false, .. } => ("Away", BAD),
        Member { is_host: true, .. } => ("Host", GOLD),
        Member { ready: true, .. } => ("Ready", GOOD),
        _ => ("Not ready", MUTED),
    }
}

pub fn connection(member: &Member) -> String {
    match (member.ping, member.route.map(Route::name)) {
        _ if member.is_local => "you".to_owned(),
        _ if !member.present => "seat kept".to_owned(),
        (Some(ping), Some(route)) => {
            let route = match route {
                "direct" => "direct".to_owned(),
                "turn" => "via TURN".to_owned(),
                relay => format!("via {relay}"),
            };
            format!("{} ms {route}", ping.as_millis())
        }
        _ => "connecting".to_owned(),
    }
}
