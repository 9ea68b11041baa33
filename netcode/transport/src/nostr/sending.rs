//! When a signaller sends what: probes, announcements, signals and its goodbye.

use std::{collections::BTreeSet, time::Duration};

use bulwark_net::random_bytes;
use matchbox_protocol::PeerEvent;
use web_time::Instant;

use super::{
    NostrSignaller,
    budget::PUBLIC_LIMIT,
    envelope::{Address, Body, Envelope, MAX_BODY_BYTES},
    id_of,
};

const FIRST_ANNOUNCE_DELAY: Duration = Duration::from_millis(1500);
const LONGEST_ANNOUNCE_DELAY: Duration = Duration::from_secs(60);
/// An announcement would start over a handshake whose signals still come within this.
const HANDSHAKE_PAUSE: Duration = Duration::from_secs(3);
/// What announcements leave of a relay's budget, for the handshake that they are to bring about.
const KEPT_FOR_SIGNALS: usize = 4;
/// The least time between two events with signals, so that those for all peers share one.
const EVENT_INTERVAL: Duration = Duration::from_millis(150);
/// The same, once the relays together have less than one relay's budget left.
const THRIFTY_INTERVAL: Duration = Duration::from_millis(350);
/// Relays do not say who has gone. A peer that lets this many bursts of events pass is taken to have.
const MAX_UNANSWERED: u32 = 8;

/// When a peer that seeks others announces itself.
pub(super) struct Seeking {
    pub(super) since: Instant,
    due: Instant,
    delay: Duration,
    /// Every relay's copy of one announcement has one number, so members hear of it once.
    number: Option<u64>,
}

impl Seeking {
    pub(super) fn new(now: Instant) -> Self {
        Self {
            since: now,
            due: now,
            delay: FIRST_ANNOUNCE_DELAY,
            number: None,
        }
    }

    pub(super) fn make_way_for_a_handshake(&mut self, now: Instant) {
        if self.number.is_some() {
            self.due = self.due.max(now + HANDSHAKE_PAUSE);
        }
    }
}

impl NostrSignaller {
    pub(super) fn flush(&mut self) {
        self.probe_and_announce();
        self.post_signals();
        self.spread();
    }

    fn probe_and_announce(&mut self) {
        let now = self.now;
        let relays = &self.pool.relays;
        let probes: Vec<_> = relays.iter().map(|relay| relay.wants_probe(now)).collect();
        let can_send = self.pool.is_up() || probes.contains(&true);
        let mut announcement = std::mem::take(&mut self.is_back).then(|| self.author.next_number());
        if let Some(seeking) = &mut self.seeking
            && now >= seeking.due
            && can_send
        {
            announcement = Some(self.author.next_number());
            (seeking.number, seeking.due) = (announcement, now + seeking.delay);
            seeking.delay = LONGEST_ANNOUNCE_DELAY.min(seeking.delay * 2);
        }
        let current = announcement.or(self.seeking.as_ref().and_then(|it| it.number));
        for (index, wants_probe) in probes.into_iter().enumerate() {
            let relay = &self.pool.relays[index];
            let announces = announcement.is_some()
                && relay.is_up()
                && relay.budget.left(now) > KEPT_FOR_SIGNALS;
            if !(announces || wants_probe) {
                continue;
            }
            // A relay can pass a small event and refuse a handshake, so its first is of the largest size.
            let padding = match relay.is_up() {
                true => random_bytes::<8>().to_vec(),
                false => random_bytes::<MAX_BODY_BYTES>().to_vec(),
            };
            let (number, body) = match current {
                Some(number) => (number, Body::Announcement { padding }),
                None => (self.author.next_number(), Body::Probe { padding }),
            };
            let relays = self.pool.listed();
            let event = self.author.sign(&Envelope {
                number,
                relays,
                body,
            });
            self.pool.relays[index].publish(&event, now);
        }
    }

    fn post_signals(&mut self) {
        let now = self.now;
        let in_use = self.pool.relays.iter().filter(|relay| relay.is_in_use());
        let is_short = in_use.map(|relay| relay.budget.spare(now)).sum::<usize>() < PUBLIC_LIMIT;
        let interval = if is_short {
            THRIFTY_INTERVAL
        } else {
            EVENT_INTERVAL
        };
        if self.posted_at.is_some_and(|at| now - at < interval) {
            return;
        }
        let (mut number, mut batches, mut room) = (None, Vec::new(), MAX_BODY_BYTES);
        for (&address, peer) in &mut self.peers {
            let has_budget = |index: usize| self.pool.relays[index].budget.left(now) > 0;
            if !peer.outgoing.is_due(now)
                || !self
                    .pool
                    .routes_to(&peer.whereabouts)
                    .into_iter()
                    .any(has_budget)
            {
                continue;
            }
            let starts_a_burst = peer.outgoing.starts_a_burst(now);
            if starts_a_burst && peer.unanswered >= MAX_UNANSWERED {
                peer.outgoing.clear();
                self.news.push_back(Ok(PeerEvent::PeerLeft(id_of(address))));
                continue;
            }
            let number = *number.get_or_insert_with(|| self.author.next_number());
            if let Some(mut batch) = peer.outgoing.take_batch(address, number, &mut room, now) {
                peer.unanswered += u32::from(starts_a_burst);
                batch.acknowledged = peer.incoming.delivered();
                batches.push(batch);
            }
        }
        if let Some(number) = number {
            let receivers = batches.iter().map(|batch| batch.receiver).collect();
            self.post(number, Body::Batches(batches), receivers);
            self.posted_at = Some(now);
        }
    }

    fn post(&mut self, number: u64, body: Body, receivers: Vec<Address>) {
        let relays = self.pool.listed();
        let event = self.author.sign(&Envelope {
            number,
            relays,
            body,
        });
        self.outbox.post(number, event, receivers, self.now);
    }

    fn spread(&mut self) {
        self.outbox.forget_old(self.now);
        for receiver in self.outbox.receivers().collect::<BTreeSet<_>>() {
            if let Some(peer) = self.peers.get(&receiver) {
                let routes = self.pool.routes_to(&peer.whereabouts);
                (self.outbox).flush(receiver, &routes, &mut self.pool.relays, self.now);
            }
        }
    }
}

impl Drop for NostrSignaller {
    fn drop(&mut self) {
        let number = self.author.next_number();
        self.post(number, Body::Goodbye, self.peers.keys().copied().collect());
        self.spread();
    }
}
