//! An online game from connecting to leaving: its lobby, its matches and their results.

mod chat;
mod connection;
mod host;
mod invite;
mod join;
mod lobby;
mod play;

use anyhow::anyhow;
use bulwark_session::Phase;

use super::arena::Players;
use crate::clean_text;
use crate::online::{Happening, Online, Options};
use crate::settings::Settings;
use crate::sound::Cue;
use crate::window::{App, Next, Screen};
use chat::Chat;
use connection::{Connection, Live};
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
}

pub struct OnlineScreen {
    connection: Connection,
    lobby: LobbyPage,
    playing: Option<MatchPage>,
    chat: Chat,
    leaving: bool,
}

impl OnlineScreen {
    pub fn new(online: Online) -> Self {
        Self {
            connection: Connection::new(online),
            lobby: LobbyPage::default(),
            playing: None,
            chat: Chat::default(),
            leaving: false,
        }
    }

    pub fn boxed(online: Online) -> Box<dyn Screen> {
        Box::new(Self::new(online))
    }
}

impl Screen for OnlineScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        let mut live = self.connection.lock();
        if let Some(page) = &self.playing {
            page.steer(app, &mut live.players);
        }
        live.in_menu = self.playing.as_ref().is_some_and(MatchPage::is_away);
        live.advance(true);
        while let Some(happening) = live.online.poll() {
            absorb(happening, app, &mut live, &mut self.playing, &mut self.chat);
        }
        match live.online.outcome() {
            Some(Err(problem)) if !self.leaving => return Next::Fail(anyhow!("{problem}")),
            Some(_) => return Next::Back,
            None => {}
        }
        let choice = match (&mut self.playing, live.online.session().phase()) {
            _ if self.leaving => wait(app, "Leaving", "Saying goodbye…"),
            (Some(page), _) => page.show(app, &mut live, &mut self.chat),
            (None, Phase::Joining) => wait(app, "Joining", "Knocking at the gate…"),
            (None, _) => self.lobby.show(app, &mut live.online, &mut self.chat),
        };
        live.last_frame = web_time::Instant::now();
        match choice {
            Choice::Stay => {}
            Choice::Lobby => {
                self.playing = None;
                app.ui.reset_view();
            }
            Choice::Leave if self.leaving => return Next::Back,
            Choice::Leave => {
                live.online.leave();
                self.leaving = true;
            }
        }
        Next::Stay
    }

    fn close(&mut self, app: &mut App) {
        app.save_settings();
    }
}

fn absorb(
    happening: Happening,
    app: &mut App,
    live: &mut Live,
    playing: &mut Option<MatchPage>,
    chat: &mut Chat,
) {
    match happening {
        Happening::Started { state, .. } => {
            let seats = live.online.human_seats();
            live.players = Players::new(&seats, &state, &app.settings);
            *playing = Some(MatchPage::new(&state, live.online.seat_names(), &seats));
            app.ui.reset_view();
        }
        Happening::Chat { name, text } => {
            app.sound.play(Cue::Notice);
            chat.add(Some(&name), &text);
        }
        Happening::Notice(text) => {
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
    #[cfg(not(target_arch = "wasm32"))]
    let base = Options::default();
    #[cfg(target_arch = "wasm32")]
    let base = crate::web::online_options();
    Options { names, ..base }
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
