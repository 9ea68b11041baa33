//! One other peer: its keys, its routes, its streams, and the packets that it is due.

use std::{collections::VecDeque, time::Duration};

use super::{
    Contact,
    identity::{Card, Identity, Seal},
    packet::{Contents, Frame, Heartbeat},
    quality::Quality,
    stream::{Receiver, Repeats, Sender},
};
use crate::{MemberId, Route, limits::LOST_AFTER};

/// Any packet serves as a heartbeat, so during play none is sent for its own sake.
const HEARTBEAT_EVERY: Duration = Duration::from_millis(80);
/// Nobody waits for a spectator, and a player may have sixteen.
const SPECTATOR_HEARTBEAT_EVERY: Duration = Duration::from_secs(1);
/// For a player that has been given up, and a spectator's link whose heartbeat is overdue.
const KNOCK_EVERY: Duration = Duration::from_millis(200);
/// After a heartbeat, this and a round trip of silence, a relay is used as well as the direct link.
const ROUTE_STALE_AFTER: Duration = Duration::from_millis(170);
const LONGEST_PATIENCE: Duration = Duration::from_millis(1500);

/// The newest packet by one kind of route.
#[derive(Clone, Copy)]
struct Arrival {
    counter: u64,
    at: Duration,
    route: Route,
}

pub(super) struct Node {
    pub card: Card,
    pub their_seal: Seal,
    pub sender: Sender,
    pub receiver: Receiver,
    pub quality: Quality,
    pub datagrams: VecDeque<Vec<u8>>,
    /// Those that it can relay to.
    pub neighbours: Vec<MemberId>,
    /// Those that it has been told we can relay to.
    pub told_neighbours: Vec<MemberId>,
    /// It overflowed a stream, and is ignored from then on.
    pub broken: bool,
    /// When a spectator last had its turn at the budget.
    pub served_at: Duration,
    /// This machine, then the peer.
    ends: (MemberId, MemberId),
    seal: Seal,
    /// One of the two ends is a spectator.
    is_quiet: bool,
    counter: u64,
    sent_at: Duration,
    owes_reply: bool,
    known_since: Duration,
    direct: Option<Arrival>,
    relayed: Option<Arrival>,
    hears_us_directly: bool,
}

impl Node {
    pub fn new(now: Duration, me: &Identity, card: Card) -> Self {
        let (seal, their_seal) = me.seals_with(&card);
        Self {
            card,
            their_seal,
            sender: Sender::default(),
            receiver: Receiver::default(),
            quality: Quality::default(),
            datagrams: VecDeque::new(),
            neighbours: Vec::new(),
            told_neighbours: Vec::new(),
            broken: false,
            served_at: now,
            ends: (me.id, card.id()),
            seal,
            is_quiet: card.watcher || me.card.watcher,
            counter: 0,
            sent_at: now,
            owes_reply: true,
            known_since: now,
            direct: None,
            relayed: None,
            hears_us_directly: false,
        }
    }

    /// Whether the heartbeat shows that this machine has been suspended.
    pub fn handle_heartbeat(
        &mut self,
        now: Duration,
        heartbeat: &Heartbeat,
        route: Option<Route>,
    ) -> bool {
        let was_heard_directly = self.is_heard_directly(now);
        if let Some(route) = route {
            let newest = match route {
                Route::Link(_) => &mut self.direct,
                Route::Through(_) => &mut self.relayed,
            };
            if newest.is_none_or(|newest| heartbeat.counter > newest.counter) {
                *newest = Some(Arrival {
                    counter: heartbeat.counter,
                    at: now,
                    route,
                });
            }
        }
        self.owes_reply |= self.is_heard_directly(now) && !was_heard_directly;
        if self.quality.is_news(heartbeat) {
            self.hears_us_directly = heartbeat.has(Heartbeat::HEARS_DIRECTLY);
            self.owes_reply |= heartbeat.has(Heartbeat::WANTS_REPLY);
        }
        self.quality.note(now, heartbeat)
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now - self.quality.heard_at().unwrap_or(self.known_since)
    }

    pub fn is_alive(&self, now: Duration) -> bool {
        self.quality
            .heard_at()
            .is_some_and(|at| now - at < LOST_AFTER)
    }

    fn ping(&self) -> Duration {
        self.quality.ping().unwrap_or_default()
    }

    fn fresh_route(&self, now: Duration, arrival: Option<Arrival>) -> Option<Route> {
        let heartbeats = if self.is_quiet {
            2 * SPECTATOR_HEARTBEAT_EVERY
        } else {
            HEARTBEAT_EVERY
        };
        let patience = heartbeats + (ROUTE_STALE_AFTER + self.ping()).min(LONGEST_PATIENCE);
        arrival
            .filter(|arrival| now - arrival.at < patience)
            .map(|arrival| arrival.route)
    }

    fn is_heard_directly(&self, now: Duration) -> bool {
        self.fresh_route(now, self.direct).is_some()
    }

    pub fn is_direct(&self, now: Duration) -> bool {
        self.hears_us_directly && self.is_heard_directly(now)
    }

    /// Like [`Self::is_direct`], but slow to change, since every change is told to everyone.
    pub fn is_neighbour(&self, now: Duration) -> bool {
        self.hears_us_directly
            && self
                .direct
                .is_some_and(|newest| now - newest.at < LOST_AFTER)
    }

    pub fn contact(&self, now: Duration) -> Contact {
        let relay = self
            .fresh_route(now, self.relayed)
            .filter(|_| !self.is_direct(now));
        let last_used = [self.relayed, self.direct]
            .into_iter()
            .flatten()
            .max_by_key(|arrival| arrival.at);
        let is_alive = self.is_alive(now);
        Contact {
            card: self.card,
            is_alive,
            backlog: self.sender.queued_chunks(),
            has_unsent: !self.sender.has_sent_all(),
            silence: self.silence(now),
            ping: self.quality.ping(),
            steady_for: self.quality.steady_for(now),
            is_poor: match self.is_quiet {
                true => self.silence(now) >= 2 * SPECTATOR_HEARTBEAT_EVERY,
                false => self.quality.is_poor(now),
            },
            route: relay
                .or(self.fresh_route(now, self.direct))
                .or(last_used.map(|arrival| arrival.route))
                .filter(|_| is_alive),
        }
    }

    /// On a spectator's link, a few lost heartbeats must not add up to a lost peer.
    fn wants_reply(&self, now: Duration) -> bool {
        let silence = self.silence(now);
        let is_overdue = silence >= SPECTATOR_HEARTBEAT_EVERY + KNOCK_EVERY;
        self.is_quiet && silence < LOST_AFTER && (is_overdue || self.quality.has_few_samples())
    }

    /// Whether a packet is due, chunks aside.
    pub fn is_due_a_packet(&self, now: Duration) -> bool {
        let interval = match self.is_quiet {
            true if self.wants_reply(now) => KNOCK_EVERY,
            true => SPECTATOR_HEARTBEAT_EVERY,
            false if self.silence(now) >= LOST_AFTER => KNOCK_EVERY,
            false => HEARTBEAT_EVERY,
        };
        self.owes_reply
            || self.receiver.owes_ack()
            || !self.datagrams.is_empty()
            || now - self.sent_at >= interval
    }

    pub fn is_due_a_chunk(&self, now: Duration) -> bool {
        self.sender.has_due(now) && self.is_alive(now)
    }

    /// Seals as much of what is due as fits in one packet.
    pub fn next_packet(&mut self, now: Duration, with_chunks: bool) -> Vec<u8> {
        self.counter += 1;
        let mut heartbeat = self.quality.heartbeat(now, self.counter);
        if self.is_heard_directly(now) {
            heartbeat.flags |= Heartbeat::HEARS_DIRECTLY;
        }
        // A reply that asked for a reply would bounce for as long as the link is one-sided.
        if !std::mem::take(&mut self.owes_reply) && self.wants_reply(now) {
            heartbeat.flags |= Heartbeat::WANTS_REPLY;
        }
        self.sent_at = now;
        let mut contents = Contents::new(heartbeat);
        if let Some(ack) = self.receiver.take_ack() {
            contents.push(&Frame::Ack(ack));
        }
        if let Some(datagram) = self.datagrams.pop_front() {
            contents.push(&Frame::Datagram(&datagram));
        }
        let repeats = match self.is_quiet {
            true => Repeats::Spectator,
            false if self.quality.is_full() => Repeats::FullLink,
            false => Repeats::Early,
        };
        let (ping, with_chunks) = (self.ping(), with_chunks && self.is_alive(now));
        while with_chunks
            && let Some(chunk) = self.sender.take_due(now, ping, repeats, contents.room())
        {
            contents.push(&Frame::Chunk(chunk));
        }
        contents.seal(self.ends.0, self.ends.1, &self.seal)
    }
}
