//! Signs what this peer sends, at a polite rate, and keeps it for relays that connect late.

use std::{collections::VecDeque, time::Duration};

use k256::schnorr::SigningKey;
use web_time::{Instant, SystemTime, UNIX_EPOCH};

use super::{
    envelope::{Address, Body, Envelope, RoomKey, address_of},
    event::Event,
};
use crate::secure_random;

const KEPT_FOR: Duration = Duration::from_secs(10);
/// A burst is enough to link a full table. After it, events keep this far apart.
const BURST_EVENTS: u32 = 40;
const EVENT_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Posted {
    pub(super) number: u64,
    pub(super) event: Event,
    at: Instant,
}

pub(super) struct Outbox {
    room: RoomKey,
    /// Made for this one visit to one room, so that relays cannot follow a player about.
    key: SigningKey,
    last_number: u64,
    recent: VecDeque<Posted>,
    /// When the events so far would all have gone, had they kept their interval.
    paid_until: Instant,
}

impl Outbox {
    pub(super) fn new(room: RoomKey, now: Instant) -> Self {
        let key = loop {
            let bytes = [(); 4].map(|()| secure_random().to_le_bytes());
            if let Ok(key) = SigningKey::from_bytes(bytes.as_flattened()) {
                break key;
            }
        };
        Self {
            room,
            key,
            last_number: 0,
            recent: VecDeque::new(),
            paid_until: now,
        }
    }

    pub(super) fn address(&self) -> Address {
        address_of(&self.public_key())
    }

    /// The topics that this peer listens on.
    pub(super) fn topics(&self) -> [String; 2] {
        [None, Some(&self.address())].map(|receiver| self.room.topic(receiver))
    }

    pub(super) fn next_number(&self) -> u64 {
        self.last_number + 1
    }

    pub(super) fn has_room(&self, now: Instant) -> bool {
        self.paid_until < now + EVENT_INTERVAL * BURST_EVENTS
    }

    /// Queues an event for every relay.
    pub(super) fn post(&mut self, body: Body, now: Instant) {
        self.paid_until = self.paid_until.max(now) + EVENT_INTERVAL;
        self.recent.retain(|posted| now - posted.at < KEPT_FOR);
        let event = self.sign(body);
        self.recent.push_back(Posted {
            number: self.last_number,
            event,
            at: now,
        });
    }

    pub(super) fn recent(&self, now: Instant) -> impl Iterator<Item = &Posted> {
        let is_fresh = move |posted: &&Posted| now - posted.at < KEPT_FOR;
        self.recent.iter().filter(is_fresh)
    }

    pub(super) fn sign(&mut self, body: Body) -> Event {
        let topic = match &body {
            Body::Probe => self.room.topic(Some(&self.address())),
            Body::Announcement | Body::Goodbye => self.room.topic(None),
            Body::Batch(batch) => self.room.topic(Some(&batch.receiver)),
        };
        self.last_number += 1;
        let number = self.last_number;
        let content = self
            .room
            .wrap(&self.public_key(), &Envelope { number, body });
        let clock = SystemTime::now().duration_since(UNIX_EPOCH);
        Event::sign(
            &self.key,
            clock.unwrap_or_default().as_secs(),
            &topic,
            content,
        )
    }

    fn public_key(&self) -> [u8; 32] {
        self.key.verifying_key().to_bytes().into()
    }
}
