//! Who a peer is.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use snow::{
    params::DHChoice,
    resolvers::{CryptoResolver, DefaultResolver},
};

use crate::packet::encode;

/// Bytes from the system's secure generator.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::getrandom(&mut bytes).expect("every supported system has a random source");
    bytes
}

/// The secret that owns a seat. It is a private key: it never leaves this machine.
///
/// It is written and parsed as 64 hex digits.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(pub(crate) [u8; 32]);

impl Token {
    /// A new secret from the system's random source.
    pub fn generate() -> Self {
        Self(random_bytes())
    }

    /// Its public half.
    ///
    /// # Panics
    /// Never, as this crate is built.
    pub fn key(&self) -> Key {
        let curve = DefaultResolver.resolve_dh(&DHChoice::Curve25519);
        let mut pair = curve.expect("snow is built with this curve");
        pair.set(&self.0);
        std::array::from_fn(|index| pair.pubkey()[index])
    }
}

impl From<[u8; 32]> for Token {
    fn from(secret: [u8; 32]) -> Self {
        Self(secret)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(secret)")
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Text that is not a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seat token is 64 hex digits")]
pub struct BadToken;

impl FromStr for Token {
    type Err = BadToken;

    fn from_str(text: &str) -> Result<Self, BadToken> {
        let secret = blake3::Hash::from_hex(text.trim()).map_err(|_| BadToken)?;
        Ok(Self(secret.into()))
    }
}

/// The public half of a [`Token`]. Only those who have the room's code ever see it.
pub type Key = [u8; 32];

/// What a peer says about itself. Only the holder of the token can connect under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// The same in every process that has the token.
    pub key: Key,
    /// Tells this process from earlier ones with the same token.
    pub run: u64,
    /// It only watches. Two watchers have nothing to say to each other, and do not connect.
    pub watcher: bool,
}

impl Card {
    /// Its short name.
    pub fn id(&self) -> PeerId {
        let hash = blake3::hash(&encode(self));
        PeerId(std::array::from_fn(|index| hash.as_bytes()[index]))
    }
}

/// One machine in a room, for as long as its process runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PeerId(pub [u8; 8]);

/// Eight hex digits, enough to tell peers apart in a log.
impl fmt::Display for PeerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", u64::from_be_bytes(self.0) >> 32)
    }
}

/// This machine, as its handshakes present it.
pub struct Identity {
    pub(crate) token: Token,
    pub(crate) card: Card,
    pub(crate) id: PeerId,
    pub(crate) rules: String,
}

impl Identity {
    /// The most bytes of `rules`.
    pub const MAX_RULES_BYTES: usize = 64;

    /// See [`Card`] for `run` and `watcher`. Peers whose `rules` differ do not connect.
    pub fn new(token: Token, run: u64, watcher: bool, rules: &str) -> Self {
        let key = token.key();
        let card = Card { key, run, watcher };
        Self {
            token,
            card,
            id: card.id(),
            rules: printable(rules),
        }
    }
}

/// Rules are shown to players, so they are short and hold no control characters.
pub(crate) fn printable(rules: &str) -> String {
    let mut kept: String = rules.chars().filter(|c| !c.is_control()).collect();
    kept.truncate(kept.floor_char_boundary(Identity::MAX_RULES_BYTES));
    kept
}
