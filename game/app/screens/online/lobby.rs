//! The lobby of an online game, as its host or a guest sees it.

use bulwark_client::online::{CUP_SIZES, Command, Online};
use bulwark_client::seats::Role;
use bulwark_kit::ui::{Ui, cut_left};
use bulwark_platform::ABILITIES;
use bulwark_session::Lobby;
use bulwark_sim::{Mode, SEATS, Setup};
use bulwark_transport::Role as Part;
use bulwark_words::{Text, text};
use macroquad::math::Rect;

use super::chat::{Chat, LOG_HEIGHT};
use super::invite::{self, InviteBox};
use super::seating::{Seating, role};
use super::{Choice, Page, cup, people, policy, report, seat};
use crate::screens::assists::{self, AssistsScreen};
use crate::screens::lobby::options::OptionsPanel;
use crate::screens::lobby::{CORNERS_SHARE, PAGE_WIDTH, corners};
use crate::screens::preferences::NAME_FIELD;
use crate::settings::Settings;
use crate::window::{App, Next};

/// What fits into a desktop's window, between the heading and the footer.
const COLUMN_HEIGHT: f32 = 568.0;

/// The rules as the player leaves them in this frame.
struct Edits {
    roles: [Role; SEATS],
    setup: Setup,
}

#[derive(Default)]
pub struct LobbyPage {
    invite: InviteBox,
    seating: Seating,
    panel: OptionsPanel,
    listed: bool,
}

impl LobbyPage {
    pub fn show(&mut self, app: &mut App, online: &mut Online, chat: &mut Chat) -> Choice {
        let Some(lobby) = online.lobby() else {
            return Choice::Stay;
        };
        let roles = std::array::from_fn(|seat| role(&lobby, seat));
        let mut edits = Edits {
            roles,
            setup: lobby.setup,
        };
        let choice = match self.panel.page(&mut app.ui, &mut edits.setup) {
            Some(Next::Push(screen)) => Choice::Above(screen),
            Some(_) => Choice::Stay,
            None => self.page(app, &lobby, &mut edits, online, chat),
        };
        if (edits.roles, edits.setup) != (roles, lobby.setup) {
            report(&mut app.ui, configure(edits, &lobby, &app.settings, online));
        }
        choice
    }

    fn page(
        &mut self,
        app: &mut App,
        lobby: &Lobby<Setup>,
        edits: &mut Edits,
        online: &mut Online,
        chat: &mut Chat,
    ) -> Choice {
        let App { ui, settings, .. } = app;
        let title = online
            .room_name()
            .map_or(text!("online-lobby"), Text::plain);
        let (mut body, mut choice) = (ui.page(&title, PAGE_WIDTH), None);
        let is_small = ui.narrow() || ui.short();
        if is_small {
            // A phone shows only the top of the page, so what everyone needs comes first.
            let places = ui.split(ui.row(&mut body));
            name_and_start(ui, places, &mut settings.name, lobby, online);
        }
        let bottom = body.y + ui.px(COLUMN_HEIGHT);
        ui.two_columns(&mut body, CORNERS_SHARE, |ui, column, body| {
            if column == 1 {
                return self.invite_and_rules(ui, body, edits, settings, online);
            }
            choice = self.table(ui, body, lobby, edits, settings, online);
            if invite::advice(ui, body, online) {
                choice = Some(Choice::CheckNetwork);
            }
            let room = (bottom - body.y) / ui.px(1.0) - 54.0;
            let least = if ui.phone() { LOG_HEIGHT } else { 76.0 };
            chat.show(ui, body, room.max(least), online);
        });

        let mut foot = ui.footer(&mut body);
        let gap = ui.px(22.0);
        let left = (foot.w - gap) * CORNERS_SHARE;
        let width = if is_small { foot.w } else { left * 0.62 };
        let [leave, own, list] = ui.split(cut_left(&mut foot, width));
        let asks_to_leave = ui.button(leave, &text!("common-leave")) | ui.back();
        let pressed = [
            seat::leaves_room(ui, asks_to_leave, lobby, online).then_some(Choice::Leave),
            ui.button(own, &text!("common-settings"))
                .then_some(Choice::Settings),
            ui.button(list, &text!("people-title"))
                .then_some(Choice::Page(Page::People)),
        ];
        if !is_small {
            cut_left(&mut foot, ui.px(8.0));
            let name = cut_left(&mut foot, left - width - ui.px(8.0));
            cut_left(&mut foot, gap);
            name_and_start(ui, [name, foot], &mut settings.name, lobby, online);
        }
        ui.end_page(body);
        let pressed = pressed.into_iter().flatten().next();
        pressed.or(choice).unwrap_or(Choice::Stay)
    }

    /// The corners, or while a cup seats them, its bracket.
    fn table(
        &mut self,
        ui: &mut Ui,
        body: &mut Rect,
        lobby: &Lobby<Setup>,
        edits: &mut Edits,
        settings: &Settings,
        online: &mut Online,
    ) -> Option<Choice> {
        if let Some(cup) = online.cup().filter(|cup| cup.heat().is_some()) {
            cup::bracket(ui, body, cup);
            return people::contests(ui, body, online);
        }
        self.seating.show(ui, body, &mut edits.roles, lobby, online);
        policy::show(ui, body, lobby, online);
        let choice = extras(ui, body, lobby, edits, settings, online);
        people::score_line(ui, body, lobby);
        choice
    }

    fn invite_and_rules(
        &mut self,
        ui: &mut Ui,
        body: &mut Rect,
        edits: &mut Edits,
        settings: &mut Settings,
        online: &mut Online,
    ) {
        self.invite.show(ui, body, online);
        if online.is_host() && ABILITIES.listen {
            self.listing(ui, body, online, &mut settings.list_on_lan);
        }
        match online.has_controls() {
            true => self.panel.edit(ui, body, &mut edits.setup),
            false => self.panel.show(ui, body, &edits.setup),
        }
    }

    fn listing(&mut self, ui: &mut Ui, body: &mut Rect, online: &mut Online, wanted: &mut bool) {
        let row = ui.take(body, 38.0);
        ui.toggle(row, &text!("online-list-on-lan"), wanted);
        if *wanted != self.listed && online.invite().is_some() {
            let outcome = online.announce_on_lan(*wanted);
            *wanted &= outcome.is_ok();
            self.listed = *wanted;
            report(ui, outcome);
        }
    }
}

/// One row, of whichever of these suit the room.
fn extras(
    ui: &mut Ui,
    body: &mut Rect,
    lobby: &Lobby<Setup>,
    edits: &mut Edits,
    settings: &Settings,
    online: &Online,
) -> Option<Choice> {
    let people = lobby.members.iter().filter(|it| !Online::only_hosts(it));
    let is_crowd = CUP_SIZES.contains(&people.count());
    let offers = [
        online.allows_assists() && lobby.setup.options.mode == Mode::Siege,
        online.room_name().is_some(),
        online.cup().is_some() || (online.has_controls() && is_crowd),
        online.has_controls(),
    ];
    let count = offers.iter().filter(|is_offered| **is_offered).count();
    let row = (count > 0).then(|| ui.take(body, 38.0))?;
    let mut places = (0..count).map(|index| ui.part(row, index, count));
    let [own, table, cup, line_up] = offers.map(|it| it.then(|| places.next()).flatten());
    if let Some(place) = line_up {
        corners::line_up_button(ui, place, &mut edits.roles, &mut edits.setup);
    }
    let shows_own = own.is_some_and(|place| assists::button(ui, place, settings, 0));
    let mut opens = |place: Option<Rect>, label: Text, page| {
        ui.button(place?, &label).then_some(Choice::Page(page))
    };
    let table = opens(table, text!("standings-title"), Page::Standings);
    let cup = opens(cup, text!("cup-title"), Page::Cup);
    let own = shows_own.then(|| Choice::Above(Box::new(AssistsScreen::new(0))));
    own.or(table).or(cup)
}

/// Passes on what the host or an admin has changed.
fn configure(
    Edits {
        mut roles,
        mut setup,
    }: Edits,
    lobby: &Lobby<Setup>,
    settings: &Settings,
    online: &mut Online,
) -> Result<(), Text> {
    let old_roles: [Role; SEATS] = std::array::from_fn(|seat| role(lobby, seat));
    // A seat that is left alone keeps the stand-in that it was given.
    for seat in 0..SEATS {
        if roles[seat] != old_roles[seat] {
            setup.seats[seat] = roles[seat].seat();
            // An admin cannot seat anyone at the host's machine.
            if roles[seat] == Role::Local && !online.is_host() {
                roles[seat] = Role::Remote;
            }
        }
    }
    online.command(Command::Configure(
        Box::new(setup),
        roles.map(Role::seat_use),
    ))?;
    let locals = |roles: [Role; SEATS]| roles.iter().filter(|role| **role == Role::Local).count();
    if online.is_host() && locals(roles) != locals(old_roles) {
        let names = super::names(settings, locals(roles).max(1), Part::Host);
        online.session_mut().set_names(names);
    }
    Ok(())
}

/// Why the host cannot start a match yet.
pub fn obstacle(lobby: &Lobby<Setup>) -> Option<Text> {
    if lobby.setup.validate().is_err() {
        Some(text!("online-needs-rivals"))
    } else {
        (!lobby.guests_are_ready()).then(|| text!("online-awaits-ready"))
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
    // An admin who is ready, or has no seat, can start in place of a host who is slow to.
    let is_in_charge = online.has_controls() && (me.is_host || me.ready || me.seats.is_empty());
    if is_in_charge && !online.starts_itself() {
        match obstacle(lobby) {
            Some(obstacle) => ui.disabled(button, &obstacle),
            None if ui.primary(button, &text!("online-start")) => {
                report(ui, online.command(Command::Start));
            }
            None => {}
        }
        return;
    }
    let (give, take_back) = (text!("online-ready"), text!("online-not-ready"));
    if me.seats.is_empty() {
        ui.disabled(button, &text!("seat-you-watch"));
    } else if ui.pledge(button, [&give, &take_back], me.ready) {
        online.session_mut().set_ready(!me.ready);
    }
    // On the first button, a stray key would cost a guest their seat or their place in the queue.
    if ui.appearing() {
        ui.focus_last();
    }
}
