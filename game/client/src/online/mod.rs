//! One machine's part in an online game: its peer and the arena, joined.
//!
//! [`Online`] never blocks and draws nothing, so the window, the browser and `--headless` share it.

pub mod address;
mod auto_start;
mod drawing;
mod evening;
mod game;
mod hosted;
mod invites;
// These use the transport's native half, and game/platform stays free of netcode.
#[cfg_attr(target_arch = "wasm32", path = "listening/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "listening/desktop.rs")]
pub mod listening;
mod options;
mod outputs;
mod relays;
mod report;
mod resume;
mod room;
mod routes;
mod seats;
mod token;
mod visit;
mod wording;

use std::time::Duration;

use anyhow::Result;
use bulwark_platform::page::Presence;
use bulwark_session::{Config, Phase, Session, Token};
use bulwark_sim::{Input, RULES_VERSION, State};
use bulwark_transport::{self as transport, Error, Event, Invite, Peer, Role};
use web_time::Instant;

use self::auto_start::AutoStart;
use self::evening::Evening;
pub use self::game::Match;
pub use self::invites::Advice;
pub use self::options::{Hosting, Options};
pub use self::relays::{Page, Relays, relay_urls};
use self::resume::Keeper;
use self::room::Room;
pub use self::room::{Embedded, Signalling};
use self::routes::RouteLog;
use self::seats::Reentry;
pub use self::visit::Visit;
pub use self::wording::{Audience, Finding, findings, is_about_the_network};
use crate::{Update, clean_text, runner::Runner};

/// How long a guest that has a path waits to be let in.
const ADMISSION_TIMEOUT: Duration = Duration::from_secs(8);
/// The same while it hears a host, whose uplink a crowd that arrives together can fill.
const BUSY_HOST_TIMEOUT: Duration = Duration::from_secs(30);
const BUSY_HOST: &str =
    "the host is there, but its connection is too slow to let you in. Try again";
const NO_HOST: &str = "others are in the room, but no host answers there: it has left, or there is \
    no path to it. Ask for a new invite, through a server if the host is still there";

fn usual_name(role: Role) -> &'static str {
    match role {
        Role::Host => "Host",
        Role::Guest => "Guest",
        Role::Spectator => "Spectator",
    }
}

pub struct Online {
    peer: Peer<Match>,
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
    outcome: Option<Result<(), String>>,
}

impl Online {
    /// Opens a room and its lobby.
    pub fn host(options: Options, hosting: Hosting) -> Result<Self> {
        let room = Room::open(&hosting.signalling)?;
        let session = |config| Ok(Session::host(config, hosting.setup, hosting.seats));
        let mut online = Self::new(options, room, Role::Host, session)?;
        if let Some(mut server) = hosting.signalling.embedded {
            server.listen = online.room.listening_at();
            if let Err(error) = hosted::remember(online.room.own.room, server) {
                let warning =
                    format!("after a crash you could not come back to this match: {error:#}");
                online.runner.updates.notice(warning);
            }
        }
        online.page = hosting.page;
        online
            .peer
            .session_mut()
            .set_input_delay(hosting.input_delay)?;
        online.next_seed = hosting.keep_seed.then_some(hosting.setup.seed);
        online.peer.session_mut().set_policy(hosting.policy)?;
        online.auto_start = hosting.auto_start.then(AutoStart::default);
        Ok(online)
    }

    /// Asks for a seat for each name, or for the seats that this machine had. If the room's server
    /// was this machine's, and went with a crash, it is started again.
    pub fn join(options: Options, invite: Invite) -> Result<Self> {
        // Its port is taken while the host still runs, and then this is a guest like any other.
        let server = hosted::recall(invite.room).ok().flatten();
        let reopened = server.and_then(|server| Room::reopen(&invite, &server).ok());
        let room = reopened.unwrap_or_else(|| Room::at(invite));
        Self::new(options, room, Role::Guest, |config| {
            Ok(Session::join(config))
        })
    }

    pub fn watch(options: Options, invite: Invite) -> Result<Self> {
        let session = |config| Ok(Session::watch(config));
        Self::new(options, Room::at(invite), Role::Spectator, session)
    }

    fn new(
        options: Options,
        room: Room,
        role: Role,
        session: impl FnOnce(Config) -> Result<Session<Match>>,
    ) -> Result<Self> {
        tracing::info!(?role, "going online");
        let watching = if role == Role::Spectator {
            "&watch"
        } else {
            ""
        };
        let presence = Presence::begin(|page| room.own.link_from(page) + watching);
        let mut network = transport::Config::new(room.own.clone(), role);
        (network.ice, network.bad_link) = (options.ice, options.bad_link);
        network.reopens = role == Role::Guest && room.listening_at().is_some();
        network.clock_speed = options.clock_speed.unwrap_or(1);
        // A host that follows its own link opens the room again, and its guests are waiting.
        if options.audience == Audience::Window
            && Visit::to(room.own.room).is_some_and(|it| it.was_host())
        {
            network.patience = Duration::ZERO;
        }
        let stop_at_tick = options.run.stop_at_tick;
        let is_attended = options.audience == Audience::Window;
        let mut runner = Runner::new(options.run);
        let token = token::load_or_create().unwrap_or_else(|error| {
            runner.updates.notice(format!(
                "without a seat token, a restart will not get your seat back: {error:#}"
            ));
            Token::generate()
        });
        let usual_name = usual_name(role);
        let mut names: Vec<String> = options
            .names
            .iter()
            .map(|name| clean_text::name(name))
            .collect();
        names.resize(names.len().max(1), String::new());
        names
            .iter_mut()
            .filter(|name| name.is_empty())
            .for_each(|name| *name = usual_name.into());
        let mut config = Config::new(format!("bulwark rules {RULES_VERSION}"), token, names);
        config.queues = is_attended || options.queue;
        config.unnamed = is_attended && config.names[0] == usual_name;
        config.stop_at_tick = stop_at_tick;
        config.inject_desync_at = options.inject_desync_at;
        let keeper = is_attended.then(|| Keeper::new(config.clone(), network.clone()));
        let reentry = (role == Role::Spectator).then(|| Reentry {
            config: config.clone(),
            network: network.clone(),
            wish: None,
        });
        Ok(Self {
            queues: config.queues,
            own_name: config.names[0].clone(),
            peer: Peer::open(network, session(config)?)?,
            runner,
            room,
            presence,
            keeper,
            next_seed: None,
            auto_start: None,
            reentry,
            evening: Evening::default(),
            is_inviting: role == Role::Host,
            published: None,
            advice: None,
            page: None,
            routes: RouteLog::default(),
            audience: options.audience,
            connection_error: None,
            has_entered: false,
            has_told_loss: false,
            arrived_at: None,
            outcome: None,
        })
    }

    /// Moves packets and plays the ticks that are due. Call it every frame, or more often.
    ///
    /// `person` is asked once a tick for each seat that a person here plays. `None` leaves that tick
    /// to the stand-in.
    pub fn update(&mut self, mut person: impl FnMut(usize, &State) -> Option<Input>) {
        if self.outcome.is_some() {
            return;
        }
        self.peer.receive();
        while let Some(event) = self.peer.poll_event() {
            self.handle_network(event);
        }
        self.publish_invite();
        self.tend_lobby();
        // Outputs come first too, so that the bots hear of a match before they play it.
        self.drain_session();
        self.runner.agents.seats = self.peer.session().local_seats();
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

    /// The phase, the lobby, the states to draw and the figures.
    pub fn session(&self) -> &Session<Match> {
        self.peer.session()
    }

    /// For lobby actions. Start a match with [`Online::start`].
    pub fn session_mut(&mut self) -> &mut Session<Match> {
        self.peer.session_mut()
    }

    /// Says goodbye. Keep updating until there is an [`Online::outcome`], a second at most.
    pub fn leave(&mut self) {
        self.reentry.take_if(|reentry| reentry.wish.is_some());
        self.peer.session_mut().leave();
    }

    /// How it all ended, once it has. An error is a message for the player.
    pub fn outcome(&self) -> Option<&Result<(), String>> {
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
                self.runner
                    .updates
                    .notice("the signalling server is back, so the invite works again");
            }
            Event::Entered => self.has_entered = true,
            // A machine that is cut off has been told so, and the server is not to blame.
            Event::SignallingLost if self.peer.session().is_offline() => self.has_told_loss = false,
            Event::SignallingLost if self.peer.session().phase() != Phase::Closed => {
                self.has_told_loss = true;
                self.runner.updates.notice(self.signalling_lost());
            }
            Event::Failed(Error::EmptyRoom) if self.host_deserted_room() => {}
            Event::Failed(error) => {
                self.close(Err(self
                    .audience
                    .explain_failure(&error, self.is_inviting)
                    .into()));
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

    fn give_up_when_due(&mut self) {
        let (patience, reason) = match self.peer.session().hears_a_host() {
            true => (BUSY_HOST_TIMEOUT, BUSY_HOST),
            false => (ADMISSION_TIMEOUT, NO_HOST),
        };
        if self.peer.session().endpoint().has_arrived() {
            self.arrived_at.get_or_insert_with(Instant::now);
        }
        let is_due = self.arrived_at.is_some_and(|at| at.elapsed() > patience);
        if is_due && !self.host_deserted_room() {
            self.close(Err(reason.into()));
        }
    }

    fn drain_session(&mut self) {
        while let Some(output) = self.peer.session_mut().poll_output() {
            self.handle_output(output);
        }
    }

    fn close(&mut self, outcome: Result<(), String>) {
        tracing::info!(?outcome, "going offline");
        self.tell_evening();
        self.outcome.get_or_insert(outcome);
    }
}
