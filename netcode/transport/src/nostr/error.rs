//! Why Nostr relays cannot be used.

/// Why a relay cannot be used or, from a signaller, why none of them can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NostrError {
    /// No connection, or no answer on it.
    #[error(
        "cannot reach any Nostr relay ({cause}). Check that this machine is online, \
         or host through other relays or a server"
    )]
    Unreachable {
        /// What went wrong.
        cause: String,
    },
    /// The relay wants payment, a login or work, or does not take such events.
    #[error(
        "no Nostr relay takes this game's messages ({reason}). \
         Host through other relays or a server"
    )]
    Refused {
        /// The relay's own words, cut short and made printable.
        reason: String,
    },
    /// The relay takes this machine's events for too old, or for ones from the future.
    #[error(
        "this machine's clock is wrong, so the Nostr relays refuse its messages. \
         Set the date, the time and the time zone, and try again"
    )]
    WrongClock,
    /// Some relays of the pool work, but nobody is there, and none that the invite names does.
    #[error(
        "none of the host's Nostr relays can be reached from this network, and nobody answers \
         at the others. Ask for a new invite, or try another network"
    )]
    OutOfReach,
}

impl NostrError {
    pub(crate) fn unreachable(cause: &str) -> Self {
        Self::Unreachable {
            cause: cause.to_owned(),
        }
    }

    /// Nostr has no code for a wrong clock, so this goes by the relay's words.
    pub(super) fn from_reason(reason: String) -> Self {
        const ABOUT_TIME: [&str; 8] = [
            "created_at",
            "creation date",
            "timestamp",
            "event expired",
            "too old",
            "too late",
            "too early",
            "future",
        ];
        let words = reason.to_ascii_lowercase();
        if ABOUT_TIME.iter().any(|phrase| words.contains(phrase)) {
            Self::WrongClock
        } else {
            Self::Refused { reason }
        }
    }

    /// Of several relays' errors, the highest tells a player the most.
    pub(super) fn rank(&self) -> u8 {
        match self {
            Self::Unreachable { .. } => 0,
            Self::Refused { .. } => 1,
            Self::WrongClock => 2,
            Self::OutOfReach => 3,
        }
    }
}
