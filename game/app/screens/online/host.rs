//! Choosing where to host a game.

use anyhow::{Error, Result};
use bulwark_client::clean_text::sentence;
use bulwark_client::online::{Embedded, Hosting, Online, Relays, Signalling, address};
use bulwark_client::seats::Role;
use bulwark_client::seats::seed_from_clock;
use bulwark_kit::ui::{Field, Ui, cut_right};
use bulwark_platform::ABILITIES;
use bulwark_sim::{Setup, Warlord};
use bulwark_transport::Checks;
use macroquad::math::Rect;

use super::OnlineScreen;
use super::doctor::DoctorScreen;
use crate::look::Text;
use crate::look::palette::BAD;
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

const SERVER_FIELD: Field = Field {
    label: "Server address",
    max_chars: 300,
    is_draft: false,
};
const RELAYS_FIELD: Field = Field {
    label: "Your own Nostr relays",
    max_chars: 600,
    is_draft: false,
};
const PAGE_FIELD: Field = Field {
    label: "Web page for links",
    max_chars: 300,
    is_draft: false,
};
const FIRST_ROLES: [Role; 4] = [
    Role::Local,
    Role::warlord(Warlord::Easy),
    Role::Remote,
    Role::warlord(Warlord::Medium),
];

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Lan,
    Internet,
    Server,
}

pub struct HostScreen {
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
            server: address::default_server(),
            far_friends: false,
            extras: None,
            opening: None,
            problem: None,
        }
    }

    fn places(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<Place> {
        let mut chosen = None;
        let mut offer = |place, label, hint| {
            let row = ui.take(body, 50.0);
            chosen = ui.primary(row, label).then_some(place).or(chosen);
            ui.hint(body, hint);
        };
        if ABILITIES.listen {
            let near = "For friends on the same Wi-Fi or LAN. Nobody else is contacted.";
            offer(Place::Lan, "On this network", near);
            let far = "For friends anywhere. Uses public Nostr relays and STUN, and asks your router for a port.";
            offer(Place::Internet, "Over the internet", far);
        } else {
            let far = "For friends anywhere, with no server. Uses public Nostr relays and STUN.";
            offer(Place::Internet, "Over the internet", far);
        }
        ui.section(body, "Through a server");
        let mut row = ui.row(body);
        let button = cut_right(&mut row, ui.px(110.0));
        cut_right(&mut row, ui.px(8.0));
        if ui.text_field(row, &SERVER_FIELD, &mut self.server) | ui.button(button, "Host") {
            chosen = Some(Place::Server);
        }
        let row = ui.take(body, 38.0);
        ui.toggle(
            row,
            "Beyond this network (Nostr, STUN)",
            &mut self.far_friends,
        );
        chosen
    }

    fn extras(&mut self, ui: &mut Ui, body: &mut Rect, settings: &Settings) {
        let Some([relays, page]) = &mut self.extras else {
            let row = ui.take(body, 38.0);
            if ui.button(row, "Relays and web page…") {
                let relays = Vec::from(settings.nostr_relays.clone()).join(" ");
                let page = settings.page.clone().map(String::from);
                self.extras = Some([relays, page.unwrap_or_default()]);
            }
            return;
        };
        let row = ui.row(body);
        ui.text_field(row, &RELAYS_FIELD, relays);
        ui.hint(
            body,
            "With spaces between them. They replace the public ones.",
        );
        if ABILITIES.listen {
            let row = ui.row(body);
            ui.text_field(row, &PAGE_FIELD, page);
            ui.hint(
                body,
                "Where the web client is published, for friends who have nothing installed.",
            );
        }
    }

    fn keep_extras(&self, settings: &mut Settings) -> Result<()> {
        if let Some([relays, page]) = &self.extras {
            settings.nostr_relays = Relays::try_from(vec![relays.clone()]).map_err(Error::msg)?;
            let page = Some(page).filter(|page| !page.trim().is_empty());
            settings.page = page
                .map(|page| page.parse())
                .transpose()
                .map_err(Error::msg)?;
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
        let mut options = super::options(super::names(settings, 1, "Host"));
        if is_far {
            options.ice = settings.internet_ice(options.ice);
        }
        let mut setup = Setup::new(seed_from_clock(), FIRST_ROLES.map(Role::seat));
        setup.set_options(settings.match_options());
        let hosting = Hosting {
            page: settings.page.clone().filter(|_| is_far),
            ..Hosting::new(setup, FIRST_ROLES.map(Role::seat_use), signalling)
        };
        Online::host(options, hosting)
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
        let mut body = ui.page("Host online", 580.0);
        if let Some(problem) = &self.problem {
            ui.wrapped(&mut body, problem, Text::body(ui.px(17.0)).colour(BAD));
        } else if self.opening.is_some() {
            ui.paragraph(&mut body, "Opening the room…");
        }
        let place = self.places(ui, &mut body);
        self.extras(ui, &mut body, settings);
        let [back, check] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, "Back") || ui.back();
        let check = ui.button(check, &bulwark_words::text!("doctor-check"));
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
