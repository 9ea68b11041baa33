//! The one handshake: Noise IX, with the room's secret mixed in first.
//!
//! Neither end needs to know the other beforehand, so a member can greet whoever enters. The secret
//! hides both public keys from servers. A hello proves nothing about its sender, so whoever replies
//! keeps the keys here until a packet opens under them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use snow::{
    Builder, HandshakeState,
    params::{CipherChoice, DHChoice, HashChoice},
    resolvers::{CryptoResolver, DefaultResolver, FallbackResolver},
    types,
};

use crate::{
    Card, Identity, MAX_PACKET_BYTES, PROTOCOL_VERSION, Path, PeerId,
    cipher::Cipher,
    connection::Connection,
    identity::printable,
    packet::{self, encode},
    timers::{GONE_AFTER, HANDSHAKE_LIFE, HELLO_AGAIN},
};

const PATTERN: &str = "Noise_IXpsk0_25519_ChaChaPoly_BLAKE2s";
/// Of each kind. A newcomer to a full room gets a hello from each member, at each place.
const MAX_UNFINISHED: usize = 128;

/// The payload of both messages.
#[derive(Serialize, Deserialize)]
struct Introduction {
    run: u64,
    watcher: bool,
    rules: String,
    /// In a reply: its sender still has keys for the hello's, confirmed or not.
    has_keys: bool,
}

/// Where a handshake goes: the path, and whom a player there is to forward it to.
pub(crate) type Destination = (Path, Option<PeerId>);

struct Greeted {
    to: Destination,
    state: HandshakeState,
    hello: Vec<u8>,
    began_at: Duration,
    sent_at: Duration,
}

/// A handshake that is complete, as far as one end can tell.
pub(crate) struct Agreement {
    pub card: Card,
    pub cipher: Cipher,
    /// Whether the end that replied already had a connection to the other. To the end that greeted,
    /// one that is unconfirmed counts too, or it would drop keys that only await its packets.
    pub was_connected: bool,
    pub began_at: Duration,
}

struct Answered {
    agreement: Agreement,
    hello: blake3::Hash,
    reply: Vec<u8>,
}

pub(crate) struct Handshakes {
    secret: [u8; 32],
    randomness: blake3::OutputReader,
    greeted: Vec<Greeted>,
    answered: Vec<Answered>,
}

impl Handshakes {
    pub fn new(secret: [u8; 32], seed: [u8; 32]) -> Self {
        Self {
            secret,
            randomness: blake3::Hasher::new_keyed(&seed).finalize_xof(),
            greeted: Vec::new(),
            answered: Vec::new(),
        }
    }

    /// The hello to send, which is the same until its handshake ends.
    pub fn greet(&mut self, now: Duration, me: &Identity, to: Destination) -> Option<Vec<u8>> {
        if let Some(greeted) = self.greeted.iter().find(|greeted| greeted.to == to) {
            return Some(greeted.hello.clone());
        }
        let mut state = self.start(me, true)?;
        let hello = packet::hello(&write(&mut state, me, false)?);
        make_room(&mut self.greeted);
        self.greeted.push(Greeted {
            to,
            state,
            hello: hello.clone(),
            began_at: now,
            sent_at: now,
        });
        Some(hello)
    }

    pub fn is_greeting(&self, to: Destination) -> bool {
        self.greeted.iter().any(|greeted| greeted.to == to)
    }

    /// Stops greeting someone who has gone.
    pub fn forget(&mut self, path: Path) {
        self.greeted.retain(|greeted| greeted.to.0 != path);
    }

    /// Drops what is too old, and gives the hellos to send again.
    pub fn update(&mut self, now: Duration) -> Vec<(Destination, Vec<u8>)> {
        self.greeted.retain(|it| match it.to.0 {
            // A server tells of each arrival only once, and it tells when that peer goes.
            path @ Path::Signalling(_) if !path.is_by_nostr() => now - it.began_at < GONE_AFTER,
            _ => now - it.began_at < HANDSHAKE_LIFE,
        });
        // The reply may be long on its way, and whoever gets it relies on these keys.
        (self.answered).retain(|it| now - it.agreement.began_at < GONE_AFTER);
        let due = self.greeted.iter_mut().filter(|it| {
            let wait = match it.to.0 {
                // A newcomer there announces itself again, and is greeted each time.
                path if path.is_by_nostr() => HANDSHAKE_LIFE,
                Path::Signalling(_) => 4 * HELLO_AGAIN,
                _ => HELLO_AGAIN,
            };
            now - it.sent_at >= wait
        });
        due.map(|it| {
            it.sent_at = now;
            (it.to, it.hello.clone())
        })
        .collect()
    }

    /// The reply to a hello, its sender's card and its rules. `None` if the hello is not from the room.
    pub fn answer<'a>(
        &mut self,
        now: Duration,
        me: &Identity,
        hello: &[u8],
        known: impl FnOnce(PeerId) -> Option<&'a Connection>,
    ) -> Option<(Vec<u8>, Card, String)> {
        let hash = blake3::hash(hello);
        if let Some(known) = self.answered.iter().find(|it| it.hello == hash) {
            return Some((known.reply.clone(), known.agreement.card, me.rules.clone()));
        }
        let mut state = self.start(me, false)?;
        let (card, theirs) = read(&mut state, hello)?;
        let known = known(card.id()).filter(|it| it.has_keys());
        let was_connected = known.is_some_and(|it| it.confirmed_at().is_some());
        let reply = packet::reply(&write(&mut state, me, known.is_some())?);
        if theirs.rules == me.rules {
            make_room(&mut self.answered);
            self.answered.push(Answered {
                agreement: agree(state, card, was_connected, now)?,
                hello: hash,
                reply: reply.clone(),
            });
        }
        Some((reply, card, printable(&theirs.rules)))
    }

    /// Takes the reply to a hello of ours, and gives its sender's rules too.
    pub fn finish(&mut self, from: Destination, reply: &[u8]) -> Option<(Agreement, String)> {
        let index = self.greeted.iter().position(|it| it.to == from)?;
        let (card, theirs) = read(&mut self.greeted[index].state, reply)?;
        let Greeted {
            state, began_at, ..
        } = self.greeted.remove(index);
        let agreement = agree(state, card, theirs.has_keys, began_at)?;
        Some((agreement, printable(&theirs.rules)))
    }

    /// Opens a packet under the keys of a hello that we answered. Gives their place, for [`Self::take`].
    pub fn open(&self, counter: u32, sealed: &[u8]) -> Option<(usize, &Agreement, Vec<u8>)> {
        let agreements = self.answered.iter().map(|it| &it.agreement).enumerate();
        (agreements.rev())
            .find_map(|(index, it)| Some((index, it, it.cipher.open(counter, sealed)?)))
    }

    pub fn take(&mut self, index: usize) -> Agreement {
        self.answered.remove(index).agreement
    }

    fn start(&mut self, me: &Identity, initiates: bool) -> Option<HandshakeState> {
        let mut key = Ephemeral([0; 32]);
        self.randomness.fill(&mut key.0);
        let resolver = FallbackResolver::new(Box::new(key), Box::new(DefaultResolver));
        let prologue = PROTOCOL_VERSION.to_le_bytes();
        let builder = Builder::with_resolver(PATTERN.parse().ok()?, Box::new(resolver))
            .prologue(&prologue)
            .and_then(|builder| builder.psk(0, &self.secret))
            .and_then(|builder| builder.local_private_key(&me.token.0));
        match initiates {
            true => builder.and_then(Builder::build_initiator).ok(),
            false => builder.and_then(Builder::build_responder).ok(),
        }
    }
}

fn make_room<T>(unfinished: &mut Vec<T>) {
    if unfinished.len() == MAX_UNFINISHED {
        unfinished.remove(0);
    }
}

fn write(state: &mut HandshakeState, me: &Identity, has_keys: bool) -> Option<Vec<u8>> {
    let introduction = Introduction {
        run: me.card.run,
        watcher: me.card.watcher,
        rules: me.rules.clone(),
        has_keys,
    };
    let mut message = [0; MAX_PACKET_BYTES];
    let length = state.write_message(&encode(&introduction), &mut message);
    Some(message[..length.ok()?].to_vec())
}

fn read(state: &mut HandshakeState, message: &[u8]) -> Option<(Card, Introduction)> {
    let mut payload = [0; MAX_PACKET_BYTES];
    let length = state.read_message(message, &mut payload).ok()?;
    let theirs: Introduction = postcard::from_bytes(&payload[..length]).ok()?;
    let card = Card {
        key: state.get_remote_static()?.try_into().ok()?,
        run: theirs.run,
        watcher: theirs.watcher,
    };
    Some((card, theirs))
}

fn agree(
    state: HandshakeState,
    card: Card,
    was_connected: bool,
    began_at: Duration,
) -> Option<Agreement> {
    Some(Agreement {
        card,
        cipher: Cipher(state.into_stateless_transport_mode().ok()?),
        was_connected,
        began_at,
    })
}

/// The source of one handshake's ephemeral key. It stands in for the system's generator, so that
/// a simulation repeats exactly.
#[derive(Clone, Copy)]
struct Ephemeral([u8; 32]);

impl types::Random for Ephemeral {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), snow::Error> {
        let mut stream = blake3::Hasher::new_keyed(&self.0).finalize_xof();
        stream.fill(&mut self.0);
        stream.fill(bytes);
        Ok(())
    }
}

impl CryptoResolver for Ephemeral {
    fn resolve_rng(&self) -> Option<Box<dyn types::Random>> {
        Some(Box::new(*self))
    }

    fn resolve_dh(&self, _: &DHChoice) -> Option<Box<dyn types::Dh>> {
        None
    }

    fn resolve_hash(&self, _: &HashChoice) -> Option<Box<dyn types::Hash>> {
        None
    }

    fn resolve_cipher(&self, _: &CipherChoice) -> Option<Box<dyn types::Cipher>> {
        None
    }
}
