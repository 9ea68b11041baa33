//! Who somebody is, whatever they call themselves.

use std::{fmt, str::FromStr};

use bulwark_session::{Member, net::Key};
use serde::{Deserialize, Serialize};

/// Too many bits for anyone to find another key that starts alike.
const KEY_BYTES: usize = 12;

/// The start of a machine's public key, and one of the people at that machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PersonId {
    key: u128,
    person: u8,
}

impl PersonId {
    pub fn new(key: &Key, person: usize) -> Self {
        let bytes = key[..KEY_BYTES].iter();
        Self {
            key: bytes.fold(0, |key, &byte| key << 8 | u128::from(byte)),
            person: person as u8,
        }
    }

    /// The first person at a machine, who stands for all there.
    pub fn of(member: &Member) -> Self {
        Self::new(&member.key, 0)
    }

    pub fn is_at(self, member: &Member) -> bool {
        self.key == Self::of(member).key
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:024x}-{}", self.key, self.person)
    }
}

impl FromStr for PersonId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(key, person): (&str, &str)| {
            Some(Self {
                key: u128::from_str_radix(key, 16).ok()?,
                person: person.parse().ok()?,
            })
        };
        let parts = text.split_once('-');
        (parts.filter(|(key, _)| key.len() == 2 * KEY_BYTES))
            .and_then(read)
            .ok_or("a person is 24 hex digits, a dash and a number")
    }
}

impl TryFrom<String> for PersonId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<PersonId> for String {
    fn from(id: PersonId) -> Self {
        id.to_string()
    }
}
