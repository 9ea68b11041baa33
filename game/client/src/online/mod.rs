//! One machine's part in an online game: its peer and the arena, joined.
//!
//! [`Online`] never blocks and draws nothing, so the window, the browser and `--headless` share it.

pub mod address;
mod admin;
mod auto_start;
mod board;
mod chat;
mod command;
mod cup;
mod drawing;
mod entering;
mod evening;
mod game;
mod heats;
mod hosted;
mod invites;
pub mod lasting;
mod link;
// These use the transport's native half, and game/platform stays free of netcode.
#[cfg_attr(target_arch = "wasm32", path = "listening/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "listening/desktop.rs")]
pub mod listening;
mod options;
mod outputs;
mod owner;
mod party;
mod person;
pub mod recent;
mod relays;
mod report;
mod results;
mod resume;
mod room;
mod routes;
mod rules;
mod seats;
mod staged;
pub mod standings;
mod steward;
pub mod token;
mod typed;
mod visit;
mod waiting;
mod wording;

use std::time::Duration;

use bulwark_platform::page::Presence;
use bulwark_session::{Lobby, MemberId, Phase, Session};
use bulwark_sim::{Arena, Input, Setup, State};
use bulwark_transport::{Error, Event, Invite, Role, RoomCode};
use bulwark_words::{Text, text};
use web_time::Instant;

pub use self::admin::admin_code;
use self::auto_start::AutoStart;
use self::board::{Board, Note};
pub use self::chat::Phrase;
pub use self::command::{Command, Denial};
pub use self::cup::{CUP_SIZES, Cup, Entrant, Heat};
use self::evening::Evening;
pub use self::game::Match;
pub use self::invites::Advice;
pub use self::lasting::LastingRoom;
use self::link::Link;
pub use self::options::{Hosting, Options};
use self::owner::Owner;
pub use self::person::PersonId;
pub use self::relays::{Page, Relays, relay_urls};
use self::results::Halves;
pub use self::results::{MatchResult, Placing, ResultId};
use self::resume::Keeper;
use self::room::Room;
pub use self::room::{Embedded, Signalling};
use self::routes::RouteLog;
use self::seats::Reentry;
pub use self::staged::Staging;
use self::steward::Steward;
pub use self::visit::Visit;
use self::waiting::Waiting;
pub use self::wording::{Audience, Finding, findings, is_about_the_network};
use crate::{Update, runner::Runner};

/// How long a guest that has a path waits to be let in.
const ADMISSION_TIMEOUT: Duration = Duration::from_secs(8);
/// The same while it hears a host, whose uplink a crowd that arrives together can fill.
const BUSY_HOST_TIMEOUT: Duration = Duration::from_secs(30);

/// The name of somebody who has given none. A window's is in its own language.
pub fn usual_name(role: Role) -> Text {
    match role {
        Role::Host => text!("online-name-host"),
        Role::Guest => text!("online-name-guest"),
        Role::Spectator => text!("online-name-spectator"),
    }
}

pub struct Online {
    peer: Link,
    runner: Runner,
    room: Room,
    presence: Presence,
    keeper: Option<Keeper>,
    own_name: String,
    next_seed: Option<u32>,
    auto_start: Option<AutoStart>,
    /// There while this machine only watches.
    reentry: Option<Reentry>,
    evening: Evening,
    queues: bool,
    /// Whether this machine opened the room, and so tells its player the invite.
    is_inviting: bool,
    /// The invite that it last told.
    published: Option<Invite>,
    advice: Option<Advice>,
    page: Option<Page>,
    routes: RouteLog,
    audience: Audience,
    connection_error: Option<Error>,
    has_entered: bool,
    /// Whether its player was told that the signalling is gone, when it last went.
    has_told_loss: bool,
    /// When it first had a path to anyone.
    arrived_at: Option<Instant>,
    outcome: Option<Result<(), Text>>,
    /// There for a guest of a lasting room.
    waiting: Option<Waiting>,
    /// There for the machine that keeps a lasting room.
    owner: Option<Owner>,
    admin_code: Option<RoomCode>,
    note: Note,
    board: Board,
    /// What `board` was read from.
    board_bytes: Vec<u8>,
    steward: Steward,
    /// The commands that wait for the end of the match, and whose they are.
    deferred: Vec<(MemberId, Command)>,
    halves: Halves,
    /// The results that a lasting room's owner may not have yet.
    unstored: Vec<MatchResult>,
    played_arena: Option<Arena>,
    /// Those whose chat is not shown here.
    ignored: Vec<PersonId>,
    told_cup: Option<Cup>,
    /// The heat that the last match was, and its finishing order once it has one.
    played_heat: Option<(Heat, Vec<PersonId>)>,
    /// Whether this machine gave up its seat for a cup, and so sits down after it.
    has_made_way: bool,
    party: party::Party,
}

impl Online {
    /// Moves packets and plays the ticks that are due. Call it every frame, or more often.
    ///
    /// `person` is asked once a tick for each seat that a person here plays. `None` leaves that tick
    /// to the stand-in.
    pub fn update(&mut self, mut person: impl FnMut(usize, &State) -> Option<Input>) {
        if self.outcome.is_some() || self.peer.staged().is_some() {
            return;
        }
        for event in self.peer.receive() {
            self.handle_network(event);
        }
        self.knock_when_due();
        self.publish_invite();
        self.tend_lobby();
        // Outputs come first too, so that the bots hear of a match before they play it.
        self.drain_session();
        self.runner.agents.seats = self.peer.session().local_seats();
        self.follow_phones();
        self.peer
            .advance(|state, seat| self.runner.agents.input(seat, state, &mut person));
        self.drain_session();
        self.draw();
        self.log_routes();
        self.follow_evening();
        self.keep_visit();
    }

    pub fn poll(&mut self) -> Option<Update> {
        self.runner.updates.pop()
    }

    pub fn lobby(&self) -> Option<Lobby<Setup>> {
        let staged = self.peer.staged().map(|staged| staged.lobby.clone());
        staged.or_else(|| self.peer.session().lobby())
    }

    pub fn phase(&self) -> Phase {
        let staged = self.peer.staged().map(|staged| staged.phase.clone());
        staged.unwrap_or_else(|| self.peer.session().phase())
    }

    /// Whether this machine leads the room. [`Online::has_controls`] says whether it may command.
    pub fn is_host(&self) -> bool {
        let staged = self.peer.staged().and_then(|staged| staged.lobby.local());
        staged.map_or(self.peer.session().is_host(), |own| own.is_host)
    }

    /// The states to draw and the figures.
    pub fn session(&self) -> &Session<Match> {
        self.peer.session()
    }

    /// For what any member may do. The host's controls are in [`Online::command`].
    pub fn session_mut(&mut self) -> &mut Session<Match> {
        self.peer.session_mut()
    }

    /// Says goodbye. Keep updating until there is an [`Online::outcome`], a second at most.
    pub fn leave(&mut self) {
        self.reentry.take_if(|reentry| reentry.wish.is_some());
        self.store_room();
        // With nobody there, a goodbye has no use.
        if self.awaits_host() || self.peer.staged().is_some() {
            self.close(Ok(()));
        }
        self.peer.session_mut().leave();
    }

    /// How it all ended, once it has. An error is a message for the player.
    pub fn outcome(&self) -> Option<&Result<(), Text>> {
        self.outcome.as_ref()
    }

    /// Why the file of `--record` is not whole, if so.
    pub fn record_failure(&self) -> Option<&str> {
        self.runner.record_failure.as_deref()
    }

    /// Why the room could not be entered, if that is how it ended.
    pub fn connection_error(&self) -> Option<&Error> {
        self.connection_error.as_ref()
    }

    /// The local seats that people play, which leaves out those of bots.
    pub fn human_seats(&self) -> Vec<usize> {
        self.runner.agents.human_seats()
    }

    fn handle_network(&mut self, event: Event) {
        match event {
            Event::Entered if self.has_told_loss => {
                self.runner.updates.notice(text!("invite-works-again"));
            }
            Event::Entered => self.has_entered = true,
            // A machine that is cut off has been told so, and the server is not to blame.
            Event::SignallingLost if self.peer.session().is_offline() => self.has_told_loss = false,
            Event::SignallingLost if self.peer.session().phase() != Phase::Closed => {
                self.has_told_loss = true;
                self.runner.updates.notice(self.signalling_lost());
            }
            Event::Failed(Error::EmptyRoom) if self.host_deserted_room() => {}
            Event::Failed(error) if waiting::may_pass(&error) && self.wait_for_host() => {}
            Event::Failed(error) => {
                self.close(Err(self.audience.explain_failure(&error, self.is_inviting)));
                self.connection_error = Some(error);
            }
            _ => {}
        }
    }

    fn tend_lobby(&mut self) {
        match self.peer.session().phase() {
            Phase::Joining => self.give_up_when_due(),
            Phase::Lobby => self.start_when_due(),
            _ => {}
        }
    }

    /// The rules of the room that hang on the time, or on what its members have said of themselves.
    fn tend_room(&mut self) {
        self.read_board();
        let Some(lobby) = self.lobby().filter(|_| self.phase() != Phase::Closed) else {
            return;
        };
        self.tend_lasting_room(&lobby);
        self.tend_cup();
        if !lobby.in_match {
            self.turn_arena();
            self.obey_deferred();
        }
        // Any of those may have changed it.
        let lobby = self.lobby().unwrap_or(lobby);
        self.follow_cup(&lobby);
        self.tend_table(&lobby);
    }

    fn give_up_when_due(&mut self) {
        let (patience, reason) = match self.peer.session().hears_a_host() {
            true => (BUSY_HOST_TIMEOUT, text!("online-busy-host")),
            false => (ADMISSION_TIMEOUT, text!("online-no-host")),
        };
        if self.peer.session().endpoint().has_arrived() {
            self.arrived_at.get_or_insert_with(Instant::now);
        }
        let is_due = self.arrived_at.is_some_and(|at| at.elapsed() > patience);
        if is_due && !self.host_deserted_room() && !self.wait_for_host() {
            self.close(Err(reason));
        }
    }

    fn drain_session(&mut self) {
        while let Some(output) = self.peer.session_mut().poll_output() {
            self.handle_output(output);
        }
    }

    fn close(&mut self, outcome: Result<(), Text>) {
        tracing::info!(?outcome, "going offline");
        self.tell_evening();
        self.outcome.get_or_insert(outcome);
    }
}
