//! Joining a game, by its invite or from the list of those on the LAN.

use anyhow::{Result, ensure};
use bulwark_transport::Invite;
#[cfg(not(target_arch = "wasm32"))]
use bulwark_transport::LanBrowser;

use super::OnlineScreen;
use crate::look::Text;
use crate::look::palette::BAD;
use crate::online::Online;
use crate::screens::notice::sentence;
use crate::screens::preferences::NAME_FIELD;
use crate::settings::Settings;
use crate::ui::Field;
use crate::window::{App, Next, Screen};

const INVITE_FIELD: Field = Field {
    label: "Invite or link",
    max_chars: 1000,
};
const PARTIES: [&str; 4] = ["Watch only", "One player", "Two players", "Three players"];

pub struct JoinScreen {
    invite: String,
    /// How many seats to ask for.
    people: usize,
    problem: Option<String>,
    #[cfg(not(target_arch = "wasm32"))]
    lan: Result<LanBrowser, bulwark_transport::Error>,
}

impl JoinScreen {
    pub fn new() -> Self {
        Self {
            invite: String::new(),
            people: 1,
            problem: None,
            #[cfg(not(target_arch = "wasm32"))]
            lan: LanBrowser::start(),
        }
    }

    fn typed_invite(&self) -> Result<Invite> {
        ensure!(
            !self.invite.trim().is_empty(),
            "ask the host for the invite, and paste it here"
        );
        Ok(self.invite.parse()?)
    }

    fn join(&self, invite: Invite, settings: &Settings) -> Result<Online> {
        let options = super::options(super::names(settings, self.people.max(1), "Guest"));
        if self.people == 0 {
            Online::watch(options, invite)
        } else {
            Online::join(options, invite)
        }
    }

    /// Returns the game that the player picked.
    #[cfg(not(target_arch = "wasm32"))]
    fn lan_games(
        &mut self,
        ui: &mut crate::ui::Ui,
        body: &mut macroquad::math::Rect,
    ) -> Option<Invite> {
        const MAX_SHOWN: usize = 8;
        ui.section(body, "Games on this network");
        let games = self.lan.as_mut().map(LanBrowser::games);
        match &games {
            Ok(games) if games.is_empty() => {
                ui.hint(body, "None so far. A game shows here if its host lists it.")
            }
            Ok(_) => {}
            Err(error) => ui.hint(body, &sentence(error)),
        }
        let mut picked = None;
        for game in games.into_iter().flatten().take(MAX_SHOWN) {
            let row = ui.row(body);
            if ui.button(
                row,
                &format!("{}'s game", crate::clean_text::name(&game.host_name)),
            ) {
                picked = Some(game.invite);
            }
        }
        picked
    }
}

impl Screen for JoinScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        app.backdrop();
        let App { ui, settings, .. } = app;
        let mut body = ui.page("Join online", 580.0);
        let mut pasted = ui.pasted();
        let row = ui.row(&mut body);
        let entered = ui.text_field(row, &INVITE_FIELD, &mut self.invite);
        let row = ui.take(&mut body, 50.0);
        // A page may read the clipboard only as the keys for pasting are pressed.
        let join = if cfg!(target_arch = "wasm32") {
            row
        } else {
            let [paste, join] = ui.split(row);
            if ui.primary(paste, "Paste and join") {
                pasted = Some(macroquad::miniquad::window::clipboard_get().unwrap_or_default());
            }
            join
        };
        if let Some(text) = &pasted {
            self.invite = crate::clean_text::line(text, INVITE_FIELD.max_chars);
        }
        let invite =
            (ui.button(join, "Join") || entered || pasted.is_some()).then(|| self.typed_invite());
        if let Some(problem) = &self.problem {
            ui.wrapped(&mut body, problem, Text::body(ui.px(17.0)).colour(BAD));
        }
        #[cfg(not(target_arch = "wasm32"))]
        let invite = self.lan_games(ui, &mut body).map(Ok).or(invite);
        ui.section(&mut body, "Who is joining");
        let [name, party] = ui.split(ui.row(&mut body));
        ui.text_field(name, &NAME_FIELD, &mut settings.name);
        ui.picker(party, "At this machine", &mut self.people, &PARTIES);
        let row = ui.footer(&mut body);
        let back = ui.button(row, "Back") || ui.back();
        ui.end_page(body);
        // This screen stays below, so that after a lost connection the same invite is one click away.
        match invite.map(|invite| self.join(invite?, settings)) {
            Some(Ok(online)) => {
                self.problem = None;
                return Next::Push(OnlineScreen::boxed(online));
            }
            Some(Err(error)) => self.problem = Some(sentence(error)),
            None => {}
        }
        if back { Next::Back } else { Next::Stay }
    }
}
