//! Choosing where to host a game.

use anyhow::Result;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::{Hosting, Online, Signalling, address};
use bulwark_client::seats::Role;
use bulwark_client::seats::seed_from_clock;
use bulwark_kit::ui::{Field, cut_right};
use bulwark_platform::ABILITIES;
use bulwark_sim::{Setup, Warlord};
use bulwark_transport::IceServers;

use super::OnlineScreen;
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

const SERVER_FIELD: Field = Field {
    label: "Server address",
    max_chars: 300,
};
const FIRST_ROLES: [Role; 4] = [
    Role::Local,
    Role::warlord(Warlord::Easy),
    Role::Remote,
    Role::warlord(Warlord::Medium),
];

pub struct HostScreen {
    server: String,
    /// Whether to ask a public STUN server, for a game through a signalling server.
    far_friends: bool,
}

impl HostScreen {
    pub fn new() -> Self {
        Self {
            server: address::default_server(),
            far_friends: false,
        }
    }
}

impl Screen for HostScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let App { ui, settings, .. } = app;
        let mut signalling: Option<Result<Signalling>> = None;
        let mut body = ui.page("Host online", 580.0);
        if ABILITIES.listen {
            let row = ui.take(&mut body, 50.0);
            signalling = ui
                .primary(row, "On this network")
                .then(|| Ok(Signalling::lan()))
                .or(signalling);
            ui.hint(
                &mut body,
                "For friends on the same Wi-Fi or LAN. Nobody else is contacted.",
            );
            let row = ui.take(&mut body, 50.0);
            signalling = ui
                .primary(row, "Over the internet")
                .then(|| Ok(Signalling::internet()))
                .or(signalling);
            ui.hint(&mut body, "For friends anywhere. Asks your router to open a port, and a public STUN server for your address.");
        }
        ui.section(&mut body, "Through a signalling server");
        let mut row = ui.row(&mut body);
        let button = cut_right(&mut row, ui.px(110.0));
        cut_right(&mut row, ui.px(8.0));
        if ui.text_field(row, &SERVER_FIELD, &mut self.server) | ui.button(button, "Host") {
            signalling = Some(
                self.server
                    .parse()
                    .map(Signalling::Server)
                    .map_err(Into::into),
            );
        }
        let row = ui.take(&mut body, 38.0);
        ui.toggle(
            row,
            "Beyond this network (asks public STUN)",
            &mut self.far_friends,
        );
        let row = ui.footer(&mut body);
        let back = ui.button(row, "Back") || ui.back();
        ui.end_page(body);
        match signalling.map(|signalling| host(signalling?, self.far_friends, settings)) {
            Some(Ok(online)) => return Next::Replace(OnlineScreen::boxed(online)),
            Some(Err(error)) => ui.toast(sentence(error)),
            None => {}
        }
        if back { Next::Back } else { Next::Stay }
    }
}

fn host(signalling: Signalling, far_friends: bool, settings: &Settings) -> Result<Online> {
    let mut setup = Setup::new(seed_from_clock(), FIRST_ROLES.map(Role::seat));
    setup.set_options(settings.match_options());
    let mut options = super::options(super::names(settings, 1, "Host"));
    if far_friends && options.ice.is_empty() && matches!(signalling, Signalling::Server(_)) {
        options.ice = IceServers::public_stun();
    }
    Online::host(
        options,
        Hosting::new(setup, FIRST_ROLES.map(Role::seat_use), signalling),
    )
}
