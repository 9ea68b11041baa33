//! An online game from connecting to leaving: its lobby, its matches and their results.

mod chat;
mod chat_box;
mod connection;
mod cup;
mod doctor;
mod failure;
mod host;
mod invite;
mod join;
mod lobby;
mod menu;
mod my_rooms;
mod people;
mod play;
mod policy;
mod result;
mod seat;
mod seating;
#[cfg(not(target_arch = "wasm32"))]
mod shots;
mod standings;

use anyhow::anyhow;
use bulwark_client::Update;
use bulwark_client::clean_text::{self, sentence};
use bulwark_client::online::recent::RecentRoom;
use bulwark_client::online::{Audience, Online, Options, Visit, address, usual_name};
use bulwark_client::problem::Problem;
use bulwark_kit::ui::Ui;
use bulwark_session::{Lobby, Phase};
use bulwark_transport::Role;
use bulwark_words::{Text as Words, text};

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
pub use my_rooms::MyRooms;
use play::MatchPage;
#[cfg(not(target_arch = "wasm32"))]
pub use shots::Shot;

/// What the player chose on a page.
enum Choice {
    Stay,
    Lobby,
    Leave,
    CheckNetwork,
    Settings,
    Page(Page),
    Above(Box<dyn Screen>),
    /// Closes the page or the screen that lies over the game.
    Back,
}

/// What can be shown over the lobby, a match or a result.
#[derive(Clone, Copy)]
enum Page {
    People,
    Standings,
    Cup,
}

pub struct OnlineScreen {
    connection: Connection,
    lobby: LobbyPage,
    playing: Option<MatchPage>,
    chat: Chat,
    /// The settings, or a check of the network. They are shown from here, so that the game goes on.
    above: Vec<Box<dyn Screen>>,
    pages: Vec<Page>,
    /// Whether the next match begins with its menu open, for a picture of that.
    opens_menu: bool,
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
            pages: Vec::new(),
            opens_menu: false,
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

    /// Enters a room that this machine has been a guest in.
    pub fn revisit(room: &RecentRoom, settings: &Settings) -> anyhow::Result<Box<dyn Screen>> {
        let options = options(names(settings, 1, Role::Guest));
        Online::join(options, room.invite.parse()?).map(Self::boxed)
    }

    fn absorb(&mut self, update: Update, app: &mut App, game: &mut SharedGame) {
        match update {
            Update::Started { state, .. } => {
                let seats = game.online.human_seats();
                game.players = Players::new(&seats, &state, &app.settings);
                let mut page = MatchPage::new(&state, game.online.seat_names(), &seats);
                page.menu_open = self.opens_menu;
                (self.playing, self.above, self.pages) = (Some(page), Vec::new(), Vec::new());
                self.chat.offers_phrases = false;
                self.ask_for_a_name(&mut app.ui, &game.online);
                app.ui.reset_view();
            }
            Update::Chat { name, text } => {
                app.sound.play(Cue::Notice);
                self.chat.add_said(&mut app.ui, &name, &text);
            }
            Update::Notice(text) => {
                app.sound.play(Cue::Notice);
                self.chat.add_news(&mut app.ui, &sentence(text));
            }
            Update::Answer(text) => self.chat.add_news(&mut app.ui, &text),
            of_the_match => {
                if let Some(page) = &mut self.playing {
                    page.absorb(of_the_match);
                }
            }
        }
    }

    /// A host without a window starts at once, so a guest may never have seen the lobby.
    fn ask_for_a_name(&mut self, ui: &mut Ui, online: &Online) {
        let lobby = online.lobby();
        let me = lobby.as_ref().and_then(Lobby::local);
        if let Some(me) = me.filter(|me| me.unnamed && !me.is_host) {
            self.chat
                .add_news(ui, &text!("online-give-a-name", name = seat::party(me)));
        }
    }

    fn show(&mut self, app: &mut App, online: &mut Online) -> Choice {
        if self.leaving {
            return wait(
                app,
                [text!("online-leaving"), text!("online-leaving-about")],
                None,
            );
        }
        let removal = match online.phase() {
            Phase::Removed { barred, remaining } => Some((barred, remaining)),
            _ => None,
        };
        let is_outside = removal.is_some() || online.awaits_host();
        if is_outside && (self.playing.take().is_some() | (self.pages.drain(..).count() > 0)) {
            app.ui.reset_view();
        }
        if let Some((barred, remaining)) = removal {
            let title = if barred {
                text!("people-barred")
            } else {
                text!("people-removed")
            };
            let seconds = remaining.as_secs_f32().ceil() as u32;
            let words = [title, text!("online-sent-away", seconds)];
            return wait(app, words, Some(text!("common-leave")));
        }
        if let Some(page) = &mut self.playing {
            if !page.draw(app, online) {
                return Choice::Lobby;
            }
        } else if self.above.is_empty() {
            if online.awaits_host() {
                return await_host(app);
            } else if online.phase() == Phase::Joining {
                return wait(
                    app,
                    [text!("online-joining"), text!("online-joining-about")],
                    None,
                );
            }
            app.backdrop();
        }
        if let Some(screen) = self.above.last_mut() {
            return match screen.frame(app) {
                Next::Stay => Choice::Stay,
                Next::Push(screen) => Choice::Above(screen),
                _ => Choice::Back,
            };
        }
        match (self.pages.last(), &mut self.playing) {
            (Some(Page::People), _) => people::page(&mut app.ui, online),
            (Some(Page::Cup), _) => cup::page(&mut app.ui, online),
            (Some(Page::Standings), _) => {
                let (room, rows) = (online.room_name().unwrap_or_default(), online.standings());
                match standings::page(&mut app.ui, room, rows) {
                    true => Choice::Back,
                    false => Choice::Stay,
                }
            }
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
            Choice::Above(screen) => self.above.push(screen),
            Choice::Page(page) => self.pages.push(page),
            Choice::Back if self.above.pop().is_some() => {}
            Choice::Back => drop(self.pages.pop()),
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
        let lobby = online.lobby();
        let Some(me) = lobby.as_ref().and_then(Lobby::local) else {
            return;
        };
        let has_changed = self.name.replace(settings.name.clone()).is_some();
        if has_changed || (me.unnamed && !settings.name.trim().is_empty()) {
            let usual = if me.is_host { Role::Host } else { Role::Guest };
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
        (game.online).set_assists(std::array::from_fn(|player| app.settings.assists(player)));
        // Whatever lies over the result, the others are not kept waiting.
        if self.playing.as_ref().is_some_and(MatchPage::has_result) && !self.leaving {
            result::start_rematch_when_due(&mut app.ui, &mut game.online);
        }
        Next::Stay
    }
}

fn after_failure(problem: &Words, online: &Online, has_menu_below: bool) -> Next {
    match online.connection_error() {
        Some(error) if !has_menu_below => {
            Next::Fail(anyhow!(Audience::Terminal.explain_failure(error, false)))
        }
        None if !has_menu_below => Next::Fail(anyhow!(problem.english())),
        _ => Next::Replace(FailureScreen::boxed(problem, online)),
    }
}

fn report(ui: &mut Ui, outcome: Result<(), impl Problem>) {
    if let Err(problem) = outcome {
        ui.toast(sentence(problem));
    }
}

/// The way out is called Cancel, unless it is named.
fn wait(app: &mut App, [title, text]: [Words; 2], way_out: Option<Words>) -> Choice {
    app.backdrop();
    let ui = &mut app.ui;
    let mut body = ui.page(&title, 420.0);
    ui.wrapped(&mut body, &text, Text::body(ui.px(18.0)).centred());
    let row = ui.row(&mut body);
    let cancel = ui.button(row, &way_out.unwrap_or_else(|| text!("common-cancel"))) || ui.back();
    ui.end_page(body);
    if cancel { Choice::Leave } else { Choice::Stay }
}

fn await_host(app: &mut App) -> Choice {
    app.backdrop();
    let ui = &mut app.ui;
    let mut body = ui.page(&text!("room-waiting-title"), 520.0);
    ui.paragraph(&mut body, &text!("room-waiting-about"));
    ui.hint(&mut body, &text!("room-waiting-doubt"));
    let [cancel, check] = ui.split(ui.footer(&mut body));
    let cancel = ui.button(cancel, &text!("common-cancel")) || ui.back();
    let check = ui.button(check, &text!("doctor-check"));
    ui.end_page(body);
    match (cancel, check) {
        (true, _) => Choice::Leave,
        (_, true) => Choice::CheckNetwork,
        _ => Choice::Stay,
    }
}

/// The options of a game that is begun from the menu.
fn options(names: Vec<String>) -> Options {
    Options {
        names,
        ..address::menu_options()
    }
}

/// A name for each person at this machine: "Ada", "Ada 2" and so on.
fn names(settings: &Settings, people: usize, role: Role) -> Vec<String> {
    let own = Some(clean_text::name(&settings.name)).filter(|name| !name.is_empty());
    let name = own.unwrap_or_else(|| usual_name(role).into());
    let numbered = (2..=people).map(|person| format!("{name} {person}"));
    [name.clone()].into_iter().chain(numbered).collect()
}
