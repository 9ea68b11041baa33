//! Seals datagrams with ChaCha20-Poly1305, under keys from an X25519 exchange for this link alone.
//!
//! A datagram is its kind (1 byte), a counter (4), the encrypted body, and a tag (16) over them all.

use ring::{
    aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey},
    agreement::{self, EphemeralPrivateKey, UnparsedPublicKey, X25519},
    hkdf::{HKDF_SHA256, Salt},
    rand::SystemRandom,
};

const HEADER_BYTES: usize = 5;
/// What sealing adds to a body.
const OVERHEAD: usize = HEADER_BYTES + 16;

pub(super) struct KeyPair {
    private: EphemeralPrivateKey,
    pub(super) public: [u8; 32],
}

impl KeyPair {
    pub(super) fn generate() -> Option<Self> {
        let private = EphemeralPrivateKey::generate(&X25519, &SystemRandom::new()).ok()?;
        let public = private.compute_public_key().ok()?;
        let public = public.as_ref().try_into().ok()?;
        Some(Self { private, public })
    }

    /// The cipher shared with the holder of `theirs`, unless that is no usable key.
    pub(super) fn agree(self, theirs: &[u8; 32], dialling: bool) -> Option<Cipher> {
        let their_key = UnparsedPublicKey::new(&X25519, theirs);
        let extract = |shared: &[u8]| Salt::new(HKDF_SHA256, b"bulwark udp 1").extract(shared);
        let secret = agreement::agree_ephemeral(self.private, &their_key, extract).ok()?;
        let key = |sender_dials: bool, sender: &[u8], receiver: &[u8]| {
            let context = [&[u8::from(sender_dials)], sender, receiver];
            let material = secret.expand(&context, &CHACHA20_POLY1305).ok()?;
            Some(LessSafeKey::new(UnboundKey::from(material)))
        };
        Some(Cipher {
            sealing: key(dialling, &self.public, theirs)?,
            opening: key(!dialling, theirs, &self.public)?,
            sealed: 0,
            seen: Window::default(),
        })
    }
}

pub(super) struct Cipher {
    sealing: LessSafeKey,
    opening: LessSafeKey,
    sealed: u32,
    seen: Window,
}

impl Cipher {
    /// Gives nothing once the counter is spent, so the path falls silent and never reuses a nonce.
    pub(super) fn seal(&mut self, kind: u8, body: &[u8]) -> Option<Vec<u8>> {
        self.sealed = self.sealed.checked_add(1)?;
        let mut datagram = Vec::with_capacity(body.len() + OVERHEAD);
        datagram.push(kind);
        datagram.extend(self.sealed.to_le_bytes());
        datagram.extend(body);
        let (header, body) = datagram.split_at_mut(HEADER_BYTES);
        let tag =
            self.sealing
                .seal_in_place_separate_tag(nonce(self.sealed), Aad::from(header), body);
        datagram.extend(tag.ok()?.as_ref());
        Some(datagram)
    }

    /// The kind and body of a datagram that the far end sealed, the first time that it arrives.
    pub(super) fn open<'a>(&mut self, datagram: &'a mut [u8]) -> Option<(u8, &'a [u8])> {
        let (&mut header, sealed) = datagram.split_first_chunk_mut::<HEADER_BYTES>()?;
        let [kind, counter @ ..] = header;
        let counter = u32::from_le_bytes(counter);
        let body = self
            .opening
            .open_in_place(nonce(counter), Aad::from(header), sealed)
            .ok()?;
        self.seen.admit(counter).then_some((kind, body))
    }
}

fn nonce(counter: u32) -> Nonce {
    let mut bytes = [0; 12];
    bytes[..4].copy_from_slice(&counter.to_le_bytes());
    Nonce::assume_unique_for_key(bytes)
}

/// Which of the newest 128 counters have arrived. Older ones are refused.
#[derive(Default)]
struct Window {
    newest: u32,
    arrived: u128,
}

impl Window {
    fn admit(&mut self, counter: u32) -> bool {
        if counter > self.newest {
            self.arrived = self.arrived.unbounded_shl(counter - self.newest);
            self.newest = counter;
        }
        let bit = 1u128.unbounded_shl(self.newest - counter);
        let is_new = bit & !self.arrived != 0;
        self.arrived |= bit;
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair() -> (Cipher, Cipher) {
        let [ann, bob] = [(); 2].map(|()| KeyPair::generate().unwrap());
        let (anns, bobs) = (ann.public, bob.public);
        (
            ann.agree(&bobs, true).unwrap(),
            bob.agree(&anns, false).unwrap(),
        )
    }

    #[test]
    fn only_the_far_end_opens_a_datagram_and_only_whole() {
        let ((mut ann, mut bob), (_, mut stranger)) = (pair(), pair());
        let mut datagram = ann.seal(7, b"left, left").unwrap();
        assert_eq!(datagram.len(), 10 + OVERHEAD);
        assert!(!datagram.windows(4).any(|bytes| bytes == b"left"));
        assert_eq!(ann.open(&mut datagram.clone()), None);
        assert_eq!(stranger.open(&mut datagram.clone()), None);
        for index in 0..datagram.len() {
            let mut changed = datagram.clone();
            changed[index] ^= 1;
            assert_eq!(bob.open(&mut changed), None);
            assert_eq!(bob.open(&mut datagram.clone()[..index]), None);
        }
        assert_eq!(bob.open(&mut datagram), Some((7, &b"left, left"[..])));
    }

    #[test]
    fn a_datagram_opens_once_even_out_of_order() {
        let (mut ann, mut bob) = pair();
        let datagrams: Vec<_> = (0..300).map(|_| ann.seal(0, b"").unwrap()).collect();
        let opened = [5, 3, 5, 3, 299, 172, 171, 172, 4]
            .map(|index| bob.open(&mut datagrams[index].clone()).is_some());
        assert_eq!(
            opened,
            [true, true, false, false, true, true, false, false, false]
        );
    }

    #[test]
    fn a_spent_counter_and_a_degenerate_key_are_refused() {
        let (mut ann, _) = pair();
        ann.sealed = u32::MAX;
        assert_eq!(ann.seal(0, b""), None);
        assert!(KeyPair::generate().unwrap().agree(&[0; 32], true).is_none());
    }
}
