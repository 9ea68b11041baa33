//! Joining a game, by its invite or from the list of those on the LAN.

use anyhow::{Result, ensure};
use bulwark_client::clean_text;
use bulwark_client::clean_text::sentence;
use bulwark_client::online::listening::LanGames;
use bulwark_client::online::{Online, Options, address, admin_code};
use bulwark_kit::ui::{Field, Ui};
use bulwark_platform::ABILITIES;
use bulwark_transport::{Checks, Invite, Role};
use bulwark_words::text;
use macroquad::math::Rect;

use super::OnlineScreen;
use super::doctor::DoctorScreen;
use crate::look::Text;
use crate::look::palette::BAD;
use crate::screens::preferences::NAME_FIELD;
use crate::settings::Settings;
use crate::window::{App, Next, Screen};

const MAX_INVITE_LETTERS: usize = 1000;

/// Enters a room with the people of a party.
type PartyEntry = dyn Fn(Options, Invite) -> Result<Box<dyn Screen>>;

pub struct JoinScreen {
    party: Option<Box<PartyEntry>>,
    invite: String,
    /// How many seats to ask for.
    people: usize,
    problem: Option<String>,
    lan: Result<LanGames>,
}

impl JoinScreen {
    pub fn new() -> Self {
        Self {
            party: None,
            invite: String::new(),
            people: 1,
            problem: None,
            lan: LanGames::start(),
        }
    }

    /// The party says who joins, so this screen does not ask.
    pub fn for_party(enter: impl Fn(Options, Invite) -> Result<Box<dyn Screen>> + 'static) -> Self {
        Self {
            party: Some(Box::new(enter)),
            ..Self::new()
        }
    }

    fn typed_invite(&self) -> Result<Invite> {
        ensure!(!self.invite.trim().is_empty(), text!("join-no-invite"));
        Ok(self.invite.parse()?)
    }

    fn join(&self, invite: Invite, settings: &Settings) -> Result<Box<dyn Screen>> {
        let options = |people, role| {
            let mut options = super::options(super::names(settings, people, role));
            options.admin_code = admin_code(&self.invite);
            options
        };
        let online = match (&self.party, self.people) {
            (Some(enter), _) => return enter(options(1, Role::Guest), invite),
            (None, 0) => Online::watch(options(1, Role::Spectator), invite),
            (None, people) => Online::join(options(people, Role::Guest), invite),
        };
        online.map(OnlineScreen::boxed)
    }

    /// Returns the game that the player picked.
    fn lan_games(&mut self, ui: &mut Ui, body: &mut Rect) -> Option<Invite> {
        const MAX_SHOWN: usize = 8;
        ui.section(body, &text!("join-lan"));
        let games = self.lan.as_mut().map(LanGames::games);
        match &games {
            Ok(games) if games.is_empty() => ui.hint(body, &text!("join-lan-empty")),
            Ok(_) => {}
            Err(error) => ui.hint(body, &sentence(&**error)),
        }
        let mut picked = None;
        for (host_name, invite) in games.into_iter().flatten().take(MAX_SHOWN) {
            let row = ui.row(body);
            if ui.button(
                row,
                &text!("join-game-of", name = clean_text::name(&host_name)),
            ) {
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
        let mut body = ui.page(&text!("join-title"), 580.0);
        let (pasted, before) = (ui.pasted(), self.invite.clone());
        let row = ui.row(&mut body);
        let field = Field {
            label: text!("join-field"),
            max_chars: MAX_INVITE_LETTERS,
            is_draft: true,
        };
        let entered = ui.text_field(row, &field, &mut self.invite);
        let row = ui.take(&mut body, 50.0);
        let join = if !ABILITIES.read_clipboard {
            row
        } else {
            let [paste, join] = ui.split(row);
            if ui.primary(paste, &text!("join-paste")) {
                ui.devices.clipboard.paste();
            }
            join
        };
        if let Some(text) = &pasted {
            self.invite = clean_text::line(text, MAX_INVITE_LETTERS);
        }
        match [&before, &self.invite].map(|link| address::asks_to_watch(link)) {
            [false, true] => self.people = 0,
            [true, false] => self.people = self.people.max(1),
            _ => {}
        }
        let invite = (ui.button(join, &text!("join-go")) || entered || pasted.is_some())
            .then(|| self.typed_invite());
        if let Some(problem) = &self.problem {
            ui.wrapped(&mut body, problem, Text::body(ui.px(17.0)).colour(BAD));
        }
        let listed = ABILITIES.listen.then(|| self.lan_games(ui, &mut body));
        let invite = listed.flatten().map(Ok).or(invite);
        if self.party.is_none() {
            ui.section(&mut body, &text!("join-who"));
            let [name, party] = ui.split(ui.row(&mut body));
            ui.text_field(name, &NAME_FIELD, &mut settings.name);
            let parties = [
                text!("join-watch-only"),
                text!("join-one"),
                text!("join-two"),
                text!("join-three"),
            ];
            ui.picker(party, &text!("join-party"), &mut self.people, &parties);
        }
        let [back, check] = ui.split(ui.footer(&mut body));
        let back = ui.button(back, &text!("common-back")) || ui.back();
        let check = ui.button(check, &text!("doctor-check"));
        ui.end_page(body);
        if check {
            return Next::Push(DoctorScreen::boxed(Checks::default()));
        }
        // This screen stays below, so that after a lost connection the same invite is one click away.
        match invite.map(|invite| self.join(invite?, settings)) {
            Some(Ok(screen)) => {
                self.problem = None;
                return Next::Push(screen);
            }
            Some(Err(error)) => self.problem = Some(sentence(error)),
            None => {}
        }
        if back { Next::Back } else { Next::Stay }
    }
}
