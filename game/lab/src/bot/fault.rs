//! Why a bot lost its seat.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Error;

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
    /// The system would not start it, for want of open files, processes or memory. The bot is not to blame.
    System,
}

/// Saved results keep this, and are told from a crash by it.
const REQUEST: &str = "it closed its port without a word, which asks for its stand-in";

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

    pub(crate) fn request() -> Self {
        Self::new(Reason::Disconnected, REQUEST)
    }

    pub(crate) fn of_the_system(error: std::io::Error) -> Self {
        let detail = format!(
            "the system has no room to start it: {error}. Raise the limit on open files or processes (ulimit), or run fewer at once"
        );
        Self::new(Reason::System, detail)
    }

    /// Whether the bot gave up its seat on purpose, by opening its port and closing it again.
    pub fn is_request(&self) -> bool {
        self.detail == REQUEST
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

impl Takeover {
    /// The error that ends a run, if it was the system that failed and not the bot.
    pub(crate) fn system_error(&self) -> Option<Error> {
        (self.fault.reason == Reason::System).then(|| Error::System {
            bot: self.bot.clone(),
            detail: self.fault.detail.clone(),
        })
    }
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
