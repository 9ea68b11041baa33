//! Choosing where to host a game.

use anyhow::Result;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::{
    Command, Embedded, Hosting, LastingRoom, Online, Relays, Signalling, address,
};
use bulwark_client::seats::Role;
use bulwark_client::seats::seed_from_clock;
use bulwark_kit::ui::{Field, Ui, cut_right};
use bulwark_platform::ABILITIES;
use bulwark_sim::{Setup, Warlord};
use bulwark_transport::{Checks, Role as Part};
use bulwark_words::{Text as Words, text};
use macroquad::math::Rect;

use super::OnlineScreen;
use super::doctor::DoctorScreen;
use crate::look::Text;
use crate::look::palette::BAD;
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

const FIRST_ROLES: [Role; 4] = [
    Role::Local,
    Role::warlord(Warlord::Easy),
    Role::Remote,
    Role::warlord(Warlord::Medium),
];
const ROOM_ROLES: [Role; 4] = [Role::Local, Role::Remote, Role::Remote, Role::Remote];

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Lan,
    Internet,
    Server,
}

fn field(label: Words, max_chars: usize) -> Field<Words> {
    let is_draft = false;
    Field {
        label,
        max_chars,
        is_draft,
    }
}

pub struct HostScreen {
    /// The name of a room that is to last, or of one that is to move.
    room: Option<String>,
    server: String,
    /// Whether a game through a server also uses Nostr and public STUN.
    far_friends: bool,
    /// The settings' relays and page as text, while the player has them on show.
    extras: Option<[String; 2]>,
    /// A room that no meeting place has answered for yet. If none does, the choices are still here.
    opening: Option<Online>,
    problem: Option<String>,
}

impl HostScreen {
    pub fn new() -> Self {
        Self {
            room: None,
            server: address::default_server(),
            far_friends: false,
            extras: None,
            opening: None,
            problem: None,
        }
    }

    pub fn for_room(name: String) -> Self {
        let room = Some(name);
        Self {
            room,
            ..Self::new()
        }
    }

    fn places(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<Place> {
        let mut chosen = None;
        let mut offer = |place, label: &Words, hint: &Words| {
            let row = ui.take(body, 50.0);
            chosen = ui.primary(row, label).then_some(place).or(chosen);
            ui.hint(body, hint);
        };
        if ABILITIES.listen {
            let near = &text!("host-lan-about");
            offer(Place::Lan, &text!("host-lan"), near);
            let far = &text!("host-internet-about");
            offer(Place::Internet, &text!("host-internet"), far);
        } else {
            let far = &text!("host-internet-about-browser");
            offer(Place::Internet, &text!("host-internet"), far);
        }
        ui.section(body, &text!("host-server"));
        let mut row = ui.row(body);
        let button = cut_right(&mut row, ui.px(130.0).min(body.w * 0.4));
        cut_right(&mut row, ui.px(8.0));
        if ui.text_field(
            row,
            &field(text!("host-server-field"), 300),
            &mut self.server,
        ) | ui.button(button, &text!("host-go"))
        {
            chosen = Some(Place::Server);
        }
        let row = ui.take(body, 38.0);
        ui.toggle(row, &text!("host-far"), &mut self.far_friends);
        chosen
    }

    fn extras(&mut self, ui: &mut Ui, body: &mut Rect, settings: &Settings) {
        let Some([relays, page]) = &mut self.extras else {
            let row = ui.take(body, 38.0);
            if ui.button(row, &text!("host-extras")) {
                let relays = Vec::from(settings.nostr_relays.clone()).join(" ");
                let page = settings.page.clone().map(String::from);
                self.extras = Some([relays, page.unwrap_or_default()]);
            }
            return;
        };
        let row = ui.row(body);
        ui.text_field(row, &field(text!("host-relays-field"), 600), relays);
        ui.hint(body, &text!("host-relays-about"));
        if ABILITIES.listen {
            let row = ui.row(body);
            ui.text_field(row, &field(text!("host-page-field"), 300), page);
            ui.hint(body, &text!("host-page-about"));
        }
    }

    fn keep_extras(&self, settings: &mut Settings) -> Result<()> {
        if let Some([relays, page]) = &self.extras {
            settings.nostr_relays = Relays::try_from(vec![relays.clone()])?;
            let page = Some(page).filter(|page| !page.trim().is_empty());
            settings.page = page.map(|page| page.parse()).transpose()?;
        }
        Ok(())
    }

    fn host(&self, place: Place, settings: &mut Settings) -> Result<Online> {
        self.keep_extras(settings)?;
        let is_far = place == Place::Internet || (place == Place::Server && self.far_friends);
        let names_server = place == Place::Server && !(is_far && self.server.trim().is_empty());
        let signalling = Signalling {
            server: names_server.then(|| self.server.parse()).transpose()?,
            embedded: (ABILITIES.listen && !names_server).then(|| Embedded {
                internet: is_far,
                ..Embedded::default()
            }),
            nostr: is_far.then(|| address::relays_or(&settings.nostr_relays)),
        };
        let mut options = super::options(super::names(settings, 1, Part::Host));
        if is_far {
            options.ice = settings.internet_ice(options.ice);
        }
        let roles = if self.room.is_some() {
            ROOM_ROLES
        } else {
            FIRST_ROLES
        };
        let mut setup = Setup::new(seed_from_clock(), roles.map(Role::seat));
        setup.set_options(settings.match_options());
        let hosting = Hosting {
            page: settings.page.clone().filter(|_| is_far),
            ..Hosting::new(setup, roles.map(Role::seat_use), signalling)
        };
        let with_house_rules = |mut online: Online| {
            online.command(Command::AllowAssists(settings.allow_assists))?;
            Ok(online)
        };
        let Some(name) = &self.room else {
            return with_house_rules(Online::host(options, hosting)?);
        };
        let Some(mut room) = LastingRoom::find(name)? else {
            return with_house_rules(Online::found_room(options, hosting, name)?);
        };
        let port = room.signalling.embedded.and_then(|server| server.listen);
        (room.signalling, room.page) = (hosting.signalling, hosting.page);
        (room.signalling.embedded.iter_mut()).for_each(|server| server.listen = port);
        Online::open_room(options, room)
    }
}

impl Screen for HostScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        if let Some(mut online) = self.opening.take() {
            online.update(|_, _| None);
            match online.outcome() {
                Some(outcome) => self.problem = outcome.clone().err().map(sentence),
                None if online.has_entered() => return Next::Replace(OnlineScreen::boxed(online)),
                None => self.opening = Some(online),
            }
        }
        app.backdrop();
        let App { ui, settings, .. } = app;
        let title = self.room.clone().map_or(text!("host-title"), Words::plain);
        let mut body = ui.page(&title, 580.0);
        if self.room.is_some() {
            ui.paragraph(&mut body, &text!("host-where"));
        }
        if let Some(problem) = &self.problem {
            ui.wrapped(&mut body, problem, Text::body(ui.px(17.0)).colour(BAD));
        } else if self.opening.is_some() {
            ui.paragraph(&mut body, &text!("host-opening"));
        }
        let place = self.places(ui, &mut body);
        self.extras(ui, &mut body, settings);
        let [back, check] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, &text!("common-back")) || ui.back();
        let check = ui.button(check, &text!("doctor-check"));
        ui.end_page(body);
        if place.is_some() || check {
            (self.opening, self.problem) = (None, None);
        }
        let next = match place {
            Some(place) => self.host(place, settings).map(|online| {
                self.opening = Some(online);
                Next::Stay
            }),
            None if check => self.keep_extras(settings).map(|()| {
                let mut checks = Checks::default();
                checks.servers.extend(self.server.parse().ok());
                Next::Push(DoctorScreen::boxed(checks))
            }),
            None if back => {
                // A mistake is named, but does not keep the player here.
                super::report(ui, self.keep_extras(settings));
                Ok(Next::Back)
            }
            None => Ok(Next::Stay),
        };
        next.unwrap_or_else(|error| {
            ui.toast(sentence(error));
            Next::Stay
        })
    }
}
