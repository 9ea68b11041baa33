//! An online game from connecting to leaving: its lobby, its matches and their results.

mod chat;
mod connection;
mod doctor;
mod host;
mod invite;
mod join;
mod lobby;
mod play;

use anyhow::anyhow;
use bulwark_client::Update;
use bulwark_client::clean_text;
use bulwark_client::online::{Audience, Online, Options, address, is_about_the_network};
use bulwark_session::Phase;

use super::arena::Players;
use crate::settings::Settings;
use crate::sound::Cue;
use crate::window::{App, Next, Screen};
use chat::Chat;
use connection::{Connection, SharedGame};
use doctor::DoctorScreen;
pub use host::HostScreen;
pub use join::JoinScreen;
use lobby::LobbyPage;
use play::MatchPage;

/// What the player chose on a page.
#[derive(PartialEq)]
enum Choice {
    Stay,
    Lobby,
    Leave,
    CheckNetwork,
}

pub struct OnlineScreen {
    connection: Connection,
    lobby: LobbyPage,
    playing: Option<MatchPage>,
    chat: Chat,
    /// A check begun in the lobby. It is shown from here, so that the game goes on behind it.
    doctor: Option<Box<dyn Screen>>,
    leaving: bool,
    /// Without one, a failure closes the window and goes to the terminal.
    has_menu_below: bool,
}

impl OnlineScreen {
    pub fn new(online: Online) -> Self {
        Self {
            connection: Connection::new(online),
            lobby: LobbyPage::default(),
            playing: None,
            chat: Chat::default(),
            doctor: None,
            leaving: false,
            has_menu_below: false,
        }
    }

    pub fn boxed(online: Online) -> Box<dyn Screen> {
        Box::new(Self {
            has_menu_below: true,
            ..Self::new(online)
        })
    }
}

impl Screen for OnlineScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        let mut game = self.connection.lock();
        if let Some(page) = &self.playing {
            page.steer(app, &mut game.players);
        }
        game.in_menu = self.playing.as_ref().is_some_and(MatchPage::is_away);
        game.advance(true);
        while let Some(update) = game.online.poll() {
            absorb(update, app, &mut game, &mut self.playing, &mut self.chat);
        }
        match game.online.outcome() {
            Some(Err(problem)) if !self.leaving => {
                return after_failure(problem, &game.online, self.has_menu_below);
            }
            Some(_) => return Next::Back,
            None => {}
        }
        let choice = match (&mut self.playing, game.online.session().phase()) {
            _ if self.leaving => wait(app, "Leaving", "Saying goodbye…"),
            (Some(page), _) => page.show(app, &mut game, &mut self.chat),
            (None, Phase::Joining) => wait(app, "Joining", "Knocking at the gate…"),
            (None, _) => match self.doctor.as_mut().map(|doctor| doctor.frame(app)) {
                None => self.lobby.show(app, &mut game.online, &mut self.chat),
                Some(Next::Stay) => Choice::Stay,
                Some(_) => Choice::Lobby,
            },
        };
        game.last_frame = web_time::Instant::now();
        match choice {
            Choice::Stay => {}
            Choice::Lobby => {
                (self.playing, self.doctor) = (None, None);
                app.ui.reset_view();
            }
            Choice::CheckNetwork => {
                self.doctor = Some(DoctorScreen::boxed(game.online.checks()));
                app.ui.reset_view();
            }
            Choice::Leave if self.leaving => return Next::Back,
            Choice::Leave => {
                game.online.leave();
                self.leaving = true;
            }
        }
        Next::Stay
    }
}

fn after_failure(problem: &str, online: &Online, has_menu_below: bool) -> Next {
    match online.connection_error() {
        Some(error) if !has_menu_below => {
            Next::Fail(anyhow!(Audience::Terminal.explain_failure(error)))
        }
        Some(error) if is_about_the_network(error) => {
            Next::Replace(DoctorScreen::after(problem, online.checks()))
        }
        _ => Next::Fail(anyhow!("{problem}")),
    }
}

fn absorb(
    update: Update,
    app: &mut App,
    game: &mut SharedGame,
    playing: &mut Option<MatchPage>,
    chat: &mut Chat,
) {
    match update {
        Update::Started { state, .. } => {
            let seats = game.online.human_seats();
            game.players = Players::new(&seats, &state, &app.settings);
            *playing = Some(MatchPage::new(&state, game.online.seat_names(), &seats));
            app.ui.reset_view();
        }
        Update::Chat { name, text } => {
            app.sound.play(Cue::Notice);
            chat.add(Some(&name), &text);
        }
        Update::Notice(text) => {
            app.sound.play(Cue::Notice);
            chat.add(None, &text);
        }
        of_the_match => {
            if let Some(page) = playing {
                page.absorb(of_the_match);
            }
        }
    }
}

fn wait(app: &mut App, title: &str, text: &str) -> Choice {
    app.backdrop();
    let ui = &mut app.ui;
    let mut body = ui.page(title, 420.0);
    let row = ui.row(&mut body);
    ui.label(row, text);
    let row = ui.row(&mut body);
    let cancel = ui.button(row, "Cancel") || ui.back();
    ui.end_page(body);
    if cancel { Choice::Leave } else { Choice::Stay }
}

/// The options of a game that is begun from the menu.
fn options(names: Vec<String>) -> Options {
    Options {
        names,
        ..address::menu_options()
    }
}

/// A name for each person at this machine: "Ada", "Ada 2" and so on.
fn names(settings: &Settings, people: usize, usual: &str) -> Vec<String> {
    let name = clean_text::name(&settings.name);
    let name = if name.is_empty() { usual } else { &name };
    (1..=people)
        .map(|person| {
            if person == 1 {
                name.to_owned()
            } else {
                format!("{name} {person}")
            }
        })
        .collect()
}
