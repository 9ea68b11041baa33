//! Why a bot lost its seat.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The kinds of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Its program could not be run, or nothing connected to its port.
    Missing,
    /// Its process ended, or closed its output.
    Exited,
    /// Its connection closed.
    Disconnected,
    /// It passed a time limit.
    Timeout,
    /// Too many of its lines in one turn were refused.
    Nonsense,
    /// It sent an overlong line, or kept writing without reading.
    Flood,
    /// It speaks another version of the protocol.
    Version,
}

/// A failure that ends a bot's play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fault {
    /// Its kind.
    pub reason: Reason,
    /// What happened, in words that are safe to print.
    pub detail: String,
}

impl Fault {
    pub(crate) fn new(reason: Reason, detail: impl Into<String>) -> Self {
        Self {
            reason,
            detail: detail.into(),
        }
    }
}

/// The moment at which a built-in player took a bot's place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Takeover {
    /// The bot's name.
    pub bot: String,
    /// The seed of the match.
    pub seed: u32,
    /// The corner.
    pub seat: usize,
    /// The tick.
    pub tick: u32,
    /// Who plays instead.
    pub stand_in: bulwark_sim::Warlord,
    /// Why.
    #[serde(flatten)]
    pub fault: Fault,
}

impl fmt::Display for Takeover {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} took over from bot {} in seat {} at tick {} of seed {}: {}",
            self.stand_in, self.bot, self.seat, self.tick, self.seed, self.fault.detail
        )
    }
}
