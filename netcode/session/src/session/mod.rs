//! The session itself.
//!
//! Every peer follows one leader, whose [`Room`] says who is in the game and which epoch is current.
//! Each publishes its [`Status`] whenever it changes, and [`Session::organise`] works out what to do
//! from the newest of these alone. No step waits for one particular message, so any peer can vanish
//! between any two steps.

mod admit;
mod clock;
mod commands;
mod follow;
mod inbox;
mod lead;
mod playing;
#[cfg(any(test, feature = "testbed"))]
mod probe;
mod publish;
mod restart;
mod views;

use std::{collections::BTreeMap, time::Duration};

use clock::Clock;
use restart::Gathering;

use crate::{
    CloseReason, Config, EndReason, Game, LinkId, MemberId, Notice, Output, Refusal, SEATS,
    SeatUse,
    mesh::{Allowance, Key, Mesh},
    message::{EpochId, Message, Status, encode},
    play::{Match, Outputs},
    room::{Entry, Room},
};

/// How often timeouts are looked at. News is acted on at once.
const ORGANISE_EVERY: Duration = Duration::from_millis(20);
/// How long a goodbye waits to be acknowledged.
const LINGER: Duration = Duration::from_secs(1);
/// With this many unread, the match waits for the caller and notices are dropped.
const MAX_QUEUED_OUTPUTS: usize = 16_384;

/// What is known of another peer, member or not.
struct Peer<G: Game> {
    status: Status,
    /// The room that it leads, if it does.
    room: Option<Room<G::Setup>>,
    room_is_news: bool,
    said_goodbye: bool,
    /// Since when it has asked to enter our room.
    asking_since: Duration,
    refused: bool,
    /// Since when it could have known that we lead it.
    enrolled_at: Duration,
    chat: Allowance,
    sent: publish::Sent,
}

impl<G: Game> Default for Peer<G> {
    fn default() -> Self {
        Self {
            status: Status::default(),
            room: None,
            room_is_news: false,
            said_goodbye: false,
            asking_since: Duration::ZERO,
            refused: false,
            enrolled_at: Duration::ZERO,
            chat: Allowance::default(),
            sent: publish::Sent::default(),
        }
    }
}

enum Life {
    Open,
    Closing {
        reason: CloseReason,
        until: Duration,
    },
    Closed,
}

/// One machine's part in a lobby and its matches. See the [crate] documentation.
pub struct Session<G: Game> {
    config: Config,
    me: MemberId,
    clock: Clock,
    mesh: Mesh,
    life: Life,
    outputs: Outputs<G>,
    peers: BTreeMap<MemberId, Peer<G>>,
    /// Our own. `leader` and `wants` are decided in [`follow`].
    status: Status,
    room: Option<Room<G::Setup>>,
    /// Goes up with each change that we make to the room.
    revision: u32,
    following_since: Duration,
    wanting_since: Duration,
    /// Members of the room that we have given up as leaders.
    spurned: Vec<MemberId>,
    /// Those we have played with. A room with none of them is not a part of our game.
    acquaintances: Vec<Key>,
    /// A peer that we cannot play with, and when it was met.
    mismatch: Option<(Refusal, Duration)>,
    /// The current or last match.
    current: Option<Match<G>>,
    /// The last epoch that we reported for.
    reported: Option<EpochId>,
    /// We came from another room, so our state has no say until an epoch begins.
    is_newcomer: bool,
    gathering: Option<Gathering<G>>,
    epochs_named: u32,
    organise_at: Duration,
    chat: Allowance,
    packets_refused: u64,
}

impl<G: Game> Session<G> {
    /// Opens a lobby.
    pub fn host(config: Config, setup: G::Setup, seats: [SeatUse; SEATS]) -> Self {
        let mut session = Self::new(config, false);
        let host = Entry::new(
            session.mesh.own_card(),
            session.status.names.clone(),
            Vec::new(),
        );
        session.room = Some(Room::new(host, setup));
        session.status.leader = Some(session.me);
        session.set_seat_uses(seats);
        session
    }

    /// Asks for one seat for each name, or for the seats that the token had.
    pub fn join(config: Config) -> Self {
        Self::new(config, false)
    }

    /// Asks to watch.
    pub fn watch(config: Config) -> Self {
        Self::new(config, true)
    }

    fn new(config: Config, watcher: bool) -> Self {
        let mesh = Mesh::new(&config, watcher);
        let names = config.names.clone();
        let mut session = Self {
            config,
            me: mesh.own_card().id(),
            clock: Clock::default(),
            mesh,
            life: Life::Open,
            outputs: Outputs::new(),
            peers: BTreeMap::new(),
            status: Status::default(),
            room: None,
            revision: 1,
            following_since: Duration::ZERO,
            wanting_since: Duration::ZERO,
            spurned: Vec::new(),
            acquaintances: Vec::new(),
            mismatch: None,
            current: None,
            reported: None,
            is_newcomer: false,
            gathering: None,
            epochs_named: 0,
            organise_at: Duration::ZERO,
            chat: Allowance::default(),
            packets_refused: 0,
        };
        session.set_names(names);
        session
    }

    /// The transport has a new link, or has one again.
    pub fn handle_connected(&mut self, link: LinkId) {
        self.mesh.connect(link);
    }

    /// The transport has lost a link. Only silence drops a player: a relay may still reach them.
    pub fn handle_disconnected(&mut self, link: LinkId) {
        self.mesh.disconnect(link);
    }

    /// Plays the ticks that are due, and sends what is due. Call it every frame or more often,
    /// after handling the packets that have come. `now` counts from any fixed moment.
    ///
    /// `controls` is asked once a tick what each local seat does, given the newest state. `None`
    /// lets the stand-in play that tick.
    pub fn update(
        &mut self,
        now: Duration,
        mut controls: impl FnMut(&G, usize) -> Option<G::Input>,
    ) {
        self.set_time(now);
        let elapsed = self.clock.take_elapsed();
        if self.is_open() && self.outputs.len() < MAX_QUEUED_OUTPUTS {
            self.play(elapsed, &mut controls);
        }
        if self.clock.now() >= self.organise_at {
            self.organise();
        }
        if !matches!(self.life, Life::Closed) {
            self.mesh.flush();
            self.finish_closing();
        }
    }

    /// The next packet to send.
    pub fn poll_transmit(&mut self) -> Option<(LinkId, Vec<u8>)> {
        self.mesh.poll_transmit()
    }

    /// The next thing that happened.
    pub fn poll_output(&mut self) -> Option<Output<G>> {
        self.outputs.pop_front()
    }

    fn set_time(&mut self, now: Duration) {
        self.clock.advance_to(now);
        self.mesh.set_time(self.clock.now());
    }

    fn organise(&mut self) {
        self.organise_at = self.clock.now() + ORGANISE_EVERY;
        if !self.is_open() {
            return;
        }
        self.peers.retain(|&id, _| self.mesh.card(id).is_some());
        if let Err(reason) = self.follow() {
            return self.close(reason);
        }
        self.lead();
        self.keep_up_with_room();
        self.conclude_gathering();
        self.publish();
        if self
            .current
            .as_ref()
            .is_some_and(|current| current.ended == Some(EndReason::TickLimit))
        {
            self.close(CloseReason::Left);
        }
    }

    fn organise_soon(&mut self) {
        self.organise_at = Duration::ZERO;
    }

    fn is_open(&self) -> bool {
        matches!(self.life, Life::Open)
    }

    fn close(&mut self, mut reason: CloseReason) {
        if !self.is_open() {
            return;
        }
        if let Some(current) = &mut self.current {
            current.settle(&mut self.outputs);
            let ending = current.timeline.finish().unwrap_or(EndReason::Interrupted);
            current.end(ending, &mut self.outputs);
            if ending == EndReason::TickLimit {
                reason = CloseReason::Left;
            }
        }
        self.feed_spectators(publish::Feeding::Last);
        self.status.wants = None;
        self.publish();
        for id in self.listeners() {
            self.send(id, &Message::Goodbye);
        }
        self.life = Life::Closing {
            reason,
            until: self.clock.now() + LINGER,
        };
    }

    fn finish_closing(&mut self) {
        if let Life::Closing { reason, until } = &self.life
            && (self.clock.now() >= *until
                || self
                    .listeners()
                    .iter()
                    .all(|&id| self.mesh.backlog(id) == 0))
        {
            self.outputs.push_back(Output::Closed(reason.clone()));
            self.life = Life::Closed;
        }
    }

    fn has_said_goodbye(&self, id: MemberId) -> bool {
        self.peers.get(&id).is_some_and(|peer| peer.said_goodbye)
    }

    /// The peers that are there to be told things.
    fn listeners(&self) -> Vec<MemberId> {
        self.mesh
            .alive()
            .map(|(id, _)| id)
            .filter(|&id| !self.has_said_goodbye(id))
            .collect()
    }

    fn status_of(&self, id: MemberId) -> Option<&Status> {
        if id == self.me {
            Some(&self.status)
        } else {
            self.peers.get(&id).map(|peer| &peer.status)
        }
    }

    fn send(&mut self, to: MemberId, message: &Message<G>) {
        self.mesh.send_message(to, &encode(message));
    }

    fn notify(&mut self, notice: Notice) {
        if self.outputs.len() < MAX_QUEUED_OUTPUTS {
            self.outputs.push_back(Output::Notice(notice));
        }
    }
}
