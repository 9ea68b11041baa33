//! The connection to one peer: its keys, its paths and its streams.

mod dialler;
mod path;
mod paths;
pub(crate) mod quality;
mod receive;
mod search;
mod send;
pub(crate) mod stream;

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

pub(crate) use self::send::Outbox;
use self::{dialler::Dialler, path::Kind, paths::Paths, quality::Quality, stream::Stream};
use crate::{
    Bucket, Card, Mailbox, Path, PeerId,
    cipher::{Cipher, ReplayWindow},
    timers::{GONE_AFTER, HEARTBEAT, LOST_AFTER, SPECTATOR_HEARTBEAT, URGENT_SERVER_PING},
};

/// The way that play takes to a peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// From one machine to the other, by UDP or WebRTC.
    Direct,
    /// By WebRTC, through a TURN server.
    Turn,
    /// Through a server's relay.
    Server,
    /// Through this other peer.
    Through(PeerId),
}

impl Route {
    /// `direct`, `turn`, `server` or `player`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Direct => "direct",
            Self::Turn => "turn",
            Self::Server => "server",
            Self::Through(_) => "player",
        }
    }
}

/// What has passed to and from one peer, without the headers of the paths themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// Packets sent.
    pub packets_sent: u64,
    /// Bytes sent.
    pub bytes_sent: u64,
    /// Bytes received.
    pub bytes_received: u64,
}

/// How the connection to one peer stands, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// Who it is.
    pub card: Card,
    /// It has been heard, and not so long ago that it is given up.
    pub is_alive: bool,
    /// How long it has not been heard.
    pub silence: Duration,
    /// The round trip.
    pub ping: Option<Duration>,
    /// How long packets have crossed both ways without a gap.
    pub steady_for: Duration,
    /// A new path has just ended a gap, so that the cause is gone.
    pub has_moved: bool,
    /// It has gaps, heavy loss or a very long round trip.
    pub is_poor: bool,
    /// None unless it is alive.
    pub route: Option<Route>,
    /// How many chunks of messages it has yet to acknowledge.
    pub backlog: usize,
    /// Some of them have not even gone out.
    pub has_unsent: bool,
}

struct Keys {
    cipher: Cipher,
    window: ReplayWindow,
    made_at: Duration,
    /// When the first packet opened under them.
    confirmed_at: Option<Duration>,
    /// How long their handshake took, unless it went by Nostr, which is slow by itself.
    round_trip: Option<Duration>,
}

pub(crate) struct Connection {
    pub card: Card,
    pub id: PeerId,
    /// None for a peer that is known only from the layer above.
    keys: Option<Keys>,
    paths: Paths,
    /// At most one for each place.
    mailboxes: Vec<Mailbox>,
    dialler: Dialler,
    pub quality: Quality,
    control: Stream,
    messages: Stream,
    datagrams: VecDeque<Vec<u8>>,
    /// Those that it can forward to.
    pub neighbours: Vec<PeerId>,
    /// What it was last told.
    told_neighbours: Vec<PeerId>,
    told_addresses: Vec<SocketAddr>,
    /// Whether each end has had the other's greeting.
    has_greeted: bool,
    is_greeted: bool,
    /// It overflowed a stream, and is ignored from then on.
    is_broken: bool,
    /// It has said goodbye.
    pub has_left: bool,
    /// One of the two ends is a spectator.
    pub is_quiet: bool,
    counter: u32,
    newest_counter: u32,
    sequence: u32,
    sequences: ReplayWindow,
    sent_at: Duration,
    owes_heartbeat: bool,
    /// The mailboxes that are owed a packet.
    owed_signals: Vec<Mailbox>,
    signalled_at: Duration,
    known_since: Duration,
    /// When anything last came from it, signals included.
    touched_at: Duration,
    /// When a spectator last had its turn at the budget.
    pub served_at: Duration,
    /// For its own packets, for those that it forwards, and for its control messages. They are
    /// apart, so that a flood through a player cannot silence that player.
    buckets: [Bucket; 3],
    pub traffic: Traffic,
}

impl Connection {
    pub fn new(now: Duration, me: Card, card: Card) -> Self {
        let is_quiet = card.watcher || me.watcher;
        Self {
            card,
            id: card.id(),
            keys: None,
            paths: Paths::new(is_quiet),
            mailboxes: Vec::new(),
            dialler: Dialler::new(me.id(), card.id()),
            quality: Quality::default(),
            control: Stream::default(),
            messages: Stream::default(),
            datagrams: VecDeque::new(),
            neighbours: Vec::new(),
            told_neighbours: Vec::new(),
            told_addresses: Vec::new(),
            has_greeted: false,
            is_greeted: false,
            is_broken: false,
            has_left: false,
            is_quiet,
            counter: 0,
            newest_counter: 0,
            sequence: 0,
            sequences: ReplayWindow::default(),
            sent_at: now,
            owes_heartbeat: true,
            owed_signals: Vec::new(),
            signalled_at: now,
            known_since: now,
            touched_at: now,
            served_at: now,
            buckets: Default::default(),
            traffic: Traffic::default(),
        }
    }

    pub fn set_keys(&mut self, now: Duration, cipher: Cipher, round_trip: Option<Duration>) {
        self.keys = Some(Keys {
            cipher,
            window: ReplayWindow::default(),
            made_at: now,
            confirmed_at: None,
            round_trip,
        });
        (self.touched_at, self.owes_heartbeat) = (now, true);
    }

    pub fn has_keys(&self) -> bool {
        self.keys.is_some()
    }

    /// Since when both ends are known to have the same keys.
    pub fn confirmed_at(&self) -> Option<Duration> {
        self.keys.as_ref()?.confirmed_at
    }

    /// Whether this is one of its paths or mailboxes.
    pub fn uses(&self, path: Path) -> bool {
        match path {
            Path::Relay(mailbox) | Path::Signalling(mailbox) => self.mailboxes.contains(&mailbox),
            _ => self.paths.get(path).is_some(),
        }
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now - self.quality.heard_at().unwrap_or(self.known_since)
    }

    /// The same, counting signals too.
    pub fn untouched_for(&self, now: Duration) -> Duration {
        now - self.touched_at
    }

    pub fn is_alive(&self, now: Duration) -> bool {
        self.quality.heard_at().is_some() && self.silence(now) < LOST_AFTER
    }

    /// Whether anything is still sent to it.
    pub fn is_active(&self, now: Duration) -> bool {
        let patience = if self.has_left {
            LOST_AFTER
        } else {
            GONE_AFTER
        };
        self.has_keys() && !self.is_broken && self.untouched_for(now) < patience
    }

    pub fn is_neighbour(&self, now: Duration) -> bool {
        !self.has_left && self.paths.is_neighbour(now)
    }

    /// The peer's end of the UDP path, while that is in use.
    pub fn udp_address(&self, now: Duration) -> Option<SocketAddr> {
        match self.paths.current().filter(|it| it.is_echoing(now))?.path {
            Path::Udp(address) => Some(address),
            _ => None,
        }
    }

    /// Whether play is on a server's relay, or may be about to need it.
    pub fn needs_relay(&self, now: Duration) -> bool {
        let is_direct = |it: &path::PathState| it.kind <= Kind::WebRtc && it.is_echoing(now);
        !self.is_quiet
            && !self.has_left
            && self.silence(now) < 2 * LOST_AFTER
            && self.paths.iter().any(|it| it.kind == Kind::Relay)
            && (self.silence(now) > URGENT_SERVER_PING || !self.paths.iter().any(is_direct))
    }

    pub fn contact(&self, now: Duration) -> Contact {
        let is_alive = self.is_alive(now);
        Contact {
            card: self.card,
            is_alive,
            silence: self.silence(now),
            ping: self.quality.ping(),
            steady_for: self.quality.steady_for(now),
            has_moved: self.quality.has_moved(now),
            is_poor: match self.is_quiet {
                true => self.silence(now) >= 2 * SPECTATOR_HEARTBEAT,
                false => self.quality.is_poor(now),
            },
            route: self.paths.route(now).filter(|_| is_alive),
            backlog: self.messages.sender.queued_chunks(),
            has_unsent: !self.messages.sender.has_sent_all(),
        }
    }
}

fn heartbeat(is_quiet: bool) -> Duration {
    if is_quiet {
        SPECTATOR_HEARTBEAT
    } else {
        HEARTBEAT
    }
}
