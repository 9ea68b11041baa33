//! Who a peer is, and the keys that prove who wrote a packet.

use serde::{Deserialize, Serialize};
use x25519_dalek::{PublicKey, StaticSecret};

use crate::{
    Config, MemberId,
    wire::{Versions, encode},
};

/// The public half of a [`crate::Token`]. The token cannot be worked out from it.
pub(crate) type Key = [u8; 32];

pub(super) type Tag = [u8; 8];

/// What a peer says about itself. Only the holder of the token can send packets under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub key: Key,
    pub run: u64,
    /// Two watchers have nothing to say to each other.
    pub watcher: bool,
    pub versions: Versions,
}

impl Card {
    pub fn id(&self) -> MemberId {
        MemberId(first_eight(blake3::hash(&encode(self))))
    }
}

pub(super) struct Identity {
    secret: StaticSecret,
    pub card: Card,
    pub id: MemberId,
}

impl Identity {
    pub fn new(config: &Config, watcher: bool) -> Self {
        let secret = StaticSecret::from(config.token.0);
        let key = PublicKey::from(&secret).to_bytes();
        let card = Card {
            key,
            run: config.run,
            watcher,
            versions: config.versions,
        };
        Self {
            secret,
            card,
            id: card.id(),
        }
    }

    /// The seals for packets to and from `other`. They cover both cards and the direction, so a
    /// packet cannot be reflected or replayed into a later session, nor an old version forced.
    pub fn seals_with(&self, other: &Card) -> (Seal, Seal) {
        let shared = self.secret.diffie_hellman(&PublicKey::from(other.key));
        let seal = |from: MemberId, to: MemberId| {
            let material = [&shared.as_bytes()[..], &from.0, &to.0].concat();
            Seal(blake3::derive_key("bulwark-session packet seal", &material))
        };
        (seal(self.id, other.id()), seal(other.id(), self.id))
    }
}

/// Authenticates packets in one direction between two peers, whoever carries them.
pub(super) struct Seal([u8; 32]);

impl Seal {
    pub fn tag(&self, body: &[u8]) -> Tag {
        first_eight(blake3::keyed_hash(&self.0, body))
    }
}

fn first_eight(hash: blake3::Hash) -> [u8; 8] {
    std::array::from_fn(|index| hash.as_bytes()[index])
}
