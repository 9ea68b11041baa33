//! One machine's part in an online game: the session, its transport and the arena, joined.
//!
//! [`Online`] never blocks and draws nothing, so the window, the browser and `--headless` share it.

#[cfg(not(target_arch = "wasm32"))]
pub mod embedded;
mod game;
mod happening;
mod options;
mod outputs;
mod pilots;
mod report;
mod token;
mod venue;

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use bulwark_session::{Config, LinkId, Phase, Session, Token};
use bulwark_sim::{Input, RULES_VERSION, SEATS, State};
use bulwark_transport::{self as transport, Event, Invite, PeerId, Role, Transport};
use serde_json::json;
use web_time::Instant;

pub use self::game::Match;
use self::happening::Outbox;
pub use self::happening::{Happening, sentence};
pub use self::options::{Hosting, Options};
pub use self::pilots::{Bot, Pilots};
use self::venue::Door;
pub use self::venue::Venue;
use crate::{clean_text, recording::Recorder, seats::seed_from_clock, tron::MemoryFile};

/// How long a guest that has a link waits to be let in.
const ADMISSION_TIMEOUT: Duration = Duration::from_secs(20);
const SIGNALLING_LOST: &str = "The signalling server is gone; if it was the host's own, it left with the host. \
    Play goes on, but nobody can join or rejoin unless it comes back.";

pub struct Online {
    session: Session<Match>,
    transport: Transport,
    door: Door,
    #[cfg(not(target_arch = "wasm32"))]
    announcement: Option<transport::LanAnnouncement>,
    #[cfg(not(target_arch = "wasm32"))]
    own_name: String,
    #[cfg(target_arch = "wasm32")]
    _presence: crate::web::Presence,
    outbox: Outbox,
    pilots: Pilots,
    recorder: Option<Recorder>,
    record: Option<PathBuf>,
    memory: MemoryFile,
    /// Whether the running match began from this machine's memory of Tron's.
    lent_tron_memory: bool,
    next_seed: Option<u32>,
    auto_start: bool,
    /// A host has yet to log its invite.
    owes_invite: bool,
    has_entered: bool,
    first_link_at: Option<Instant>,
    created_at: Instant,
    clock_speed: u32,
    outcome: Option<Result<(), String>>,
}

impl Online {
    /// Opens a room and its lobby.
    pub fn host(options: Options, hosting: Hosting) -> Result<Self> {
        #[cfg(not(target_arch = "wasm32"))]
        let options = match &hosting.venue {
            Venue::Embedded(embedded) if embedded.internet && options.ice.is_empty() => Options {
                ice: transport::IceServers::public_stun(),
                ..options
            },
            _ => options,
        };
        let session = |config| Session::host(config, hosting.setup, hosting.seats);
        let mut online = Self::new(options, Door::open(hosting.venue)?, Role::Host, session)?;
        online.session.set_input_delay(hosting.input_delay)?;
        online.next_seed = hosting.keep_seed.then_some(hosting.setup.seed);
        online.auto_start = hosting.auto_start;
        online.memory = hosting.memory;
        Ok(online)
    }

    /// Asks for a seat for each name, or for the seats that this machine had.
    pub fn join(options: Options, invite: Invite) -> Result<Self> {
        Self::new(options, Door::to(invite), Role::Guest, Session::join)
    }

    pub fn watch(options: Options, invite: Invite) -> Result<Self> {
        Self::new(options, Door::to(invite), Role::Spectator, Session::watch)
    }

    fn new(
        options: Options,
        door: Door,
        role: Role,
        session: impl FnOnce(Config) -> Session<Match>,
    ) -> Result<Self> {
        #[cfg(target_arch = "wasm32")]
        let presence = crate::web::Presence::new()?;
        #[cfg(target_arch = "wasm32")]
        presence.show(&door.own, role == Role::Spectator);
        let mut network = transport::Config::new(door.own.clone(), role);
        (network.ice, network.bad_link) = (options.ice, options.bad_link);
        let transport = Transport::open(network)?;
        let mut outbox = Outbox::new(options.json_log);
        let token = token::load_or_create().unwrap_or_else(|error| {
            outbox.notice(format!(
                "without a seat token, a restart will not get your seat back: {error:#}"
            ));
            Token::generate()
        });
        let usual_name = match role {
            Role::Host => "Host",
            Role::Guest => "Guest",
            Role::Spectator => "Spectator",
        };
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
        config.stop_at_tick = options.stop_at_tick;
        config.inject_desync_at = options.inject_desync_at;
        Ok(Self {
            #[cfg(not(target_arch = "wasm32"))]
            announcement: None,
            #[cfg(not(target_arch = "wasm32"))]
            own_name: config.names[0].clone(),
            #[cfg(target_arch = "wasm32")]
            _presence: presence,
            session: session(config),
            transport,
            door,
            outbox,
            pilots: Pilots::new(options.bots, options.autopilot),
            recorder: None,
            record: options.record,
            memory: MemoryFile::default(),
            lent_tron_memory: false,
            next_seed: None,
            auto_start: false,
            owes_invite: role == Role::Host,
            has_entered: false,
            first_link_at: None,
            created_at: Instant::now(),
            clock_speed: options.clock_speed.unwrap_or(1),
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
        let now = self.created_at.elapsed() * self.clock_speed;
        self.transport.update();
        while let Some(event) = self.transport.poll_event() {
            self.handle_network(now, event);
        }
        self.publish_invite();
        self.tend_lobby();
        // Outputs come first too, so that the pilots hear of a match before they play it.
        self.drain_session();
        let seats = self.session.local_seats();
        self.session.update(now, |state, seat| {
            let player = seats.iter().position(|&own| own == seat);
            self.pilots.input(player, seat, state, &mut person)
        });
        self.drain_session();
        if let Some(news) = self.pilots.take_news() {
            self.outbox.notice(news);
        }
    }

    pub fn poll(&mut self) -> Option<Happening> {
        self.outbox.pop()
    }

    /// The phase, the lobby, the states to draw and the figures.
    pub fn session(&self) -> &Session<Match> {
        &self.session
    }

    /// For lobby actions. Start a match with [`Online::start`].
    pub fn session_mut(&mut self) -> &mut Session<Match> {
        &mut self.session
    }

    /// Starts a match, or a rematch, from the lobby's set-up.
    pub fn start(&mut self) -> Result<()> {
        let mut setup = self.session.lobby().context("there is no lobby yet")?.setup;
        setup.seed = self.next_seed.unwrap_or_else(seed_from_clock);
        let state = self.memory.start(setup)?;
        self.session.start(Match(state))?;
        self.next_seed = self.next_seed.map(|seed| seed.wrapping_add(1));
        self.auto_start = false;
        self.lent_tron_memory = true;
        Ok(())
    }

    /// Says goodbye. Keep updating until there is an [`Online::outcome`], a second at most.
    pub fn leave(&mut self) {
        self.session.leave();
    }

    /// How it all ended, once it has. An error is a message for the player.
    pub fn outcome(&self) -> Option<&Result<(), String>> {
        self.outcome.as_ref()
    }

    /// What to send to friends, once they can use it.
    pub fn invite(&self) -> Option<&Invite> {
        self.door.public.as_ref().filter(|_| self.has_entered)
    }

    /// The invite as a link for a browser, if a page is known to be served.
    pub fn link(&self) -> Option<String> {
        let invite = self.invite()?;
        #[cfg(target_arch = "wasm32")]
        let page = Some(crate::web::address());
        #[cfg(not(target_arch = "wasm32"))]
        let page = self
            .transport
            .server_has_page()
            .then(|| invite.server.page());
        page.map(|page| invite.link_from(&page))
    }

    /// Whether the signalling server is there to let someone in.
    pub fn invite_works(&self) -> bool {
        self.transport.is_signalling_up()
    }

    /// Why friends may not get in, and what to do about it.
    pub fn invite_advice(&self) -> Option<&str> {
        if self.has_entered && !self.invite_works() {
            Some(SIGNALLING_LOST)
        } else {
            self.door.advice.as_deref()
        }
    }

    /// The local seats that people play, which leaves out those of bots.
    pub fn human_seats(&self) -> Vec<usize> {
        let seats = self.session.local_seats().into_iter().enumerate();
        seats
            .filter(|(player, _)| !self.pilots.is_bot(*player))
            .map(|(_, seat)| seat)
            .collect()
    }

    /// The name of each seat's person. A seat without one has an empty name.
    pub fn seat_names(&self) -> [String; SEATS] {
        let lobby = self.session.lobby();
        std::array::from_fn(|seat| {
            let occupant = lobby.as_ref().and_then(|lobby| lobby.occupant(seat));
            occupant
                .map(|(_, name)| clean_text::name(name))
                .unwrap_or_default()
        })
    }

    fn handle_network(&mut self, now: Duration, event: Event) {
        let link = |peer: PeerId| LinkId(peer.0.into());
        match event {
            Event::Packet { from, bytes } => self.session.handle_packet(now, link(from), &bytes),
            Event::Connected(peer) => {
                self.first_link_at.get_or_insert_with(Instant::now);
                self.session.handle_connected(link(peer));
            }
            Event::Disconnected(peer) => self.session.handle_disconnected(link(peer)),
            Event::Entered if self.has_entered => {
                self.outbox
                    .notice("the signalling server is back, so the invite works again");
            }
            Event::Entered => self.has_entered = true,
            Event::SignallingLost if self.session.phase() != Phase::Closed => {
                self.outbox.notice(SIGNALLING_LOST);
            }
            Event::Failed(error) => self.close(Err(error.to_string())),
            _ => {}
        }
    }

    fn publish_invite(&mut self) {
        #[cfg(not(target_arch = "wasm32"))]
        self.hear_from_router();
        if self.owes_invite
            && let Some(invite) = self.invite()
        {
            let mut fields = json!({ "invite": invite.to_string() });
            if let Some(link) = self.link() {
                fields["link"] = link.into();
            }
            #[cfg(not(target_arch = "wasm32"))]
            if let Some(lan_invite) = self.lan_invite() {
                fields["lan_invite"] = lan_invite.to_string().into();
            }
            self.outbox.log("invite", fields);
            self.owes_invite = false;
        }
    }

    fn tend_lobby(&mut self) {
        match self.session.phase() {
            Phase::Joining
                if self
                    .first_link_at
                    .is_some_and(|at| at.elapsed() > ADMISSION_TIMEOUT) =>
            {
                self.close(Err(
                    "reached the room, but no host answers there. Ask for a new invite".into(),
                ));
            }
            Phase::Lobby if self.auto_start && !self.owes_invite => {
                if self.session.lobby().is_some_and(|lobby| lobby.is_full())
                    && let Err(error) = self.start()
                {
                    self.close(Err(format!("{error:#}")));
                }
            }
            _ => {}
        }
    }

    fn drain_session(&mut self) {
        while let Some((link, bytes)) = self.session.poll_transmit() {
            self.transport.send(PeerId(link.0 as u64), bytes);
        }
        while let Some(output) = self.session.poll_output() {
            self.handle_output(output);
        }
    }

    fn close(&mut self, outcome: Result<(), String>) {
        self.outcome.get_or_insert(outcome);
    }
}
