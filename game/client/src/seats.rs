//! Who sits in each corner, as a person names them.

use std::{fmt, str::FromStr};

use bulwark_platform::clock;
use bulwark_session::SeatUse;
use bulwark_sim::{SEATS, Seat, Warlord};

/// One entry of `--seats`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatName {
    /// A person at this machine.
    Human,
    /// A person at this machine, who steers with a phone.
    Phone,
    /// A person who joins online.
    Remote,
    Warlord(Warlord),
    Idle,
    Empty,
    /// Any other word, in lower case. It must be a name given by `--bot`.
    Bot(String),
}

impl SeatName {
    /// The seat as the rules see it. A bot's stand-in is `random`.
    pub fn seat(&self) -> Seat {
        match self {
            Self::Human | Self::Phone | Self::Remote => Seat::PERSON,
            Self::Warlord(warlord) => Seat::Warlord(*warlord),
            Self::Idle => Seat::Idle,
            Self::Empty => Seat::Empty,
            Self::Bot(_) => Seat::Person {
                stand_in: Warlord::Random,
            },
        }
    }
}

impl From<&str> for SeatName {
    fn from(word: &str) -> Self {
        match word.trim().to_lowercase().as_str() {
            "human" => Self::Human,
            "phone" => Self::Phone,
            "remote" => Self::Remote,
            "idle" => Self::Idle,
            "empty" => Self::Empty,
            other => other
                .parse()
                .map_or_else(|_| Self::Bot(other.into()), Self::Warlord),
        }
    }
}

impl fmt::Display for SeatName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Human => "human",
            Self::Phone => "phone",
            Self::Remote => "remote",
            Self::Warlord(warlord) => warlord.name(),
            Self::Idle => "idle",
            Self::Empty => "empty",
            Self::Bot(name) => name,
        })
    }
}

/// The four corners, clockwise from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatList(pub [SeatName; SEATS]);

impl FromStr for SeatList {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let words: Vec<&str> = list.trim().trim_end_matches(',').split(',').collect();
        if let Some(seat) = words.iter().position(|word| word.trim().is_empty()) {
            return Err(format!(
                "seat {seat} has no name; write `empty` for a corner that nobody plays"
            ));
        }
        let count = words.len();
        let words: [&str; SEATS] = words.try_into().map_err(|_| {
            format!("there are {SEATS} corners, but the list names {count}; give one seat each, as in hard,easy,empty,empty")
        })?;
        Ok(Self(words.map(SeatName::from)))
    }
}

/// Who is to play a corner, as a lobby offers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Local,
    Remote,
    /// Any seat that no person plays.
    Built(Seat),
}

impl Role {
    pub const fn warlord(warlord: Warlord) -> Self {
        Self::Built(Seat::Warlord(warlord))
    }

    pub fn seat(self) -> Seat {
        match self {
            Self::Local | Self::Remote => Seat::PERSON,
            Self::Built(seat) => seat,
        }
    }

    pub fn seat_use(self) -> SeatUse {
        match self {
            Self::Local => SeatUse::Host,
            Self::Remote => SeatUse::Guest,
            Self::Built(_) => SeatUse::Closed,
        }
    }
}

/// A seed for a match that was not given one.
pub fn seed_from_clock() -> u32 {
    clock::since_epoch().as_micros() as u32
}
