//! An online game from connecting to leaving: its lobby, its matches and their results.

mod chat;
mod chat_box;
mod connection;
mod doctor;
mod failure;
mod host;
mod invite;
mod join;
mod lobby;
mod menu;
mod people;
mod play;
mod policy;
mod result;
mod seat;
mod seating;

use anyhow::anyhow;
use bulwark_client::Update;
use bulwark_client::clean_text::{self, sentence};
use bulwark_client::online::{Audience, Online, Options, Visit, address};
use bulwark_kit::ui::Ui;
use bulwark_session::{Lobby, Phase};

use super::arena::Players;
use super::preferences::SettingsScreen;
use crate::look::Text;
use crate::settings::Settings;
use crate::sound::Cue;
use crate::window::{App, Next, Screen};
use chat::Chat;
use connection::{Connection, SharedGame};
use doctor::DoctorScreen;
use failure::FailureScreen;
pub use host::HostScreen;
pub use join::JoinScreen;
use lobby::LobbyPage;
use play::MatchPage;

/// What the player chose on a page.
enum Choice {
    Stay,
    Lobby,
    Leave,
    CheckNetwork,
    Settings,
    People,
    /// Closes the list of people, or the screen that lies over the game.
    Back,
}

pub struct OnlineScreen {
    connection: Connection,
    lobby: LobbyPage,
    playing: Option<MatchPage>,
    chat: Chat,
    /// The settings, or a check of the network. They are shown from here, so that the game goes on.
    above: Vec<Box<dyn Screen>>,
    shows_people: bool,
    /// The settings' name when last seen. A name from the command line stands until it changes.
    name: Option<String>,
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
            above: Vec::new(),
            shows_people: false,
            name: None,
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

    /// Goes back to the room that this machine was last in.
    pub fn resume(visit: Visit) -> anyhow::Result<Box<dyn Screen>> {
        Online::resume(address::menu_options(), visit).map(Self::boxed)
    }

    fn absorb(&mut self, update: Update, app: &mut App, game: &mut SharedGame) {
        match update {
            Update::Started { state, .. } => {
                let seats = game.online.human_seats();
                game.players = Players::new(&seats, &state, &app.settings);
                self.playing = Some(MatchPage::new(&state, game.online.seat_names(), &seats));
                (self.above, self.shows_people) = (Vec::new(), false);
                self.chat.offers_phrases = false;
                self.ask_for_a_name(&game.online);
                app.ui.reset_view();
            }
            Update::Chat { name, text } => {
                app.sound.play(Cue::Notice);
                self.chat.add(Some(&name), &text);
            }
            Update::Notice(text) => {
                app.sound.play(Cue::Notice);
                self.chat.add(None, &text);
            }
            of_the_match => {
                if let Some(page) = &mut self.playing {
                    page.absorb(of_the_match);
                }
            }
        }
    }

    /// A host without a window starts at once, so a guest may never have seen the lobby.
    fn ask_for_a_name(&mut self, online: &Online) {
        let lobby = online.session().lobby();
        let me = lobby.as_ref().and_then(Lobby::local);
        if let Some(me) = me.filter(|me| me.unnamed && !me.is_host) {
            let news = format!("You are {}. Give a name in the menu", seat::party(me));
            self.chat.add(None, &news);
        }
    }

    fn show(&mut self, app: &mut App, online: &mut Online) -> Choice {
        if self.leaving {
            return wait(app, "Leaving", "Saying goodbye…", "Cancel");
        }
        if let Phase::Removed { barred, remaining } = online.session().phase() {
            if self.playing.take().is_some() | std::mem::take(&mut self.shows_people) {
                app.ui.reset_view();
            }
            let title = if barred { "Barred" } else { "Removed" };
            let seconds = remaining.as_secs_f32().ceil();
            let text = format!("The host sent you away, but can undo it for {seconds} s more.");
            return wait(app, title, &text, "Leave");
        }
        if let Some(page) = &mut self.playing {
            if !page.draw(app, online) {
                return Choice::Lobby;
            }
        } else if online.session().phase() == Phase::Joining {
            return wait(app, "Joining", "Knocking at the gate…", "Cancel");
        } else if self.above.is_empty() {
            app.backdrop();
        }
        match (self.above.last_mut(), &mut self.playing) {
            (Some(screen), _) => match screen.frame(app) {
                Next::Stay => Choice::Stay,
                Next::Push(screen) => {
                    self.above.push(screen);
                    app.ui.reset_view();
                    Choice::Stay
                }
                _ => Choice::Back,
            },
            _ if self.shows_people => people::page(&mut app.ui, online),
            (None, Some(page)) => page.show(app, online, &mut self.chat),
            (None, None) => self.lobby.show(app, online, &mut self.chat),
        }
    }

    fn follow(&mut self, choice: Choice, ui: &mut Ui, online: &mut Online) {
        match choice {
            Choice::Stay => return,
            Choice::Lobby => self.playing = None,
            Choice::CheckNetwork => self.above.push(DoctorScreen::boxed(online.checks())),
            Choice::Settings => self.above.push(Box::new(SettingsScreen)),
            Choice::People => self.shows_people = true,
            Choice::Back => self.shows_people &= self.above.pop().is_some(),
            Choice::Leave => {
                online.leave_for_good();
                self.leaving = true;
            }
        }
        ui.reset_view();
    }

    fn follow_name(&mut self, settings: &Settings, online: &mut Online) {
        if self.name.as_ref() == Some(&settings.name) {
            return;
        }
        let lobby = online.session().lobby();
        let Some(me) = lobby.as_ref().and_then(Lobby::local) else {
            return;
        };
        let has_changed = self.name.replace(settings.name.clone()).is_some();
        if has_changed || (me.unnamed && !settings.name.trim().is_empty()) {
            let usual = if me.is_host { "Host" } else { "Guest" };
            (online.session_mut()).set_names(names(settings, me.names.len(), usual));
        }
    }
}

impl Screen for OnlineScreen {
    fn frame(&mut self, app: &mut App) -> Next {
        let shared = self.connection.share();
        let mut game = connection::lock(&shared);
        if let Some(page) = &self.playing {
            page.steer(app, &mut game.players);
        }
        game.in_menu = self.playing.as_ref().is_some_and(MatchPage::is_away);
        game.advance(true);
        while let Some(update) = game.online.poll() {
            self.absorb(update, app, &mut game);
        }
        if let Some(page) = &mut self.playing {
            page.follow_seats(app, &mut game);
        }
        match game.online.outcome() {
            Some(Err(problem)) if !self.leaving => {
                return after_failure(problem, &game.online, self.has_menu_below);
            }
            Some(_) => return Next::Back,
            None => {}
        }
        let choice = self.show(app, &mut game.online);
        game.last_frame = web_time::Instant::now();
        if self.leaving && matches!(choice, Choice::Leave) {
            return Next::Back;
        }
        self.follow(choice, &mut app.ui, &mut game.online);
        self.follow_name(&app.settings, &mut game.online);
        // Whatever lies over the result, the others are not kept waiting.
        if self.playing.as_ref().is_some_and(MatchPage::has_result) && !self.leaving {
            result::start_rematch_when_due(&mut app.ui, &mut game.online);
        }
        Next::Stay
    }
}

fn after_failure(problem: &str, online: &Online, has_menu_below: bool) -> Next {
    match online.connection_error() {
        Some(error) if !has_menu_below => {
            Next::Fail(anyhow!(Audience::Terminal.explain_failure(error, false)))
        }
        None if !has_menu_below => Next::Fail(anyhow!("{problem}")),
        _ => Next::Replace(FailureScreen::boxed(problem, online)),
    }
}

fn report(ui: &mut Ui, outcome: Result<(), impl bulwark_client::problem::Problem>) {
    if let Err(problem) = outcome {
        ui.toast(sentence(problem));
    }
}

fn wait(app: &mut App, title: &str, text: &str, way_out: &str) -> Choice {
    app.backdrop();
    let ui = &mut app.ui;
    let mut body = ui.page(title, 420.0);
    ui.wrapped(&mut body, text, Text::body(ui.px(18.0)).centred());
    let row = ui.row(&mut body);
    let cancel = ui.button(row, way_out) || ui.back();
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
