//! The session itself, which only passes things between its parts.
//!
//! Every peer follows one leader, whose [`Room`] says who is in the game and which epoch is current.
//! Each publishes its status whenever it changes, and [`organise`] works out what to do from the
//! newest of these alone. So any peer can vanish between any two steps.

mod clock;
mod commands;
mod hosting;
mod inbox;
mod news;
mod organise;
mod outage;
#[cfg(any(test, feature = "testbed"))]
mod probe;
mod publisher;
mod requests;
mod sharing;
mod views;

use std::time::Duration;

use clock::Clock;
use outage::Outage;
use publisher::Publisher;
use requests::Requests;

use crate::{
    BadRoom, CloseReason, Config, Game, Notice, Output, PerSeat, SavedRoom, SeatUse,
    chat::Chat,
    feed::{Feeder, Subscription},
    limits::Ticks,
    membership::Membership,
    message::{Message, Outgoing},
    net::{Endpoint, Identity},
    peers::Peers,
    play::{Outputs, Participation},
    room::{Entry, Room},
    wire::encode,
};

/// With this many unread, the match waits for the caller and notices are dropped.
const MAX_QUEUED_OUTPUTS: usize = 16_384;

enum Lifecycle {
    /// With the time at which timeouts are next looked at.
    Open {
        organise_at: Duration,
    },
    Closing {
        reason: CloseReason,
        until: Duration,
    },
    Closed,
}

/// One machine's part in a lobby and its matches. See the [crate] documentation.
pub struct Session<G: Game> {
    lifecycle: Lifecycle,
    clock: Clock,
    outage: Outage,
    endpoint: Endpoint,
    peers: Peers<G::Setup>,
    requests: Requests,
    membership: Membership<G>,
    participation: Participation<G>,
    feeder: Feeder,
    subscription: Subscription,
    chat: Chat,
    publisher: Publisher<G::Setup>,
    outputs: Outputs<G>,
    packets_refused: u64,
}

impl<G: Game> Session<G> {
    /// Opens a lobby. `seats` says what each seat is for, as in `[SeatUse::Host, SeatUse::Guest]`.
    ///
    /// # Panics
    /// Unless `seats` has [`Game::SEATS`] entries.
    pub fn host(config: Config, setup: G::Setup, seats: impl Into<PerSeat<SeatUse>>) -> Self {
        let seats: PerSeat<SeatUse> = seats.into();
        assert_eq!(seats.len(), G::SEATS, "each seat needs a use");
        let session = Self::new(&config, false);
        let status = session.requests.status();
        let host = Entry {
            names: Vec::new(),
            seats_wanted: 0,
            ..Entry::applying(session.endpoint.card(), &status)
        };
        let mut room = Room::new(host, setup, G::SEATS);
        room.rename(0, &status);
        room.set_seat_uses(seats);
        session.leading(room)
    }

    /// Opens a room again that an earlier process was in, as its host and under the names that it
    /// had. If others are still in that room, this peer joins them instead as soon as it meets them.
    ///
    /// # Errors
    /// If `saved` is not as [`Session::saved`] gave it.
    pub fn resume(mut config: Config, saved: SavedRoom<G::Setup>) -> Result<Self, BadRoom> {
        config.unnamed = true;
        // The caller may have tried to join with this configuration first, and peers remember that session.
        config.run = config.run.wrapping_add(1);
        let session = Self::new(&config, false);
        let room = saved.open::<G>(session.endpoint.card())?;
        Ok(session.leading(room))
    }

    fn leading(mut self, room: Room<G::Setup>) -> Self {
        self.requests.keep_up(&room.members[0], false);
        self.publisher = Publisher::new(Some(room.clone()));
        self.membership = Membership::new(self.endpoint.card(), Some(room));
        self
    }

    /// Asks for one seat for each name, or for the seats that the token had.
    pub fn join(config: Config) -> Self {
        Self::new(&config, false)
    }

    /// Asks to watch.
    pub fn watch(config: Config) -> Self {
        Self::new(&config, true)
    }

    fn new(config: &Config, watcher: bool) -> Self {
        let () = G::IS_SUPPORTED;
        let endpoint = Endpoint::new(Identity::new(
            config.token.clone(),
            config.run,
            watcher,
            &config.rules,
        ));
        let card = endpoint.card();
        tracing::info!(member = %card.id(), watcher, "a session opens");
        Self {
            lifecycle: Lifecycle::Open {
                organise_at: Duration::ZERO,
            },
            clock: Clock::default(),
            outage: Outage::default(),
            endpoint,
            peers: Peers::new(card.id()),
            requests: Requests::new(config, watcher, G::SEATS),
            membership: Membership::new(card, None),
            participation: Participation::new(card.id(), config),
            feeder: Feeder::default(),
            subscription: Subscription::default(),
            chat: Chat::default(),
            publisher: Publisher::new(None),
            outputs: Outputs::new(),
            packets_refused: 0,
        }
    }

    /// Lets whoever drives the session hand its endpoint what has arrived, or take its actions.
    pub fn with_endpoint<T>(&mut self, now: Duration, act: impl FnOnce(&mut Endpoint) -> T) -> T {
        self.set_time(now);
        let outcome = act(&mut self.endpoint);
        for event in self.endpoint.take_events() {
            self.handle_event(event);
        }
        outcome
    }

    /// Its connections to the other peers.
    pub fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    /// Plays the ticks that are due, and sends what is due. Call it every frame or more often,
    /// after handing its endpoint what has come. `now` counts from any fixed moment.
    ///
    /// `controls` is asked once a tick what each local seat does, given the newest state. `None`
    /// lets the stand-in play that tick.
    pub fn update(
        &mut self,
        now: Duration,
        mut controls: impl FnMut(&G, usize) -> Option<G::Input>,
    ) {
        self.set_time(now);
        let (now, elapsed) = (self.clock.now(), self.clock.take_elapsed());
        if let Lifecycle::Open { organise_at } = self.lifecycle {
            let has_news = self.outputs.len() < MAX_QUEUED_OUTPUTS
                && self.participation.update(
                    now,
                    elapsed,
                    &mut self.endpoint,
                    &mut controls,
                    &mut self.outputs,
                );
            if has_news || now >= organise_at {
                self.organise();
            }
        }
        if !matches!(self.lifecycle, Lifecycle::Closed) {
            self.endpoint.flush();
            self.finish_closing();
        }
    }

    /// The next thing that happened.
    pub fn poll_output(&mut self) -> Option<Output<G>> {
        self.outputs.pop_front()
    }

    fn set_time(&mut self, now: Duration) {
        self.clock.advance_to(now);
        self.endpoint.set_time(self.clock.now());
    }

    fn is_open(&self) -> bool {
        matches!(self.lifecycle, Lifecycle::Open { .. })
    }

    fn send(&mut self, outgoing: Outgoing<G>) {
        for (to, message) in outgoing {
            let is_urgent = match message {
                Message::Room(_) => self.membership.is_restarting(),
                Message::Status(_) | Message::Report(_) | Message::Begin(_) | Message::Goodbye => {
                    true
                }
                _ => false,
            };
            self.endpoint.send_message(to, &encode(&message), is_urgent);
        }
    }

    fn notify(&mut self, notice: Notice) {
        if self.outputs.len() < MAX_QUEUED_OUTPUTS {
            self.outputs.push_back(Output::Notice(notice));
        }
    }
}
