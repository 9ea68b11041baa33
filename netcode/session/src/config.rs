//! What the caller decides before a session begins.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::wire::Versions;

/// The transport's name for one connection to one peer. A reconnection may have a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u128);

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

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::getrandom(&mut bytes).expect("every supported system has a random source");
    bytes
}

/// How this machine takes part.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Names the game's rules, in at most 64 bytes. Peers whose rules differ refuse each other.
    pub rules: String,
    /// Use the same token again to get the same seats back.
    pub token: Token,
    /// One name for each person at this machine. A guest asks for that many seats.
    pub names: Vec<String>,
    /// The names are only stand-ins, so any that the room remembers for this token replace them.
    pub unnamed: bool,
    /// With too few seats free, watch and queue instead of being refused.
    pub queues: bool,
    /// Ends the match here at this confirmed tick, then leaves. Peers with a later one play on.
    pub stop_at_tick: Option<u32>,
    /// Corrupts this peer's state once, after this tick, to try the detector.
    pub inject_desync_at: Option<u32>,
    /// Tells this session from earlier ones with the same token. Random, unless a test sets it.
    pub run: u64,
    pub(crate) versions: Versions,
}

impl Config {
    /// A configuration that plays to the end and corrupts nothing.
    pub fn new(rules: impl Into<String>, token: Token, names: Vec<String>) -> Self {
        Self {
            rules: rules.into(),
            token,
            names,
            unnamed: false,
            queues: false,
            stop_at_tick: None,
            inject_desync_at: None,
            run: u64::from_le_bytes(random_bytes()),
            versions: Versions::OURS,
        }
    }
}

/// How seats pass to those who have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Policy {
    /// With no seat free, a guest borrows one that the game plays, in a running match too. See
    /// [`crate::Game::can_lend_seat`].
    pub drop_in: bool,
    /// Who makes way for the queue after each match.
    pub rotation: Rotation,
}

/// Who makes way for the queue after a match. Only as many do as are waiting, and those who have
/// played the most matches in a row go first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rotation {
    /// Nobody.
    #[default]
    Off,
    /// Those who lost.
    WinnerStays,
    /// Anyone.
    TakeTurns,
}

/// What the host wants a seat to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatUse {
    /// A person at the host's machine.
    Host,
    /// A person at another machine.
    Guest,
    /// No person: the game plays it, or it is empty.
    #[default]
    Closed,
}
