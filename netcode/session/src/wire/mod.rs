//! How values become bytes. Any change needs a new [`crate::PROTOCOL_VERSION`].

pub(crate) mod runs;

use serde::{Serialize, de::DeserializeOwned};

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::with_capacity(64))
        .expect("the `Game` trait requires types that postcard can write")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
