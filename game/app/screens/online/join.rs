//! Joining a game, by its invite or from the list of those on the LAN.

use anyhow::{Result, ensure};
use bulwark_client::clean_text;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::listening::LanGames;
use bulwark_client::online::{Online, address};
use bulwark_kit::ui::{Field, Ui};
use bulwark_platform::ABILITIES;
use bulwark_transport::{Checks, Invite};
use macroquad::math::Rect;

use super::OnlineScreen;
use super::doctor::DoctorScreen;
use crate::look::Text;
use crate::look::palette::BAD;
use crate::screens::preferences::NAME_FIELD;
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

const INVITE_FIELD: Field = Field {
    label: "Invite or link",
    max_chars: 1000,
    is_draft: true,
};
const PARTIES: [&str; 4] = ["Watch only", "One player", "Two players", "Three players"];

pub struct JoinScreen {
    invite: String,
    /// How many seats to ask for.
    people: usize,
    problem: Option<String>,
    lan: Result<LanGames>,
}

impl JoinScreen {
    pub fn new() -> Self {
        Self {
            invite: String::new(),
            people: 1,
            problem: None,
            lan: LanGames::start(),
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
        let options = |people, usual| super::options(super::names(settings, people, usual));
        match self.people {
            0 => Online::watch(options(1, "Spectator"), invite),
            people => Online::join(options(people, "Guest"), invite),
        }
    }

    /// Returns the game that the player picked.
    fn lan_games(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<Invite> {
        const MAX_SHOWN: usize = 8;
        ui.section(body, "Games on this network");
        let games = self.lan.as_mut().map(LanGames::games);
        match &games {
            Ok(games) if games.is_empty() => {
                ui.hint(body, "None so far. A game shows here if its host lists it.")
            }
            Ok(_) => {}
            Err(error) => ui.hint(body, &sentence(&**error)),
        }
        let mut picked = None;
        for (host_name, invite) in games.into_iter().flatten().take(MAX_SHOWN) {
            let row = ui.row(body);
            if ui.button(row, &format!("{}'s game", clean_text::name(&host_name))) {
                picked = Some(invite);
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
        let (pasted, before) = (ui.pasted(), self.invite.clone());
        let row = ui.row(&mut body);
        let entered = ui.text_field(row, &INVITE_FIELD, &mut self.invite);
        let row = ui.take(&mut body, 50.0);
        let join = if !ABILITIES.read_clipboard {
            row
        } else {
            let [paste, join] = ui.split(row);
            if ui.primary(paste, "Paste and join") {
                ui.devices.clipboard.paste();
            }
            join
        };
        if let Some(text) = &pasted {
            self.invite = clean_text::line(text, INVITE_FIELD.max_chars);
        }
        match [&before, &self.invite].map(|link| address::asks_to_watch(link)) {
            [false, true] => self.people = 0,
            [true, false] => self.people = self.people.max(1),
            _ => {}
        }
        let invite =
            (ui.button(join, "Join") || entered || pasted.is_some()).then(|| self.typed_invite());
        if let Some(problem) = &self.problem {
            ui.wrapped(&mut body, problem, Text::body(ui.px(17.0)).colour(BAD));
        }
        let listed = ABILITIES.listen.then(|| self.lan_games(ui, &mut body));
        let invite = listed.flatten().map(Ok).or(invite);
        ui.section(&mut body, "Who is joining");
        let [name, party] = ui.split(ui.row(&mut body));
        ui.text_field(name, &NAME_FIELD, &mut settings.name);
        ui.picker(party, "At this machine", &mut self.people, &PARTIES);
        let [back, check] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, "Back") || ui.back();
        let check = ui.button(check, &bulwark_words::text!("doctor-check"));
        ui.end_page(body);
        if check {
            return Next::Push(DoctorScreen::boxed(Checks::default()));
        }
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
