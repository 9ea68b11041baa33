//! The lobby of an online game, as its host or a guest sees it.

use bulwark_client::online::Online;
use bulwark_client::seats::Role;
use bulwark_kit::ui::{Ui, cut_left};
use bulwark_platform::ABILITIES;
use bulwark_session::Lobby;
use bulwark_sim::{SEATS, Setup};
use macroquad::math::Rect;

use super::chat::{Chat, LOG_HEIGHT};
use super::invite::{self, InviteBox};
use super::seating::{Seating, role};
use super::{Choice, people, policy, report, seat};
use crate::screens::lobby::{CORNERS_SHARE, PAGE_WIDTH, options};
use crate::screens::preferences::NAME_FIELD;
use crate::settings::Settings;
use crate::window::App;

/// What fits into a desktop's window, between the heading and the footer.
const COLUMN_HEIGHT: f32 = 568.0;

#[derive(Default)]
pub struct LobbyPage {
    invite: InviteBox,
    seating: Seating,
    listed: bool,
}

impl LobbyPage {
    pub fn show(&mut self, app: &mut App, online: &mut Online, chat: &mut Chat) -> Choice {
        let Some(lobby) = online.session().lobby() else {
            return Choice::Stay;
        };
        let is_host = online.session().is_host();
        let mut roles: [Role; SEATS] = std::array::from_fn(|seat| role(&lobby, seat));
        let mut setup = lobby.setup;

        let App { ui, settings, .. } = app;
        let mut choice = None;
        let mut body = ui.page("Lobby", PAGE_WIDTH);
        let is_small = ui.narrow() || ui.short();
        if is_small {
            // A phone shows only the top of the page, so what everyone needs comes first.
            let places = ui.split(ui.row(&mut body));
            name_and_start(ui, places, &mut settings.name, &lobby, online);
        }
        let bottom = body.y + ui.px(COLUMN_HEIGHT);
        ui.two_columns(&mut body, CORNERS_SHARE, |ui, column, body| {
            if column == 0 {
                self.seating.show(ui, body, &mut roles, &lobby, online);
                policy::show(ui, body, &lobby, online);
                people::score_line(ui, body, &lobby);
                if invite::advice(ui, body, online) {
                    choice = Some(Choice::CheckNetwork);
                }
                let room = (bottom - body.y) / ui.px(1.0) - 54.0;
                let least = if ui.phone() { LOG_HEIGHT } else { 76.0 };
                chat.show(ui, body, room.max(least), online);
                return;
            }
            self.invite.show(ui, body, online);
            if !is_host {
                return options::show(ui, body, setup.options);
            }
            if ABILITIES.listen {
                self.listing(ui, body, online, &mut settings.list_on_lan);
            }
            options::edit(ui, body, &mut setup.options);
        });
        if is_host {
            report(ui, configure(roles, setup, &lobby, settings, online));
        }

        let mut foot = ui.footer(&mut body);
        let gap = ui.px(22.0);
        let left = (foot.w - gap) * CORNERS_SHARE;
        let width = if is_small { foot.w } else { left * 0.62 };
        let [leave, own, list] = ui.split(cut_left(&mut foot, width));
        let asks_to_leave = ui.button(leave, "Leave") | ui.back();
        let pressed = [
            seat::leaves_room(ui, asks_to_leave, &lobby).then_some(Choice::Leave),
            ui.button(own, "Settings").then_some(Choice::Settings),
            ui.button(list, people::LABEL).then_some(Choice::People),
        ];
        if !is_small {
            cut_left(&mut foot, ui.px(8.0));
            let name = cut_left(&mut foot, left - width - ui.px(8.0));
            cut_left(&mut foot, gap);
            name_and_start(ui, [name, foot], &mut settings.name, &lobby, online);
        }
        ui.end_page(body);
        let pressed = pressed.into_iter().flatten().next();
        pressed.or(choice).unwrap_or(Choice::Stay)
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

/// Passes on what the host has changed, if anything.
fn configure(
    roles: [Role; SEATS],
    mut setup: Setup,
    lobby: &Lobby<Setup>,
    settings: &Settings,
    online: &mut Online,
) -> Result<(), bulwark_session::Denied> {
    let old_roles: [Role; SEATS] = std::array::from_fn(|seat| role(lobby, seat));
    if (roles, setup) == (old_roles, lobby.setup) {
        return Ok(());
    }
    // A seat that is left alone keeps the stand-in that it was given.
    for seat in (0..SEATS).filter(|seat| roles[*seat] != old_roles[*seat]) {
        setup.seats[seat] = roles[seat].seat();
    }
    let session = online.session_mut();
    session.configure(setup, roles.map(Role::seat_use))?;
    let locals = |roles: [Role; SEATS]| roles.iter().filter(|role| **role == Role::Local).count();
    if locals(roles) != locals(old_roles) {
        session.set_names(super::names(settings, locals(roles).max(1), "Host"));
    }
    Ok(())
}

/// Why the host cannot start a match yet.
pub fn obstacle(lobby: &Lobby<Setup>) -> Option<&'static str> {
    if lobby.setup.validate().is_err() {
        Some("A match needs rivals")
    } else {
        (!lobby.guests_are_ready()).then_some("Waiting until all are ready")
    }
}

fn name_and_start(
    ui: &mut Ui,
    [field, button]: [Rect; 2],
    name: &mut String,
    lobby: &Lobby<Setup>,
    online: &mut Online,
) {
    ui.text_field(field, &NAME_FIELD, name);
    let Some(me) = lobby.local() else { return };
    if me.is_host {
        match obstacle(lobby) {
            Some(obstacle) => ui.disabled(button, obstacle),
            None if ui.primary(button, "Start") => report(ui, online.start()),
            None => {}
        }
        return;
    }
    if me.seats.is_empty() {
        ui.disabled(button, "You are watching");
    } else if ui.pledge(button, ["Ready", "Not ready"], me.ready) {
        online.session_mut().set_ready(!me.ready);
    }
    // On the first button, a stray key would cost a guest their seat or their place in the queue.
    if ui.appearing() {
        ui.focus_last();
    }
}
