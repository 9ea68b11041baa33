//! What this game puts inside an event, and the tag that shows it comes from a member of the room.

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use serde::{Deserialize, Serialize};

use super::event::Event;

/// With the envelope's own fields, and in base 64, this much fits an event.
pub(super) const MAX_BODY_BYTES: usize = 2960;
pub(super) const MAX_LISTED_RELAYS: usize = 12;
/// What a batch costs beside its pieces.
pub(super) const BATCH_OVERHEAD: usize = 40;
/// What a piece costs in a batch beside its bytes.
pub(super) const PIECE_OVERHEAD: usize = 4;

/// A peer's name: the start of its public key.
pub(super) type Address = [u8; 16];

/// A relay's name among the members of one room.
pub(super) type RelayTag = [u8; 4];

pub(super) fn address_of(public_key: &[u8; 32]) -> Address {
    std::array::from_fn(|index| public_key[index])
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Envelope {
    /// Counts all that the sender sends, from 1. It tells copies and replays from news.
    pub(super) number: u64,
    /// Where the sender stays, and so can be answered.
    pub(super) relays: Vec<RelayTag>,
    pub(super) body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Body {
    /// To see that a relay passes events on.
    Probe {
        padding: Vec<u8>,
    },
    /// A probe whose sender wants to be greeted.
    Announcement {
        padding: Vec<u8>,
    },
    Goodbye,
    /// At most one for each receiver.
    Batches(Vec<Batch>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Batch {
    pub(super) receiver: Address,
    /// The number of the sender's batch before this one to the same receiver, or 0.
    pub(super) previous: u64,
    /// The number of the last batch that the sender has taken from the receiver, or 0.
    pub(super) acknowledged: u64,
    pub(super) pieces: Vec<Piece>,
}

/// A signal, or part of one that is too long for the room left in its batch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Piece {
    pub(super) is_first: bool,
    pub(super) is_last: bool,
    pub(super) bytes: Vec<u8>,
}

/// The secret that a room's members share, and no relay has.
#[derive(Clone)]
pub(super) struct RoomKey(pub(super) [u8; 32]);

impl RoomKey {
    /// The topic of all the room's events. A sender listens there too, and so sees which were passed on.
    pub(super) fn topic(&self) -> String {
        self.tag(&[b"topic"]).to_string()
    }

    pub(super) fn relay_tag(&self, url: &str) -> RelayTag {
        let tag = self.tag(&[b"relay", url.as_bytes()]);
        std::array::from_fn(|index| tag.as_bytes()[index])
    }

    /// The content of an event that `author` will sign.
    pub(super) fn wrap(&self, author: &[u8; 32], envelope: &Envelope) -> String {
        let bytes = postcard::to_stdvec(envelope).unwrap_or_default();
        let tag = self.tag(&[b"event", author, &bytes]);
        BASE64.encode([&tag.as_bytes()[..], &bytes].concat())
    }

    /// What a member put in this event. The signature, which is slow to check, says which member.
    pub(super) fn open(&self, event: &Event) -> Option<Envelope> {
        let content = BASE64.decode(&event.content).ok()?;
        let (tag, bytes) = content.split_first_chunk::<32>()?;
        // A blake3 hash compares in constant time.
        let is_true = self.tag(&[b"event", &event.pubkey, bytes]) == *tag;
        postcard::from_bytes(is_true.then_some(bytes)?).ok()
    }

    fn tag(&self, parts: &[&[u8]]) -> blake3::Hash {
        blake3::keyed_hash(&self.0, &parts.concat())
    }
}
