//! Numbers and signs what this peer sends.

use bulwark_net::random_bytes;
use k256::schnorr::SigningKey;
use web_time::{SystemTime, UNIX_EPOCH};

use super::{
    envelope::{Address, Envelope, RoomKey, address_of},
    event::Event,
};

pub(super) struct Author {
    pub(super) room: RoomKey,
    /// Made for this one visit to one room, so that relays cannot follow a player about.
    key: SigningKey,
    last_number: u64,
}

impl Author {
    pub(super) fn new(room: RoomKey) -> Self {
        let key = loop {
            if let Ok(key) = SigningKey::from_bytes(&random_bytes::<32>()) {
                break key;
            }
        };
        Self {
            room,
            key,
            last_number: 0,
        }
    }

    pub(super) fn address(&self) -> Address {
        address_of(&self.public_key())
    }

    pub(super) fn next_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    pub(super) fn sign(&self, envelope: &Envelope) -> Event {
        let content = self.room.wrap(&self.public_key(), envelope);
        let clock = SystemTime::now().duration_since(UNIX_EPOCH);
        let created_at = clock.unwrap_or_default().as_secs();
        Event::sign(&self.key, created_at, &self.room.topic(), content)
    }

    fn public_key(&self) -> [u8; 32] {
        self.key.verifying_key().to_bytes().into()
    }
}
