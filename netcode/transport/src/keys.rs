//! A peer's keys, and the sealing of all that it sends by way of a third party.
//!
//! Two peers' keys come from an X25519 exchange and the room's code together. So opening one
//! message proves that its sender has the code, and not even another member can read it.

use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use chacha20poly1305::{
    ChaCha20Poly1305, KeyInit, Nonce,
    aead::{Aead, Payload},
};
use x25519_dalek::StaticSecret;

use crate::{PeerId, RoomCode, random_bytes};

/// How many later messages may overtake one.
const REPLAY_WINDOW: usize = 128;
const KNOCK: u8 = 0;
const LETTER: u8 = 1;
/// What a packet is bound to. A letter is bound to 16 bytes, so neither passes for the other.
const PACKET_CONTEXT: &[u8] = b"packet";

pub(crate) type PublicKey = [u8; 32];

/// A peer's id comes from its key, so nobody else can claim it.
pub(crate) fn id_of(key: &PublicKey) -> PeerId {
    let hash = blake3::hash(key);
    let bytes = std::array::from_fn(|index| hash.as_bytes()[index]);
    PeerId(u64::from_le_bytes(bytes))
}

/// What passes between peers through signalling.
pub(crate) enum Envelope<'a> {
    /// For a peer whose key is not known yet: "I have the code, and this is my key".
    Knock {
        from: PublicKey,
        proof: [u8; 32],
    },
    Letter {
        from: PublicKey,
        sealed: &'a [u8],
    },
}

impl<'a> Envelope<'a> {
    pub(crate) fn parse(bytes: &'a [u8]) -> Option<Self> {
        let (&kind, rest) = bytes.split_first()?;
        let (&from, rest) = rest.split_first_chunk()?;
        match kind {
            KNOCK => (rest.try_into().ok()).map(|proof| Self::Knock { from, proof }),
            LETTER => Some(Self::Letter { from, sealed: rest }),
            _ => None,
        }
    }
}

pub(crate) struct Identity {
    pub(crate) id: PeerId,
    pub(crate) public: PublicKey,
    secret: StaticSecret,
    knock_key: [u8; 32],
    pair_key: [u8; 32],
    /// Shared by all pairs, so that one that is forgotten and made again repeats no nonce.
    counter: Arc<AtomicU64>,
}

impl Identity {
    pub(crate) fn new(room: &RoomCode) -> Self {
        let secret = StaticSecret::from(random_bytes());
        let public = x25519_dalek::PublicKey::from(&secret).to_bytes();
        Self {
            id: id_of(&public),
            public,
            secret,
            knock_key: room.derive_key("bulwark 2 knock"),
            pair_key: room.derive_key("bulwark 2 pair"),
            counter: Arc::default(),
        }
    }

    /// A knock that holds only in `context`, such as the socket that it is sent from.
    pub(crate) fn knock(&self, context: &[u8]) -> Vec<u8> {
        let proof = self.proof(&self.public, context);
        [&[KNOCK][..], &self.public, proof.as_bytes()].concat()
    }

    /// Whether a knock is another member's.
    pub(crate) fn admits(&self, from: &PublicKey, proof: &[u8; 32], context: &[u8]) -> bool {
        // A `Hash` compares in constant time.
        *from != self.public && self.proof(from, context) == *proof
    }

    fn proof(&self, key: &PublicKey, context: &[u8]) -> blake3::Hash {
        blake3::keyed_hash(&self.knock_key, &[key, context].concat())
    }

    /// The keys for talking to one peer, unless that is this peer or its key is degenerate.
    pub(crate) fn pair(&self, theirs: &PublicKey) -> Option<PairKeys> {
        let shared = self.secret.diffie_hellman(&(*theirs).into());
        let cipher = |from: &PublicKey, to: &PublicKey| {
            let material = [*shared.as_bytes(), *from, *to].concat();
            let key = blake3::keyed_hash(&self.pair_key, &material);
            ChaCha20Poly1305::new(key.as_bytes().into())
        };
        (*theirs != self.public && shared.was_contributory()).then(|| PairKeys {
            ours: self.public,
            sealing: cipher(&self.public, theirs),
            opening: cipher(theirs, &self.public),
            counter: self.counter.clone(),
            letters_seen: Seen::default(),
            packets_seen: Seen::default(),
        })
    }
}

pub(crate) struct PairKeys {
    ours: PublicKey,
    sealing: ChaCha20Poly1305,
    opening: ChaCha20Poly1305,
    counter: Arc<AtomicU64>,
    letters_seen: Seen,
    packets_seen: Seen,
}

impl PairKeys {
    /// A whole envelope, which opens only as coming from the socket `sender`.
    pub(crate) fn seal_letter(&self, sender: &[u8; 16], text: &[u8]) -> Vec<u8> {
        [&[LETTER][..], &self.ours, &self.seal(sender, text)].concat()
    }

    pub(crate) fn open_letter(&mut self, sender: &[u8; 16], sealed: &[u8]) -> Option<Vec<u8>> {
        let (number, text) = self.open(sender, sealed)?;
        self.letters_seen.admit(number).then_some(text)
    }

    pub(crate) fn seal_packet(&self, bytes: &[u8]) -> Vec<u8> {
        self.seal(PACKET_CONTEXT, bytes)
    }

    pub(crate) fn open_packet(&mut self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (number, bytes) = self.open(PACKET_CONTEXT, sealed)?;
        self.packets_seen.admit(number).then_some(bytes)
    }

    fn seal(&self, aad: &[u8], msg: &[u8]) -> Vec<u8> {
        let number = self.counter.fetch_add(1, Ordering::Relaxed).to_le_bytes();
        let sealed = self.sealing.encrypt(&nonce(number), Payload { msg, aad });
        [&number[..], &sealed.expect("only 256 GB is too long")].concat()
    }

    fn open(&self, aad: &[u8], sealed: &[u8]) -> Option<(u64, Vec<u8>)> {
        let (&number, msg) = sealed.split_first_chunk()?;
        let bytes = self.opening.decrypt(&nonce(number), Payload { msg, aad });
        Some((u64::from_le_bytes(number), bytes.ok()?))
    }
}

fn nonce(number: [u8; 8]) -> Nonce {
    let mut nonce = Nonce::default();
    nonce[..number.len()].copy_from_slice(&number);
    nonce
}

/// The newest numbers that have been opened.
#[derive(Default)]
struct Seen(BTreeSet<u64>);

impl Seen {
    /// False for a number that has been seen, or is too old to tell.
    fn admit(&mut self, number: u64) -> bool {
        self.0.insert(number)
            && (self.0.len() <= REPLAY_WINDOW || self.0.pop_first() != Some(number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members<const N: usize>() -> [Identity; N] {
        let room = RoomCode::random();
        [(); N].map(|()| Identity::new(&room))
    }

    fn keys(own: &Identity, other: &Identity) -> PairKeys {
        own.pair(&other.public).unwrap()
    }

    #[test]
    fn a_packet_opens_once_unchanged_and_for_its_receiver_alone() {
        let [ann, bo, third] = members();
        let sealed = keys(&ann, &bo).seal_packet(b"inputs");
        assert!(!sealed.windows(6).any(|part| part == b"inputs"));
        assert_eq!(keys(&third, &ann).open_packet(&sealed), None);
        assert_eq!(keys(&ann, &bo).open_packet(&sealed), None);
        let mut receiver = keys(&bo, &ann);
        for index in 0..sealed.len() {
            let mut changed = sealed.clone();
            changed[index] ^= 1;
            assert_eq!(receiver.open_packet(&changed), None);
        }
        assert_eq!(receiver.open_packet(&sealed).unwrap(), b"inputs");
        assert_eq!(receiver.open_packet(&sealed), None);
    }

    #[test]
    fn without_the_code_nothing_opens_and_no_knock_is_admitted() {
        let ([ann, bo], [stranger]) = (members(), members());
        let sealed = keys(&stranger, &ann).seal_packet(b"inputs");
        assert_eq!(keys(&ann, &stranger).open_packet(&sealed), None);
        let admits = |knock: Vec<u8>| match Envelope::parse(&knock) {
            Some(Envelope::Knock { from, proof }) => ann.admits(&from, &proof, b"here"),
            _ => panic!("not a knock"),
        };
        assert!(admits(bo.knock(b"here")));
        assert!(!admits(bo.knock(b"elsewhere")));
        assert!(!admits(stranger.knock(b"here")));
        assert!(!admits(ann.knock(b"here")));
    }

    #[test]
    fn a_letter_that_is_copied_to_another_socket_does_not_open() {
        let [ann, bo] = members();
        let envelope = keys(&ann, &bo).seal_letter(&[1; 16], b"offer");
        let Some(Envelope::Letter { sealed, .. }) = Envelope::parse(&envelope) else {
            panic!("not a letter");
        };
        let mut receiver = keys(&bo, &ann);
        assert_eq!(receiver.open_letter(&[2; 16], sealed), None);
        assert_eq!(receiver.open_letter(&[1; 16], sealed).unwrap(), b"offer");
    }

    #[test]
    fn keys_that_are_made_again_repeat_no_nonce() {
        let [ann, bo] = members();
        let [first, second] = [(); 2].map(|()| keys(&ann, &bo).seal_packet(b"same"));
        assert_ne!(first, second);
    }

    #[test]
    fn a_number_may_be_overtaken_within_the_window_only() {
        let mut seen = Seen::default();
        assert!((0..1000).all(|number| seen.admit(2 * number)));
        assert!(seen.admit(1901) && !seen.admit(1901));
        assert!(!seen.admit(0) && !seen.admit(1));
    }
}
