//! This machine's end of all its connections.

mod receive;
mod send;

use std::{collections::BTreeMap, net::SocketAddr, time::Duration};

use crate::{
    Action, Bucket, Card, Contact, Failure, Identity, Meeting, PeerId, Places, Traffic,
    arrival::Arrival,
    budget::Budget,
    connection::Connection,
    handshake::Handshakes,
    timers::{LONGEST_SEND_GAP, LOST_AFTER},
};

const MAX_CONNECTIONS: usize = 64;

/// What the layer above is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// One of [`Endpoint::send_message`].
    Message(PeerId, Vec<u8>),
    /// One of [`Endpoint::send_datagram`].
    Datagram(PeerId, Vec<u8>),
    /// The peer had forgotten this one, so the messages in both directions begin anew.
    Reset(PeerId),
    /// A peer's clock has leapt ahead of ours, so this machine must have been suspended.
    Slept,
    /// Someone in the room cannot play with this peer.
    Mismatch(Mismatch),
}

/// How another peer differs from this one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// It speaks this [protocol](crate::PROTOCOL_VERSION).
    Protocol(u16),
    /// It has these rules.
    Rules(String),
}

/// One peer's connections to all the others. See the [crate] documentation.
pub struct Endpoint {
    me: Identity,
    now: Duration,
    /// None until [`Self::enter`].
    handshakes: Option<Handshakes>,
    places: Places,
    /// Some until this peer is in its room.
    arrival: Option<Arrival>,
    failure: Option<Failure>,
    is_cut_off: bool,
    connections: BTreeMap<PeerId, Connection>,
    /// Never forgotten to make room.
    pinned: Vec<PeerId>,
    greeting: Vec<u8>,
    addresses: Vec<SocketAddr>,
    find_addresses_at: Duration,
    search_at: Duration,
    /// Those whose mismatch has been reported, by where they are.
    mismatched: Vec<crate::Path>,
    /// For the work that is done before a packet has proved anything.
    handshake_bucket: Bucket,
    trial_bucket: Bucket,
    budget: Budget,
    actions: Vec<Action>,
    events: Vec<Event>,
    bytes_sent: u64,
    packets_refused: u64,
}

/// For whoever drives it.
impl Endpoint {
    /// An endpoint that does nothing until it has [entered](Self::enter) a room.
    pub fn new(me: Identity) -> Self {
        Self {
            me,
            now: Duration::ZERO,
            handshakes: None,
            places: Places::default(),
            arrival: None,
            failure: None,
            is_cut_off: false,
            connections: BTreeMap::new(),
            pinned: Vec::new(),
            greeting: Vec::new(),
            addresses: Vec::new(),
            find_addresses_at: Duration::ZERO,
            search_at: Duration::ZERO,
            mismatched: Vec::new(),
            handshake_bucket: Bucket::default(),
            trial_bucket: Bucket::default(),
            budget: Budget::default(),
            actions: Vec::new(),
            events: Vec::new(),
            bytes_sent: 0,
            packets_refused: 0,
        }
    }

    /// Starts to enter a room, at all its places at once. Call it once.
    pub fn enter(&mut self, meeting: &Meeting) {
        self.handshakes = Some(Handshakes::new(meeting.secret, meeting.seed));
        self.places = Places::new(meeting);
        self.arrival = Some(Arrival::new(self.now, meeting));
    }

    /// `now` counts from any fixed moment, and never runs backward.
    pub fn set_time(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    /// Sets what each new peer is given as [`Action::Greeted`].
    pub fn set_greeting(&mut self, greeting: Vec<u8>) {
        self.greeting = greeting;
    }

    /// Sets where this machine takes UDP, as others might reach it.
    pub fn set_addresses(&mut self, addresses: Vec<SocketAddr>) {
        (self.addresses, self.search_at) = (addresses, self.now);
    }

    /// Adds a server after the meeting's others, unless there are too many.
    pub fn add_server(&mut self) -> bool {
        self.places.add_server()
    }

    /// What it has asked for since the last call.
    pub fn take_actions(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.actions)
    }

    /// How its meeting places stand.
    pub fn places(&self) -> &Places {
        &self.places
    }

    /// Whether it has reached its room: a host any place, and anyone else a peer.
    pub fn has_arrived(&self) -> bool {
        self.handshakes.is_some() && self.arrival.is_none()
    }

    /// Why it should give up, if it has not arrived in time. It goes on trying all the same.
    pub fn failure(&self) -> Option<Failure> {
        self.failure
    }

    /// Whether it should announce itself on Nostr, where nobody is told who comes.
    pub fn is_seeking(&self) -> bool {
        let mut connections = self.connections.values();
        self.arrival.as_ref().is_some_and(|arrival| !arrival.hosts)
            || connections.any(|it| it.is_sought(self.now, &self.places))
    }

    /// The peer's end of the UDP path, while that is in use.
    pub fn udp_address(&self, peer: PeerId) -> Option<SocketAddr> {
        self.connections.get(&peer)?.udp_address(self.now)
    }
}

/// For the layer above.
impl Endpoint {
    /// This peer.
    pub fn card(&self) -> Card {
        self.me.card
    }

    /// This peer's rules, as others are told them.
    pub fn rules(&self) -> &str {
        &self.me.rules
    }

    /// Delivers `message` once and in order, for as long as both processes last. It may have up to
    /// 256 KiB. One that `is_urgent` is repeated before an acknowledgement could come.
    pub fn send_message(&mut self, to: PeerId, message: &[u8], is_urgent: bool) {
        if let Some(connection) = self.connections.get_mut(&to) {
            connection.queue_message(message, is_urgent);
        }
    }

    /// Sends up to [`crate::MAX_PAYLOAD_BYTES`], which may arrive late or never. Gives the time to
    /// leave before the next.
    pub fn send_datagram(&mut self, to: PeerId, datagram: Vec<u8>) -> Duration {
        let connection = self.connections.get_mut(&to);
        connection.map_or(LONGEST_SEND_GAP, |it| it.queue_datagram(self.now, datagram))
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Remembers these peers, and counts their silence, whether or not they have been met.
    pub fn pin(&mut self, cards: impl Iterator<Item = (PeerId, Card)> + Clone) {
        self.pinned = cards.clone().map(|(id, _)| id).collect();
        for (id, card) in cards {
            if !self.connections.contains_key(&id) {
                self.meet(card);
            }
        }
    }

    /// The peer has said goodbye, so its silence is no fault and nothing is done about it.
    pub fn dismiss(&mut self, peer: PeerId) {
        if let Some(connection) = self.connections.get_mut(&peer) {
            connection.has_left = true;
        }
    }

    /// Lets spectators have all that is waiting. It is for a peer that has no play left to protect.
    pub fn lift_budget(&mut self) {
        self.budget.lift();
    }

    /// How the connection to a peer stands.
    pub fn contact(&self, peer: PeerId) -> Option<Contact> {
        Some(self.connections.get(&peer)?.contact(self.now))
    }

    /// The same for every peer that is remembered.
    pub fn contacts(&self) -> impl Iterator<Item = (PeerId, Contact)> {
        (self.connections.iter()).map(|(&id, connection)| (id, connection.contact(self.now)))
    }

    /// The peers heard lately, watchers aside.
    pub fn players_heard(&self) -> Vec<PeerId> {
        let players = self.connections.values().filter(|it| !it.card.watcher);
        let heard = players.filter(|it| it.is_alive(self.now));
        heard.map(|connection| connection.id).collect()
    }

    /// How long a peer has not been heard.
    pub fn silence(&self, peer: PeerId) -> Duration {
        (self.connections.get(&peer)).map_or(LOST_AFTER, |it| it.silence(self.now))
    }

    /// The round trip to a peer.
    pub fn ping(&self, peer: PeerId) -> Option<Duration> {
        self.connections.get(&peer)?.quality.ping()
    }

    /// Whether everything has gone silent at once, so that the fault is likely this machine's own.
    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off
    }

    /// Whether spectators are kept waiting because this machine's connection is full.
    pub fn is_short_of_bandwidth(&self) -> bool {
        self.budget.is_short(self.now)
    }

    /// What has passed to and from each peer that is alive, or has only just left.
    pub fn traffic(&self) -> impl Iterator<Item = Traffic> {
        let alive = self.connections.values().filter(|it| it.is_alive(self.now));
        alive.map(|connection| connection.traffic)
    }

    /// How many bytes it has asked to have sent.
    pub fn bytes_sent(&self) -> u64 {
        self.bytes_sent
    }

    /// How many packets were malformed, forged or beyond a limit.
    pub fn packets_refused(&self) -> u64 {
        self.packets_refused
    }

    /// The connection to a peer, which is made if need be. The longest-silent stranger makes way.
    fn meet(&mut self, card: Card) -> Option<&mut Connection> {
        let (id, now, me) = (card.id(), self.now, self.me.card);
        if id == self.me.id || (card.watcher && me.watcher) {
            return None;
        }
        if self.connections.len() >= MAX_CONNECTIONS && !self.connections.contains_key(&id) {
            let strangers = (self.connections.values())
                .filter(|it| !it.is_alive(now) && !self.pinned.contains(&it.id));
            let oldest = strangers.max_by_key(|it| it.untouched_for(now))?.id;
            self.forget(oldest);
        }
        let connection = self.connections.entry(id).or_insert_with(|| {
            tracing::debug!(peer = %id, watcher = card.watcher, "met a peer");
            Connection::new(now, me, card)
        });
        Some(connection)
    }

    fn forget(&mut self, peer: PeerId) {
        if let Some(connection) = self.connections.remove(&peer) {
            connection.close(&mut self.actions);
        }
    }
}
