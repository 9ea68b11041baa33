//! What is known about one other peer: keys, liveness, round trip and streams.

use std::{collections::VecDeque, time::Duration};

use super::{
    identity::{Card, Identity, Seal},
    packet::{self, Body, Heartbeat},
    stream::{Receiver, Sender},
};
use crate::{MemberId, limits::LOST_AFTER};

/// After five heartbeats and two round trips of silence, a relay is used as well as the direct link.
/// A congested link pauses for about a round trip, and relaying then would congest the others.
const ROUTE_STALE_AFTER: Duration = Duration::from_millis(250);
const LONGEST_PATIENCE: Duration = Duration::from_millis(1500);
const PING_SAMPLES: usize = 9;

/// The newest packet by one route. Only a newer one counts, so that replays prove nothing.
#[derive(Default)]
struct Newest {
    counter: u64,
    at: Option<Duration>,
}

impl Newest {
    fn is_fresh(&self, now: Duration, ping: Option<Duration>) -> bool {
        let patience = (ROUTE_STALE_AFTER + 2 * ping.unwrap_or_default()).min(LONGEST_PATIENCE);
        self.at.is_some_and(|at| now - at < patience)
    }

    fn note(&mut self, now: Duration, counter: u64) {
        if counter > self.counter {
            *self = Self {
                counter,
                at: Some(now),
            };
        }
    }
}

/// Numbers and seals the packets for one peer.
pub(super) struct Sealer {
    from: MemberId,
    to: MemberId,
    seal: Seal,
    counter: u64,
}

impl Sealer {
    pub fn seal(&mut self, body: &Body) -> Vec<u8> {
        self.counter += 1;
        packet::seal(self.from, self.to, &self.seal, self.counter, body)
    }
}

pub(super) struct Node {
    pub card: Card,
    pub sealer: Sealer,
    pub their_seal: Seal,
    pub sender: Sender,
    pub receiver: Receiver,
    pub neighbours: Vec<MemberId>,
    pub heartbeat_at: Duration,
    /// It overflowed a stream, and is ignored from then on.
    pub broken: bool,
    known_since: Duration,
    any_route: Newest,
    direct: Newest,
    relayed: Newest,
    hears_us_directly: bool,
    /// Their last `sent_ms`, and when it came.
    to_echo: Option<(u64, Duration)>,
    pings: VecDeque<Duration>,
    ping: Option<Duration>,
}

impl Node {
    pub fn new(now: Duration, me: &Identity, card: Card) -> Self {
        let (seal, their_seal) = me.seals_with(&card);
        Self {
            card,
            sealer: Sealer {
                from: me.id,
                to: card.id(),
                seal,
                counter: 0,
            },
            their_seal,
            sender: Sender::default(),
            receiver: Receiver::default(),
            neighbours: Vec::new(),
            heartbeat_at: now,
            broken: false,
            known_since: now,
            any_route: Newest::default(),
            direct: Newest::default(),
            relayed: Newest::default(),
            hears_us_directly: false,
            to_echo: None,
            pings: VecDeque::new(),
            ping: None,
        }
    }

    pub fn note_packet(&mut self, now: Duration, counter: u64, direct: bool) {
        let route = if direct {
            &mut self.direct
        } else {
            &mut self.relayed
        };
        route.note(now, counter);
        self.any_route.note(now, counter);
    }

    pub fn heard_at(&self) -> Option<Duration> {
        self.any_route.at
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now - self.heard_at().unwrap_or(self.known_since)
    }

    pub fn is_alive(&self, now: Duration) -> bool {
        self.heard_at().is_some_and(|at| now - at < LOST_AFTER)
    }

    pub fn is_heard_directly(&self, now: Duration) -> bool {
        self.direct.is_fresh(now, self.ping)
    }

    pub fn is_direct(&self, now: Duration) -> bool {
        self.hears_us_directly && self.is_heard_directly(now)
    }

    pub fn is_relayed(&self, now: Duration) -> bool {
        self.relayed.is_fresh(now, self.ping) && !self.is_direct(now)
    }

    /// The median of the last samples, which one hiccup does not move.
    pub fn ping(&self) -> Option<Duration> {
        self.ping
    }

    pub fn heartbeat(&self, now: Duration) -> Heartbeat {
        let echo =
            |(sent_ms, at): (u64, Duration)| sent_ms.saturating_add((now - at).as_millis() as u64);
        Heartbeat {
            sent_ms: now.as_millis() as u64,
            echo_ms: self.to_echo.map(echo),
            hears_directly: self.is_heard_directly(now),
        }
    }

    pub fn handle_heartbeat(&mut self, now: Duration, heartbeat: &Heartbeat) {
        if self
            .to_echo
            .is_some_and(|(newest_ms, _)| heartbeat.sent_ms <= newest_ms)
        {
            return;
        }
        self.hears_us_directly = heartbeat.hears_directly;
        self.to_echo = Some((heartbeat.sent_ms, now));
        let sample = heartbeat
            .echo_ms
            .map(|ms| now.saturating_sub(Duration::from_millis(ms)));
        // A longer one measures a peer's sleep, not the network.
        if let Some(sample) = sample.filter(|&sample| sample < LOST_AFTER) {
            if self.pings.len() == PING_SAMPLES {
                self.pings.pop_front();
            }
            self.pings.push_back(sample);
            let mut sorted = Vec::from(self.pings.clone());
            sorted.sort_unstable();
            self.ping = Some(sorted[(sorted.len() - 1) / 2]);
        }
    }
}
