//! Telling whether two states are the same, and where they are not.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::State;
use crate::layout::{Encoder, Layout};

/// A hash of a whole state, the same on every platform. It prints and serializes as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Checksum(pub u64);

impl fmt::Display for Checksum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<Checksum> for String {
    fn from(checksum: Checksum) -> Self {
        checksum.to_string()
    }
}

impl TryFrom<String> for Checksum {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&hex, 16).map(Self)
    }
}

impl State {
    /// Hashes every field that the state's [rules](crate::Setup::rules) have.
    pub fn checksum(&self) -> Checksum {
        let mut encoder = Encoder {
            bytes: &mut [0; _],
            length: 0,
        };
        self.encode(self.setup.rules(), &mut encoder);
        Checksum(xxhash_rust::xxh3::xxh3_64(&encoder.bytes[..encoder.length]))
    }

    /// Each field in which two states differ, in words, such as `ball 1 velocity x: 310 against 311`.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let mut found = Vec::new();
        describe("", &json!(self), &json!(other), &mut found);
        found
    }
}

fn describe(path: &str, ours: &Value, theirs: &Value, found: &mut Vec<String>) {
    match (ours, theirs) {
        _ if ours == theirs => {}
        (Value::Object(ours), Value::Object(theirs)) => {
            // A field at its default may be left out on one side, and then reads as null.
            let only_theirs = theirs.keys().filter(|key| !ours.contains_key(*key));
            for key in ours.keys().chain(only_theirs) {
                // The whole board is under the state's `arena`, so there that word tells nothing.
                let path = if path.is_empty() && key == "arena" {
                    path.to_owned()
                } else {
                    format!("{path} {}", key.replace('_', " "))
                };
                let [ours, theirs] =
                    [ours, theirs].map(|side| side.get(key).unwrap_or(&Value::Null));
                describe(&path, ours, theirs, found);
            }
        }
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            let singular = path.strip_suffix('s').unwrap_or(path);
            for (index, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
                describe(&format!("{singular} {index}"), ours, theirs, found);
            }
        }
        _ => found.push(format!("{}: {ours} against {theirs}", path.trim_start())),
    }
}
