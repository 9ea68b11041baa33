//! Who a peer is, and the keys that prove who wrote a packet.

use serde::{Deserialize, Serialize};
use x25519_dalek::{PublicKey, StaticSecret};

use crate::{MemberId, Token};

/// The public half of a [`Token`]. The token cannot be worked out from it.
pub(crate) type Key = [u8; 32];

pub(super) type Tag = [u8; 8];

/// What a peer says about itself. Only the holder of the token can send packets under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub key: Key,
    pub run: u64,
    /// Two watchers have nothing to say to each other.
    pub watcher: bool,
}

impl Card {
    pub fn id(&self) -> MemberId {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.key).update(&self.run.to_le_bytes());
        hasher.update(&[u8::from(self.watcher)]);
        MemberId(first_eight(hasher.finalize()))
    }
}

pub(super) struct Identity {
    secret: StaticSecret,
    pub card: Card,
    pub id: MemberId,
}

impl Identity {
    pub fn new(token: &Token, run: u64, watcher: bool) -> Self {
        let secret = StaticSecret::from(token.0);
        let key = PublicKey::from(&secret).to_bytes();
        let card = Card { key, run, watcher };
        Self {
            secret,
            card,
            id: card.id(),
        }
    }

    /// The seals for packets to and from `other`. They cover both runs and the direction, so a
    /// packet cannot be reflected, or replayed into a later session.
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
