//! What this game puts inside an event, and the tag that shows it comes from a member of the room.

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use serde::{Deserialize, Serialize};

use super::event::Event;

/// With the envelope's own fields, and in base 64, this much fits an event.
pub(super) const MAX_BATCH_BYTES: usize = 2950;
/// What a piece costs in a batch beside its bytes.
pub(super) const PIECE_OVERHEAD: usize = 4;

/// A peer's name: the start of its public key.
pub(super) type Address = [u8; 16];

pub(super) fn address_of(public_key: &[u8; 32]) -> Address {
    std::array::from_fn(|index| public_key[index])
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Envelope {
    /// Counts all that the sender sends, from 1. It tells copies and replays from news.
    pub(super) number: u64,
    pub(super) body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Body {
    /// To oneself, to see that a relay passes events on.
    Probe,
    /// To the room: the sender wants to be greeted.
    Announcement,
    /// To the room.
    Goodbye,
    Batch(Batch),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Batch {
    pub(super) receiver: Address,
    /// The number of the sender's batch before this one to the same receiver, or 0.
    pub(super) previous: u64,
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
    /// The topic on which one peer listens or, with none named, the whole room.
    pub(super) fn topic(&self, receiver: Option<&Address>) -> String {
        let receiver = receiver.map_or(&[][..], |address| address);
        self.tag(&[b"topic", receiver]).to_string()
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
