//! What the caller decides before a session begins.

use serde::{Deserialize, Serialize};

use crate::{Token, net::random_bytes};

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
