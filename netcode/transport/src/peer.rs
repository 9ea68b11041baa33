//! A session on the real network.

use std::time::Duration;

use bulwark_session::{Game, Session};
use web_time::Instant;

use crate::{Config, Error, Event, Transport};

/// One machine's part in an online game: a [`Session`], joined to sockets and the clock.
///
/// It never blocks. Call [`update`](Self::update) every frame or more often, then take its
/// [events](Self::poll_event) and the session's outputs, and draw the session's frame.
pub struct Peer<G: Game> {
    session: Session<G>,
    transport: Transport,
    now: Duration,
    read_clock_at: Instant,
    clock_speed: u32,
}

impl<G: Game> Peer<G> {
    /// Has a new session enter the room of `config`.
    ///
    /// # Errors
    /// If this machine is on no network. Later failures come as [`Event::Failed`].
    pub fn open(config: Config, mut session: Session<G>) -> Result<Self, Error> {
        let (now, clock_speed) = (Duration::ZERO, config.clock_speed);
        let transport = session.with_endpoint(now, |it| Transport::open(config, it))?;
        Ok(Self {
            session,
            transport,
            now,
            read_clock_at: Instant::now(),
            clock_speed,
        })
    }

    /// Takes in what has arrived, plays the ticks that are due, and sends what is due.
    /// See [`Session::update`] for `controls`.
    pub fn update(&mut self, controls: impl FnMut(&G, usize) -> Option<G::Input>) {
        self.receive();
        self.advance(controls);
    }

    /// The first half of [`update`](Self::update), for a game that must hear of a match before
    /// it is asked for controls.
    pub fn receive(&mut self) {
        let read_at = std::mem::replace(&mut self.read_clock_at, Instant::now());
        let is_in = self.session.endpoint().has_arrived();
        self.now += (self.read_clock_at - read_at) * if is_in { self.clock_speed } else { 1 };
        (self.session).with_endpoint(self.now, |it| self.transport.receive(it));
    }

    /// The second half.
    pub fn advance(&mut self, controls: impl FnMut(&G, usize) -> Option<G::Input>) {
        self.session.update(self.now, controls);
        (self.session).with_endpoint(self.now, |it| self.transport.send(it));
    }

    /// The next thing that happened at the meeting places.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.transport.poll_event()
    }

    /// The lobby, the states to draw and the figures.
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    /// For its outputs, and for actions in the lobby.
    pub fn session_mut(&mut self) -> &mut Session<G> {
        &mut self.session
    }

    /// What the servers and relays have said.
    pub fn transport(&self) -> &Transport {
        &self.transport
    }

    /// Whether newcomers can find this peer at any meeting place.
    pub fn is_signalling_up(&self) -> bool {
        self.session.endpoint().places().is_any_open()
    }
}
