//! The lobby of an online game, as its host or a guest sees it.

use bulwark_client::clean_text;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::Online;
use bulwark_client::seats::Role;
use bulwark_kit::ui::{Ui, cut_left};
use bulwark_platform::ABILITIES;
use bulwark_session::{Lobby, MAX_INPUT_DELAY_TICKS, Member, SeatUse};
use bulwark_sim::{SEATS, Setup, TICKS_PER_SECOND};
use macroquad::math::Rect;

use super::Choice;
use super::chat::Chat;
use super::invite::{self, InviteBox};
use crate::look::palette::{BAD, GOLD, GOOD, MUTED};
use crate::screens::lobby::corners::{self, Card, Offer};
use crate::screens::lobby::{CORNERS_SHARE, PAGE_WIDTH, options};
use crate::screens::preferences::NAME_FIELD;
use crate::window::App;

#[derive(Default)]
pub struct LobbyPage {
    invite: InviteBox,
    /// The settings' name when this page last looked. A name from the command line stands until it changes.
    name: Option<String>,
    listed: bool,
}

impl LobbyPage {
    pub fn show(&mut self, app: &mut App, online: &mut Online, chat: &mut Chat) -> Choice {
        app.backdrop();
        let Some(lobby) = online.session().lobby() else {
            return Choice::Stay;
        };
        let is_host = online.session().is_host();
        let old_roles: [Role; SEATS] = std::array::from_fn(|seat| role(&lobby, seat));
        let cards = std::array::from_fn(|seat| card(&lobby, seat, online));
        let (mut roles, mut setup) = (old_roles, lobby.setup);

        let App { ui, settings, .. } = app;
        let mut checks_network = false;
        let mut body = ui.page("Lobby", PAGE_WIDTH);
        if ui.narrow() {
            // A phone shows only the top of the page, so what everyone needs comes first.
            let places = ui.split(ui.row(&mut body));
            name_and_start(ui, places, &mut settings.name, &lobby, online);
        }
        ui.two_columns(&mut body, CORNERS_SHARE, |ui, column, body| {
            if column == 0 {
                let offer = if is_host {
                    Offer::Online
                } else {
                    Offer::Nothing
                };
                let kicked =
                    corners::show(ui, body, &mut roles, &cards, offer, setup.options.teams);
                if let Some((member, _)) = kicked.and_then(|seat| lobby.occupant(seat)) {
                    report(ui, online.session_mut().kick(member.id));
                }
                if is_host && ABILITIES.listen {
                    self.listing(ui, body, online, &mut settings.list_on_lan);
                }
                let top = body.y;
                checks_network = invite::advice(ui, body, online);
                let used = (body.y - top) / ui.px(1.0) + spectators(ui, body, &lobby, online);
                chat.show(
                    ui,
                    body,
                    if ui.narrow() {
                        110.0
                    } else {
                        (190.0 - used).max(110.0)
                    },
                    online,
                );
                return;
            }
            self.invite.show(ui, body, online);
            if !is_host {
                return options::show(ui, body, setup.options);
            }
            options::edit(ui, body, &mut setup.options);
            input_delay(ui, body, &lobby, online);
        });
        if is_host && (roles, setup) != (old_roles, lobby.setup) {
            // A seat that is left alone keeps the stand-in that it was given.
            for seat in (0..SEATS).filter(|seat| roles[*seat] != old_roles[*seat]) {
                setup.seats[seat] = roles[seat].seat();
            }
            report(
                ui,
                online
                    .session_mut()
                    .configure(setup, roles.map(Role::seat_use)),
            );
        }

        let mut foot = ui.footer(&mut body);
        let leave = if ui.narrow() {
            leave_button(ui, foot)
        } else {
            let gap = ui.px(22.0);
            let width = (foot.w - gap) * CORNERS_SHARE;
            let [leave, name] = ui.split(cut_left(&mut foot, width));
            cut_left(&mut foot, gap);
            let leave = leave_button(ui, leave);
            name_and_start(ui, [name, foot], &mut settings.name, &lobby, online);
            leave
        };
        ui.end_page(body);

        let renamed = self
            .name
            .replace(settings.name.clone())
            .is_some_and(|old| old != settings.name);
        let locals =
            |roles: [Role; SEATS]| roles.iter().filter(|role| **role == Role::Local).count();
        if renamed || (is_host && locals(roles) != locals(old_roles)) {
            let people = if is_host {
                locals(roles)
            } else {
                online.session().local_seats().len()
            };
            online.session_mut().set_names(super::names(
                settings,
                people.max(1),
                if is_host { "Host" } else { "Guest" },
            ));
        }
        if leave {
            Choice::Leave
        } else if checks_network {
            Choice::CheckNetwork
        } else {
            Choice::Stay
        }
    }

    fn listing(&mut self, ui: &mut Ui, body: &mut Rect, online: &mut Online, wanted: &mut bool) {
        let row = ui.take(body, 38.0);
        ui.toggle(row, "List on this network", wanted);
        if *wanted != self.listed && online.invite().is_some() {
            let outcome = online.announce_on_lan(*wanted);
            *wanted &= outcome.is_ok();
            self.listed = *wanted;
            report(ui, outcome);
        }
    }
}

pub fn report(ui: &mut Ui, outcome: Result<(), impl std::fmt::Display>) {
    if let Err(problem) = outcome {
        ui.toast(sentence(problem));
    }
}

/// Why the host cannot start a match yet.
pub fn obstacle(lobby: &Lobby<Setup>) -> Option<&'static str> {
    if lobby.setup.validate().is_err() {
        Some("A match needs rivals")
    } else if !lobby.is_full() {
        Some("Waiting for players")
    } else {
        (!lobby.guests_are_ready()).then_some("Waiting until all are ready")
    }
}

/// Escape does not close a lobby that others are in: it only moves the focus here.
fn leave_button(ui: &mut Ui, rect: Rect) -> bool {
    let clicked = ui.button(rect, "Leave");
    if ui.back() {
        ui.focus_last();
    }
    clicked
}

fn name_and_start(
    ui: &mut Ui,
    [field, button]: [Rect; 2],
    name: &mut String,
    lobby: &Lobby<Setup>,
    online: &mut Online,
) {
    ui.text_field(field, &NAME_FIELD, name);
    start_or_ready(ui, button, lobby, online);
    if ui.appearing() && !online.session().is_host() {
        ui.focus_last();
    }
}

fn start_or_ready(ui: &mut Ui, rect: Rect, lobby: &Lobby<Setup>, online: &mut Online) {
    let Some(me) = lobby.members.iter().find(|member| member.is_local) else {
        return;
    };
    if me.is_host {
        match obstacle(lobby) {
            Some(obstacle) => ui.disabled(rect, obstacle),
            None if ui.primary(rect, "Start") => report(ui, online.start()),
            None => {}
        }
    } else if me.seats.is_empty() {
        ui.disabled(rect, "You are watching");
    } else if ui.pledge(rect, ["Ready", "Not ready"], me.ready) {
        online.session_mut().set_ready(!me.ready);
    }
}

fn input_delay(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) {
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

/// A row of those who only watch. Returns the height that it took.
fn spectators(ui: &mut Ui, body: &mut Rect, lobby: &Lobby<Setup>, online: &mut Online) -> f32 {
    const PER_ROW: usize = 4;
    let watching: Vec<_> = lobby
        .members
        .iter()
        .filter(|member| member.seats.is_empty() && !member.is_host)
        .collect();
    let name = |member: &Member| clean_text::name(member.names.first().map_or("", String::as_str));
    if watching.is_empty() {
        return 0.0;
    }
    let names: Vec<_> = watching.iter().map(|member| name(member)).collect();
    let row = ui.take(body, 20.0);
    ui.text(
        row,
        &format!("Watching: {}", names.join(", ")),
        crate::look::Text::body(ui.px(16.0)).colour(MUTED),
    );
    if !online.session().is_host() {
        return 28.0;
    }
    for members in watching.chunks(PER_ROW) {
        for (member, rect) in members.iter().zip(ui.split::<PER_ROW>(ui.take(body, 30.0))) {
            if ui.button(rect, &format!("Kick {}", name(member))) {
                report(ui, online.session_mut().kick(member.id));
            }
        }
    }
    66.0
}

fn role(lobby: &Lobby<Setup>, seat: usize) -> Role {
    match lobby.seats[seat] {
        SeatUse::Host => Role::Local,
        SeatUse::Guest => Role::Remote,
        SeatUse::Closed => Role::Built(lobby.setup.seats[seat]),
    }
}

fn card(lobby: &Lobby<Setup>, seat: usize, online: &Online) -> Card {
    let Some((member, name)) = lobby.occupant(seat) else {
        return Card::plain(seat, role(lobby, seat));
    };
    let (standing, status_colour) = match member {
        Member { present: false, .. } => ("Away", BAD),
        Member { is_host: true, .. } => ("Host", GOLD),
        Member { ready: true, .. } => ("Ready", GOOD),
        _ => ("Not ready", MUTED),
    };
    let detail = match (member.ping, online.route(member)) {
        _ if member.is_local => "you".to_owned(),
        (Some(ping), Some(route)) => {
            let route = match route {
                "direct" => "direct".to_owned(),
                "turn" => "via TURN".to_owned(),
                relay => format!("via {relay}"),
            };
            format!("{} ms {route}", ping.as_millis())
        }
        _ => "connecting".to_owned(),
    };
    Card {
        name: clean_text::name(name),
        status: format!("{standing} · {detail}"),
        status_colour,
        ready: member.ready,
        can_kick: online.session().is_host() && !member.is_local,
    }
}
